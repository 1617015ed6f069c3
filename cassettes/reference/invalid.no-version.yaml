interactions:
- request:
    body: '{"model":"toy","max_tokens":1024,"messages":[{"role":"user","content":"Say
      hello."}]}'
    headers:
      accept:
      - application/json
      content-type:
      - application/json
      user-agent:
      - wirecheck/0.1.0
      x-api-key:
      - REDACTED
    method: POST
    uri: http://127.0.0.1:18400/v1/messages
  response:
    arrivals: 0.005:150
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"anthropic-version:
        header is required"},"request_id":"req_toy9b8ae7be5987c0ddf99f"}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy9b8ae7be5987c0ddf99f
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"toy","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Say
      hello."}]}'
    headers:
      accept:
      - application/json
      content-type:
      - application/json
      user-agent:
      - wirecheck/0.1.0
      x-api-key:
      - REDACTED
    method: POST
    uri: http://127.0.0.1:18400/v1/messages
  response:
    arrivals: 0.005:150
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"anthropic-version:
        header is required"},"request_id":"req_toy22beb2ac8c7e5b8b7b12"}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy22beb2ac8c7e5b8b7b12
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 400
      message: Bad Request
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: invalid.no-version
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
