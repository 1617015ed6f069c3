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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 1.39:282
    body:
      string: '{"id":"chatcmpl-cd558291-66de-4883-8473-d938cc437ba4","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":783,"output_tokens":9},"content":[{"type":"text","text":"red
        fox 7 OWL blue rain"}],"stop_reason":"end_turn","stop_details":null}'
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.395:276
    body:
      string: '{"id":"chatcmpl-cd3cec72-abdf-41ad-8532-c0c1e3938f90","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":364,"output_tokens":8},"content":[{"type":"text","text":"TULIP53:
        East\n"}],"stop_reason":"max_tokens","stop_details":null}'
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.187:273
    body:
      string: '{"id":"chatcmpl-63e16f29-a44c-477f-9801-ac7e613ff159","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":281,"output_tokens":8},"content":[{"type":"text","text":"TULIP53:
        RAV"}],"stop_reason":"max_tokens","stop_details":null}'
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 1.531:284
    body:
      string: '{"id":"chatcmpl-a2b707d9-8f1a-43cf-be85-94ce878b1f58","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":867,"output_tokens":8},"content":[{"type":"text","text":"red
        fox 7 OWL blue rain"}],"stop_reason":"max_tokens","stop_details":null}'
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 1.518:284
    body:
      string: '{"id":"chatcmpl-854f4bff-008f-4864-9263-e45b5ef8b2c3","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":867,"output_tokens":8},"content":[{"type":"text","text":"red
        fox 7 OWL blue rain"}],"stop_reason":"max_tokens","stop_details":null}'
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.201:273
    body:
      string: '{"id":"chatcmpl-d3e5387c-2f49-4017-9868-40caab9c7010","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":280,"output_tokens":7},"content":[{"type":"text","text":"north:
        AMBER93"}],"stop_reason":"end_turn","stop_details":null}'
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 1.315:601 1.322:728 1.332:852 1.347:976 1.353:1102 1.363:1226 1.373:1354
      1.384:1482 1.396:1558 1.398:1702 1.403:1754
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_75086e81-59b8-4fdf-9b7c-8f8804b4a807",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "red"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " fox"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "7"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " OW"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "L"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " blue"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " rain"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage":
        {"input_tokens": 783, "output_tokens": 9}}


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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.348:350 0.349:724 0.357:849 0.367:973 0.378:1097 0.388:1221 0.401:1349
      0.407:1474 0.408:1550 0.411:1696 0.414:1748
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_f4d655fe-8373-4801-aa66-30292777f8c5",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "T"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "UL"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "IP"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "5"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " East"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "\n"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage":
        {"input_tokens": 364, "output_tokens": 8}}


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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.14:599 0.147:724 0.154:849 0.164:973 0.174:1097 0.184:1221 0.194:1346
      0.205:1471 0.206:1547 0.209:1693 0.213:1745
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_319ff346-c268-4226-b135-d443de7a3931",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "T"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "UL"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "IP"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "5"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "AV"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage":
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 1.525:350 1.526:601 1.532:728 1.541:852 1.551:976 1.56:1102 1.568:1226
      1.576:1354 1.585:1558 1.587:1704 1.59:1756
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_cb2456b7-2e38-483f-b4fa-c47245030b0c",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "red"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " fox"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "7"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " OW"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "L"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " blue"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " rain"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage":
        {"input_tokens": 867, "output_tokens": 8}}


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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 1.455:350 1.456:601 1.461:728 1.47:852 1.478:976 1.489:1102 1.499:1226
      1.508:1354 1.517:1558 1.52:1704 1.523:1756
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_aec5d4bd-e134-4eb3-bab4-e45fd08ebee4",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "red"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " fox"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " "}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "7"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " OW"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "L"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " blue"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " rain"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage":
        {"input_tokens": 867, "output_tokens": 8}}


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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.154:350 0.155:603 0.158:727 0.165:853 0.172:979 0.179:1103 0.186:1227
      0.193:1303 0.195:1447 0.198:1499
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_46b30e91-d6fb-47d9-aa3d-719ac9954c0f",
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
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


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
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: turns.many
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:51:10+00:00'
    target: LiteLLM 1.108.22 over Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18430/v1/messages
version: 1
