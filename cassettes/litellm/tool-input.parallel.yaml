interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Call
      `get_weather` with exactly these arguments: {\"city\": \"Paris\"}\nCall `save_note`
      with exactly these arguments: {\"note\": \"Pack a coat\"}\nMake these calls
      together, in one reply.\nWrite no text."}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"save_note","description":"Save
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
    arrivals: 1.572:369
    body:
      string: '{"id":"chatcmpl-be865482-e641-43d2-815d-828e90ed21ed","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":498,"output_tokens":67},"content":[{"type":"text","text":"I
        will look up both \""},{"type":"tool_use","id":"call_x1f16t6e","name":"get_weather","input":{"city":"Paris"}}],"stop_reason":"tool_use","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Call
      `get_weather` with exactly these arguments: {\"city\": \"Paris\"}\nCall `save_note`
      with exactly these arguments: {\"note\": \"Hello\"}\nMake these calls together,
      in one reply.\nWrite no text."}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"save_note","description":"Save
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
    arrivals: 0.19:289
    body:
      string: '{"id":"chatcmpl-4f85a6fd-89ef-475c-b5e3-7934685f2bcd","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":496,"output_tokens":10},"content":[{"type":"text","text":"Goodbye.
        I will look up both."}],"stop_reason":"end_turn","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Call
      `get_weather` with exactly these arguments: {\"city\": \"Paris\"}\nCall `save_note`
      with exactly these arguments: {\"note\": \"Hello The farmer walked past the
      river. The teacher looked at the garden. The child came to the market. The doctor
      stood near the bridge. The sailor waited by the school. The driver walked past
      the forest. The baker looked at the house. The farmer came to the field. The
      teacher stood near the road. The child waited by the hill. The doctor walked
      past the lake. The sailor looked at the river.\"}\nMake these calls together,
      in one reply.\nWrite no text."}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"save_note","description":"Save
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
    arrivals: 0.422:305
    body:
      string: '{"id":"chatcmpl-850ce0b6-42b3-435f-83c7-6391d837c80b","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":580,"output_tokens":13},"content":[{"type":"text","text":"Goodbye,
        then get the time in Rome and Cairo."}],"stop_reason":"end_turn","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Call
      `get_weather` with exactly these arguments: {\"city\": \"Paris\"}\nCall `save_note`
      with exactly these arguments: {\"note\": \"Pack a coat\"}\nMake these calls
      together, in one reply.\nWrite no text."}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"save_note","description":"Save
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
    arrivals: 0.128:350 0.129:475 0.13:599 0.136:727 0.142:855 0.154:981 0.159:1109
      0.182:1235 0.365:1644 0.727:1720 0.73:1865 0.734:1917
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_81904a7e-c0f5-4df3-b4a4-0b753ceec664",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "I"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " will"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " look"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " up"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " both"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " \""}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: content_block_start

        data: {"type": "content_block_start", "index": 1, "content_block": {"type":
        "tool_use", "id": "call_ar8vwh3n", "name": "get_weather", "input": {}}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 1, "delta": {"type": "input_json_delta",
        "partial_json": "{\"city\":\"Paris\"}"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 1}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage":
        {"input_tokens": 498, "output_tokens": 67}}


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
      `get_weather` with exactly these arguments: {\"city\": \"Paris\"}\nCall `save_note`
      with exactly these arguments: {\"note\": \"Hello\"}\nMake these calls together,
      in one reply.\nWrite no text."}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"save_note","description":"Save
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
    arrivals: 0.129:602 0.139:728 0.141:852 0.15:977 0.16:1105 0.171:1233 0.179:1359
      0.189:1487 0.204:1611 0.209:1687 0.212:1832 0.214:1884
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_d059d40d-20df-41d5-9fa4-1a069130caca",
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


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " I"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " will"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " look"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " up"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " both"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage":
        {"input_tokens": 496, "output_tokens": 10}}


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
      `get_weather` with exactly these arguments: {\"city\": \"Paris\"}\nCall `save_note`
      with exactly these arguments: {\"note\": \"Hello The farmer walked past the
      river. The teacher looked at the garden. The child came to the market. The doctor
      stood near the bridge. The sailor waited by the school. The driver walked past
      the forest. The baker looked at the house. The farmer came to the field. The
      teacher stood near the road. The child waited by the hill. The doctor walked
      past the lake. The sailor looked at the river.\"}\nMake these calls together,
      in one reply.\nWrite no text."}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"save_note","description":"Save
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
    arrivals: 0.327:602 0.34:728 0.346:852 0.353:980 0.364:1107 0.374:1234 0.385:1362
      0.395:1488 0.406:1616 0.422:1743 0.427:1872 0.438:1996 0.449:2072 0.453:2217
      0.456:2269
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_8ff40373-7566-4e95-a442-281499d3d8ea",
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
        "text": ","}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " then"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " get"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " the"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " time"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " in"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " Rome"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " and"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " Cairo"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "."}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage":
        {"input_tokens": 580, "output_tokens": 13}}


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
    case: tool-input.parallel
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:53:57+00:00'
    target: LiteLLM 1.108.22 over Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18430/v1/messages
version: 1
