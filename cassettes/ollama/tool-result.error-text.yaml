interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Look
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"The
      code word for north is BISON55.","is_error":true}]}],"tools":[{"name":"lookup","description":"Look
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
    arrivals: 0.421:260
    body:
      string: '{"id":"msg_6a3aed3628da81ed6c0958f7","type":"message","role":"assistant","model":"smollm2","content":[{"type":"tool_use","id":"call_abn57kqs","name":"lookup","input":{"label":"north"}}],"stop_reason":"tool_use","usage":{"input_tokens":476,"output_tokens":26}}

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
      code word for north is BISON55. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river.\nList every code word that you were given, in
      the order given, one per line, as `label: word`."}]}'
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
    arrivals: 0.919:226
    body:
      string: '{"id":"msg_20b5eae635d18bd7fe84a766","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"BISON55:
        farmer walked"}],"stop_reason":"max_tokens","usage":{"input_tokens":352,"output_tokens":8}}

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
      code word for north is BISON55. \nList every code word that you were given,
      in the order given, one per line, as `label: word`."}]}'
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
    arrivals: 0.169:209
    body:
      string: '{"id":"msg_eba7aff5703e38f2f3977cd1","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"BISON55"}],"stop_reason":"end_turn","usage":{"input_tokens":269,"output_tokens":6}}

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
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"The
      code word for north is BISON55. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river.","is_error":true}]}],"tools":[{"name":"lookup","description":"Look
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
    arrivals: 1.527:181
    body:
      string: '{"id":"msg_137ca6b40a8524a8ad6dc1ec","type":"message","role":"assistant","model":"smollm2","content":null,"stop_reason":"max_tokens","usage":{"input_tokens":560,"output_tokens":8}}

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
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"The
      code word for north is BISON55.","is_error":true}]}],"tools":[{"name":"lookup","description":"Look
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
    arrivals: 0.226:215 0.227:597 0.273:784
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_58f551701b4340784e4ae476","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":105,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"call_cgs28pqz","name":"lookup","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"label\":\"north\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":476,"output_tokens":26}}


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
      code word for north is BISON55. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river.\nList every code word that you were given, in
      the order given, one per line, as `label: word`."}]}'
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
    arrivals: 0.845:448 0.849:565 0.861:682 0.864:798 0.872:914 0.887:1030 0.893:1152
      0.901:1274 0.902:1535
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_aca6c4a15a9604a4f5b33f34","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":130,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"B"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"IS"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"ON"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"5"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"5"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        farmer"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        walked"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":352,"output_tokens":8}}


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
      code word for north is BISON55. \nList every code word that you were given,
      in the order given, one per line, as `label: word`."}]}'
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
    arrivals: 0.135:447 0.14:564 0.153:681 0.157:797 0.166:913 0.175:1172
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_a202262bc6e371cf7f43cc67","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":33,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"B"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"IS"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"ON"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"5"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"5"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":269,"output_tokens":6}}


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
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"The
      code word for north is BISON55. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river.","is_error":true}]}],"tools":[{"name":"lookup","description":"Look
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
    arrivals: 1.544:403
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_2e8ecc74e2007100484415f2","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":560,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":560,"output_tokens":8}}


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
    case: tool-result.error-text
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T14:03:27+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
