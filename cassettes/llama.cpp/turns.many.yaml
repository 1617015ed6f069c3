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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 3.22:288
    body:
      string: '{"id":"chatcmpl-D9thiR1vyEFNz3Lio7DWDh2ZS8pwOB08","type":"message","role":"assistant","content":[{"type":"text","text":"red
        fox 7 OWL blue rain"}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":223,"input_tokens":560,"output_tokens":9}}'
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.783:282
    body:
      string: '{"id":"chatcmpl-R5G8zxjzk0cElb6PJUqteWzmMU1utW8L","type":"message","role":"assistant","content":[{"type":"text","text":"TULIP53:
        East\n"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":237,"input_tokens":127,"output_tokens":8}}'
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.282:278
    body:
      string: '{"id":"chatcmpl-CCPq4hliBhreagkfAXL0JwD7v5YCp5Kv","type":"message","role":"assistant","content":[{"type":"text","text":"TULIP53:
        RAV"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":249,"input_tokens":32,"output_tokens":8}}'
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 3.622:290
    body:
      string: '{"id":"chatcmpl-EAmxJmlk5GcteAHXrJfBqKAwSmEkHbs3","type":"message","role":"assistant","content":[{"type":"text","text":"red
        fox 7 OWL blue rain"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":238,"input_tokens":629,"output_tokens":8}}'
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 2.412:290
    body:
      string: '{"id":"chatcmpl-tfgQeZpQ0I2Nb7GITYUkFB0vuOy1nxbt","type":"message","role":"assistant","content":[{"type":"text","text":"red
        fox 7 OWL blue rain"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":501,"input_tokens":366,"output_tokens":8}}'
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.352:278
    body:
      string: '{"id":"chatcmpl-LSdTC84brbmBQQYuLQsRd55Ohb96FWpy","type":"message","role":"assistant","content":[{"type":"text","text":"north:
        AMBER93"}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":231,"input_tokens":49,"output_tokens":7}}'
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 2.939:533 2.96:652 2.976:768 2.992:884 3.008:1002 3.024:1118 3.04:1238
      3.056:1358 3.072:1619
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-zfrNKQgiwpVhiHoVMckdbYsGKJBBp84s","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":231,"input_tokens":552,"output_tokens":0}}}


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

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":9}}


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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.62:531 0.635:648 0.649:765 0.662:881 0.676:997 0.689:1113 0.703:1233
      0.716:1613
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-NET6yXKUFiLTOgCrahjbTUpGoEac1Ufo","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":237,"input_tokens":127,"output_tokens":0}}}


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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.17:530 0.185:647 0.201:764 0.213:880 0.227:996 0.24:1112 0.254:1229
      0.268:1609
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-fFI58nHoNAjKYZci5OYxjJiZ2fvcmrWw","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":249,"input_tokens":32,"output_tokens":0}}}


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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 3.427:533 3.442:652 3.458:768 3.475:884 3.492:1002 3.51:1118 3.527:1238
      3.544:1621
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-24pYROBzEaPIUqrMkiB0tRcNhRto55oP","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":238,"input_tokens":629,"output_tokens":0}}}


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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.034:531 0.044:650 0.065:766 0.084:882 0.1:1000 0.115:1116 0.131:1236
      0.147:1619
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-KqvFni7YUPXheMXkQxtLVMH47OxVPdua","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":866,"input_tokens":1,"output_tokens":0}}}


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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.241:534 0.253:650 0.266:768 0.28:886 0.293:1002 0.31:1118 0.32:1379
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-AQkLOv0LQRL1jLqAI4PeZoIjLrvxviHS","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":231,"input_tokens":49,"output_tokens":0}}}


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
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: turns.many
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:54:31+00:00'
    target: llama.cpp b9222
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18410/v1/messages
version: 1
