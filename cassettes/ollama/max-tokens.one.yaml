interactions:
- request:
    body: "{\"model\":\"smollm2\",\"max_tokens\":1,\"messages\":[{\"role\":\"user\",\"content\":\"Repeat
      the text between the tags exactly, and write nothing else.\\n<text>\u4F60\u597D\uFF0C\u4E16\u754C\uFF01\u676D\u5DDE\u4ECA\u5929\u5929\u6C14\u6674</text>\"}]}"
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
    arrivals: 0.239:181
    body:
      string: '{"id":"msg_2c9884edfda9fe897eddd7f5","type":"message","role":"assistant","model":"smollm2","content":null,"stop_reason":"max_tokens","usage":{"input_tokens":279,"output_tokens":1}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: "{\"model\":\"smollm2\",\"stream\":true,\"max_tokens\":1,\"messages\":[{\"role\":\"user\",\"content\":\"Repeat
      the text between the tags exactly, and write nothing else.\\n<text>\u4F60\u597D\uFF0C\u4E16\u754C\uFF01\u676D\u5DDE\u4ECA\u5929\u5929\u6C14\u6674</text>\"}]}"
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
    arrivals: 0.105:352 0.106:403
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_f64bce6c7588f180f663d8b8","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":279,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":279,"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
    ending: complete
    headers:
      cache-control:
      - no-cache
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: max-tokens.one
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:38:41+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
