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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.013:163
    body:
      string: '{"error":{"message":"Invalid JSON payload: unexpected end of data:
        line 1 column 33 (char 32)","type":"invalid_request_error","param":"request_body","code":"400"}}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 400
      message: Bad Request
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: invalid.json
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T14:00:17+00:00'
    target: LiteLLM 1.108.22 over Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18430/v1/messages
version: 1
