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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 2.76:499
    body:
      string: '{"id":"chatcmpl-HEMuJLODP6tz4gelwTam5VgXnjHXqptY","type":"message","role":"assistant","content":[{"type":"text","text":"I
        will look up both \""},{"type":"tool_use","id":"HDQUEzweW7ohWdiRxjtr2jK11TlkS63Y","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"UuD9YmBPjRcTIzgXqXG1i4h9Gggcgakn","name":"get_weather","input":{"city":"Cairo"}}],"model":"smollm2","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":56,"input_tokens":455,"output_tokens":62}}'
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
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Call
      `get_weather` with exactly these arguments: {\"city\": \"Cairo\"}\nCall `save_note`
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 1.298:601
    body:
      string: '{"id":"chatcmpl-kgLFfPEctbGTjAg2tcoJv2Xp7zdTqisg","type":"message","role":"assistant","content":[{"type":"text","text":"I
        will look up both."},{"type":"tool_use","id":"ccHD8fEaL47WQ3cLe73jPoJFGHimIZDr","name":"get_weather","input":{"city":"Cairo"}},{"type":"tool_use","id":"CJokGj0JGkEQGVtFnamN3FXLjIJQJlK8","name":"get_weather","input":{"city":"Rome"}},{"type":"tool_use","id":"8Gdgdond2aVgHnkyoK1wKG4L8MNTKAq7","name":"get_weather","input":{"city":"Kyiv"}}],"model":"smollm2","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":468,"input_tokens":44,"output_tokens":73}}'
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
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Repeat
      the text between the tags exactly, and write nothing else.\n<text>{\"get_weather\":
      {\"city\": \"Paris\"}, \"save_note\": {\"note\": \"Pack a coat\"}}</text>"}]}'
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
    arrivals: 0.575:349
    body:
      string: '{"id":"chatcmpl-HI3gdlaQDyXRL6SqzuKKbWqttXlhABDZ","type":"message","role":"assistant","content":[{"type":"text","text":"{\"get_weather\":
        {\"city\": \"Paris\"}, \"save_note\": {\"note\": \"Pack a coat\"}}"}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":242,"input_tokens":34,"output_tokens":26}}'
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 1.189:499
    body:
      string: '{"id":"chatcmpl-AwD4LSN3Jpvu1vzXavBQbul2Bbp3KCug","type":"message","role":"assistant","content":[{"type":"text","text":"I
        will look up both \""},{"type":"tool_use","id":"duROsdbPjfpQTLZlaRPVmILxmVgboSS0","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"oyTfPXgOeM9L7O6cTrH4mONq2ys018kv","name":"get_weather","input":{"city":"Cairo"}}],"model":"smollm2","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":468,"input_tokens":43,"output_tokens":62}}'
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
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Repeat
      the text between the tags exactly, and write nothing else.\n<text>{\"get_weather\":
      {\"city\": \"Paris\"}, \"save_note\": {\"note\": \"Pack a coat\"}}</text>"}]}'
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
    arrivals: 0.378:348
    body:
      string: '{"id":"chatcmpl-szsQpQutJLDSJSn5cmvBoqnRatyKanaS","type":"message","role":"assistant","content":[{"type":"text","text":"{\"get_weather\":
        {\"city\": \"Paris\"}, \"save_note\": {\"note\": \"Pack a coat\"}}"}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":275,"input_tokens":1,"output_tokens":26}}'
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.438:344
    body:
      string: '{"id":"chatcmpl-gJlKlbAF45StLJaHUVrxUJfGVYdoGR0m","type":"message","role":"assistant","content":[{"type":"tool_use","id":"UlJyQRq8CyffF455ibh4peErSSHcpbuI","name":"get_weather","input":{"city":"Paris"}}],"model":"smollm2","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":510,"input_tokens":1,"output_tokens":29}}'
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.028:296 0.203:598 0.263:729 0.278:862 0.293:994 0.308:1126 0.323:1260
      0.338:1391 0.353:1521 0.444:1783
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-TakDJt6vzfbgsaFqa4SaXstcDDoDq5ka","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":510,"input_tokens":1,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"o4EfhNebrJyVACKzuo428ZGVOPee3cib","name":"get_weather"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"city"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"
        \""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"Paris"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"output_tokens":29}}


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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.243:297 0.415:599 0.477:730 0.492:863 0.507:995 0.522:1127 0.537:1261
      0.552:1393 0.817:1695 0.874:1826 0.888:1959 0.903:2091 0.917:2223 0.931:2353
      0.945:2486 0.959:2617 0.973:2747 1.057:3082
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-UVvQdBUlUnfhtpcxEmIH4bIK5yFNgj7h","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":486,"input_tokens":23,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"fwj1iXeK9pv92nTPtXstOVWkq8p1l3ur","name":"get_weather"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"city"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"
        \""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"Paris"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\"}"}}


        event: content_block_start

        data: {"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"VTrywjbopIUXWd2IGX1QKDPFCihgXWH5","name":"get_weather"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"city"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"
        \""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"C"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"airo"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: content_block_stop

        data: {"type":"content_block_stop","index":1}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"output_tokens":57}}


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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.535:534 0.548:652 0.563:768 0.578:885 0.592:1005 0.607:1125 0.622:1243
      0.636:1363 0.651:1479 0.668:1741
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-vO9S2w4FKtfyaaiKKWcEc3N1hiDAqMgt","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":487,"input_tokens":106,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Good"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"bye"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        I"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        will"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        look"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        up"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        both"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":10}}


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
    case: tool-input.parallel
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:57:17+00:00'
    target: llama.cpp b9222
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18410/v1/messages
version: 1
