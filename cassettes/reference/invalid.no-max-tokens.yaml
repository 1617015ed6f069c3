interactions:
- request:
    body: '{"model":"toy","messages":[{"role":"user","content":"Say hello."}]}'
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
    arrivals: 0.007:139
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"max_tokens:
        Field required"},"request_id":"req_toy0e37fa151235edba9433"}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy0e37fa151235edba9433
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"toy","stream":true,"messages":[{"role":"user","content":"Say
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
    arrivals: 0.004:139
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"max_tokens:
        Field required"},"request_id":"req_toy86e3433002be68cc6526"}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy86e3433002be68cc6526
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 400
      message: Bad Request
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: invalid.no-max-tokens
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
