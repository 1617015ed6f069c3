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
    method: POST
    uri: http://127.0.0.1:18400/v1/messages
  response:
    arrivals: 0.009:140
    body:
      string: '{"type":"error","error":{"type":"authentication_error","message":"x-api-key
        header is required"},"request_id":"req_toy1fda1fa0631d2f3271ab"}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy1fda1fa0631d2f3271ab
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
    method: POST
    uri: http://127.0.0.1:18400/v1/messages
  response:
    arrivals: 0.007:140
    body:
      string: '{"type":"error","error":{"type":"authentication_error","message":"x-api-key
        header is required"},"request_id":"req_toy5735c843d513d688bec0"}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy5735c843d513d688bec0
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 401
      message: Unauthorized
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: invalid.no-key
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
