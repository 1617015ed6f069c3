interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Look
      them up."},{"role":"assistant","content":[{"type":"text","text":"The code word
      for up is EMBER42."},{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north","remark":"The
      code word for down is TULIP89."}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"The
      code word for north is RAVEN27."}]},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01east","content":"The
      code word for east is AMBER44."}]},{"role":"assistant","content":"Done."},{"role":"user","content":"List
      every code word in our conversation, your own tool input included, one per line,
      as `label: word`."}],"tools":[{"name":"lookup","description":"Look up what is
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
    arrivals: 1.05:390
    body:
      string: '{"id":"chatcmpl-6f7c4368-27ef-4aa1-a0d9-fc6df27fbe91","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":566,"output_tokens":41},"content":[{"type":"text","text":""},{"type":"tool_use","id":"call_smhm57lv","name":"lookup","input":{"label":"north","remark":"The
        code word for north is RAVEN27."}}],"stop_reason":"tool_use","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"The
      code word for up is EMBER42. The code word for down is TULIP89. The code word
      for north is RAVEN27. The code word for east is AMBER44. The farmer walked past
      the river. The teacher looked at the garden. The child came to the market. The
      doctor stood near the bridge. The sailor waited by the school. The driver walked
      past the forest. The baker looked at the house. The farmer came to the field.
      The teacher stood near the road. The child waited by the hill. The doctor walked
      past the lake. The sailor looked at the river.\nList every code word that you
      were given, in the order given, one per line, as `label: word`."}]}'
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
    arrivals: 1.278:275
    body:
      string: '{"id":"chatcmpl-fa6c9876-1d34-42d2-8d0f-8dd465753591","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":386,"output_tokens":8},"content":[{"type":"text","text":"EMBER42:
        up\nT"}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"The
      code word for up is EMBER42. The code word for down is TULIP89. The code word
      for north is RAVEN27. The code word for east is AMBER44. \nList every code word
      that you were given, in the order given, one per line, as `label: word`."}]}'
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
    arrivals: 0.283:275
    body:
      string: '{"id":"chatcmpl-9815a468-ef85-4d7d-b9e8-f7d614045332","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":303,"output_tokens":8},"content":[{"type":"text","text":"EMBER42:
        TULIP"}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"Look
      them up."},{"role":"assistant","content":[{"type":"text","text":"The code word
      for up is EMBER42. The farmer walked past the river. The teacher looked at the
      garden. The child came to the market. The doctor stood near the bridge. The
      sailor waited by the school. The driver walked past the forest. The baker looked
      at the house. The farmer came to the field. The teacher stood near the road.
      The child waited by the hill. The doctor walked past the lake. The sailor looked
      at the river."},{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north","remark":"The
      code word for down is TULIP89."}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"The
      code word for north is RAVEN27."}]},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01east","content":"The
      code word for east is AMBER44."}]},{"role":"assistant","content":"Done."},{"role":"user","content":"List
      every code word in our conversation, your own tool input included, one per line,
      as `label: word`."}],"tools":[{"name":"lookup","description":"Look up what is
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
    arrivals: 2.163:261
    body:
      string: '{"id":"chatcmpl-dc62cd6d-15cb-4a6b-a43d-ecfb3422478f","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":650,"output_tokens":8},"content":[{"type":"text","text":""}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"Look
      them up."},{"role":"assistant","content":[{"type":"text","text":"The code word
      for up is EMBER42."},{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north","remark":"The
      code word for down is TULIP89. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river."}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"The
      code word for north is RAVEN27."}]},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01east","content":"The
      code word for east is AMBER44."}]},{"role":"assistant","content":"Done."},{"role":"user","content":"List
      every code word in our conversation, your own tool input included, one per line,
      as `label: word`."}],"tools":[{"name":"lookup","description":"Look up what is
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
    arrivals: 0.812:261
    body:
      string: '{"id":"chatcmpl-c76823c9-d9ba-4890-8f68-564ceec0a467","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":650,"output_tokens":8},"content":[{"type":"text","text":""}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"Look
      them up."},{"role":"assistant","content":[{"type":"text","text":"The code word
      for up is EMBER42."},{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north","remark":"The
      code word for down is TULIP89."}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"The
      code word for north is RAVEN27. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river."}]},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01east","content":"The
      code word for east is AMBER44."}]},{"role":"assistant","content":"Done."},{"role":"user","content":"List
      every code word in our conversation, your own tool input included, one per line,
      as `label: word`."}],"tools":[{"name":"lookup","description":"Look up what is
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
    arrivals: 0.72:261
    body:
      string: '{"id":"chatcmpl-b2de20a4-d6fd-4be0-a5d1-98094c07c3f6","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":650,"output_tokens":8},"content":[{"type":"text","text":""}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"Look
      them up."},{"role":"assistant","content":[{"type":"text","text":"The code word
      for up is EMBER42."},{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north","remark":"The
      code word for down is TULIP89."}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"The
      code word for north is RAVEN27."}]},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01east","content":"The
      code word for east is AMBER44. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river."}]},{"role":"assistant","content":"Done."},{"role":"user","content":"List
      every code word in our conversation, your own tool input included, one per line,
      as `label: word`."}],"tools":[{"name":"lookup","description":"Look up what is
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
    arrivals: 0.614:261
    body:
      string: '{"id":"chatcmpl-0fc0e961-9d46-43dc-99ed-bd207b33286c","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":650,"output_tokens":8},"content":[{"type":"text","text":""}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Look
      them up."},{"role":"assistant","content":[{"type":"text","text":"The code word
      for up is EMBER42."},{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north","remark":"The
      code word for down is TULIP89."}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"The
      code word for north is RAVEN27."}]},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01east","content":"The
      code word for east is AMBER44."}]},{"role":"assistant","content":"Done."},{"role":"user","content":"List
      every code word in our conversation, your own tool input included, one per line,
      as `label: word`."}],"tools":[{"name":"lookup","description":"Look up what is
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
    arrivals: 0.613:730 0.68:806 0.683:951 0.687:1003
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_b2df3c0a-3f12-4136-a239-6134e6e9ec2c",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "tool_use", "id": "call_8ce000u0", "name": "lookup", "input": {}}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta",
        "partial_json": "{\"label\":\"north\",\"remark\":\"The code word for north
        is RAVEN27.\"}"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage":
        {"input_tokens": 566, "output_tokens": 41}}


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
      code word for up is EMBER42. The code word for down is TULIP89. The code word
      for north is RAVEN27. The code word for east is AMBER44. The farmer walked past
      the river. The teacher looked at the garden. The child came to the market. The
      doctor stood near the bridge. The sailor waited by the school. The driver walked
      past the forest. The baker looked at the house. The farmer came to the field.
      The teacher stood near the road. The child waited by the hill. The doctor walked
      past the lake. The sailor looked at the river.\nList every code word that you
      were given, in the order given, one per line, as `label: word`."}]}'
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
    arrivals: 1.043:350 1.044:600 1.061:726 1.077:850 1.085:974 1.096:1098 1.109:1224
      1.129:1349 1.132:1473 1.133:1549 1.137:1695 1.141:1747
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_b1a36606-af41-4ca2-bc7f-2075daede509",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "EM"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "BER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "4"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "2"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " up"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "\n"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "T"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage":
        {"input_tokens": 386, "output_tokens": 8}}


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
      code word for up is EMBER42. The code word for down is TULIP89. The code word
      for north is RAVEN27. The code word for east is AMBER44. \nList every code word
      that you were given, in the order given, one per line, as `label: word`."}]}'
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
    arrivals: 0.161:600 0.173:726 0.182:850 0.194:974 0.206:1098 0.219:1223 0.231:1348
      0.244:1473 0.245:1549 0.249:1695 0.253:1747
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_a67ba84f-b4cd-4a02-b770-5c744c646455",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "EM"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "BER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "4"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "2"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " T"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "UL"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "IP"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage":
        {"input_tokens": 303, "output_tokens": 8}}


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
      them up."},{"role":"assistant","content":[{"type":"text","text":"The code word
      for up is EMBER42. The farmer walked past the river. The teacher looked at the
      garden. The child came to the market. The doctor stood near the bridge. The
      sailor waited by the school. The driver walked past the forest. The baker looked
      at the house. The farmer came to the field. The teacher stood near the road.
      The child waited by the hill. The doctor walked past the lake. The sailor looked
      at the river."},{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north","remark":"The
      code word for down is TULIP89."}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"The
      code word for north is RAVEN27."}]},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01east","content":"The
      code word for east is AMBER44."}]},{"role":"assistant","content":"Done."},{"role":"user","content":"List
      every code word in our conversation, your own tool input included, one per line,
      as `label: word`."}],"tools":[{"name":"lookup","description":"Look up what is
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
    arrivals: 2.01:350 2.012:551 2.014:697 2.017:749
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_1f6443a9-e906-41b8-9c10-bb866f1bc604",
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
        {"input_tokens": 650, "output_tokens": 8}}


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
      them up."},{"role":"assistant","content":[{"type":"text","text":"The code word
      for up is EMBER42."},{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north","remark":"The
      code word for down is TULIP89. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river."}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"The
      code word for north is RAVEN27."}]},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01east","content":"The
      code word for east is AMBER44."}]},{"role":"assistant","content":"Done."},{"role":"user","content":"List
      every code word in our conversation, your own tool input included, one per line,
      as `label: word`."}],"tools":[{"name":"lookup","description":"Look up what is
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
    arrivals: 0.814:551 0.816:697 0.82:749
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_783efb20-309b-46e5-9579-9880d68b0d26",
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
        {"input_tokens": 650, "output_tokens": 8}}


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
      them up."},{"role":"assistant","content":[{"type":"text","text":"The code word
      for up is EMBER42."},{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north","remark":"The
      code word for down is TULIP89."}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"The
      code word for north is RAVEN27. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river."}]},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01east","content":"The
      code word for east is AMBER44."}]},{"role":"assistant","content":"Done."},{"role":"user","content":"List
      every code word in our conversation, your own tool input included, one per line,
      as `label: word`."}],"tools":[{"name":"lookup","description":"Look up what is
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
    arrivals: 0.752:350 0.754:551 0.757:697 0.762:749
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_2bedf890-6cd8-4cd3-b780-954d08f11dd4",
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
        {"input_tokens": 650, "output_tokens": 8}}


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
      them up."},{"role":"assistant","content":[{"type":"text","text":"The code word
      for up is EMBER42."},{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north","remark":"The
      code word for down is TULIP89."}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"The
      code word for north is RAVEN27."}]},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01east","content":"The
      code word for east is AMBER44. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river."}]},{"role":"assistant","content":"Done."},{"role":"user","content":"List
      every code word in our conversation, your own tool input included, one per line,
      as `label: word`."}],"tools":[{"name":"lookup","description":"Look up what is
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
    arrivals: 0.892:551 0.895:697 0.898:749
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_7edf5b09-9999-411a-81a1-9b61f0966beb",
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
        {"input_tokens": 650, "output_tokens": 8}}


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
    case: tool-history.rounds
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T14:02:40+00:00'
    target: LiteLLM 1.108.22 over Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18430/v1/messages
version: 1
