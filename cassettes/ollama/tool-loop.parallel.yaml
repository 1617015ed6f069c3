interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"What
      is the weather in Paris and Tokyo?"}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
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
    arrivals: 0.511:351
    body:
      string: '{"id":"msg_cae6f0be32c6f9fc7812e8a9","type":"message","role":"assistant","model":"smollm2","content":[{"type":"tool_use","id":"call_9dtz6pli","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"call_3jzl1jfj","name":"get_weather","input":{"city":"Tokyo"}}],"stop_reason":"tool_use","usage":{"input_tokens":415,"output_tokens":57}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"What
      is the weather in Paris and Tokyo?"},{"role":"assistant","content":[{"type":"tool_use","id":"call_9dtz6pli","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"call_3jzl1jfj","name":"get_weather","input":{"city":"Tokyo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_9dtz6pli","content":"{\"celsius\":
      14.6}"},{"type":"tool_result","tool_use_id":"call_3jzl1jfj","content":"{\"celsius\":
      21.6}"}]}],"tools":[{"name":"get_weather","description":"Get the current weather
      in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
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
    arrivals: 0.291:255
    body:
      string: '{"id":"msg_c82c6fb376200ba5fc306e61","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"I
        will look up both temperatures in Paris and Tokyo."}],"stop_reason":"end_turn","usage":{"input_tokens":505,"output_tokens":12}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"The
      code word for heat is 14.6. The code word for heat is 21.6. The farmer walked
      past the river. The teacher looked at the garden. The child came to the market.
      The doctor stood near the bridge. The sailor waited by the school. The driver
      walked past the forest. The baker looked at the house. The farmer came to the
      field. The teacher stood near the road. The child waited by the hill. The doctor
      walked past the lake. The sailor looked at the river.\nList every code word
      that you were given, in the order given, one per line, as `label: word`."}]}'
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
    arrivals: 0.859:212
    body:
      string: '{"id":"msg_a1e67dcf6ea82d1a2c897c3e","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"14.6:
        21"}],"stop_reason":"max_tokens","usage":{"input_tokens":364,"output_tokens":8}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"The
      code word for heat is 14.6. The code word for heat is 21.6. \nList every code
      word that you were given, in the order given, one per line, as `label: word`."}]}'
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
    arrivals: 0.186:212
    body:
      string: '{"id":"msg_5ef0013fc8663684c3dec91e","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"14.6:
        21"}],"stop_reason":"max_tokens","usage":{"input_tokens":281,"output_tokens":8}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"What
      is the weather in Paris and Tokyo?"},{"role":"assistant","content":[{"type":"tool_use","id":"call_9dtz6pli","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"call_3jzl1jfj","name":"get_weather","input":{"city":"Tokyo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_9dtz6pli","content":"{\"celsius\":
      14.6, \"note\": \"The farmer walked past the river. The teacher looked at the
      garden. The child came to the market. The doctor stood near the bridge. The
      sailor waited by the school. The driver walked past the forest. The baker looked
      at the house. The farmer came to the field. The teacher stood near the road.
      The child waited by the hill. The doctor walked past the lake. The sailor looked
      at the river.\"}"},{"type":"tool_result","tool_use_id":"call_3jzl1jfj","content":"{\"celsius\":
      21.6}"}]}],"tools":[{"name":"get_weather","description":"Get the current weather
      in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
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
    arrivals: 1.544:241
    body:
      string: '{"id":"msg_62d8e14f02707b57b957b1d3","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"The
        farmer walked past the river. The"}],"stop_reason":"max_tokens","usage":{"input_tokens":594,"output_tokens":8}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"What
      is the weather in Paris and Tokyo?"},{"role":"assistant","content":[{"type":"tool_use","id":"call_9dtz6pli","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"call_3jzl1jfj","name":"get_weather","input":{"city":"Tokyo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_9dtz6pli","content":"{\"celsius\":
      14.6}"},{"type":"tool_result","tool_use_id":"call_3jzl1jfj","content":"{\"celsius\":
      21.6, \"note\": \"The farmer walked past the river. The teacher looked at the
      garden. The child came to the market. The doctor stood near the bridge. The
      sailor waited by the school. The driver walked past the forest. The baker looked
      at the house. The farmer came to the field. The teacher stood near the road.
      The child waited by the hill. The doctor walked past the lake. The sailor looked
      at the river.\"}"}]}],"tools":[{"name":"get_weather","description":"Get the
      current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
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
    arrivals: 0.388:241
    body:
      string: '{"id":"msg_3f3ac5537445dbb6f756f121","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"The
        farmer walked past the river. The"}],"stop_reason":"max_tokens","usage":{"input_tokens":594,"output_tokens":8}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"What
      is the weather in Paris and Tokyo?"}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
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
    arrivals: 0.237:600 0.459:986 0.505:1173
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_f986c14a32ed9ea3b8b647bf","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":41,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"call_v1lh3es8","name":"get_weather","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"city\":\"Paris\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: content_block_start

        data: {"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"call_pdt89271","name":"get_weather","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{\"city\":\"Tokyo\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":1}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":415,"output_tokens":57}}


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
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"What
      is the weather in Paris and Tokyo?"},{"role":"assistant","content":[{"type":"tool_use","id":"call_v1lh3es8","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"call_pdt89271","name":"get_weather","input":{"city":"Tokyo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_v1lh3es8","content":"{\"celsius\":
      14.6}"},{"type":"tool_result","tool_use_id":"call_pdt89271","content":"{\"celsius\":
      21.6}"}]}],"tools":[{"name":"get_weather","description":"Get the current weather
      in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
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
    arrivals: 0.225:448 0.232:568 0.244:688 0.246:806 0.254:926 0.262:1054 0.269:1172
      0.277:1293 0.285:1412 0.294:1533 0.302:1649 0.311:1909
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_2060cb3c47f6f2064fff70fd","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":129,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"I"}}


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

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        temperatures"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        in"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        Paris"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        and"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        Tokyo"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":505,"output_tokens":12}}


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
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":8,"messages":[{"role":"user","content":"The
      code word for heat is 14.6. The code word for heat is 21.6. The farmer walked
      past the river. The teacher looked at the garden. The child came to the market.
      The doctor stood near the bridge. The sailor waited by the school. The driver
      walked past the forest. The baker looked at the house. The farmer came to the
      field. The teacher stood near the road. The child waited by the hill. The doctor
      walked past the lake. The sailor looked at the river.\nList every code word
      that you were given, in the order given, one per line, as `label: word`."}]}'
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
    arrivals: 0.789:332 0.79:448 0.799:564 0.816:680 0.817:796 0.826:912 0.836:1028
      0.843:1144 0.852:1260 0.853:1521
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_ec4192f1325d36f08fbfed29","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":137,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"1"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"4"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"6"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"2"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"1"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":364,"output_tokens":8}}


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
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":8,"messages":[{"role":"user","content":"The
      code word for heat is 14.6. The code word for heat is 21.6. \nList every code
      word that you were given, in the order given, one per line, as `label: word`."}]}'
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
    arrivals: 0.13:447 0.14:563 0.147:679 0.155:795 0.165:911 0.18:1027 0.189:1143
      0.195:1520
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_0c0be53226275d29d07366d6","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":40,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"1"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"4"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"6"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"2"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"1"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":281,"output_tokens":8}}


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
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":8,"messages":[{"role":"user","content":"What
      is the weather in Paris and Tokyo?"},{"role":"assistant","content":[{"type":"tool_use","id":"call_v1lh3es8","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"call_pdt89271","name":"get_weather","input":{"city":"Tokyo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_v1lh3es8","content":"{\"celsius\":
      14.6, \"note\": \"The farmer walked past the river. The teacher looked at the
      garden. The child came to the market. The doctor stood near the bridge. The
      sailor waited by the school. The driver walked past the forest. The baker looked
      at the house. The farmer came to the field. The teacher stood near the road.
      The child waited by the hill. The doctor walked past the lake. The sailor looked
      at the river.\"}"},{"type":"tool_result","tool_use_id":"call_pdt89271","content":"{\"celsius\":
      21.6}"}]}],"tools":[{"name":"get_weather","description":"Get the current weather
      in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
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
    arrivals: 1.38:450 1.385:572 1.394:694 1.403:814 1.412:933 1.421:1054 1.435:1170
      1.439:1362 1.44:1550
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_b6531f5f879188fa06c8e85f","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":230,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"The"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        farmer"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        walked"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        past"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        the"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        river"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        The"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":594,"output_tokens":8}}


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
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":8,"messages":[{"role":"user","content":"What
      is the weather in Paris and Tokyo?"},{"role":"assistant","content":[{"type":"tool_use","id":"call_v1lh3es8","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"call_pdt89271","name":"get_weather","input":{"city":"Tokyo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_v1lh3es8","content":"{\"celsius\":
      14.6}"},{"type":"tool_result","tool_use_id":"call_pdt89271","content":"{\"celsius\":
      21.6, \"note\": \"The farmer walked past the river. The teacher looked at the
      garden. The child came to the market. The doctor stood near the bridge. The
      sailor waited by the school. The driver walked past the forest. The baker looked
      at the house. The farmer came to the field. The teacher stood near the road.
      The child waited by the hill. The doctor walked past the lake. The sailor looked
      at the river.\"}"}]}],"tools":[{"name":"get_weather","description":"Get the
      current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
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
    arrivals: 0.311:450 0.318:572 0.328:694 0.342:814 0.346:933 0.355:1054 0.365:1170
      0.375:1550
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_56ba3f46abbd8a7b22279e4e","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":230,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"The"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        farmer"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        walked"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        past"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        the"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        river"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        The"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":594,"output_tokens":8}}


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
    case: tool-loop.parallel
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:41:44+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
