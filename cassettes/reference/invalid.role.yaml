interactions:
- request:
    body: '{"model":"toy","max_tokens":1024,"messages":[{"role":"robot","content":"Beep."},{"role":"user","content":"Say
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
    arrivals: 0.007:155
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"messages.0.role:
        Unexpected role \"robot\""},"request_id":"req_toy202fcc06f7092df3419a"}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy202fcc06f7092df3419a
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"toy","stream":true,"max_tokens":1024,"messages":[{"role":"robot","content":"Beep."},{"role":"user","content":"Say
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
    arrivals: 0.004:155
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"messages.0.role:
        Unexpected role \"robot\""},"request_id":"req_toy53d89a11fdce19320d14"}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy53d89a11fdce19320d14
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 400
      message: Bad Request
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: invalid.role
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
