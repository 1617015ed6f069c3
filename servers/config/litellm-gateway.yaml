model_list:
  - model_name: mock # POST /v1/chat/completions
    litellm_params: {model: hosted_vllm/mock, api_base: "http://127.0.0.1:18441/v1", api_key: unused}
  - model_name: mock-messages # POST /v1/messages
    litellm_params: {model: anthropic/mock, api_base: "http://127.0.0.1:18441", api_key: unused}
  - model_name: mock-responses # POST /v1/responses
    litellm_params: {model: openai/mock, api_base: "http://127.0.0.1:18441/v1", api_key: unused}

# The backend fails on purpose in some cases. That must not be retried or spill into the next case.
router_settings: {num_retries: 0, disable_cooldowns: true}
