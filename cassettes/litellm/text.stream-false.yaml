interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Say
      hello."}],"stream":false,"metadata":{"user_id":"wirecheck"}}'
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
    arrivals: 0.102:265
    body:
      string: '{"id":"chatcmpl-bee22a6b-3246-4775-87ba-06817f9c8ee9","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":234,"output_tokens":3},"content":[{"type":"text","text":"Hello."}],"stop_reason":"end_turn","stop_details":null}'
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
    case: text.stream-false
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:49:30+00:00'
    target: LiteLLM 1.108.22 over Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18430/v1/messages
version: 1
