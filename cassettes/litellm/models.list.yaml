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
    uri: http://127.0.0.1:18430/v1/models?limit=1
  response:
    arrivals: 0.018:203
    body:
      string: '{"data":[{"type":"model","id":"smollm2","display_name":"smollm2","created_at":"2023-02-28T18:56:42Z","max_input_tokens":null,"max_tokens":null}],"has_more":false,"first_id":"smollm2","last_id":"smollm2"}'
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
    recorded: '2027-01-04T13:59:49+00:00'
    target: LiteLLM 1.108.22 over Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18430/v1/messages
version: 1
