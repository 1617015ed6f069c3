interactions:
- request:
    body: '{"model":"toy","max_tokens":1024,"messages":[{"role":"user","content":"Say
      hello."}],"temperature":-5}'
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
    arrivals: 0.009:151
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"temperature:
        the value is out of range"},"request_id":"req_toy7b3a79a7376ca3d7829a"}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy7b3a79a7376ca3d7829a
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"toy","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Say
      hello."}],"temperature":-5}'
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
    arrivals: 0.013:151
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"temperature:
        the value is out of range"},"request_id":"req_toy961dd1faa96e4e806eed"}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy961dd1faa96e4e806eed
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 400
      message: Bad Request
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: invalid.temperature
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
