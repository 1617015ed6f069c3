interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Look
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"The
      code word for north is BISON99."},{"type":"tool_result","tool_use_id":"toolu_01east","content":"The
      code word for east is MAPLE10."},{"type":"text","text":"The code word for up
      is OTTER33.\nLook them up. List every code word that you then have, one per
      line, as `label: word`."}]}],"tools":[{"name":"lookup","description":"Look up
      what is stored under a label.","input_schema":{"type":"object","properties":{"label":{"type":"string"}},"required":["label"]}}]}'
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
    arrivals: 0.722:342
    body:
      string: '{"id":"msg_748ce397c57fd59e65ebaef0","type":"message","role":"assistant","model":"smollm2","content":[{"type":"tool_use","id":"call_p4do8qfz","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"call_hmyaooeb","name":"lookup","input":{"label":"east"}}],"stop_reason":"tool_use","usage":{"input_tokens":556,"output_tokens":50}}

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
      code word for north is BISON99. The code word for east is MAPLE10. The code
      word for up is OTTER33. The farmer walked past the river. The teacher looked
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.984:220
    body:
      string: '{"id":"msg_33faceb85ebcd7f4b210f720","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"BISON99:
        north\n"}],"stop_reason":"max_tokens","usage":{"input_tokens":374,"output_tokens":8}}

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
      code word for north is BISON99. The code word for east is MAPLE10. The code
      word for up is OTTER33. \nList every code word that you were given, in the order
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.223:216
    body:
      string: '{"id":"msg_eb82f0a7ed80fb6a99c56f54","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"north:
        MAPLE10"}],"stop_reason":"end_turn","usage":{"input_tokens":291,"output_tokens":7}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"Look
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"The
      code word for north is BISON99. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river."},{"type":"tool_result","tool_use_id":"toolu_01east","content":"The
      code word for east is MAPLE10."},{"type":"text","text":"The code word for up
      is OTTER33.\nLook them up. List every code word that you then have, one per
      line, as `label: word`."}]}],"tools":[{"name":"lookup","description":"Look up
      what is stored under a label.","input_schema":{"type":"object","properties":{"label":{"type":"string"}},"required":["label"]}}]}'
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
    arrivals: 1.823:181
    body:
      string: '{"id":"msg_57a1a2cecf909f067cf1037f","type":"message","role":"assistant","model":"smollm2","content":null,"stop_reason":"max_tokens","usage":{"input_tokens":640,"output_tokens":8}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Look
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"The
      code word for north is BISON99."},{"type":"tool_result","tool_use_id":"toolu_01east","content":"The
      code word for east is MAPLE10."},{"type":"text","text":"The code word for up
      is OTTER33.\nLook them up. List every code word that you then have, one per
      line, as `label: word`."}]}],"tools":[{"name":"lookup","description":"Look up
      what is stored under a label.","input_schema":{"type":"object","properties":{"label":{"type":"string"}},"required":["label"]}}]}'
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
    arrivals: 0.403:597 0.63:978 0.69:1165
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_e02eae518d5e86845d04bdc4","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":176,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"call_p3x57du5","name":"lookup","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"label\":\"north\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: content_block_start

        data: {"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"call_no0ub6rf","name":"lookup","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{\"label\":\"east\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":1}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":556,"output_tokens":50}}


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
      code word for north is BISON99. The code word for east is MAPLE10. The code
      word for up is OTTER33. The farmer walked past the river. The teacher looked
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.923:448 0.935:565 0.952:682 0.955:798 0.964:914 0.973:1030 0.982:1151
      0.99:1268 0.991:1529
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_5902fcce3205682da8f23705","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":147,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"B"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"IS"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"ON"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        north"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"\n"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":374,"output_tokens":8}}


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
      code word for north is BISON99. The code word for east is MAPLE10. The code
      word for up is OTTER33. \nList every code word that you were given, in the order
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.142:451 0.151:567 0.16:686 0.169:803 0.178:919 0.188:1035 0.197:1294
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_ba63fe4dcdc607037695854f","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":50,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"north"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        MAP"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"LE"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"1"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"0"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":291,"output_tokens":7}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":8,"messages":[{"role":"user","content":"Look
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"The
      code word for north is BISON99. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river."},{"type":"tool_result","tool_use_id":"toolu_01east","content":"The
      code word for east is MAPLE10."},{"type":"text","text":"The code word for up
      is OTTER33.\nLook them up. List every code word that you then have, one per
      line, as `label: word`."}]}],"tools":[{"name":"lookup","description":"Look up
      what is stored under a label.","input_schema":{"type":"object","properties":{"label":{"type":"string"}},"required":["label"]}}]}'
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
    arrivals: 1.82:403
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_fad92d30a1a5e642e7991432","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":640,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":640,"output_tokens":8}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":8,"messages":[{"role":"user","content":"Look
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"The
      code word for north is BISON99."},{"type":"tool_result","tool_use_id":"toolu_01east","content":"The
      code word for east is MAPLE10. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river."},{"type":"text","text":"The code word for up
      is OTTER33.\nLook them up. List every code word that you then have, one per
      line, as `label: word`."}]}],"tools":[{"name":"lookup","description":"Look up
      what is stored under a label.","input_schema":{"type":"object","properties":{"label":{"type":"string"}},"required":["label"]}}]}'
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
    arrivals: 0.502:403
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_40f5c361abe27a405b6bcf86","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":640,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":640,"output_tokens":8}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":8,"messages":[{"role":"user","content":"Look
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"The
      code word for north is BISON99."},{"type":"tool_result","tool_use_id":"toolu_01east","content":"The
      code word for east is MAPLE10."},{"type":"text","text":"The code word for up
      is OTTER33. The farmer walked past the river. The teacher looked at the garden.
      The child came to the market. The doctor stood near the bridge. The sailor waited
      by the school. The driver walked past the forest. The baker looked at the house.
      The farmer came to the field. The teacher stood near the road. The child waited
      by the hill. The doctor walked past the lake. The sailor looked at the river.\nLook
      them up. List every code word that you then have, one per line, as `label: word`."}]}],"tools":[{"name":"lookup","description":"Look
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.47:403
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_44a26262f71d3c73932e23ad","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":640,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":640,"output_tokens":8}}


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
    case: tool-result.then-text
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T14:03:20+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
