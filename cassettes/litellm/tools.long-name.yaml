interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Call
      `mcp__Team-Notes__save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note`
      with exactly these arguments: {\"note\": \"hello\"}\nWrite no text."}],"tools":[{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"mcp__Team-Notes__save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note","description":"Save
      a note.","input_schema":{"type":"object","properties":{"note":{"type":"string"}},"required":["note"]}}]}'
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
    arrivals: 1.302:267
    body:
      string: '{"id":"chatcmpl-bd8121ed-9365-4189-a071-e92c9e86e9a8","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":549,"output_tokens":4},"content":[{"type":"text","text":"Goodbye."}],"stop_reason":"end_turn","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Call
      `mcp__Team-Notes__save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note`
      with exactly these arguments: {\"note\": \"hello\"}\nWrite no text."}],"tools":[{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"mcp__Team-Notes__save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note","description":"Save
      a note.","input_schema":{"type":"object","properties":{"note":{"type":"string"}},"required":["note"]}}]}'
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
    arrivals: 0.09:267
    body:
      string: '{"id":"chatcmpl-a8b5c977-cb09-4b6e-9f9b-f23f9fb435b9","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":549,"output_tokens":4},"content":[{"type":"text","text":"Goodbye."}],"stop_reason":"end_turn","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Call
      `mcp__Team-Notes__save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note`
      with exactly these arguments: {\"note\": \"hello\"}\nWrite no text."}],"tools":[{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"mcp__Team-Notes__save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note","description":"Save
      a note.","input_schema":{"type":"object","properties":{"note":{"type":"string"}},"required":["note"]}}]}'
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
    arrivals: 0.079:267
    body:
      string: '{"id":"chatcmpl-4686f052-bd3a-4b40-a6ed-b927fd34d981","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":549,"output_tokens":4},"content":[{"type":"text","text":"Goodbye."}],"stop_reason":"end_turn","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Call
      `mcp__Team-Notes__save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note`
      with exactly these arguments: {\"note\": \"hello\"}\nWrite no text."}],"tools":[{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"mcp__Team-Notes__save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note","description":"Save
      a note.","input_schema":{"type":"object","properties":{"note":{"type":"string"}},"required":["note"]}}]}'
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
    arrivals: 0.053:602 0.066:728 0.079:852 0.083:928 0.086:1072 0.088:1124
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_9b1ce6f1-9b31-4722-b8ff-8c27e5612829",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "Good"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "bye"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage":
        {"input_tokens": 549, "output_tokens": 4}}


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
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Call
      `mcp__Team-Notes__save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note`
      with exactly these arguments: {\"note\": \"hello\"}\nWrite no text."}],"tools":[{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"mcp__Team-Notes__save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note","description":"Save
      a note.","input_schema":{"type":"object","properties":{"note":{"type":"string"}},"required":["note"]}}]}'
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
    arrivals: 0.06:602 0.069:728 0.079:852 0.085:928 0.087:1072 0.09:1124
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_e80c98a1-0f0e-47f0-a8c8-fad252032adc",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "Good"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "bye"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage":
        {"input_tokens": 549, "output_tokens": 4}}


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
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Call
      `mcp__Team-Notes__save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note`
      with exactly these arguments: {\"note\": \"hello\"}\nWrite no text."}],"tools":[{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"mcp__Team-Notes__save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note","description":"Save
      a note.","input_schema":{"type":"object","properties":{"note":{"type":"string"}},"required":["note"]}}]}'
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
    arrivals: 0.059:350 0.06:475 0.066:728 0.074:852 0.079:928 0.081:1072 0.084:1124
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_c2034881-0b0e-417c-8b8e-b0e65739f3fc",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "Good"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "bye"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage":
        {"input_tokens": 549, "output_tokens": 4}}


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
    case: tools.long-name
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:53:48+00:00'
    target: LiteLLM 1.108.22 over Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18430/v1/messages
version: 1
