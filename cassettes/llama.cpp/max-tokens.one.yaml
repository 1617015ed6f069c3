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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.187:269
    body:
      string: "{\"id\":\"chatcmpl-U0K420zKeo64UNNmpXuvpvknG2MzSX7q\",\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"\uFFFD\"}],\"model\":\"smollm2\",\"stop_reason\":\"max_tokens\",\"stop_sequence\":null,\"usage\":{\"cache_read_input_tokens\":242,\"input_tokens\":37,\"output_tokens\":1}}"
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.018:190
    body:
      string: 'event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":1}}


        event: message_stop

        data: {"type":"message_stop"}


        '
    ending: complete
    headers:
      content-type:
      - text/event-stream
      server:
      - llama.cpp
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: max-tokens.one
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:54:33+00:00'
    target: llama.cpp b9222
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18410/v1/messages
version: 1
