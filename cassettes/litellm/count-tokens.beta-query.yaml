interactions:
- request:
    body: '{"model":"smollm2","messages":[{"role":"user","content":"Say hello."}]}'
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
    uri: http://127.0.0.1:18430/v1/messages/count_tokens
  response:
    arrivals: 0.007:59
    body:
      string: '{"input_tokens":10,"litellm_count_source":"local_estimate"}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","messages":[{"role":"user","content":"Say hello."}]}'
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
    uri: http://127.0.0.1:18430/v1/messages/count_tokens?beta=true
  response:
    arrivals: 0.007:59
    body:
      string: '{"input_tokens":10,"litellm_count_source":"local_estimate"}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: count-tokens.beta-query
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:59:49+00:00'
    target: LiteLLM 1.108.22 over Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18430/v1/messages
version: 1
