interactions:
- request:
    body: '{"model":"toy","max_tokens":"many","messages":[{"role":"user","content":"Say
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
    arrivals: 0.005:165
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"max_tokens:
        Input does not match the expected shape."},"request_id":"req_toy5d5a29b5cbf9a1fb8297"}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy5d5a29b5cbf9a1fb8297
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"toy","stream":true,"max_tokens":"many","messages":[{"role":"user","content":"Say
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
    arrivals: 0.004:165
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"max_tokens:
        Input does not match the expected shape."},"request_id":"req_toy3b7e9e69ac65cffd42e7"}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy3b7e9e69ac65cffd42e7
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 400
      message: Bad Request
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: invalid.max-tokens-type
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
