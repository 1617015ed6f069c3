interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"List
      every code word in your tool definitions, one per line, as `label: word`. Call
      no tool."}],"tools":[{"name":"plan_trip","description":"Plan a trip.","input_schema":{"type":"object","properties":{"day":{"$ref":"#/$defs/day"},"budget":{"anyOf":[{"type":"number","exclusiveMinimum":0,"description":"The
      code word for east is MAPLE66."},{"type":"null"}]},"motto":{"type":"string","enum":["none","The
      code word for south is OTTER68."],"default":"none"},"guide":{"type":["string","null"]}},"required":["day","budget","motto","guide"],"$defs":{"day":{"type":"string","format":"date","description":"The
      code word for north is BISON36."}}}}]}'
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
    arrivals: 1.625:260
    body:
      string: '{"id":"chatcmpl-ce9afa25-3323-40ba-9702-03c4c47766e5","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":532,"output_tokens":30},"content":[{"type":"text","text":""}],"stop_reason":"end_turn","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"The
      code word for north is BISON36. The code word for east is MAPLE66. The code
      word for south is OTTER68. The farmer walked past the river. The teacher looked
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
    arrivals: 0.848:277
    body:
      string: '{"id":"chatcmpl-8a852d3b-2854-4a7c-be6f-d1997090742b","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":374,"output_tokens":8},"content":[{"type":"text","text":"BISON36:
        north\n"}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"The
      code word for north is BISON36. The code word for east is MAPLE66. The code
      word for south is OTTER68. \nList every code word that you were given, in the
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
    arrivals: 0.189:275
    body:
      string: '{"id":"chatcmpl-f2416130-857a-4101-81a2-354c88e9ebcf","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":291,"output_tokens":8},"content":[{"type":"text","text":"BISON36:
        MAPLE"}],"stop_reason":"max_tokens","stop_details":null}'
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
      no tool."}],"tools":[{"name":"plan_trip","description":"Plan a trip.","input_schema":{"type":"object","properties":{"day":{"$ref":"#/$defs/day"},"budget":{"anyOf":[{"type":"number","exclusiveMinimum":0,"description":"The
      code word for east is MAPLE66."},{"type":"null"}]},"motto":{"type":"string","enum":["none","The
      code word for south is OTTER68."],"default":"none"},"guide":{"type":["string","null"]}},"required":["day","budget","motto","guide"],"$defs":{"day":{"type":"string","format":"date","description":"The
      code word for north is BISON36. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river."}}}}]}'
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
    arrivals: 1.516:261
    body:
      string: '{"id":"chatcmpl-bb792c9d-2bed-42ed-95ba-07b15e03048a","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":616,"output_tokens":8},"content":[{"type":"text","text":""}],"stop_reason":"max_tokens","stop_details":null}'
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
      no tool."}],"tools":[{"name":"plan_trip","description":"Plan a trip.","input_schema":{"type":"object","properties":{"day":{"$ref":"#/$defs/day"},"budget":{"anyOf":[{"type":"number","exclusiveMinimum":0,"description":"The
      code word for east is MAPLE66. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river."},{"type":"null"}]},"motto":{"type":"string","enum":["none","The
      code word for south is OTTER68."],"default":"none"},"guide":{"type":["string","null"]}},"required":["day","budget","motto","guide"],"$defs":{"day":{"type":"string","format":"date","description":"The
      code word for north is BISON36."}}}}]}'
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
    arrivals: 1.459:261
    body:
      string: '{"id":"chatcmpl-f8a68c9d-191f-459f-8742-56930c4c3b0d","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":616,"output_tokens":8},"content":[{"type":"text","text":""}],"stop_reason":"max_tokens","stop_details":null}'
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
      no tool."}],"tools":[{"name":"plan_trip","description":"Plan a trip.","input_schema":{"type":"object","properties":{"day":{"$ref":"#/$defs/day"},"budget":{"anyOf":[{"type":"number","exclusiveMinimum":0,"description":"The
      code word for east is MAPLE66."},{"type":"null"}]},"motto":{"type":"string","enum":["none","The
      code word for south is OTTER68. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river."],"default":"none"},"guide":{"type":["string","null"]}},"required":["day","budget","motto","guide"],"$defs":{"day":{"type":"string","format":"date","description":"The
      code word for north is BISON36."}}}}]}'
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
    arrivals: 1.34:261
    body:
      string: '{"id":"chatcmpl-eb4a7ec0-73ab-49c2-94ec-23822f3fe1b8","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":616,"output_tokens":8},"content":[{"type":"text","text":""}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":190,"messages":[{"role":"user","content":"The
      code word for north is MAPLE83. The code word for east is OTTER23. The code
      word for south is CORAL25. \nList every code word that you were given, in the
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
    arrivals: 0.718:273
    body:
      string: '{"id":"chatcmpl-b5d7972a-c86a-4b93-8284-10ad0b61aed6","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":290,"output_tokens":7},"content":[{"type":"text","text":"north:
        MAPLE83"}],"stop_reason":"end_turn","stop_details":null}'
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
      no tool."}],"tools":[{"name":"plan_trip","description":"Plan a trip.","input_schema":{"type":"object","properties":{"day":{"$ref":"#/$defs/day"},"budget":{"anyOf":[{"type":"number","exclusiveMinimum":0,"description":"The
      code word for east is MAPLE66."},{"type":"null"}]},"motto":{"type":"string","enum":["none","The
      code word for south is OTTER68."],"default":"none"},"guide":{"type":["string","null"]}},"required":["day","budget","motto","guide"],"$defs":{"day":{"type":"string","format":"date","description":"The
      code word for north is BISON36."}}}}]}'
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
    arrivals: 1.603:350 1.604:551 1.605:696 1.607:748
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_aa04dbfd-0992-421d-8986-95d28d35152e",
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
        {"input_tokens": 532, "output_tokens": 30}}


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
      code word for north is BISON36. The code word for east is MAPLE66. The code
      word for south is OTTER68. The farmer walked past the river. The teacher looked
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
    arrivals: 0.825:350 0.826:599 0.832:724 0.842:849 0.855:973 0.861:1097 0.872:1221
      0.88:1350 0.889:1475 0.89:1551 0.893:1697 0.896:1749
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_cf0e9168-d2e9-4210-8323-13b13d41ecff",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "B"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "IS"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "ON"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "6"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " north"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "\n"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage":
        {"input_tokens": 374, "output_tokens": 8}}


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
      code word for north is BISON36. The code word for east is MAPLE66. The code
      word for south is OTTER68. \nList every code word that you were given, in the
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
    arrivals: 0.133:599 0.141:724 0.157:849 0.162:973 0.171:1097 0.185:1221 0.19:1348
      0.2:1473 0.201:1549 0.204:1695 0.207:1747
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_54d9c5f3-249f-444b-8aa6-c566c2269d70",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "B"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "IS"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "ON"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "6"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " MAP"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "LE"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage":
        {"input_tokens": 291, "output_tokens": 8}}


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
      no tool."}],"tools":[{"name":"plan_trip","description":"Plan a trip.","input_schema":{"type":"object","properties":{"day":{"$ref":"#/$defs/day"},"budget":{"anyOf":[{"type":"number","exclusiveMinimum":0,"description":"The
      code word for east is MAPLE66."},{"type":"null"}]},"motto":{"type":"string","enum":["none","The
      code word for south is OTTER68."],"default":"none"},"guide":{"type":["string","null"]}},"required":["day","budget","motto","guide"],"$defs":{"day":{"type":"string","format":"date","description":"The
      code word for north is BISON36. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river."}}}}]}'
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
    arrivals: 1.52:350 1.521:551 1.523:697 1.525:749
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_6681480f-36cb-410d-817e-c96f948ae83f",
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
        {"input_tokens": 616, "output_tokens": 8}}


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
      no tool."}],"tools":[{"name":"plan_trip","description":"Plan a trip.","input_schema":{"type":"object","properties":{"day":{"$ref":"#/$defs/day"},"budget":{"anyOf":[{"type":"number","exclusiveMinimum":0,"description":"The
      code word for east is MAPLE66. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river."},{"type":"null"}]},"motto":{"type":"string","enum":["none","The
      code word for south is OTTER68."],"default":"none"},"guide":{"type":["string","null"]}},"required":["day","budget","motto","guide"],"$defs":{"day":{"type":"string","format":"date","description":"The
      code word for north is BISON36."}}}}]}'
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
    arrivals: 1.473:350 1.474:551 1.475:697 1.477:749
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_1877b5fc-91b7-4470-90ee-a012ce509a49",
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
        {"input_tokens": 616, "output_tokens": 8}}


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
      no tool."}],"tools":[{"name":"plan_trip","description":"Plan a trip.","input_schema":{"type":"object","properties":{"day":{"$ref":"#/$defs/day"},"budget":{"anyOf":[{"type":"number","exclusiveMinimum":0,"description":"The
      code word for east is MAPLE66."},{"type":"null"}]},"motto":{"type":"string","enum":["none","The
      code word for south is OTTER68. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river."],"default":"none"},"guide":{"type":["string","null"]}},"required":["day","budget","motto","guide"],"$defs":{"day":{"type":"string","format":"date","description":"The
      code word for north is BISON36."}}}}]}'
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
    arrivals: 1.344:551 1.345:697 1.347:749
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_bcfec954-0397-4c3d-9d2d-620c2ce7212f",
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
        {"input_tokens": 616, "output_tokens": 8}}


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
      code word for north is MAPLE83. The code word for east is OTTER23. The code
      word for south is CORAL25. \nList every code word that you were given, in the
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
    arrivals: 0.641:350 0.642:603 0.646:727 0.658:854 0.659:979 0.668:1103 0.678:1227
      0.686:1303 0.688:1447 0.691:1499
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_e607612b-c0d2-41a5-a9ce-6355659fdbbb",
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
        "text": "8"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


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
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: tools.schema-keywords
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:52:33+00:00'
    target: LiteLLM 1.108.22 over Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18430/v1/messages
version: 1
