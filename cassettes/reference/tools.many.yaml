interactions:
- request:
    body: '{"model":"toy","max_tokens":1024,"messages":[{"role":"user","content":"List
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
    uri: http://127.0.0.1:18400/v1/messages
  response:
    arrivals: 0.004:308
    body:
      string: '{"id":"msg_toy436ba167b598ab720bbc","type":"message","role":"assistant","model":"toy","content":[{"type":"text","text":"north:
        RAVEN99\neast: AMBER82"}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":2619,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":10}}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toycc9366607bb3961a10f6
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"toy","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"List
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
    uri: http://127.0.0.1:18400/v1/messages
  response:
    arrivals: 0.011:1409
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_toy2c96e01efe24bfba5b69","type":"message","role":"assistant","model":"toy","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":2619,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":1}}}


        event: ping

        data: {"type":"ping"}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"north:"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        RAVEN99"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"\n"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"east:"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        AMBER82"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":2619,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":10}}


        event: message_stop

        data: {"type":"message_stop"}


        '
    ending: complete
    headers:
      cache-control:
      - no-cache
      content-type:
      - text/event-stream; charset=utf-8
      request-id:
      - req_toycfdec856618b6228d52d
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: tools.many
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T15:22:02+00:00'
    target: wirecheck's reference server
    terms:
      auth: x-api-key
      backend: null
      model: toy
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18400/v1/messages
version: 1
