interactions:
- request:
    body: '{"model":"smollm2","messages":[{"role":"user","content":"Say hello."}]}'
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
    uri: http://127.0.0.1:18420/v1/messages/count_tokens
  response:
    arrivals: 0.001:18
    body:
      string: 404 page not found
    ending: complete
    headers:
      content-type:
      - text/plain
    status:
      code: 404
      message: Not Found
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: count-tokens.parts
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
