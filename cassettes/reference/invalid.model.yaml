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
    uri: http://127.0.0.1:18400/v1/messages
  response:
    arrivals: 0.005:137
    body:
      string: '{"type":"error","error":{"type":"not_found_error","message":"model:
        wirecheck-invalid-model"},"request_id":"req_toy7e0ce3d32e9230edb418"}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy7e0ce3d32e9230edb418
      server:
      - Python/3.11 aiohttp/3.14.5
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
    uri: http://127.0.0.1:18400/v1/messages
  response:
    arrivals: 0.009:137
    body:
      string: '{"type":"error","error":{"type":"not_found_error","message":"model:
        wirecheck-invalid-model"},"request_id":"req_toy054d17ae4c9b4ef0f9bf"}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy054d17ae4c9b4ef0f9bf
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 404
      message: Not Found
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: invalid.model
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T15:22:02+00:00'
    target: wirecheck's reference server
    terms:
      auth: x-api-key
      backend: null
      model: toy
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18400/v1/messages
version: 1
