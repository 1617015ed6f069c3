interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Look
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}},{"type":"tool_use","id":"toolu_01south","name":"lookup","input":{"label":"south"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"Code
      word: CEDAR49."},{"type":"tool_result","tool_use_id":"toolu_01east","content":"Code
      word: PEARL78."},{"type":"tool_result","tool_use_id":"toolu_01south","content":"Code
      word: LOTUS45."}]}],"tools":[{"name":"lookup","description":"Look up what is
      stored under a label.","input_schema":{"type":"object","properties":{"label":{"type":"string"}},"required":["label"]}}]}'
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
    arrivals: 2.297:508
    body:
      string: '{"id":"chatcmpl-2ce6f4bb-2d60-49e6-a036-fcb514170e94","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":549,"output_tokens":74},"content":[{"type":"text","text":""},{"type":"tool_use","id":"call_w45zy9as","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"call_dvyzy0ik","name":"lookup","input":{"label":"east"}},{"type":"tool_use","id":"call_ow3nb4bf","name":"lookup","input":{"label":"south"}}],"stop_reason":"tool_use","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"The
      code word for north is CEDAR49. The code word for east is PEARL78. The code
      word for south is LOTUS45. The farmer walked past the river. The teacher looked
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
    arrivals: 1.049:274
    body:
      string: '{"id":"chatcmpl-4e866282-a36d-4614-976c-57849fa42a64","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":376,"output_tokens":8},"content":[{"type":"text","text":"CEDAR49:
        PEAR"}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"The
      code word for north is CEDAR49. The code word for east is PEARL78. The code
      word for south is LOTUS45. \nList every code word that you were given, in the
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
    arrivals: 0.226:274
    body:
      string: '{"id":"chatcmpl-5136bd76-c89c-47c0-ac69-0ddb9d20d3e0","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":293,"output_tokens":8},"content":[{"type":"text","text":"CEDAR49:
        PEAR"}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"Look
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}},{"type":"tool_use","id":"toolu_01south","name":"lookup","input":{"label":"south"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"Code
      word: CEDAR49. The farmer walked past the river. The teacher looked at the garden.
      The child came to the market. The doctor stood near the bridge. The sailor waited
      by the school. The driver walked past the forest. The baker looked at the house.
      The farmer came to the field. The teacher stood near the road. The child waited
      by the hill. The doctor walked past the lake. The sailor looked at the river."},{"type":"tool_result","tool_use_id":"toolu_01east","content":"Code
      word: PEARL78."},{"type":"tool_result","tool_use_id":"toolu_01south","content":"Code
      word: LOTUS45."}]}],"tools":[{"name":"lookup","description":"Look up what is
      stored under a label.","input_schema":{"type":"object","properties":{"label":{"type":"string"}},"required":["label"]}}]}'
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
    arrivals: 1.814:261
    body:
      string: '{"id":"chatcmpl-e7d01bde-519d-4fb4-9211-04e0bc2ea3b9","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":633,"output_tokens":8},"content":[{"type":"text","text":""}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"Look
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}},{"type":"tool_use","id":"toolu_01south","name":"lookup","input":{"label":"south"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"Code
      word: CEDAR49."},{"type":"tool_result","tool_use_id":"toolu_01east","content":"Code
      word: PEARL78. The farmer walked past the river. The teacher looked at the garden.
      The child came to the market. The doctor stood near the bridge. The sailor waited
      by the school. The driver walked past the forest. The baker looked at the house.
      The farmer came to the field. The teacher stood near the road. The child waited
      by the hill. The doctor walked past the lake. The sailor looked at the river."},{"type":"tool_result","tool_use_id":"toolu_01south","content":"Code
      word: LOTUS45."}]}],"tools":[{"name":"lookup","description":"Look up what is
      stored under a label.","input_schema":{"type":"object","properties":{"label":{"type":"string"}},"required":["label"]}}]}'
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
    arrivals: 0.495:261
    body:
      string: '{"id":"chatcmpl-a58cf6b7-9e71-4135-9076-eb308fee8631","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":633,"output_tokens":8},"content":[{"type":"text","text":""}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"Look
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}},{"type":"tool_use","id":"toolu_01south","name":"lookup","input":{"label":"south"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"Code
      word: CEDAR49."},{"type":"tool_result","tool_use_id":"toolu_01east","content":"Code
      word: PEARL78."},{"type":"tool_result","tool_use_id":"toolu_01south","content":"Code
      word: LOTUS45. The farmer walked past the river. The teacher looked at the garden.
      The child came to the market. The doctor stood near the bridge. The sailor waited
      by the school. The driver walked past the forest. The baker looked at the house.
      The farmer came to the field. The teacher stood near the road. The child waited
      by the hill. The doctor walked past the lake. The sailor looked at the river."}]}],"tools":[{"name":"lookup","description":"Look
      up what is stored under a label.","input_schema":{"type":"object","properties":{"label":{"type":"string"}},"required":["label"]}}]}'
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
    arrivals: 0.431:261
    body:
      string: '{"id":"chatcmpl-0e3d965a-d536-4a6c-a729-9dd7c88c8fc5","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":633,"output_tokens":8},"content":[{"type":"text","text":""}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Look
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}},{"type":"tool_use","id":"toolu_01south","name":"lookup","input":{"label":"south"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"Code
      word: CEDAR49."},{"type":"tool_result","tool_use_id":"toolu_01east","content":"Code
      word: PEARL78."},{"type":"tool_result","tool_use_id":"toolu_01south","content":"Code
      word: LOTUS45."}]}],"tools":[{"name":"lookup","description":"Look up what is
      stored under a label.","input_schema":{"type":"object","properties":{"label":{"type":"string"}},"required":["label"]}}]}'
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
    arrivals: 0.31:350 0.318:521 0.326:679 0.549:755 0.55:1083 0.791:1159 0.792:1488
      0.848:1564 0.855:1709 0.858:1761
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_dcc75a1f-7072-4ac9-9aaa-7de78b536383",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "tool_use", "id": "call_f6faksc2", "name": "lookup", "input": {}}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta",
        "partial_json": "{\"label\":\"north\"}"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: content_block_start

        data: {"type": "content_block_start", "index": 1, "content_block": {"type":
        "tool_use", "id": "call_zb6g532r", "name": "lookup", "input": {}}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 1, "delta": {"type": "input_json_delta",
        "partial_json": "{\"label\":\"east\"}"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 1}


        event: content_block_start

        data: {"type": "content_block_start", "index": 2, "content_block": {"type":
        "tool_use", "id": "call_c38o6jpy", "name": "lookup", "input": {}}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 2, "delta": {"type": "input_json_delta",
        "partial_json": "{\"label\":\"south\"}"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 2}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage":
        {"input_tokens": 549, "output_tokens": 74}}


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
      code word for north is CEDAR49. The code word for east is PEARL78. The code
      word for south is LOTUS45. The farmer walked past the river. The teacher looked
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
    arrivals: 0.941:350 0.946:599 0.95:724 0.96:849 0.975:973 0.984:1097 0.996:1221
      1.006:1347 1.014:1548 1.017:1694 1.02:1746
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_e24751a6-e954-44d3-9de7-db430288ee71",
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
        "text": "4"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " PE"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "AR"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage":
        {"input_tokens": 376, "output_tokens": 8}}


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
      code word for north is CEDAR49. The code word for east is PEARL78. The code
      word for south is LOTUS45. \nList every code word that you were given, in the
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
    arrivals: 0.15:350 0.152:724 0.163:849 0.175:973 0.183:1097 0.195:1221 0.207:1347
      0.213:1472 0.214:1548 0.217:1694 0.221:1746
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_17845c00-254d-4276-a8c2-e56a7da6c67c",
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
        "text": "4"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " PE"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "AR"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage":
        {"input_tokens": 293, "output_tokens": 8}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":8,"messages":[{"role":"user","content":"Look
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}},{"type":"tool_use","id":"toolu_01south","name":"lookup","input":{"label":"south"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"Code
      word: CEDAR49. The farmer walked past the river. The teacher looked at the garden.
      The child came to the market. The doctor stood near the bridge. The sailor waited
      by the school. The driver walked past the forest. The baker looked at the house.
      The farmer came to the field. The teacher stood near the road. The child waited
      by the hill. The doctor walked past the lake. The sailor looked at the river."},{"type":"tool_result","tool_use_id":"toolu_01east","content":"Code
      word: PEARL78."},{"type":"tool_result","tool_use_id":"toolu_01south","content":"Code
      word: LOTUS45."}]}],"tools":[{"name":"lookup","description":"Look up what is
      stored under a label.","input_schema":{"type":"object","properties":{"label":{"type":"string"}},"required":["label"]}}]}'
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
    arrivals: 1.778:350 1.779:475 1.78:551 1.781:697 1.784:749
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_bb2f4ce0-634f-4a87-85ac-508ca8f1385e",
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
        {"input_tokens": 633, "output_tokens": 8}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":8,"messages":[{"role":"user","content":"Look
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}},{"type":"tool_use","id":"toolu_01south","name":"lookup","input":{"label":"south"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"Code
      word: CEDAR49."},{"type":"tool_result","tool_use_id":"toolu_01east","content":"Code
      word: PEARL78. The farmer walked past the river. The teacher looked at the garden.
      The child came to the market. The doctor stood near the bridge. The sailor waited
      by the school. The driver walked past the forest. The baker looked at the house.
      The farmer came to the field. The teacher stood near the road. The child waited
      by the hill. The doctor walked past the lake. The sailor looked at the river."},{"type":"tool_result","tool_use_id":"toolu_01south","content":"Code
      word: LOTUS45."}]}],"tools":[{"name":"lookup","description":"Look up what is
      stored under a label.","input_schema":{"type":"object","properties":{"label":{"type":"string"}},"required":["label"]}}]}'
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
    arrivals: 0.447:350 0.448:551 0.449:697 0.452:749
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_be643d65-82c5-4936-bc50-ac3bb72e5a3b",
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
        {"input_tokens": 633, "output_tokens": 8}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":8,"messages":[{"role":"user","content":"Look
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}},{"type":"tool_use","id":"toolu_01south","name":"lookup","input":{"label":"south"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"Code
      word: CEDAR49."},{"type":"tool_result","tool_use_id":"toolu_01east","content":"Code
      word: PEARL78."},{"type":"tool_result","tool_use_id":"toolu_01south","content":"Code
      word: LOTUS45. The farmer walked past the river. The teacher looked at the garden.
      The child came to the market. The doctor stood near the bridge. The sailor waited
      by the school. The driver walked past the forest. The baker looked at the house.
      The farmer came to the field. The teacher stood near the road. The child waited
      by the hill. The doctor walked past the lake. The sailor looked at the river."}]}],"tools":[{"name":"lookup","description":"Look
      up what is stored under a label.","input_schema":{"type":"object","properties":{"label":{"type":"string"}},"required":["label"]}}]}'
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
    arrivals: 0.414:551 0.416:697 0.419:749
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_f647dd8e-180a-400e-ac88-0fd24ad65e60",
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
        {"input_tokens": 633, "output_tokens": 8}}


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
    case: tool-result.several
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T14:02:02+00:00'
    target: LiteLLM 1.108.22 over Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18430/v1/messages
version: 1
