interactions:
- request:
    body: '{"model":"smollm2","max_tokens":0,"messages":[{"role":"user","content":"Say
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
    arrivals: 0.002:157
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"max_tokens
        is required and must be positive"},"request_id":"req_ffad71954cc72ee7c268e83b"}'
    ending: complete
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2","max_tokens":16,"messages":[{"role":"user","content":"Say
      hello."}],"stream":false}'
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
    arrivals: 0.068:208
    body:
      string: '{"id":"msg_e17e4b60f64432146e177b95","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"Hello."}],"stop_reason":"end_turn","usage":{"input_tokens":234,"output_tokens":3}}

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
    case: max-tokens.zero
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T15:22:06+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
