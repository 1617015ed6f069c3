interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"The
      code word for north is TULIP53."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"The
      code word for east is RAVEN46."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"List
      every code word that you were given, in the order given, one per line, as `label:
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
    arrivals: 1.548:225
    body:
      string: '{"id":"msg_ec9df664480f13ec8777face","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"red
        fox 7 OWL blue rain"}],"stop_reason":"end_turn","usage":{"input_tokens":783,"output_tokens":9}}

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
      code word for north is TULIP53. The code word for east is RAVEN46. The farmer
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
    arrivals: 0.41:219
    body:
      string: '{"id":"msg_31816d29c5d9b7e435f14c29","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"TULIP53:
        East\n"}],"stop_reason":"max_tokens","usage":{"input_tokens":364,"output_tokens":8}}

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
      code word for north is TULIP53. The code word for east is RAVEN46. \nList every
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
    arrivals: 0.202:216
    body:
      string: '{"id":"msg_ed8301be6baa23939b0ba74a","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"TULIP53:
        RAV"}],"stop_reason":"max_tokens","usage":{"input_tokens":281,"output_tokens":8}}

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
      code word for north is TULIP53. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"The
      code word for east is RAVEN46."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"List
      every code word that you were given, in the order given, one per line, as `label:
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
    arrivals: 1.739:227
    body:
      string: '{"id":"msg_2fa489dec65d01948ae8da8b","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"red
        fox 7 OWL blue rain"}],"stop_reason":"max_tokens","usage":{"input_tokens":867,"output_tokens":8}}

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
      code word for north is TULIP53."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"The
      code word for east is RAVEN46. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"List
      every code word that you were given, in the order given, one per line, as `label:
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
    arrivals: 1.754:227
    body:
      string: '{"id":"msg_8b219074e66c2d66468b0e71","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"red
        fox 7 OWL blue rain"}],"stop_reason":"max_tokens","usage":{"input_tokens":867,"output_tokens":8}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":127,"messages":[{"role":"user","content":"The
      code word for north is RAVEN10. The code word for east is AMBER93. \nList every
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
    arrivals: 0.235:216
    body:
      string: '{"id":"msg_6b47a5d92fe5baec084f8d33","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"north:
        AMBER93"}],"stop_reason":"end_turn","usage":{"input_tokens":280,"output_tokens":7}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"The
      code word for north is TULIP53."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"The
      code word for east is RAVEN46."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"List
      every code word that you were given, in the order given, one per line, as `label:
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
    arrivals: 1.437:450 1.449:569 1.461:685 1.478:801 1.489:919 1.497:1035 1.508:1155
      1.52:1275 1.531:1534
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_c903978076cdf3e66bf5ded4","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":226,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"red"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        fox"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"7"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        OW"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"L"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        blue"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        rain"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":783,"output_tokens":9}}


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
      code word for north is TULIP53. The code word for east is RAVEN46. The farmer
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
    arrivals: 0.341:448 0.348:565 0.357:682 0.365:798 0.376:914 0.387:1030 0.396:1150
      0.406:1267 0.407:1528
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_1fe8d5ef8dd452b82f3be4c1","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":139,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"T"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"UL"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"IP"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"5"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        East"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"\n"}}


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
      code word for north is TULIP53. The code word for east is RAVEN46. \nList every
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
    arrivals: 0.124:447 0.136:564 0.142:681 0.156:797 0.159:913 0.168:1029 0.177:1146
      0.187:1524
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_2ea8a915e043ef556f1fb049","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":42,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"T"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"UL"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"IP"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"5"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        R"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"AV"}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":8,"messages":[{"role":"user","content":"The
      code word for north is TULIP53. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"The
      code word for east is RAVEN46."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"List
      every code word that you were given, in the order given, one per line, as `label:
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
    arrivals: 1.927:569 1.953:685 1.982:801 2.002:919 2.008:1035 2.038:1155 2.072:1348
      2.073:1485 2.075:1536
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_27e6a276b0a26643e8e30984","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":323,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"red"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        fox"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"7"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        OW"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"L"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        blue"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        rain"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":867,"output_tokens":8}}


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
      code word for north is TULIP53."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"The
      code word for east is RAVEN46. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"List
      every code word that you were given, in the order given, one per line, as `label:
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
    arrivals: 2.473:450 2.484:569 2.512:685 2.56:801 2.568:919 2.584:1035 2.604:1155
      2.622:1536
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_69cb57d13949e2b4bccecebe","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":323,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"red"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        fox"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"7"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        OW"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"L"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        blue"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        rain"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":867,"output_tokens":8}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":127,"messages":[{"role":"user","content":"The
      code word for north is RAVEN10. The code word for east is AMBER93. \nList every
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
    arrivals: 0.23:451 0.251:567 0.28:685 0.295:803 0.304:919 0.32:1035 0.329:1294
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_702f3bf692c4154c33637ae5","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":42,"output_tokens":0}}}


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

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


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
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: turns.many
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:38:40+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
