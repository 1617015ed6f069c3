interactions:
- request:
    body: "{\"model\":\"smollm2\",\"max_tokens\":1024,\"messages\":[{\"role\":\"user\",\"content\":\"Repeat
      the text between the tags exactly, and write nothing else.\\n<text>the runners
      halt at the \u7EC8\u70B9 line and then the rest</text>\"}],\"stop_sequences\":[\"HALT1\",\"HALT2\",\"HALT3\",\"HALT4\",\"HALT5\",\"at
      the \u7EC8\u70B9 line\"]}"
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
    arrivals: 0.236:313
    body:
      string: "{\"id\":\"chatcmpl-182605c6-746c-46d1-81f9-d0e9cdf1f1c9\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"smollm2\",\"stop_sequence\":null,\"usage\":{\"input_tokens\":265,\"output_tokens\":15},\"content\":[{\"type\":\"text\",\"text\":\"the
        runners halt at the \u7EC8\u70B9 line and then the rest\"}],\"stop_reason\":\"end_turn\",\"stop_details\":null}"
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: "{\"model\":\"smollm2\",\"stream\":true,\"max_tokens\":1024,\"messages\":[{\"role\":\"user\",\"content\":\"Repeat
      the text between the tags exactly, and write nothing else.\\n<text>the runners
      halt at the \u7EC8\u70B9 line and then the rest</text>\"}],\"stop_sequences\":[\"HALT1\",\"HALT2\",\"HALT3\",\"HALT4\",\"HALT5\",\"at
      the \u7EC8\u70B9 line\"]}"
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
    arrivals: 0.058:601 0.069:732 0.073:860 0.083:986 0.097:1113 0.103:1237 0.121:1366
      0.131:1495 0.145:1623 0.153:1750 0.165:1878 0.171:2005 0.181:2133 0.191:2209
      0.194:2354 0.197:2406
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_3ce94216-e93b-401d-a1b1-afb1fd347d00",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "the"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " runners"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " halt"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " at"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " the"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "\u7ec8"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "\u70b9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " line"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " and"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " then"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " the"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " rest"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage":
        {"input_tokens": 265, "output_tokens": 15}}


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
    case: stop-sequences.long-list
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:51:26+00:00'
    target: LiteLLM 1.108.22 over Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18430/v1/messages
version: 1
