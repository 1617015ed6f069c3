interactions:
- request:
    body: '{"model":"toy","max_tokens":1024,"messages":[{"role":"user","content":"Say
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
    arrivals: 0.006:129
    body:
      string: '{"type":"error","error":{"type":"authentication_error","message":"invalid
        x-api-key"},"request_id":"req_toyf68994d485de02088288"}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toyf68994d485de02088288
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 401
      message: Unauthorized
- request:
    body: '{"model":"toy","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Say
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
    arrivals: 0.008:129
    body:
      string: '{"type":"error","error":{"type":"authentication_error","message":"invalid
        x-api-key"},"request_id":"req_toyec29690ebe1ce5299cc5"}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toyec29690ebe1ce5299cc5
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 401
      message: Unauthorized
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: invalid.key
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
