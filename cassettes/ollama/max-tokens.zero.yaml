interactions:
- request:
    body: '{"model":"smollm2","max_tokens":0,"messages":[{"role":"user","content":"Say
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
    arrivals: 0.002:157
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"max_tokens
        is required and must be positive"},"request_id":"req_c40b77381e7d36c88a992220"}'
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
    case: max-tokens.zero
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:38:41+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
