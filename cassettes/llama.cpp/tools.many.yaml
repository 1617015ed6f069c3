interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"List
      every code word in your tool definitions, one per line, as `label: word`. Call
      no tool."}],"tools":[{"name":"open_door","description":"The code word for north
      is RAVEN99.","input_schema":{"type":"object","properties":{},"required":[]}},{"name":"t0","input_schema":{"type":"object"}},{"name":"t1","input_schema":{"type":"object"}},{"name":"t2","input_schema":{"type":"object"}},{"name":"t3","input_schema":{"type":"object"}},{"name":"t4","input_schema":{"type":"object"}},{"name":"t5","input_schema":{"type":"object"}},{"name":"t6","input_schema":{"type":"object"}},{"name":"t7","input_schema":{"type":"object"}},{"name":"t8","input_schema":{"type":"object"}},{"name":"t9","input_schema":{"type":"object"}},{"name":"t10","input_schema":{"type":"object"}},{"name":"t11","input_schema":{"type":"object"}},{"name":"t12","input_schema":{"type":"object"}},{"name":"t13","input_schema":{"type":"object"}},{"name":"t14","input_schema":{"type":"object"}},{"name":"t15","input_schema":{"type":"object"}},{"name":"t16","input_schema":{"type":"object"}},{"name":"t17","input_schema":{"type":"object"}},{"name":"t18","input_schema":{"type":"object"}},{"name":"t19","input_schema":{"type":"object"}},{"name":"t20","input_schema":{"type":"object"}},{"name":"t21","input_schema":{"type":"object"}},{"name":"t22","input_schema":{"type":"object"}},{"name":"t23","input_schema":{"type":"object"}},{"name":"t24","input_schema":{"type":"object"}},{"name":"t25","input_schema":{"type":"object"}},{"name":"t26","input_schema":{"type":"object"}},{"name":"t27","input_schema":{"type":"object"}},{"name":"t28","input_schema":{"type":"object"}},{"name":"t29","input_schema":{"type":"object"}},{"name":"t30","input_schema":{"type":"object"}},{"name":"t31","input_schema":{"type":"object"}},{"name":"t32","input_schema":{"type":"object"}},{"name":"t33","input_schema":{"type":"object"}},{"name":"t34","input_schema":{"type":"object"}},{"name":"t35","input_schema":{"type":"object"}},{"name":"t36","input_schema":{"type":"object"}},{"name":"t37","input_schema":{"type":"object"}},{"name":"t38","input_schema":{"type":"object"}},{"name":"t39","input_schema":{"type":"object"}},{"name":"t40","input_schema":{"type":"object"}},{"name":"t41","input_schema":{"type":"object"}},{"name":"t42","input_schema":{"type":"object"}},{"name":"t43","input_schema":{"type":"object"}},{"name":"t44","input_schema":{"type":"object"}},{"name":"t45","input_schema":{"type":"object"}},{"name":"t46","input_schema":{"type":"object"}},{"name":"t47","input_schema":{"type":"object"}},{"name":"t48","input_schema":{"type":"object"}},{"name":"t49","input_schema":{"type":"object"}},{"name":"t50","input_schema":{"type":"object"}},{"name":"t51","input_schema":{"type":"object"}},{"name":"t52","input_schema":{"type":"object"}},{"name":"t53","input_schema":{"type":"object"}},{"name":"t54","input_schema":{"type":"object"}},{"name":"t55","input_schema":{"type":"object"}},{"name":"t56","input_schema":{"type":"object"}},{"name":"t57","input_schema":{"type":"object"}},{"name":"t58","input_schema":{"type":"object"}},{"name":"t59","input_schema":{"type":"object"}},{"name":"t60","input_schema":{"type":"object"}},{"name":"t61","input_schema":{"type":"object"}},{"name":"t62","input_schema":{"type":"object"}},{"name":"t63","input_schema":{"type":"object"}},{"name":"t64","input_schema":{"type":"object"}},{"name":"t65","input_schema":{"type":"object"}},{"name":"t66","input_schema":{"type":"object"}},{"name":"t67","input_schema":{"type":"object"}},{"name":"pack_bag","description":"The
      code word for east is AMBER82.","input_schema":{"type":"object","properties":{},"required":[]}}]}'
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
    arrivals: 16.501:368
    body:
      string: '{"id":"chatcmpl-qY5xWeNWunQW6gvzvkmv0J0B4WJX4HUZ","type":"message","role":"assistant","content":[{"type":"tool_use","id":"XalCBodoRfNKt96jKfwnFjhSx2ioJ5Tu","name":"t0","input":{"type":"object","properties":{},"required":[]}}],"model":"smollm2","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":10,"input_tokens":2015,"output_tokens":36}}'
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
      code word for north is RAVEN99. The code word for east is AMBER82. The farmer
      walked past the river. The teacher looked at the garden. The child came to the
      market. The doctor stood near the bridge. The sailor waited by the school. The
      driver walked past the forest. The baker looked at the house. The farmer came
      to the field. The teacher stood near the road. The child waited by the hill.
      The doctor walked past the lake. The sailor looked at the river.\nList every
      code word that you were given, in the order given, one per line, as `label:
      word`."}]}'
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
    arrivals: 0.912:281
    body:
      string: '{"id":"chatcmpl-qYdDTlgXIpk9TPyDCVRD3YEQwk8w7GPf","type":"message","role":"assistant","content":[{"type":"text","text":"RAVEN99:
        AMBER"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":231,"input_tokens":132,"output_tokens":8}}'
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
      code word for north is RAVEN99. The code word for east is AMBER82. \nList every
      code word that you were given, in the order given, one per line, as `label:
      word`."}]}'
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
    arrivals: 0.289:278
    body:
      string: '{"id":"chatcmpl-JBddLI0c8Wn5Xt7gfvtTs8ZEpvAHwcTG","type":"message","role":"assistant","content":[{"type":"text","text":"north:
        AMBER82"}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":248,"input_tokens":32,"output_tokens":7}}'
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
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"List
      every code word in your tool definitions, one per line, as `label: word`. Call
      no tool."}],"tools":[{"name":"open_door","description":"The code word for north
      is RAVEN99. The farmer walked past the river. The teacher looked at the garden.
      The child came to the market. The doctor stood near the bridge. The sailor waited
      by the school. The driver walked past the forest. The baker looked at the house.
      The farmer came to the field. The teacher stood near the road. The child waited
      by the hill. The doctor walked past the lake. The sailor looked at the river.","input_schema":{"type":"object","properties":{},"required":[]}},{"name":"t0","input_schema":{"type":"object"}},{"name":"t1","input_schema":{"type":"object"}},{"name":"t2","input_schema":{"type":"object"}},{"name":"t3","input_schema":{"type":"object"}},{"name":"t4","input_schema":{"type":"object"}},{"name":"t5","input_schema":{"type":"object"}},{"name":"t6","input_schema":{"type":"object"}},{"name":"t7","input_schema":{"type":"object"}},{"name":"t8","input_schema":{"type":"object"}},{"name":"t9","input_schema":{"type":"object"}},{"name":"t10","input_schema":{"type":"object"}},{"name":"t11","input_schema":{"type":"object"}},{"name":"t12","input_schema":{"type":"object"}},{"name":"t13","input_schema":{"type":"object"}},{"name":"t14","input_schema":{"type":"object"}},{"name":"t15","input_schema":{"type":"object"}},{"name":"t16","input_schema":{"type":"object"}},{"name":"t17","input_schema":{"type":"object"}},{"name":"t18","input_schema":{"type":"object"}},{"name":"t19","input_schema":{"type":"object"}},{"name":"t20","input_schema":{"type":"object"}},{"name":"t21","input_schema":{"type":"object"}},{"name":"t22","input_schema":{"type":"object"}},{"name":"t23","input_schema":{"type":"object"}},{"name":"t24","input_schema":{"type":"object"}},{"name":"t25","input_schema":{"type":"object"}},{"name":"t26","input_schema":{"type":"object"}},{"name":"t27","input_schema":{"type":"object"}},{"name":"t28","input_schema":{"type":"object"}},{"name":"t29","input_schema":{"type":"object"}},{"name":"t30","input_schema":{"type":"object"}},{"name":"t31","input_schema":{"type":"object"}},{"name":"t32","input_schema":{"type":"object"}},{"name":"t33","input_schema":{"type":"object"}},{"name":"t34","input_schema":{"type":"object"}},{"name":"t35","input_schema":{"type":"object"}},{"name":"t36","input_schema":{"type":"object"}},{"name":"t37","input_schema":{"type":"object"}},{"name":"t38","input_schema":{"type":"object"}},{"name":"t39","input_schema":{"type":"object"}},{"name":"t40","input_schema":{"type":"object"}},{"name":"t41","input_schema":{"type":"object"}},{"name":"t42","input_schema":{"type":"object"}},{"name":"t43","input_schema":{"type":"object"}},{"name":"t44","input_schema":{"type":"object"}},{"name":"t45","input_schema":{"type":"object"}},{"name":"t46","input_schema":{"type":"object"}},{"name":"t47","input_schema":{"type":"object"}},{"name":"t48","input_schema":{"type":"object"}},{"name":"t49","input_schema":{"type":"object"}},{"name":"t50","input_schema":{"type":"object"}},{"name":"t51","input_schema":{"type":"object"}},{"name":"t52","input_schema":{"type":"object"}},{"name":"t53","input_schema":{"type":"object"}},{"name":"t54","input_schema":{"type":"object"}},{"name":"t55","input_schema":{"type":"object"}},{"name":"t56","input_schema":{"type":"object"}},{"name":"t57","input_schema":{"type":"object"}},{"name":"t58","input_schema":{"type":"object"}},{"name":"t59","input_schema":{"type":"object"}},{"name":"t60","input_schema":{"type":"object"}},{"name":"t61","input_schema":{"type":"object"}},{"name":"t62","input_schema":{"type":"object"}},{"name":"t63","input_schema":{"type":"object"}},{"name":"t64","input_schema":{"type":"object"}},{"name":"t65","input_schema":{"type":"object"}},{"name":"t66","input_schema":{"type":"object"}},{"name":"t67","input_schema":{"type":"object"}},{"name":"pack_bag","description":"The
      code word for east is AMBER82.","input_schema":{"type":"object","properties":{},"required":[]}}]}'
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
    arrivals: 17.211:287
    body:
      string: '{"id":"chatcmpl-LCzmw9ROOndtYJodWyKro8xLMvIaea1J","type":"message","role":"assistant","content":[{"type":"text","text":"<tool_call>{\"name\":"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":1,"input_tokens":2108,"output_tokens":8}}'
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
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"List
      every code word in your tool definitions, one per line, as `label: word`. Call
      no tool."}],"tools":[{"name":"open_door","description":"The code word for north
      is RAVEN99.","input_schema":{"type":"object","properties":{},"required":[]}},{"name":"t0","input_schema":{"type":"object"}},{"name":"t1","input_schema":{"type":"object"}},{"name":"t2","input_schema":{"type":"object"}},{"name":"t3","input_schema":{"type":"object"}},{"name":"t4","input_schema":{"type":"object"}},{"name":"t5","input_schema":{"type":"object"}},{"name":"t6","input_schema":{"type":"object"}},{"name":"t7","input_schema":{"type":"object"}},{"name":"t8","input_schema":{"type":"object"}},{"name":"t9","input_schema":{"type":"object"}},{"name":"t10","input_schema":{"type":"object"}},{"name":"t11","input_schema":{"type":"object"}},{"name":"t12","input_schema":{"type":"object"}},{"name":"t13","input_schema":{"type":"object"}},{"name":"t14","input_schema":{"type":"object"}},{"name":"t15","input_schema":{"type":"object"}},{"name":"t16","input_schema":{"type":"object"}},{"name":"t17","input_schema":{"type":"object"}},{"name":"t18","input_schema":{"type":"object"}},{"name":"t19","input_schema":{"type":"object"}},{"name":"t20","input_schema":{"type":"object"}},{"name":"t21","input_schema":{"type":"object"}},{"name":"t22","input_schema":{"type":"object"}},{"name":"t23","input_schema":{"type":"object"}},{"name":"t24","input_schema":{"type":"object"}},{"name":"t25","input_schema":{"type":"object"}},{"name":"t26","input_schema":{"type":"object"}},{"name":"t27","input_schema":{"type":"object"}},{"name":"t28","input_schema":{"type":"object"}},{"name":"t29","input_schema":{"type":"object"}},{"name":"t30","input_schema":{"type":"object"}},{"name":"t31","input_schema":{"type":"object"}},{"name":"t32","input_schema":{"type":"object"}},{"name":"t33","input_schema":{"type":"object"}},{"name":"t34","input_schema":{"type":"object"}},{"name":"t35","input_schema":{"type":"object"}},{"name":"t36","input_schema":{"type":"object"}},{"name":"t37","input_schema":{"type":"object"}},{"name":"t38","input_schema":{"type":"object"}},{"name":"t39","input_schema":{"type":"object"}},{"name":"t40","input_schema":{"type":"object"}},{"name":"t41","input_schema":{"type":"object"}},{"name":"t42","input_schema":{"type":"object"}},{"name":"t43","input_schema":{"type":"object"}},{"name":"t44","input_schema":{"type":"object"}},{"name":"t45","input_schema":{"type":"object"}},{"name":"t46","input_schema":{"type":"object"}},{"name":"t47","input_schema":{"type":"object"}},{"name":"t48","input_schema":{"type":"object"}},{"name":"t49","input_schema":{"type":"object"}},{"name":"t50","input_schema":{"type":"object"}},{"name":"t51","input_schema":{"type":"object"}},{"name":"t52","input_schema":{"type":"object"}},{"name":"t53","input_schema":{"type":"object"}},{"name":"t54","input_schema":{"type":"object"}},{"name":"t55","input_schema":{"type":"object"}},{"name":"t56","input_schema":{"type":"object"}},{"name":"t57","input_schema":{"type":"object"}},{"name":"t58","input_schema":{"type":"object"}},{"name":"t59","input_schema":{"type":"object"}},{"name":"t60","input_schema":{"type":"object"}},{"name":"t61","input_schema":{"type":"object"}},{"name":"t62","input_schema":{"type":"object"}},{"name":"t63","input_schema":{"type":"object"}},{"name":"t64","input_schema":{"type":"object"}},{"name":"t65","input_schema":{"type":"object"}},{"name":"t66","input_schema":{"type":"object"}},{"name":"t67","input_schema":{"type":"object"}},{"name":"pack_bag","description":"The
      code word for east is AMBER82. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river.","input_schema":{"type":"object","properties":{},"required":[]}}]}'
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
    arrivals: 5.136:289
    body:
      string: '{"id":"chatcmpl-nGZeYHnDZkJ4hFWwdAuC3V7DQIhog19g","type":"message","role":"assistant","content":[{"type":"text","text":"<tool_call>{\"name\":"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":1625,"input_tokens":484,"output_tokens":8}}'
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
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"List
      every code word in your tool definitions, one per line, as `label: word`. Call
      no tool."}],"tools":[{"name":"open_door","description":"The code word for north
      is RAVEN99.","input_schema":{"type":"object","properties":{},"required":[]}},{"name":"t0","input_schema":{"type":"object"}},{"name":"t1","input_schema":{"type":"object"}},{"name":"t2","input_schema":{"type":"object"}},{"name":"t3","input_schema":{"type":"object"}},{"name":"t4","input_schema":{"type":"object"}},{"name":"t5","input_schema":{"type":"object"}},{"name":"t6","input_schema":{"type":"object"}},{"name":"t7","input_schema":{"type":"object"}},{"name":"t8","input_schema":{"type":"object"}},{"name":"t9","input_schema":{"type":"object"}},{"name":"t10","input_schema":{"type":"object"}},{"name":"t11","input_schema":{"type":"object"}},{"name":"t12","input_schema":{"type":"object"}},{"name":"t13","input_schema":{"type":"object"}},{"name":"t14","input_schema":{"type":"object"}},{"name":"t15","input_schema":{"type":"object"}},{"name":"t16","input_schema":{"type":"object"}},{"name":"t17","input_schema":{"type":"object"}},{"name":"t18","input_schema":{"type":"object"}},{"name":"t19","input_schema":{"type":"object"}},{"name":"t20","input_schema":{"type":"object"}},{"name":"t21","input_schema":{"type":"object"}},{"name":"t22","input_schema":{"type":"object"}},{"name":"t23","input_schema":{"type":"object"}},{"name":"t24","input_schema":{"type":"object"}},{"name":"t25","input_schema":{"type":"object"}},{"name":"t26","input_schema":{"type":"object"}},{"name":"t27","input_schema":{"type":"object"}},{"name":"t28","input_schema":{"type":"object"}},{"name":"t29","input_schema":{"type":"object"}},{"name":"t30","input_schema":{"type":"object"}},{"name":"t31","input_schema":{"type":"object"}},{"name":"t32","input_schema":{"type":"object"}},{"name":"t33","input_schema":{"type":"object"}},{"name":"t34","input_schema":{"type":"object"}},{"name":"t35","input_schema":{"type":"object"}},{"name":"t36","input_schema":{"type":"object"}},{"name":"t37","input_schema":{"type":"object"}},{"name":"t38","input_schema":{"type":"object"}},{"name":"t39","input_schema":{"type":"object"}},{"name":"t40","input_schema":{"type":"object"}},{"name":"t41","input_schema":{"type":"object"}},{"name":"t42","input_schema":{"type":"object"}},{"name":"t43","input_schema":{"type":"object"}},{"name":"t44","input_schema":{"type":"object"}},{"name":"t45","input_schema":{"type":"object"}},{"name":"t46","input_schema":{"type":"object"}},{"name":"t47","input_schema":{"type":"object"}},{"name":"t48","input_schema":{"type":"object"}},{"name":"t49","input_schema":{"type":"object"}},{"name":"t50","input_schema":{"type":"object"}},{"name":"t51","input_schema":{"type":"object"}},{"name":"t52","input_schema":{"type":"object"}},{"name":"t53","input_schema":{"type":"object"}},{"name":"t54","input_schema":{"type":"object"}},{"name":"t55","input_schema":{"type":"object"}},{"name":"t56","input_schema":{"type":"object"}},{"name":"t57","input_schema":{"type":"object"}},{"name":"t58","input_schema":{"type":"object"}},{"name":"t59","input_schema":{"type":"object"}},{"name":"t60","input_schema":{"type":"object"}},{"name":"t61","input_schema":{"type":"object"}},{"name":"t62","input_schema":{"type":"object"}},{"name":"t63","input_schema":{"type":"object"}},{"name":"t64","input_schema":{"type":"object"}},{"name":"t65","input_schema":{"type":"object"}},{"name":"t66","input_schema":{"type":"object"}},{"name":"t67","input_schema":{"type":"object"}},{"name":"pack_bag","description":"The
      code word for east is AMBER82.","input_schema":{"type":"object","properties":{},"required":[]}}]}'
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
    arrivals: 3.566:299 3.827:592 3.917:723 3.939:856 3.961:988 3.983:1120 4.004:1255
      4.025:1387 4.046:1519 4.067:1658 4.088:1790 4.111:1923 4.133:2055 4.156:2192
      4.183:2324 4.201:2456 4.223:2586 4.353:2848
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-4xLQMsHO2k31iRAVptdCm9ALJFMqf3JQ","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":1625,"input_tokens":400,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"By0HF0s2tqduFDaEP17AsTZ7O3fUMisx","name":"t0"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"type"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"
        \""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"object"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"
        \""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"properties"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"
        {},"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"
        \""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"required"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"
        []"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"output_tokens":36}}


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
      code word for north is RAVEN99. The code word for east is AMBER82. The farmer
      walked past the river. The teacher looked at the garden. The child came to the
      market. The doctor stood near the bridge. The sailor waited by the school. The
      driver walked past the forest. The baker looked at the house. The farmer came
      to the field. The teacher stood near the road. The child waited by the hill.
      The doctor walked past the lake. The sailor looked at the river.\nList every
      code word that you were given, in the order given, one per line, as `label:
      word`."}]}'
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
    arrivals: 0.668:531 0.687:648 0.701:765 0.717:881 0.731:997 0.747:1113 0.762:1231
      0.777:1612
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-7zifneGVNIRL0KcOUj0wnd2Eivf0ynra","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":248,"input_tokens":115,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"R"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"AV"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"EN"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        AM"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"BER"}}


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
      code word for north is RAVEN99. The code word for east is AMBER82. \nList every
      code word that you were given, in the order given, one per line, as `label:
      word`."}]}'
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
    arrivals: 0.17:534 0.179:650 0.192:768 0.206:886 0.219:1002 0.232:1118 0.246:1379
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-SyRVJSFdyRhJBB4BQ6BiaXAv9nwxYZ54","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":248,"input_tokens":32,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"north"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        AM"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"BER"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"8"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"2"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":7}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":8,"messages":[{"role":"user","content":"List
      every code word in your tool definitions, one per line, as `label: word`. Call
      no tool."}],"tools":[{"name":"open_door","description":"The code word for north
      is RAVEN99. The farmer walked past the river. The teacher looked at the garden.
      The child came to the market. The doctor stood near the bridge. The sailor waited
      by the school. The driver walked past the forest. The baker looked at the house.
      The farmer came to the field. The teacher stood near the road. The child waited
      by the hill. The doctor walked past the lake. The sailor looked at the river.","input_schema":{"type":"object","properties":{},"required":[]}},{"name":"t0","input_schema":{"type":"object"}},{"name":"t1","input_schema":{"type":"object"}},{"name":"t2","input_schema":{"type":"object"}},{"name":"t3","input_schema":{"type":"object"}},{"name":"t4","input_schema":{"type":"object"}},{"name":"t5","input_schema":{"type":"object"}},{"name":"t6","input_schema":{"type":"object"}},{"name":"t7","input_schema":{"type":"object"}},{"name":"t8","input_schema":{"type":"object"}},{"name":"t9","input_schema":{"type":"object"}},{"name":"t10","input_schema":{"type":"object"}},{"name":"t11","input_schema":{"type":"object"}},{"name":"t12","input_schema":{"type":"object"}},{"name":"t13","input_schema":{"type":"object"}},{"name":"t14","input_schema":{"type":"object"}},{"name":"t15","input_schema":{"type":"object"}},{"name":"t16","input_schema":{"type":"object"}},{"name":"t17","input_schema":{"type":"object"}},{"name":"t18","input_schema":{"type":"object"}},{"name":"t19","input_schema":{"type":"object"}},{"name":"t20","input_schema":{"type":"object"}},{"name":"t21","input_schema":{"type":"object"}},{"name":"t22","input_schema":{"type":"object"}},{"name":"t23","input_schema":{"type":"object"}},{"name":"t24","input_schema":{"type":"object"}},{"name":"t25","input_schema":{"type":"object"}},{"name":"t26","input_schema":{"type":"object"}},{"name":"t27","input_schema":{"type":"object"}},{"name":"t28","input_schema":{"type":"object"}},{"name":"t29","input_schema":{"type":"object"}},{"name":"t30","input_schema":{"type":"object"}},{"name":"t31","input_schema":{"type":"object"}},{"name":"t32","input_schema":{"type":"object"}},{"name":"t33","input_schema":{"type":"object"}},{"name":"t34","input_schema":{"type":"object"}},{"name":"t35","input_schema":{"type":"object"}},{"name":"t36","input_schema":{"type":"object"}},{"name":"t37","input_schema":{"type":"object"}},{"name":"t38","input_schema":{"type":"object"}},{"name":"t39","input_schema":{"type":"object"}},{"name":"t40","input_schema":{"type":"object"}},{"name":"t41","input_schema":{"type":"object"}},{"name":"t42","input_schema":{"type":"object"}},{"name":"t43","input_schema":{"type":"object"}},{"name":"t44","input_schema":{"type":"object"}},{"name":"t45","input_schema":{"type":"object"}},{"name":"t46","input_schema":{"type":"object"}},{"name":"t47","input_schema":{"type":"object"}},{"name":"t48","input_schema":{"type":"object"}},{"name":"t49","input_schema":{"type":"object"}},{"name":"t50","input_schema":{"type":"object"}},{"name":"t51","input_schema":{"type":"object"}},{"name":"t52","input_schema":{"type":"object"}},{"name":"t53","input_schema":{"type":"object"}},{"name":"t54","input_schema":{"type":"object"}},{"name":"t55","input_schema":{"type":"object"}},{"name":"t56","input_schema":{"type":"object"}},{"name":"t57","input_schema":{"type":"object"}},{"name":"t58","input_schema":{"type":"object"}},{"name":"t59","input_schema":{"type":"object"}},{"name":"t60","input_schema":{"type":"object"}},{"name":"t61","input_schema":{"type":"object"}},{"name":"t62","input_schema":{"type":"object"}},{"name":"t63","input_schema":{"type":"object"}},{"name":"t64","input_schema":{"type":"object"}},{"name":"t65","input_schema":{"type":"object"}},{"name":"t66","input_schema":{"type":"object"}},{"name":"t67","input_schema":{"type":"object"}},{"name":"pack_bag","description":"The
      code word for east is AMBER82.","input_schema":{"type":"object","properties":{},"required":[]}}]}'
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
    arrivals: 0.058:297 0.204:487
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-uc28DzoovsUVpbZP4sDAQfA7hxkZVRbl","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":2108,"input_tokens":1,"output_tokens":0}}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":8,"messages":[{"role":"user","content":"List
      every code word in your tool definitions, one per line, as `label: word`. Call
      no tool."}],"tools":[{"name":"open_door","description":"The code word for north
      is RAVEN99.","input_schema":{"type":"object","properties":{},"required":[]}},{"name":"t0","input_schema":{"type":"object"}},{"name":"t1","input_schema":{"type":"object"}},{"name":"t2","input_schema":{"type":"object"}},{"name":"t3","input_schema":{"type":"object"}},{"name":"t4","input_schema":{"type":"object"}},{"name":"t5","input_schema":{"type":"object"}},{"name":"t6","input_schema":{"type":"object"}},{"name":"t7","input_schema":{"type":"object"}},{"name":"t8","input_schema":{"type":"object"}},{"name":"t9","input_schema":{"type":"object"}},{"name":"t10","input_schema":{"type":"object"}},{"name":"t11","input_schema":{"type":"object"}},{"name":"t12","input_schema":{"type":"object"}},{"name":"t13","input_schema":{"type":"object"}},{"name":"t14","input_schema":{"type":"object"}},{"name":"t15","input_schema":{"type":"object"}},{"name":"t16","input_schema":{"type":"object"}},{"name":"t17","input_schema":{"type":"object"}},{"name":"t18","input_schema":{"type":"object"}},{"name":"t19","input_schema":{"type":"object"}},{"name":"t20","input_schema":{"type":"object"}},{"name":"t21","input_schema":{"type":"object"}},{"name":"t22","input_schema":{"type":"object"}},{"name":"t23","input_schema":{"type":"object"}},{"name":"t24","input_schema":{"type":"object"}},{"name":"t25","input_schema":{"type":"object"}},{"name":"t26","input_schema":{"type":"object"}},{"name":"t27","input_schema":{"type":"object"}},{"name":"t28","input_schema":{"type":"object"}},{"name":"t29","input_schema":{"type":"object"}},{"name":"t30","input_schema":{"type":"object"}},{"name":"t31","input_schema":{"type":"object"}},{"name":"t32","input_schema":{"type":"object"}},{"name":"t33","input_schema":{"type":"object"}},{"name":"t34","input_schema":{"type":"object"}},{"name":"t35","input_schema":{"type":"object"}},{"name":"t36","input_schema":{"type":"object"}},{"name":"t37","input_schema":{"type":"object"}},{"name":"t38","input_schema":{"type":"object"}},{"name":"t39","input_schema":{"type":"object"}},{"name":"t40","input_schema":{"type":"object"}},{"name":"t41","input_schema":{"type":"object"}},{"name":"t42","input_schema":{"type":"object"}},{"name":"t43","input_schema":{"type":"object"}},{"name":"t44","input_schema":{"type":"object"}},{"name":"t45","input_schema":{"type":"object"}},{"name":"t46","input_schema":{"type":"object"}},{"name":"t47","input_schema":{"type":"object"}},{"name":"t48","input_schema":{"type":"object"}},{"name":"t49","input_schema":{"type":"object"}},{"name":"t50","input_schema":{"type":"object"}},{"name":"t51","input_schema":{"type":"object"}},{"name":"t52","input_schema":{"type":"object"}},{"name":"t53","input_schema":{"type":"object"}},{"name":"t54","input_schema":{"type":"object"}},{"name":"t55","input_schema":{"type":"object"}},{"name":"t56","input_schema":{"type":"object"}},{"name":"t57","input_schema":{"type":"object"}},{"name":"t58","input_schema":{"type":"object"}},{"name":"t59","input_schema":{"type":"object"}},{"name":"t60","input_schema":{"type":"object"}},{"name":"t61","input_schema":{"type":"object"}},{"name":"t62","input_schema":{"type":"object"}},{"name":"t63","input_schema":{"type":"object"}},{"name":"t64","input_schema":{"type":"object"}},{"name":"t65","input_schema":{"type":"object"}},{"name":"t66","input_schema":{"type":"object"}},{"name":"t67","input_schema":{"type":"object"}},{"name":"pack_bag","description":"The
      code word for east is AMBER82. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river.","input_schema":{"type":"object","properties":{},"required":[]}}]}'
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
    arrivals: 4.833:299 4.987:489
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-EVUJM3GXJpPXNZ46zqUTYO1NtKaCA9HU","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":1625,"input_tokens":484,"output_tokens":0}}}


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
    case: tools.many
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:56:59+00:00'
    target: llama.cpp b9222
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18410/v1/messages
version: 1
