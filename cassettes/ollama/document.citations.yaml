interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":[{"type":"document","source":{"type":"text","media_type":"text/plain","data":"The
      code word for north is CEDAR95. The gate opens at nine."},"title":"Notes","citations":{"enabled":true}},{"type":"text","text":"According
      to the document, what is the code word for north? Cite it."}]}]}'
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
    arrivals: 0.001:228
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"json:
        cannot unmarshal object into Go struct field MessagesRequest.messages.citations
        of type []anthropic.Citation"},"request_id":"req_1632bcb8fc03d6d967c22352"}'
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
    arrivals: 0.087:208
    body:
      string: '{"id":"msg_44ac230f959c947a48072fdb","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"Hello."}],"stop_reason":"end_turn","usage":{"input_tokens":234,"output_tokens":3}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":[{"type":"document","source":{"type":"text","media_type":"text/plain","data":"The
      code word for north is CEDAR95. The gate opens at nine."},"title":"Notes","citations":{"enabled":true}},{"type":"text","text":"According
      to the document, what is the code word for north? Cite it."}]}]}'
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
    arrivals: 0.001:228
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"json:
        cannot unmarshal object into Go struct field MessagesRequest.messages.citations
        of type []anthropic.Citation"},"request_id":"req_a615579635f78c8060712de5"}'
    ending: complete
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2","stream":false,"max_tokens":16,"messages":[{"role":"user","content":"Say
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
    arrivals: 0.054:208
    body:
      string: '{"id":"msg_0b20e00e029784b95dbaadba","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"Hello."}],"stop_reason":"end_turn","usage":{"input_tokens":234,"output_tokens":3}}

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
    case: document.citations
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T15:23:00+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
