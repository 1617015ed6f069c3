interactions:
- request:
    body: '{"model":"smollm2","max_tokens":"many","messages":[{"role":"user","content":"Say
      hello."}]}'
    headers:
      accept:
      - application/json
      anthropic-version:
      - '2023-06-01'
      content-type:
      - application/json
      user-agent:
      - wirecheck/0.1.0
      x-api-key:
      - REDACTED
    method: POST
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.034:303
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"litellm.BadRequestError:
        Hosted_vllmException - json: cannot unmarshal string into Go struct field
        ChatCompletionRequest.max_tokens of type int\n\nLiteLLM: model group ''smollm2''
        failed with the error above. No fallback was attempted."}}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":"many","messages":[{"role":"user","content":"Say
      hello."}]}'
    headers:
      accept:
      - application/json
      anthropic-version:
      - '2023-06-01'
      content-type:
      - application/json
      user-agent:
      - wirecheck/0.1.0
      x-api-key:
      - REDACTED
    method: POST
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.033:303
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"litellm.BadRequestError:
        Hosted_vllmException - json: cannot unmarshal string into Go struct field
        ChatCompletionRequest.max_tokens of type int\n\nLiteLLM: model group ''smollm2''
        failed with the error above. No fallback was attempted."}}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 400
      message: Bad Request
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: invalid.max-tokens-type
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T14:00:15+00:00'
    target: LiteLLM 1.108.22 over Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18430/v1/messages
version: 1
