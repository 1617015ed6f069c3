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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.822:450
    body:
      string: '{"id":"chatcmpl-onlCio1aq3lUUry27yFOXnar3fm5zmKN","type":"message","role":"assistant","content":[{"type":"tool_use","id":"yfTTVbcjNvCkVEQMbESRn9gLMjf9iHGo","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"3rb1zMILlYiEcGXnfaiI3Gk1y3HBny2F","name":"get_weather","input":{"city":"Tokyo"}}],"model":"smollm2","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":413,"input_tokens":9,"output_tokens":57}}'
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
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"What
      is the weather in Paris and Tokyo?"},{"role":"assistant","content":[{"type":"tool_use","id":"yfTTVbcjNvCkVEQMbESRn9gLMjf9iHGo","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"3rb1zMILlYiEcGXnfaiI3Gk1y3HBny2F","name":"get_weather","input":{"city":"Tokyo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"yfTTVbcjNvCkVEQMbESRn9gLMjf9iHGo","content":"{\"celsius\":
      14.6}"},{"type":"tool_result","tool_use_id":"3rb1zMILlYiEcGXnfaiI3Gk1y3HBny2F","content":"{\"celsius\":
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.364:317
    body:
      string: '{"id":"chatcmpl-sCyElFox9RjEMYwrYPGzQtxDoIpIwGg9","type":"message","role":"assistant","content":[{"type":"text","text":"I
        will look up both temperatures in Paris and Tokyo."}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":478,"input_tokens":36,"output_tokens":12}}'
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.658:275
    body:
      string: '{"id":"chatcmpl-0UgszR8o8IwjFwq2TcGU1ruLaecDMpyQ","type":"message","role":"assistant","content":[{"type":"text","text":"14.6:
        21"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":233,"input_tokens":131,"output_tokens":8}}'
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.255:274
    body:
      string: '{"id":"chatcmpl-L0q32lI1ZyscxBJSqKpxPqTGRLxYVSmE","type":"message","role":"assistant","content":[{"type":"text","text":"14.6:
        21"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":249,"input_tokens":32,"output_tokens":8}}'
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
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"What
      is the weather in Paris and Tokyo?"},{"role":"assistant","content":[{"type":"tool_use","id":"yfTTVbcjNvCkVEQMbESRn9gLMjf9iHGo","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"3rb1zMILlYiEcGXnfaiI3Gk1y3HBny2F","name":"get_weather","input":{"city":"Tokyo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"yfTTVbcjNvCkVEQMbESRn9gLMjf9iHGo","content":"{\"celsius\":
      14.6, \"note\": \"The farmer walked past the river. The teacher looked at the
      garden. The child came to the market. The doctor stood near the bridge. The
      sailor waited by the school. The driver walked past the forest. The baker looked
      at the house. The farmer came to the field. The teacher stood near the road.
      The child waited by the hill. The doctor walked past the lake. The sailor looked
      at the river.\"}"},{"type":"tool_result","tool_use_id":"3rb1zMILlYiEcGXnfaiI3Gk1y3HBny2F","content":"{\"celsius\":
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.68:304
    body:
      string: '{"id":"chatcmpl-Hrqqvvh7sLmmCHkG0NdeOTnpGWCuuy8u","type":"message","role":"assistant","content":[{"type":"text","text":"The
        farmer walked past the river. The"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":492,"input_tokens":111,"output_tokens":8}}'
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
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"What
      is the weather in Paris and Tokyo?"},{"role":"assistant","content":[{"type":"tool_use","id":"yfTTVbcjNvCkVEQMbESRn9gLMjf9iHGo","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"3rb1zMILlYiEcGXnfaiI3Gk1y3HBny2F","name":"get_weather","input":{"city":"Tokyo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"yfTTVbcjNvCkVEQMbESRn9gLMjf9iHGo","content":"{\"celsius\":
      14.6}"},{"type":"tool_result","tool_use_id":"3rb1zMILlYiEcGXnfaiI3Gk1y3HBny2F","content":"{\"celsius\":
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.673:304
    body:
      string: '{"id":"chatcmpl-HOhW07vvzcgUQF7juI2vD8qxqYelB9ML","type":"message","role":"assistant","content":[{"type":"text","text":"The
        farmer walked past the river. The"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":492,"input_tokens":111,"output_tokens":8}}'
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.019:296 0.186:598 0.239:729 0.252:862 0.265:994 0.278:1126 0.292:1260
      0.306:1391 0.32:1521 0.551:1823 0.603:1954 0.617:2087 0.63:2219 0.644:2351 0.658:2482
      0.681:2614 0.698:2745 0.711:2875 0.792:3210
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-zKPV89qLsTwu390fzuZpxRQFURsW7Qj7","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":421,"input_tokens":1,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"dZHS9RVXEqOW69K7duGFOkPQwlNKSeMX","name":"get_weather"}}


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


        event: content_block_start

        data: {"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"ghQv2hhEipA94EkFhIljsqnNTex3qFmz","name":"get_weather"}}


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

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"To"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"kyo"}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"What
      is the weather in Paris and Tokyo?"},{"role":"assistant","content":[{"type":"tool_use","id":"dZHS9RVXEqOW69K7duGFOkPQwlNKSeMX","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"ghQv2hhEipA94EkFhIljsqnNTex3qFmz","name":"get_weather","input":{"city":"Tokyo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"dZHS9RVXEqOW69K7duGFOkPQwlNKSeMX","content":"{\"celsius\":
      14.6}"},{"type":"tool_result","tool_use_id":"ghQv2hhEipA94EkFhIljsqnNTex3qFmz","content":"{\"celsius\":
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.211:530 0.229:650 0.241:770 0.256:888 0.271:1008 0.285:1136 0.299:1254
      0.314:1375 0.329:1494 0.343:1615 0.358:1731 0.372:1993
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-ynD7AVQF5PhYutgIrfBTRoKdteNg8zT2","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":478,"input_tokens":36,"output_tokens":0}}}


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

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":12}}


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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.541:531 0.557:647 0.579:763 0.592:879 0.606:995 0.619:1111 0.632:1227
      0.645:1606
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-vv2lvrSi1pyI8Khz1ZhIME4RB1nH7nj7","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":249,"input_tokens":115,"output_tokens":0}}}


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

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":8}}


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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.17:530 0.175:646 0.189:762 0.202:878 0.216:994 0.229:1110 0.243:1226
      0.257:1605
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-ZijfxfXDliC2Ww47mSNtqQvAyW9FhBAW","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":249,"input_tokens":32,"output_tokens":0}}}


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

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":8}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":8,"messages":[{"role":"user","content":"What
      is the weather in Paris and Tokyo?"},{"role":"assistant","content":[{"type":"tool_use","id":"dZHS9RVXEqOW69K7duGFOkPQwlNKSeMX","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"ghQv2hhEipA94EkFhIljsqnNTex3qFmz","name":"get_weather","input":{"city":"Tokyo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"dZHS9RVXEqOW69K7duGFOkPQwlNKSeMX","content":"{\"celsius\":
      14.6, \"note\": \"The farmer walked past the river. The teacher looked at the
      garden. The child came to the market. The doctor stood near the bridge. The
      sailor waited by the school. The driver walked past the forest. The baker looked
      at the house. The farmer came to the field. The teacher stood near the road.
      The child waited by the hill. The doctor walked past the lake. The sailor looked
      at the river.\"}"},{"type":"tool_result","tool_use_id":"ghQv2hhEipA94EkFhIljsqnNTex3qFmz","content":"{\"celsius\":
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.582:533 0.599:655 0.614:777 0.628:897 0.642:1016 0.657:1137 0.672:1253
      0.688:1635
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-fzgFxn2uMxLCDuspTpbbIRUEea6EHkPT","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":492,"input_tokens":111,"output_tokens":0}}}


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

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":8}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":8,"messages":[{"role":"user","content":"What
      is the weather in Paris and Tokyo?"},{"role":"assistant","content":[{"type":"tool_use","id":"dZHS9RVXEqOW69K7duGFOkPQwlNKSeMX","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"ghQv2hhEipA94EkFhIljsqnNTex3qFmz","name":"get_weather","input":{"city":"Tokyo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"dZHS9RVXEqOW69K7duGFOkPQwlNKSeMX","content":"{\"celsius\":
      14.6}"},{"type":"tool_result","tool_use_id":"ghQv2hhEipA94EkFhIljsqnNTex3qFmz","content":"{\"celsius\":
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.589:533 0.605:655 0.62:777 0.634:897 0.649:1016 0.664:1137 0.679:1253
      0.693:1635
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-fOjdfAhbtsZkBof5XbJJHvLaw2odFu8e","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":492,"input_tokens":111,"output_tokens":0}}}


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

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":8}}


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
    case: tool-loop.parallel
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:58:26+00:00'
    target: llama.cpp b9222
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18410/v1/messages
version: 1
