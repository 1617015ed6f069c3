interactions:
- request:
    body: '{"max_tokens": 16, "messages": ['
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
    arrivals: 0.004:199
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"The
        request body is not valid JSON: unexpected end of data: line 1 column 33 (char
        32)"},"request_id":"req_toy79361819da0a662beeb3"}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy79361819da0a662beeb3
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 400
      message: Bad Request
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: invalid.json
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
