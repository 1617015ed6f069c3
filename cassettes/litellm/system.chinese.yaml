interactions:
- request:
    body: "{\"model\":\"smollm2\",\"max_tokens\":1024,\"messages\":[{\"role\":\"user\",\"content\":\"List
      every code word that you were given, in the order given, one per line, as `label:
      word`.\"}],\"system\":\"\u8BF7\u56DE\u7B54\u5F97\u7B80\u77ED\u4E00\u4E9B\u3002The
      code word for north is \u897F\u6E5693.\"}"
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
    arrivals: 0.304:267
    body:
      string: "{\"id\":\"chatcmpl-dbe2aa08-ab55-4938-89dc-ca28002b236b\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"smollm2\",\"stop_sequence\":null,\"usage\":{\"input_tokens\":291,\"output_tokens\":9},\"content\":[{\"type\":\"text\",\"text\":\"\u897F\u6E5693\"}],\"stop_reason\":\"end_turn\",\"stop_details\":null}"
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: "{\"model\":\"smollm2\",\"stream\":true,\"max_tokens\":1024,\"messages\":[{\"role\":\"user\",\"content\":\"List
      every code word that you were given, in the order given, one per line, as `label:
      word`.\"}],\"system\":\"\u8BF7\u56DE\u7B54\u5F97\u7B80\u77ED\u4E00\u4E9B\u3002The
      code word for north is \u897F\u6E5693.\"}"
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
    arrivals: 0.078:604 0.106:733 0.113:857 0.123:981 0.136:1057 0.139:1201 0.142:1253
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_719da38d-aefd-4961-b76f-0b11c191b0ce",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "\u897f"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "\u6e56"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage":
        {"input_tokens": 291, "output_tokens": 9}}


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
    case: system.chinese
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
