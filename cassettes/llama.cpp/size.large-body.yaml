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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.044:269
    body:
      string: '{"id":"chatcmpl-kDTwZ9ZmGGfOes9LjdhMnJfWm2IruOYp","type":"message","role":"assistant","content":[{"type":"text","text":"Hello."}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":233,"input_tokens":1,"output_tokens":3}}'
    ending: complete
    headers:
      content-type:
      - application/json; charset=utf-8
      server:
      - llama.cpp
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.087:269
    body:
      string: '{"id":"chatcmpl-g2nJNt6s9uhkRBjtrBYcHlc9lTeScLIs","type":"message","role":"assistant","content":[{"type":"text","text":"Hello."}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":233,"input_tokens":1,"output_tokens":3}}'
    ending: complete
    headers:
      content-type:
      - application/json; charset=utf-8
      server:
      - llama.cpp
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: size.large-body
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:54:37+00:00'
    target: llama.cpp b9222
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18410/v1/messages
version: 1
