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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.003:157
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"max_tokens
        is required and must be positive"},"request_id":"req_eed77fae2f51cc05afd76735"}'
    ending: complete
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2","stream":true,"messages":[{"role":"user","content":"Say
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.004:157
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"max_tokens
        is required and must be positive"},"request_id":"req_7551150ee304fc25b0736100"}'
    ending: complete
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 400
      message: Bad Request
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: invalid.no-max-tokens
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:47:21+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
