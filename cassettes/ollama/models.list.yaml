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
    uri: http://127.0.0.1:18420/v1/models?limit=1
  response:
    arrivals: 0.006:110
    body:
      string: '{"object":"list","data":[{"id":"smollm2:latest","object":"model","created":1799069768,"owned_by":"library"}]}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: models.list
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:46:44+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
