interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Get
      the weather and the time in Paris, with one tool at a time."}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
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
    arrivals: 1.423:434
    body:
      string: '{"id":"chatcmpl-e96160d3-6e82-49b7-92ca-08b64ef4314f","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":466,"output_tokens":57},"content":[{"type":"text","text":""},{"type":"tool_use","id":"call_2ork8wia","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"call_b3vorhzk","name":"get_weather","input":{"city":"Cairo"}}],"stop_reason":"tool_use","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Get
      the weather and the time in Paris, with one tool at a time."},{"role":"assistant","content":[{"type":"tool_use","id":"call_2ork8wia","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"call_b3vorhzk","name":"get_weather","input":{"city":"Cairo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_2ork8wia","content":"{\"celsius\":
      18}"},{"type":"tool_result","tool_use_id":"call_b3vorhzk","content":"Unknown."}]}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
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
    arrivals: 0.729:440
    body:
      string: '{"id":"chatcmpl-adeab734-4078-4212-b0b5-1b765c08f7bb","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":546,"output_tokens":56},"content":[{"type":"text","text":""},{"type":"tool_use","id":"call_c4fgvnf4","name":"get_weather","input":{"city":"New
        York"}},{"type":"tool_use","id":"call_d1grgw3s","name":"get_weather","input":{"city":"New
        York"}}],"stop_reason":"tool_use","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Get
      the weather and the time in Paris, with one tool at a time."},{"role":"assistant","content":[{"type":"tool_use","id":"call_2ork8wia","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"call_b3vorhzk","name":"get_weather","input":{"city":"Cairo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_2ork8wia","content":"{\"celsius\":
      18}"},{"type":"tool_result","tool_use_id":"call_b3vorhzk","content":"Unknown."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_c4fgvnf4","name":"get_weather","input":{"city":"New
      York"}},{"type":"tool_use","id":"call_d1grgw3s","name":"get_weather","input":{"city":"New
      York"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_c4fgvnf4","content":"{\"time\":
      \"09:30\"}"},{"type":"tool_result","tool_use_id":"call_d1grgw3s","content":"Unknown."}]}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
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
    arrivals: 0.65:440
    body:
      string: '{"id":"chatcmpl-9cfed7af-0d20-48a0-9a15-f00f700ed9e4","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":629,"output_tokens":56},"content":[{"type":"text","text":""},{"type":"tool_use","id":"call_qgx1kzwg","name":"get_weather","input":{"city":"New
        York"}},{"type":"tool_use","id":"call_k68e48oe","name":"get_weather","input":{"city":"New
        York"}}],"stop_reason":"tool_use","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Get
      the weather and the time in Paris, with one tool at a time."}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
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
    arrivals: 0.26:683 0.507:1092 0.563:1168 0.566:1313 0.569:1365
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_1aa60b5e-d22f-448e-860c-942fe03ac7f2",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "tool_use", "id": "call_6vwilsje", "name": "get_weather", "input": {}}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta",
        "partial_json": "{\"city\":\"Paris\"}"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: content_block_start

        data: {"type": "content_block_start", "index": 1, "content_block": {"type":
        "tool_use", "id": "call_sxfv01js", "name": "get_weather", "input": {}}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 1, "delta": {"type": "input_json_delta",
        "partial_json": "{\"city\":\"Cairo\"}"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 1}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage":
        {"input_tokens": 466, "output_tokens": 57}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Get
      the weather and the time in Paris, with one tool at a time."},{"role":"assistant","content":[{"type":"tool_use","id":"call_6vwilsje","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"call_sxfv01js","name":"get_weather","input":{"city":"Cairo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_6vwilsje","content":"{\"celsius\":
      18}"},{"type":"tool_result","tool_use_id":"call_sxfv01js","content":"Unknown."}]}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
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
    arrivals: 0.436:686 0.695:762 0.699:1098 0.76:1174 0.763:1319 0.766:1371
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_52a28b08-d320-404c-a3c7-5e484abc6148",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "tool_use", "id": "call_e6npm0k3", "name": "get_weather", "input": {}}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta",
        "partial_json": "{\"city\":\"New York\"}"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: content_block_start

        data: {"type": "content_block_start", "index": 1, "content_block": {"type":
        "tool_use", "id": "call_c5ni1ozc", "name": "get_weather", "input": {}}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 1, "delta": {"type": "input_json_delta",
        "partial_json": "{\"city\":\"New York\"}"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 1}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage":
        {"input_tokens": 546, "output_tokens": 56}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Get
      the weather and the time in Paris, with one tool at a time."},{"role":"assistant","content":[{"type":"tool_use","id":"call_6vwilsje","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"call_sxfv01js","name":"get_weather","input":{"city":"Cairo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_6vwilsje","content":"{\"celsius\":
      18}"},{"type":"tool_result","tool_use_id":"call_sxfv01js","content":"Unknown."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_e6npm0k3","name":"get_weather","input":{"city":"New
      York"}},{"type":"tool_use","id":"call_c5ni1ozc","name":"get_weather","input":{"city":"New
      York"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_e6npm0k3","content":"{\"time\":
      \"09:30\"}"},{"type":"tool_result","tool_use_id":"call_c5ni1ozc","content":"Unknown."}]}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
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
    arrivals: 0.36:686 0.614:1098 0.672:1174 0.675:1319 0.678:1371
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_e3ef0de6-5757-42c9-8c78-4d8cb7eb7474",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "tool_use", "id": "call_q81y887k", "name": "get_weather", "input": {}}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta",
        "partial_json": "{\"city\":\"New York\"}"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: content_block_start

        data: {"type": "content_block_start", "index": 1, "content_block": {"type":
        "tool_use", "id": "call_v77lljlp", "name": "get_weather", "input": {}}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 1, "delta": {"type": "input_json_delta",
        "partial_json": "{\"city\":\"New York\"}"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 1}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage":
        {"input_tokens": 629, "output_tokens": 56}}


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
    case: tool-loop.three-rounds
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:55:39+00:00'
    target: LiteLLM 1.108.22 over Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18430/v1/messages
version: 1
