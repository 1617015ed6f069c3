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
    method: POST
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.022:21
    body:
      string: Internal Server Error
    ending: complete
    headers:
      content-type:
      - text/plain; charset=utf-8
    status:
      code: 500
      message: Internal Server Error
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
    method: POST
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.016:21
    body:
      string: Internal Server Error
    ending: complete
    headers:
      content-type:
      - text/plain; charset=utf-8
    status:
      code: 500
      message: Internal Server Error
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
    method: POST
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.014:21
    body:
      string: Internal Server Error
    ending: complete
    headers:
      content-type:
      - text/plain; charset=utf-8
    status:
      code: 500
      message: Internal Server Error
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Say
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
    method: POST
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.018:21
    body:
      string: Internal Server Error
    ending: complete
    headers:
      content-type:
      - text/plain; charset=utf-8
    status:
      code: 500
      message: Internal Server Error
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Say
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
    method: POST
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.014:21
    body:
      string: Internal Server Error
    ending: complete
    headers:
      content-type:
      - text/plain; charset=utf-8
    status:
      code: 500
      message: Internal Server Error
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Say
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
    method: POST
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.014:21
    body:
      string: Internal Server Error
    ending: complete
    headers:
      content-type:
      - text/plain; charset=utf-8
    status:
      code: 500
      message: Internal Server Error
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: invalid.no-key
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T14:00:18+00:00'
    target: LiteLLM 1.108.22 over Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18430/v1/messages
version: 1
