interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Look
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"0usajhl5","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2x","name":"lookup","input":{"label":"east"}},{"type":"tool_use","id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2y","name":"lookup","input":{"label":"south"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"0usajhl5","content":"Code
      word: CORAL35."},{"type":"tool_result","tool_use_id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2x","content":"Code
      word: EMBER21."},{"type":"tool_result","tool_use_id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2y","content":"Code
      word: TULIP73."}]}],"tools":[{"name":"lookup","description":"Look up what is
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
    arrivals: 1.337:508
    body:
      string: '{"id":"chatcmpl-f24f435a-a0e4-4d94-8ceb-5719ba21126d","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":547,"output_tokens":74},"content":[{"type":"text","text":""},{"type":"tool_use","id":"call_44pabt3z","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"call_4a703ep1","name":"lookup","input":{"label":"east"}},{"type":"tool_use","id":"call_fdo93g58","name":"lookup","input":{"label":"south"}}],"stop_reason":"tool_use","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"The
      code word for north is CORAL35. The code word for east is EMBER21. The code
      word for south is TULIP73. The farmer walked past the river. The teacher looked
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
    arrivals: 1.094:278
    body:
      string: '{"id":"chatcmpl-f86bc475-5854-4cae-a5a0-8536664cc9a9","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":374,"output_tokens":8},"content":[{"type":"text","text":"CORAL35:
        East\nEM"}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"The
      code word for north is CORAL35. The code word for east is EMBER21. The code
      word for south is TULIP73. \nList every code word that you were given, in the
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
    arrivals: 0.288:276
    body:
      string: '{"id":"chatcmpl-77b59ffd-4e1a-455f-8eb9-6151e66b4832","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":291,"output_tokens":8},"content":[{"type":"text","text":"CORAL35:
        EMBER2"}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"Look
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"0usajhl5","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2x","name":"lookup","input":{"label":"east"}},{"type":"tool_use","id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2y","name":"lookup","input":{"label":"south"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"0usajhl5","content":"Code
      word: CORAL35. The farmer walked past the river. The teacher looked at the garden.
      The child came to the market. The doctor stood near the bridge. The sailor waited
      by the school. The driver walked past the forest. The baker looked at the house.
      The farmer came to the field. The teacher stood near the road. The child waited
      by the hill. The doctor walked past the lake. The sailor looked at the river."},{"type":"tool_result","tool_use_id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2x","content":"Code
      word: EMBER21."},{"type":"tool_result","tool_use_id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2y","content":"Code
      word: TULIP73."}]}],"tools":[{"name":"lookup","description":"Look up what is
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
    arrivals: 1.896:261
    body:
      string: '{"id":"chatcmpl-9fa032b8-6239-4d94-b37d-f0c05c75defa","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":631,"output_tokens":8},"content":[{"type":"text","text":""}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"Look
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"0usajhl5","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2x","name":"lookup","input":{"label":"east"}},{"type":"tool_use","id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2y","name":"lookup","input":{"label":"south"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"0usajhl5","content":"Code
      word: CORAL35."},{"type":"tool_result","tool_use_id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2x","content":"Code
      word: EMBER21. The farmer walked past the river. The teacher looked at the garden.
      The child came to the market. The doctor stood near the bridge. The sailor waited
      by the school. The driver walked past the forest. The baker looked at the house.
      The farmer came to the field. The teacher stood near the road. The child waited
      by the hill. The doctor walked past the lake. The sailor looked at the river."},{"type":"tool_result","tool_use_id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2y","content":"Code
      word: TULIP73."}]}],"tools":[{"name":"lookup","description":"Look up what is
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
    arrivals: 0.484:261
    body:
      string: '{"id":"chatcmpl-e4a51f75-5751-4c05-b607-ad70ba61c509","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":631,"output_tokens":8},"content":[{"type":"text","text":""}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"Look
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"0usajhl5","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2x","name":"lookup","input":{"label":"east"}},{"type":"tool_use","id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2y","name":"lookup","input":{"label":"south"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"0usajhl5","content":"Code
      word: CORAL35."},{"type":"tool_result","tool_use_id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2x","content":"Code
      word: EMBER21."},{"type":"tool_result","tool_use_id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2y","content":"Code
      word: TULIP73. The farmer walked past the river. The teacher looked at the garden.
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
    arrivals: 0.437:276
    body:
      string: '{"id":"chatcmpl-808910f3-fccb-482b-9dcf-097ab71797dd","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":631,"output_tokens":8},"content":[{"type":"text","text":"CORAL35,
        EMBER2"}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Look
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"0usajhl5","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2x","name":"lookup","input":{"label":"east"}},{"type":"tool_use","id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2y","name":"lookup","input":{"label":"south"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"0usajhl5","content":"Code
      word: CORAL35."},{"type":"tool_result","tool_use_id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2x","content":"Code
      word: EMBER21."},{"type":"tool_result","tool_use_id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2y","content":"Code
      word: TULIP73."}]}],"tools":[{"name":"lookup","description":"Look up what is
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
    arrivals: 0.321:679 0.578:1083 0.847:1159 0.848:1488 0.911:1564 0.915:1709 0.919:1761
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_eca9bd0a-ed1f-4c02-87a0-155856ddc134",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "tool_use", "id": "call_6s2pvsvh", "name": "lookup", "input": {}}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta",
        "partial_json": "{\"label\":\"north\"}"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: content_block_start

        data: {"type": "content_block_start", "index": 1, "content_block": {"type":
        "tool_use", "id": "call_h6dqozzr", "name": "lookup", "input": {}}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 1, "delta": {"type": "input_json_delta",
        "partial_json": "{\"label\":\"east\"}"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 1}


        event: content_block_start

        data: {"type": "content_block_start", "index": 2, "content_block": {"type":
        "tool_use", "id": "call_78xffhhq", "name": "lookup", "input": {}}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 2, "delta": {"type": "input_json_delta",
        "partial_json": "{\"label\":\"south\"}"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 2}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage":
        {"input_tokens": 547, "output_tokens": 74}}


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
      code word for north is CORAL35. The code word for east is EMBER21. The code
      word for south is TULIP73. The farmer walked past the river. The teacher looked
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
    arrivals: 0.964:350 0.969:601 0.971:726 0.983:850 0.994:974 1.005:1098 1.016:1226
      1.03:1351 1.037:1476 1.039:1552 1.041:1698 1.048:1750
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_9ef874ea-6fb2-4d5a-8410-628495fb8869",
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
        "text": "3"}}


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
        "text": "EM"}}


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
      code word for north is CORAL35. The code word for east is EMBER21. The code
      word for south is TULIP73. \nList every code word that you were given, in the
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
    arrivals: 0.156:601 0.161:726 0.172:850 0.188:974 0.199:1098 0.212:1224 0.218:1350
      0.232:1474 0.233:1550 0.236:1696 0.24:1748
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_9b50dfa4-27be-4ddf-905c-d8244eca24f9",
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
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "5"}}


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
        "text": "2"}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":8,"messages":[{"role":"user","content":"Look
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"0usajhl5","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2x","name":"lookup","input":{"label":"east"}},{"type":"tool_use","id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2y","name":"lookup","input":{"label":"south"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"0usajhl5","content":"Code
      word: CORAL35. The farmer walked past the river. The teacher looked at the garden.
      The child came to the market. The doctor stood near the bridge. The sailor waited
      by the school. The driver walked past the forest. The baker looked at the house.
      The farmer came to the field. The teacher stood near the road. The child waited
      by the hill. The doctor walked past the lake. The sailor looked at the river."},{"type":"tool_result","tool_use_id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2x","content":"Code
      word: EMBER21."},{"type":"tool_result","tool_use_id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2y","content":"Code
      word: TULIP73."}]}],"tools":[{"name":"lookup","description":"Look up what is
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
    arrivals: 1.856:350 1.858:551 1.86:697 1.862:749
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_fcc93696-db5f-43ea-bfce-3454369ba83b",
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
        {"input_tokens": 631, "output_tokens": 8}}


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
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"0usajhl5","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2x","name":"lookup","input":{"label":"east"}},{"type":"tool_use","id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2y","name":"lookup","input":{"label":"south"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"0usajhl5","content":"Code
      word: CORAL35."},{"type":"tool_result","tool_use_id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2x","content":"Code
      word: EMBER21. The farmer walked past the river. The teacher looked at the garden.
      The child came to the market. The doctor stood near the bridge. The sailor waited
      by the school. The driver walked past the forest. The baker looked at the house.
      The farmer came to the field. The teacher stood near the road. The child waited
      by the hill. The doctor walked past the lake. The sailor looked at the river."},{"type":"tool_result","tool_use_id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2y","content":"Code
      word: TULIP73."}]}],"tools":[{"name":"lookup","description":"Look up what is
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
    arrivals: 0.441:350 0.443:551 0.445:697 0.448:749
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_d5de4336-e3c5-400d-bf59-e213e1503f03",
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
        {"input_tokens": 631, "output_tokens": 8}}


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
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"0usajhl5","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2x","name":"lookup","input":{"label":"east"}},{"type":"tool_use","id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2y","name":"lookup","input":{"label":"south"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"0usajhl5","content":"Code
      word: CORAL35."},{"type":"tool_result","tool_use_id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2x","content":"Code
      word: EMBER21."},{"type":"tool_result","tool_use_id":"call-a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2a1B2y","content":"Code
      word: TULIP73. The farmer walked past the river. The teacher looked at the garden.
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
    arrivals: 0.352:601 0.358:726 0.37:850 0.379:974 0.394:1098 0.406:1224 0.415:1350
      0.422:1474 0.423:1550 0.426:1696 0.43:1748
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_f718ebe7-82f1-44ab-bef4-f29065d7a8f0",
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
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "5"}}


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
        "text": "2"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage":
        {"input_tokens": 631, "output_tokens": 8}}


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
    case: tool-history.foreign-ids
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T14:02:51+00:00'
    target: LiteLLM 1.108.22 over Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18430/v1/messages
version: 1
