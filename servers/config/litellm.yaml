model_list:
  # hosted_vllm/ is Chat Completions; openai/ would call the Responses API.
  - model_name: smollm2
    litellm_params:
      model: hosted_vllm/smollm2
      api_base: http://127.0.0.1:18431/v1
      api_key: unused
      temperature: 0 # On this route Ollama's default is 1, whatever the model's own.

# One request in, one request out: a retry would only repeat a slow failure.
router_settings: {num_retries: 0, disable_cooldowns: true}
