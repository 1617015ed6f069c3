interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Say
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.06:208
    body:
      string: '{"id":"msg_61078601fcce44e89c01bce6","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"Hello."}],"stop_reason":"end_turn","usage":{"input_tokens":234,"output_tokens":3}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Say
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.07:208
    body:
      string: '{"id":"msg_935a17bce18d233127cbf573","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"Hello."}],"stop_reason":"end_turn","usage":{"input_tokens":234,"output_tokens":3}}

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
    case: size.large-body
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:48:51+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
