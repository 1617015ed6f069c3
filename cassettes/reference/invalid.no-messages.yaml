interactions:
- request:
    body: '{"model":"toy","max_tokens":1024,"messages":[]}'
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
    arrivals: 0.03:155
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"messages:
        at least one message is required"},"request_id":"req_toyd87c6c265f11755c7203"}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toyd87c6c265f11755c7203
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"toy","stream":true,"max_tokens":1024,"messages":[]}'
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
    arrivals: 0.009:155
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"messages:
        at least one message is required"},"request_id":"req_toy3c79c3ee6f0b3fb94deb"}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy3c79c3ee6f0b3fb94deb
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 400
      message: Bad Request
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: invalid.no-messages
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:38:39+00:00'
    target: wirecheck's reference server
    terms:
      auth: x-api-key
      backend: null
      model: toy
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18400/v1/messages
version: 1
