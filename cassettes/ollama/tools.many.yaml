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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 6.685:181
    body:
      string: '{"id":"msg_6ec74d10d0ac89150ea5264b","type":"message","role":"assistant","model":"smollm2","content":null,"stop_reason":"end_turn","usage":{"input_tokens":1938,"output_tokens":30}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.432:404
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_b286523d934553278b60178a","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":1938,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":1938,"output_tokens":30}}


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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.806:215 0.807:448 0.82:565 0.83:682 0.839:798 0.853:914 0.857:1030
      0.866:1148 0.875:1527
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_18ea28defc38e8132ba29dfc","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":139,"output_tokens":0}}}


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

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":363,"output_tokens":8}}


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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.122:331 0.123:451 0.132:567 0.143:685 0.151:803 0.162:919 0.171:1035
      0.181:1294
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_d795fffb77fbe508e53b899e","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":42,"output_tokens":0}}}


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

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":280,"output_tokens":7}}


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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 6.307:405
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_efd04b0dfbb14f7519fb7c53","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":2022,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":2022,"output_tokens":8}}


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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 6.38:405
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_3c495f565d84bb95e12df490","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":2022,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":2022,"output_tokens":8}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":190,"messages":[{"role":"user","content":"The
      code word for north is AMBER56. The code word for east is CEDAR39. \nList every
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.643:448 0.655:566 0.667:682 0.679:798 0.683:914 0.692:1031 0.702:1148
      0.715:1265 0.723:1381 0.728:1497 0.743:1613 0.755:1730 0.759:1847 0.77:1964
      0.778:2082 0.789:2198 0.803:2314 0.807:2430 0.819:2547 0.824:2664 0.839:2781
      0.846:2897 0.855:3013 0.865:3129 0.873:3389
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_dd467193be4ed42cca832ed6","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":42,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"AM"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"BER"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"5"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"6"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        C"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"ED"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"AR"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"\n"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"\n"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"AM"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"BER"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"5"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"6"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        C"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"ED"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"AR"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":280,"output_tokens":25}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"List
      every code word in your tool definitions, one per line, as `label: word`. Call
      no tool."}],"tools":[{"name":"open_door","description":"The code word for north
      is AMBER56.","input_schema":{"type":"object","properties":{},"required":[]}},{"name":"t0","input_schema":{"type":"object"}},{"name":"t1","input_schema":{"type":"object"}},{"name":"t2","input_schema":{"type":"object"}},{"name":"t3","input_schema":{"type":"object"}},{"name":"t4","input_schema":{"type":"object"}},{"name":"t5","input_schema":{"type":"object"}},{"name":"t6","input_schema":{"type":"object"}},{"name":"t7","input_schema":{"type":"object"}},{"name":"t8","input_schema":{"type":"object"}},{"name":"t9","input_schema":{"type":"object"}},{"name":"t10","input_schema":{"type":"object"}},{"name":"t11","input_schema":{"type":"object"}},{"name":"t12","input_schema":{"type":"object"}},{"name":"t13","input_schema":{"type":"object"}},{"name":"t14","input_schema":{"type":"object"}},{"name":"t15","input_schema":{"type":"object"}},{"name":"t16","input_schema":{"type":"object"}},{"name":"t17","input_schema":{"type":"object"}},{"name":"t18","input_schema":{"type":"object"}},{"name":"t19","input_schema":{"type":"object"}},{"name":"t20","input_schema":{"type":"object"}},{"name":"t21","input_schema":{"type":"object"}},{"name":"t22","input_schema":{"type":"object"}},{"name":"t23","input_schema":{"type":"object"}},{"name":"t24","input_schema":{"type":"object"}},{"name":"t25","input_schema":{"type":"object"}},{"name":"t26","input_schema":{"type":"object"}},{"name":"t27","input_schema":{"type":"object"}},{"name":"t28","input_schema":{"type":"object"}},{"name":"t29","input_schema":{"type":"object"}},{"name":"t30","input_schema":{"type":"object"}},{"name":"t31","input_schema":{"type":"object"}},{"name":"t32","input_schema":{"type":"object"}},{"name":"t33","input_schema":{"type":"object"}},{"name":"t34","input_schema":{"type":"object"}},{"name":"t35","input_schema":{"type":"object"}},{"name":"t36","input_schema":{"type":"object"}},{"name":"t37","input_schema":{"type":"object"}},{"name":"t38","input_schema":{"type":"object"}},{"name":"t39","input_schema":{"type":"object"}},{"name":"t40","input_schema":{"type":"object"}},{"name":"t41","input_schema":{"type":"object"}},{"name":"t42","input_schema":{"type":"object"}},{"name":"t43","input_schema":{"type":"object"}},{"name":"t44","input_schema":{"type":"object"}},{"name":"t45","input_schema":{"type":"object"}},{"name":"t46","input_schema":{"type":"object"}},{"name":"t47","input_schema":{"type":"object"}},{"name":"t48","input_schema":{"type":"object"}},{"name":"t49","input_schema":{"type":"object"}},{"name":"t50","input_schema":{"type":"object"}},{"name":"t51","input_schema":{"type":"object"}},{"name":"t52","input_schema":{"type":"object"}},{"name":"t53","input_schema":{"type":"object"}},{"name":"t54","input_schema":{"type":"object"}},{"name":"t55","input_schema":{"type":"object"}},{"name":"t56","input_schema":{"type":"object"}},{"name":"t57","input_schema":{"type":"object"}},{"name":"t58","input_schema":{"type":"object"}},{"name":"t59","input_schema":{"type":"object"}},{"name":"t60","input_schema":{"type":"object"}},{"name":"t61","input_schema":{"type":"object"}},{"name":"t62","input_schema":{"type":"object"}},{"name":"t63","input_schema":{"type":"object"}},{"name":"t64","input_schema":{"type":"object"}},{"name":"t65","input_schema":{"type":"object"}},{"name":"t66","input_schema":{"type":"object"}},{"name":"t67","input_schema":{"type":"object"}},{"name":"pack_bag","description":"The
      code word for east is CEDAR39.","input_schema":{"type":"object","properties":{},"required":[]}}]}'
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
    arrivals: 6.434:216 6.435:404
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_4b05e12c0fa645dc6754d84a","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":1938,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":1938,"output_tokens":30}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":190,"messages":[{"role":"user","content":"The
      code word for north is CEDAR93. The code word for east is PEARL76. \nList every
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.655:447 0.659:564 0.669:681 0.683:797 0.689:913 0.701:1029 0.714:1147
      0.721:1264 0.735:1380 0.741:1496 0.755:1612 0.763:1728 0.772:1844 0.786:1960
      0.795:2076 0.811:2192 0.817:2308 0.825:2424 0.838:2540 0.848:2656 0.858:2772
      0.871:2888 0.88:3004 0.893:3120 0.903:3236 0.914:3352 0.931:3468 0.936:3584
      0.948:3700 0.959:3816 0.969:3932 0.98:4048 0.989:4164 1.008:4280 1.018:4396
      1.034:4512 1.053:4628 1.067:4744 1.083:4860 1.093:4976 1.106:5092 1.125:5208
      1.137:5324 1.155:5440 1.159:5556 1.175:5672 1.183:5788 1.203:5904 1.216:6020
      1.235:6136 1.239:6252 1.255:6368 1.262:6484 1.272:6600 1.284:6716 1.296:6832
      1.306:6948 1.319:7064 1.322:7180 1.33:7296 1.338:7412 1.346:7528 1.359:7644
      1.364:7760 1.375:7876 1.385:7992 1.395:8108 1.404:8224 1.412:8340 1.422:8456
      1.431:8572 1.436:8688 1.443:8804 1.451:8920 1.458:9036 1.465:9152 1.472:9268
      1.481:9384 1.49:9500 1.495:9616 1.502:9732 1.511:9848 1.518:9964 1.526:10080
      1.533:10196 1.54:10312 1.547:10428 1.556:10544 1.563:10660 1.57:10776 1.587:10892
      1.595:11008 1.601:11124 1.611:11240 1.619:11356 1.631:11472 1.636:11588 1.647:11704
      1.653:11820 1.667:11936 1.67:12052 1.678:12168 1.691:12284 1.699:12400 1.704:12516
      1.714:12632 1.727:12748 1.731:12864 1.741:12980 1.749:13096 1.758:13212 1.771:13328
      1.775:13444 1.784:13560 1.795:13676 1.807:13792 1.81:13908 1.819:14024 1.831:14140
      1.836:14256 1.845:14372 1.854:14488 1.863:14604 1.872:14720 1.881:14836 1.891:14952
      1.9:15068 1.909:15184 1.921:15300 1.926:15416 1.939:15532 1.944:15648 1.953:15764
      1.963:15880 1.975:15996 1.979:16112 1.987:16228 1.999:16344 2.007:16460 2.013:16576
      2.022:16692 2.031:16808 2.041:16924 2.049:17040 2.06:17156 2.068:17272 2.077:17388
      2.099:17504 2.108:17620 2.119:17736 2.127:17852 2.139:17968 2.144:18084 2.153:18200
      2.167:18316 2.172:18432 2.182:18548 2.191:18664 2.2:18780 2.209:18896 2.22:19012
      2.232:19128 2.247:19244 2.252:19360 2.262:19476 2.27:19592 2.283:19708 2.291:19824
      2.297:19940 2.306:20056 2.319:20172 2.324:20288 2.333:20404 2.344:20520 2.353:20636
      2.362:20752 2.371:20868 2.38:20984 2.395:21100 2.399:21216 2.408:21332 2.417:21448
      2.426:21564 2.436:21680 2.445:21796 2.455:21912 2.471:22028 2.476:22144 2.485:22260
      2.494:22639
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_18dc55104571927076909e38","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":42,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"C"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"ED"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"AR"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        PE"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"AR"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"L"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"7"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"6"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"7"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"6"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"7"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"6"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":281,"output_tokens":190}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"List
      every code word in your tool definitions, one per line, as `label: word`. Call
      no tool."}],"tools":[{"name":"open_door","description":"The code word for north
      is CEDAR93.","input_schema":{"type":"object","properties":{},"required":[]}},{"name":"t0","input_schema":{"type":"object"}},{"name":"t1","input_schema":{"type":"object"}},{"name":"t2","input_schema":{"type":"object"}},{"name":"t3","input_schema":{"type":"object"}},{"name":"t4","input_schema":{"type":"object"}},{"name":"t5","input_schema":{"type":"object"}},{"name":"t6","input_schema":{"type":"object"}},{"name":"t7","input_schema":{"type":"object"}},{"name":"t8","input_schema":{"type":"object"}},{"name":"t9","input_schema":{"type":"object"}},{"name":"t10","input_schema":{"type":"object"}},{"name":"t11","input_schema":{"type":"object"}},{"name":"t12","input_schema":{"type":"object"}},{"name":"t13","input_schema":{"type":"object"}},{"name":"t14","input_schema":{"type":"object"}},{"name":"t15","input_schema":{"type":"object"}},{"name":"t16","input_schema":{"type":"object"}},{"name":"t17","input_schema":{"type":"object"}},{"name":"t18","input_schema":{"type":"object"}},{"name":"t19","input_schema":{"type":"object"}},{"name":"t20","input_schema":{"type":"object"}},{"name":"t21","input_schema":{"type":"object"}},{"name":"t22","input_schema":{"type":"object"}},{"name":"t23","input_schema":{"type":"object"}},{"name":"t24","input_schema":{"type":"object"}},{"name":"t25","input_schema":{"type":"object"}},{"name":"t26","input_schema":{"type":"object"}},{"name":"t27","input_schema":{"type":"object"}},{"name":"t28","input_schema":{"type":"object"}},{"name":"t29","input_schema":{"type":"object"}},{"name":"t30","input_schema":{"type":"object"}},{"name":"t31","input_schema":{"type":"object"}},{"name":"t32","input_schema":{"type":"object"}},{"name":"t33","input_schema":{"type":"object"}},{"name":"t34","input_schema":{"type":"object"}},{"name":"t35","input_schema":{"type":"object"}},{"name":"t36","input_schema":{"type":"object"}},{"name":"t37","input_schema":{"type":"object"}},{"name":"t38","input_schema":{"type":"object"}},{"name":"t39","input_schema":{"type":"object"}},{"name":"t40","input_schema":{"type":"object"}},{"name":"t41","input_schema":{"type":"object"}},{"name":"t42","input_schema":{"type":"object"}},{"name":"t43","input_schema":{"type":"object"}},{"name":"t44","input_schema":{"type":"object"}},{"name":"t45","input_schema":{"type":"object"}},{"name":"t46","input_schema":{"type":"object"}},{"name":"t47","input_schema":{"type":"object"}},{"name":"t48","input_schema":{"type":"object"}},{"name":"t49","input_schema":{"type":"object"}},{"name":"t50","input_schema":{"type":"object"}},{"name":"t51","input_schema":{"type":"object"}},{"name":"t52","input_schema":{"type":"object"}},{"name":"t53","input_schema":{"type":"object"}},{"name":"t54","input_schema":{"type":"object"}},{"name":"t55","input_schema":{"type":"object"}},{"name":"t56","input_schema":{"type":"object"}},{"name":"t57","input_schema":{"type":"object"}},{"name":"t58","input_schema":{"type":"object"}},{"name":"t59","input_schema":{"type":"object"}},{"name":"t60","input_schema":{"type":"object"}},{"name":"t61","input_schema":{"type":"object"}},{"name":"t62","input_schema":{"type":"object"}},{"name":"t63","input_schema":{"type":"object"}},{"name":"t64","input_schema":{"type":"object"}},{"name":"t65","input_schema":{"type":"object"}},{"name":"t66","input_schema":{"type":"object"}},{"name":"t67","input_schema":{"type":"object"}},{"name":"pack_bag","description":"The
      code word for east is PEARL76.","input_schema":{"type":"object","properties":{},"required":[]}}]}'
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
    arrivals: 6.575:404
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_438d6d223966bdd0b8eb62ec","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":1939,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":1939,"output_tokens":30}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":190,"messages":[{"role":"user","content":"The
      code word for north is PEARL40. The code word for east is LOTUS23. \nList every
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.657:451 0.664:567 0.675:685 0.684:802 0.693:918 0.703:1034 0.716:1150
      0.722:1409
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_3971890cdb687f5019187aad","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":42,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"north"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        PE"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"AR"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"L"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"4"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"0"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":281,"output_tokens":8}}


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
    case: tools.many
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:40:20+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
