interactions:
- request:
    body: '{"model":"wirecheck-invalid-model","max_tokens":1024,"messages":[{"role":"user","content":"Say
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
    arrivals: 0.002:150
    body:
      string: '{"type":"error","error":{"type":"not_found_error","message":"model
        ''wirecheck-invalid-model'' not found"},"request_id":"req_5ebd2228cc81b2500b9880b3"}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 404
      message: Not Found
- request:
    body: '{"model":"wirecheck-invalid-model","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Say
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
    arrivals: 0.004:150
    body:
      string: '{"type":"error","error":{"type":"not_found_error","message":"model
        ''wirecheck-invalid-model'' not found"},"request_id":"req_5230dd5cef96c813ee72d6ec"}

        '
    ending: complete
    headers:
      cache-control:
      - no-cache
      content-type:
      - application/json
    status:
      code: 404
      message: Not Found
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: invalid.model
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:47:25+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
