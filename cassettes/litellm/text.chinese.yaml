interactions:
- request:
    body: "{\"model\":\"smollm2\",\"max_tokens\":1024,\"messages\":[{\"role\":\"user\",\"content\":\"Repeat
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.368:299
    body:
      string: "{\"id\":\"chatcmpl-dffea701-61b2-4f6f-92f2-c1d1af8567a2\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"smollm2\",\"stop_sequence\":null,\"usage\":{\"input_tokens\":279,\"output_tokens\":29},\"content\":[{\"type\":\"text\",\"text\":\"\u4F60\u597D\uFF0C\u4E16\u754C\uFF01\u676D\u5DDE\u4ECA\u5929\u5929\u6C14\u6674\"}],\"stop_reason\":\"end_turn\",\"stop_details\":null}"
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: "{\"model\":\"smollm2\",\"stream\":true,\"max_tokens\":1024,\"messages\":[{\"role\":\"user\",\"content\":\"Repeat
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.068:350 0.069:475 0.072:733 0.08:862 0.092:991 0.113:1120 0.129:1249
      0.145:1378 0.156:1507 0.173:1636 0.186:1765 0.202:1894 0.222:2023 0.243:2152
      0.25:2228 0.255:2373 0.257:2425
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_d7b293f7-c556-4591-96f5-2ae8d7f9b6ee",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "\u4f60"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "\u597d"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "\uff0c"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "\u4e16"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "\u754c"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "\uff01"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "\u676d"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "\u5dde"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "\u4eca"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "\u5929"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "\u5929"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "\u6c14"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "\u6674"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage":
        {"input_tokens": 279, "output_tokens": 29}}


        event: message_stop

        data: {"type": "message_stop"}


        '
    ending: complete
    headers:
      cache-control:
      - no-cache
      content-type:
      - text/event-stream; charset=utf-8
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: text.chinese
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:49:02+00:00'
    target: LiteLLM 1.108.22 over Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18430/v1/messages
version: 1
