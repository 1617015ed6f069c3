interactions:
- request:
    body: ''
    headers:
      accept:
      - application/json
      anthropic-version:
      - '2023-06-01'
      user-agent:
      - wirecheck/0.1.0
      x-api-key:
      - REDACTED
    method: GET
    uri: http://127.0.0.1:18400/v1/models?limit=1
  response:
    arrivals: 0.006:171
    body:
      string: '{"data":[{"id":"toy","type":"model","display_name":"Toy model","created_at":"2027-01-01T00:00:00Z","lifecycle":"active"}],"has_more":true,"first_id":"toy","last_id":"toy"}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy989e8ec5b3965757c0eb
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      accept:
      - application/json
      anthropic-version:
      - '2023-06-01'
      user-agent:
      - wirecheck/0.1.0
      x-api-key:
      - REDACTED
    method: GET
    uri: http://127.0.0.1:18400/v1/models?limit=1&after_id=toy
  response:
    arrivals: 0.009:187
    body:
      string: '{"data":[{"id":"toy-mini","type":"model","display_name":"Toy model","created_at":"2027-01-01T00:00:00Z","lifecycle":"active"}],"has_more":false,"first_id":"toy-mini","last_id":"toy-mini"}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy293cdc8684d6c0145f09
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: models.list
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
