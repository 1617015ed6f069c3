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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 6.232:261
    body:
      string: '{"id":"chatcmpl-6bf76763-7e91-4e4a-910f-e727a8f77e61","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":1938,"output_tokens":30},"content":[{"type":"text","text":""}],"stop_reason":"end_turn","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.865:275
    body:
      string: '{"id":"chatcmpl-7cc573ba-71f2-4400-b763-57fd509dd5aa","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":363,"output_tokens":8},"content":[{"type":"text","text":"RAVEN99:
        AMBER"}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.179:273
    body:
      string: '{"id":"chatcmpl-e15c7d2a-77b7-46d2-b52a-c21e4762c1f3","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":280,"output_tokens":7},"content":[{"type":"text","text":"north:
        AMBER82"}],"stop_reason":"end_turn","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 6.348:262
    body:
      string: '{"id":"chatcmpl-d3af273f-00c2-442a-8d29-43795817aefc","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":2022,"output_tokens":8},"content":[{"type":"text","text":""}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 6.444:262
    body:
      string: '{"id":"chatcmpl-febb6b12-502a-4367-852f-dd9f17972a97","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":2022,"output_tokens":8},"content":[{"type":"text","text":""}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":190,"messages":[{"role":"user","content":"The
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.885:298
    body:
      string: '{"id":"chatcmpl-16e52ff6-bfb5-4576-ae5f-3b1d2ec65d46","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":280,"output_tokens":25},"content":[{"type":"text","text":"AMBER56:
        CEDAR39:\n\nAMBER56: CEDAR39:"}],"stop_reason":"end_turn","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"List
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 6.618:261
    body:
      string: '{"id":"chatcmpl-b6064d6a-c329-4c90-87e3-536a87f37878","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":1938,"output_tokens":30},"content":[{"type":"text","text":""}],"stop_reason":"end_turn","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":190,"messages":[{"role":"user","content":"The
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 1.995:458
    body:
      string: '{"id":"chatcmpl-6accf3c8-e33f-4991-b9a9-83144948f37b","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":281,"output_tokens":190},"content":[{"type":"text","text":"CEDAR93:
        PEARL76: 76: 93: 76: 93: 93: 93: 93: 93: 93: 93: 93: 93: 93: 93: 93: 93: 93:
        93: 93: 93: 93: 93: 93: 93: 93: 93: 93: 93: 93: 93: 93: 93: 93: 93: 93: 93:
        93: 93: 93: 93: 93: 93: 93: 93: 9"}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"List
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 6.257:261
    body:
      string: '{"id":"chatcmpl-a7a246cc-1e84-4d3b-b333-3ec3fb650ad5","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":1939,"output_tokens":30},"content":[{"type":"text","text":""}],"stop_reason":"end_turn","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":190,"messages":[{"role":"user","content":"The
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.691:273
    body:
      string: '{"id":"chatcmpl-f0ebd732-5f8d-454f-ab9c-dc0ad81619d3","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":281,"output_tokens":8},"content":[{"type":"text","text":"north:
        PEARL40"}],"stop_reason":"end_turn","stop_details":null}'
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 6.261:350 6.262:551 6.263:697 6.265:749
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_ff77cd89-408e-4da2-bad9-034ceb2e3a73",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage":
        {"input_tokens": 1938, "output_tokens": 30}}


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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.827:350 0.828:724 0.836:849 0.846:973 0.855:1097 0.864:1221 0.874:1347
      0.883:1473 0.884:1549 0.887:1695 0.892:1747
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_92d20cda-a094-4d2b-955f-2240811ca5c5",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "AV"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "EN"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " AM"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "BER"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage":
        {"input_tokens": 363, "output_tokens": 8}}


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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.129:603 0.14:727 0.149:853 0.157:979 0.165:1103 0.173:1227 0.183:1303
      0.184:1447 0.186:1499
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_4299e87d-4372-4ce9-87a0-ff5503282466",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "north"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " AM"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "BER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "8"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "2"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage":
        {"input_tokens": 280, "output_tokens": 7}}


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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 6.309:350 6.31:551 6.312:698 6.314:750
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_6586c26c-ec03-4d11-91df-d14a26c8d91c",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage":
        {"input_tokens": 2022, "output_tokens": 8}}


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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 6.363:551 6.365:698 6.367:750
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_61c71089-606f-4fd1-8827-1d45913bdfbc",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage":
        {"input_tokens": 2022, "output_tokens": 8}}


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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.629:350 0.637:600 0.638:726 0.649:850 0.657:974 0.662:1098 0.67:1223
      0.678:1348 0.686:1473 0.694:1597 0.702:1721 0.709:1845 0.717:1970 0.724:2095
      0.732:2220 0.74:2346 0.748:2470 0.757:2594 0.763:2718 0.77:2843 0.778:2968 0.785:3093
      0.793:3217 0.8:3341 0.808:3465 0.816:3541 0.818:3686 0.822:3738
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_480a82c5-80a0-480a-a636-86d2d7904d40",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "AM"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "BER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "5"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "6"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " C"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "ED"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "AR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "\n"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "\n"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "AM"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "BER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "5"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "6"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " C"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "ED"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "AR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage":
        {"input_tokens": 280, "output_tokens": 25}}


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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 6.143:350 6.144:551 6.145:697 6.147:749
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_daeb23d9-6c88-4203-9d8b-4f2d486a993f",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage":
        {"input_tokens": 1938, "output_tokens": 30}}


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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.602:599 0.613:724 0.616:849 0.624:973 0.633:1097 0.642:1221 0.652:1347
      0.661:1472 0.671:1596 0.683:1720 0.691:1844 0.703:1968 0.711:2092 0.72:2216
      0.73:2340 0.74:2464 0.751:2588 0.76:2712 0.77:2836 0.783:2960 0.79:3084 0.803:3208
      0.813:3332 0.827:3456 0.833:3580 0.851:3704 0.863:3828 0.869:3952 0.882:4076
      0.897:4200 0.899:4324 0.909:4448 0.919:4572 0.93:4696 0.942:4820 0.95:4944 0.96:5068
      0.97:5192 0.982:5316 0.992:5440 1.002:5564 1.013:5688 1.027:5812 1.033:5936
      1.043:6060 1.054:6184 1.064:6308 1.079:6432 1.085:6556 1.098:6680 1.107:6804
      1.115:6928 1.125:7052 1.135:7176 1.15:7300 1.156:7424 1.166:7548 1.176:7672
      1.191:7796 1.196:7920 1.206:8044 1.219:8168 1.23:8292 1.243:8416 1.248:8540
      1.256:8664 1.266:8788 1.276:8912 1.286:9036 1.296:9160 1.306:9284 1.316:9408
      1.326:9532 1.339:9656 1.346:9780 1.36:9904 1.373:10028 1.384:10152 1.394:10276
      1.409:10400 1.419:10524 1.431:10648 1.435:10772 1.451:10896 1.454:11020 1.466:11144
      1.474:11268 1.484:11392 1.494:11516 1.507:11640 1.514:11764 1.527:11888 1.534:12012
      1.543:12136 1.553:12260 1.563:12384 1.573:12508 1.582:12632 1.592:12756 1.602:12880
      1.612:13004 1.622:13128 1.631:13252 1.641:13376 1.654:13500 1.661:13624 1.67:13748
      1.685:13872 1.69:13996 1.7:14120 1.71:14244 1.72:14368 1.729:14492 1.74:14616
      1.749:14740 1.762:14864 1.769:14988 1.779:15112 1.788:15236 1.798:15360 1.808:15484
      1.827:15608 1.839:15732 1.841:15856 1.851:15980 1.861:16104 1.871:16228 1.881:16352
      1.89:16476 1.906:16600 1.917:16724 1.927:16848 1.936:16972 1.946:17096 1.956:17220
      1.966:17344 1.976:17468 1.986:17592 1.996:17716 2.006:17840 2.016:17964 2.026:18088
      2.036:18212 2.046:18336 2.056:18460 2.066:18584 2.075:18708 2.085:18832 2.095:18956
      2.105:19080 2.115:19204 2.125:19328 2.135:19452 2.146:19576 2.156:19700 2.166:19824
      2.176:19948 2.186:20072 2.197:20196 2.207:20320 2.217:20444 2.227:20568 2.243:20692
      2.247:20816 2.263:20940 2.27:21064 2.278:21188 2.289:21312 2.298:21436 2.309:21560
      2.319:21684 2.329:21808 2.345:21932 2.349:22056 2.364:22180 2.374:22304 2.385:22428
      2.399:22552 2.405:22676 2.427:22800 2.439:22924 2.442:23048 2.455:23172 2.462:23296
      2.475:23420 2.487:23544 2.493:23668 2.503:23792 2.513:23916 2.523:24040 2.524:24116
      2.532:24264 2.542:24316
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_edc47557-1bd7-41c9-8e17-679bd2ae2067",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "C"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "ED"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "AR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " PE"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "AR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "L"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "7"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "6"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "7"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "6"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "7"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "6"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage":
        {"input_tokens": 281, "output_tokens": 190}}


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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 6.176:551 6.177:697 6.179:749
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_0c004c85-8254-40b0-b382-a612f5c9b241",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage":
        {"input_tokens": 1939, "output_tokens": 30}}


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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.613:603 0.619:727 0.632:853 0.637:978 0.644:1102 0.652:1226 0.664:1350
      0.67:1426 0.676:1570 0.681:1622
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_fa1a2bc9-eabc-490f-9a45-a0c355221c19",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "north"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " PE"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "AR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "L"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "4"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "0"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage":
        {"input_tokens": 281, "output_tokens": 8}}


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
    case: tools.many
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:53:46+00:00'
    target: LiteLLM 1.108.22 over Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18430/v1/messages
version: 1
