interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"List
      every code word that you were given, in the order given, one per line, as `label:
      word`."}],"system":[{"type":"text","text":"The code word for north is MAPLE95."},{"type":"text","text":"The
      code word for east is OTTER94.","cache_control":{"type":"ephemeral"}},{"type":"text","text":"The
      code word for south is CORAL82."}]}'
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
    arrivals: 0.294:273
    body:
      string: '{"id":"chatcmpl-bb8ed000-463a-4c6b-9285-db18628dab53","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":297,"output_tokens":7},"content":[{"type":"text","text":"north:
        MAPLE95"}],"stop_reason":"end_turn","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"The
      code word for north is MAPLE95. The code word for east is OTTER94. The code
      word for south is CORAL82. The farmer walked past the river. The teacher looked
      at the garden. The child came to the market. The doctor stood near the bridge.
      The sailor waited by the school. The driver walked past the forest. The baker
      looked at the house. The farmer came to the field. The teacher stood near the
      road. The child waited by the hill. The doctor walked past the lake. The sailor
      looked at the river.\nList every code word that you were given, in the order
      given, one per line, as `label: word`."}]}'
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
    arrivals: 0.487:278
    body:
      string: '{"id":"chatcmpl-745e3d56-09ee-490c-a2e1-a905bdc9a8ab","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":373,"output_tokens":8},"content":[{"type":"text","text":"MAPLE95:
        East\nOT"}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"The
      code word for north is MAPLE95. The code word for east is OTTER94. The code
      word for south is CORAL82. \nList every code word that you were given, in the
      order given, one per line, as `label: word`."}]}'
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
      string: '{"id":"chatcmpl-a6d03df3-0d2a-4d78-b75f-c25e9cc9c6ba","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":290,"output_tokens":7},"content":[{"type":"text","text":"north:
        MAPLE95"}],"stop_reason":"end_turn","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"List
      every code word that you were given, in the order given, one per line, as `label:
      word`."}],"system":[{"type":"text","text":"The code word for north is MAPLE95."},{"type":"text","text":"The
      code word for east is OTTER94. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river.","cache_control":{"type":"ephemeral"}},{"type":"text","text":"The
      code word for south is CORAL82."}]}'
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
    arrivals: 0.438:266
    body:
      string: '{"id":"chatcmpl-b668845c-08a7-483c-9702-1193f517544c","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":381,"output_tokens":5},"content":[{"type":"text","text":"CORAL82"}],"stop_reason":"end_turn","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"List
      every code word that you were given, in the order given, one per line, as `label:
      word`."}],"system":[{"type":"text","text":"The code word for north is MAPLE95."},{"type":"text","text":"The
      code word for east is OTTER94.","cache_control":{"type":"ephemeral"}},{"type":"text","text":"The
      code word for south is CORAL82. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river."}]}'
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
    arrivals: 0.411:276
    body:
      string: '{"id":"chatcmpl-6d5c39f0-d9eb-484e-b503-1208c13b9253","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":381,"output_tokens":8},"content":[{"type":"text","text":"MAPLE95,
        OTTER9"}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":121,"messages":[{"role":"user","content":"The
      code word for north is OTTER52. The code word for east is CORAL51. The code
      word for south is EMBER39. \nList every code word that you were given, in the
      order given, one per line, as `label: word`."}]}'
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
    arrivals: 1.278:475
    body:
      string: '{"id":"chatcmpl-b7bb23f9-21e8-472f-9745-fdcc14e5164c","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":290,"output_tokens":121},"content":[{"type":"text","text":"OTTER52:
        CORAL51: EMBER39: ERROR: ERROR: ERROR: ERROR: ERROR: ERROR: ERROR: ERROR:
        ERROR: ERROR: ERROR: ERROR: ERROR: ERROR: ERROR: ERROR: ERROR: ERROR: ERROR:
        ERROR: ERROR: ERROR: ERROR: ERROR: ERROR: ERROR: ERR"}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"List
      every code word that you were given, in the order given, one per line, as `label:
      word`."}],"system":[{"type":"text","text":"The code word for north is OTTER52."},{"type":"text","text":"The
      code word for east is CORAL51.","cache_control":{"type":"ephemeral"}},{"type":"text","text":"The
      code word for south is EMBER39."}]}'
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
    arrivals: 0.362:285
    body:
      string: '{"id":"chatcmpl-c3333a03-8ca3-4a23-8cf7-e26ea0692831","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":297,"output_tokens":15},"content":[{"type":"text","text":"OTTER52,
        CORAL51, EMBER39"}],"stop_reason":"end_turn","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"List
      every code word that you were given, in the order given, one per line, as `label:
      word`."}],"system":[{"type":"text","text":"The code word for north is MAPLE95."},{"type":"text","text":"The
      code word for east is OTTER94.","cache_control":{"type":"ephemeral"}},{"type":"text","text":"The
      code word for south is CORAL82."}]}'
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
    arrivals: 0.224:603 0.229:727 0.24:854 0.249:979 0.259:1103 0.269:1227 0.279:1303
      0.285:1447 0.289:1499
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_823e1528-ac18-401d-84fa-3112821fad59",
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
        "text": " MAP"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "LE"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "5"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage":
        {"input_tokens": 297, "output_tokens": 7}}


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
      code word for north is MAPLE95. The code word for east is OTTER94. The code
      word for south is CORAL82. The farmer walked past the river. The teacher looked
      at the garden. The child came to the market. The doctor stood near the bridge.
      The sailor waited by the school. The driver walked past the forest. The baker
      looked at the house. The farmer came to the field. The teacher stood near the
      road. The child waited by the hill. The doctor walked past the lake. The sailor
      looked at the river.\nList every code word that you were given, in the order
      given, one per line, as `label: word`."}]}'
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
    arrivals: 0.395:350 0.399:601 0.4:726 0.415:850 0.417:974 0.425:1098 0.433:1226
      0.442:1351 0.453:1552 0.454:1698 0.457:1750
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_1c9ab408-a42e-4c59-8bf8-39e1d47c1136",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "MAP"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "LE"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "5"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " East"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "\n"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OT"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage":
        {"input_tokens": 373, "output_tokens": 8}}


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
      code word for north is MAPLE95. The code word for east is OTTER94. The code
      word for south is CORAL82. \nList every code word that you were given, in the
      order given, one per line, as `label: word`."}]}'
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
    arrivals: 0.154:603 0.159:727 0.162:854 0.173:979 0.183:1103 0.189:1227 0.198:1303
      0.2:1447 0.203:1499
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_08395984-08f4-4041-9340-2ded3ee4b82c",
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
        "text": " MAP"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "LE"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "5"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage":
        {"input_tokens": 290, "output_tokens": 7}}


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
      every code word that you were given, in the order given, one per line, as `label:
      word`."}],"system":[{"type":"text","text":"The code word for north is MAPLE95."},{"type":"text","text":"The
      code word for east is OTTER94. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river.","cache_control":{"type":"ephemeral"}},{"type":"text","text":"The
      code word for south is CORAL82."}]}'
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
    arrivals: 0.392:601 0.408:726 0.411:850 0.424:974 0.431:1050 0.434:1194 0.436:1246
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_a7bb9bc8-f0e3-426c-a127-c9f6f721e1e5",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "COR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "AL"}}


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
        {"input_tokens": 381, "output_tokens": 5}}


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
      every code word that you were given, in the order given, one per line, as `label:
      word`."}],"system":[{"type":"text","text":"The code word for north is MAPLE95."},{"type":"text","text":"The
      code word for east is OTTER94.","cache_control":{"type":"ephemeral"}},{"type":"text","text":"The
      code word for south is CORAL82. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river."}]}'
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
    arrivals: 0.341:726 0.349:850 0.362:974 0.37:1098 0.377:1224 0.39:1350 0.397:1474
      0.398:1550 0.401:1696 0.403:1748
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_327f72b0-2cf8-4562-ae13-53d98acc328c",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "MAP"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "LE"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "5"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ","}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " OT"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "TER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage":
        {"input_tokens": 381, "output_tokens": 8}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":121,"messages":[{"role":"user","content":"The
      code word for north is OTTER52. The code word for east is CORAL51. The code
      word for south is EMBER39. \nList every code word that you were given, in the
      order given, one per line, as `label: word`."}]}'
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
    arrivals: 0.215:350 0.216:726 0.218:850 0.227:974 0.235:1098 0.244:1225 0.252:1350
      0.263:1474 0.268:1598 0.278:1722 0.284:1848 0.292:1974 0.303:2098 0.309:2222
      0.317:2346 0.326:2472 0.334:2596 0.342:2721 0.351:2845 0.358:2971 0.366:3095
      0.375:3220 0.384:3344 0.394:3470 0.404:3594 0.423:3719 0.432:3843 0.443:3969
      0.451:4093 0.466:4218 0.475:4342 0.482:4468 0.495:4592 0.507:4717 0.512:4841
      0.527:4967 0.534:5091 0.55:5216 0.552:5340 0.562:5466 0.572:5590 0.582:5715
      0.594:5839 0.603:5965 0.615:6089 0.622:6214 0.632:6338 0.643:6464 0.652:6588
      0.662:6713 0.674:6837 0.683:6963 0.695:7087 0.702:7212 0.712:7336 0.721:7462
      0.738:7586 0.747:7711 0.751:7835 0.763:7961 0.771:8085 0.786:8210 0.791:8334
      0.801:8460 0.811:8584 0.821:8709 0.831:8833 0.841:8959 0.851:9083 0.861:9208
      0.875:9332 0.881:9458 0.891:9582 0.901:9707 0.914:9831 0.924:9957 0.934:10081
      0.947:10206 0.953:10330 0.961:10456 0.971:10580 0.983:10705 0.988:10829 0.996:10955
      1.005:11079 1.019:11204 1.022:11328 1.039:11454 1.046:11578 1.049:11703 1.059:11827
      1.071:11953 1.075:12077 1.084:12202 1.092:12326 1.102:12452 1.115:12576 1.119:12701
      1.128:12825 1.137:12951 1.146:13075 1.162:13200 1.167:13324 1.175:13450 1.181:13574
      1.191:13699 1.199:13823 1.211:13949 1.219:14073 1.225:14198 1.234:14322 1.25:14448
      1.252:14572 1.261:14697 1.27:14821 1.283:14947 1.287:15071 1.299:15196 1.305:15320
      1.319:15446 1.324:15646 1.33:15794 1.337:15846
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_c8313a2b-b2b5-44b5-b954-a77d90500e29",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OT"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "TER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "5"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "2"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " COR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "AL"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "5"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "1"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " EM"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "BER"}}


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
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " ER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "R"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage":
        {"input_tokens": 290, "output_tokens": 121}}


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
      every code word that you were given, in the order given, one per line, as `label:
      word`."}],"system":[{"type":"text","text":"The code word for north is OTTER52."},{"type":"text","text":"The
      code word for east is CORAL51.","cache_control":{"type":"ephemeral"}},{"type":"text","text":"The
      code word for south is EMBER39."}]}'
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
    arrivals: 0.244:600 0.245:726 0.255:850 0.266:974 0.276:1098 0.285:1225 0.294:1350
      0.312:1474 0.317:1598 0.323:1722 0.333:1848 0.345:1974 0.357:2098 0.361:2222
      0.371:2298 0.375:2443 0.378:2495
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_e2f96582-1b8d-4e2c-b9b5-5e45ceedf03c",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OT"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "TER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "5"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "2"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ","}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " COR"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "AL"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "5"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "1"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ","}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " EM"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "BER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage":
        {"input_tokens": 297, "output_tokens": 15}}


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
    case: system.blocks
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:49:37+00:00'
    target: LiteLLM 1.108.22 over Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18430/v1/messages
version: 1
