interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Look
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01east","content":"Code
      word: TULIP32."},{"type":"tool_result","tool_use_id":"toolu_01north","content":"Code
      word: EMBER31."}]}],"tools":[{"name":"lookup","description":"Look up what is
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.586:342
    body:
      string: '{"id":"msg_594289114f4d86ff4a11d91b","type":"message","role":"assistant","model":"smollm2","content":[{"type":"tool_use","id":"call_08gu4crl","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"call_o08v3he1","name":"lookup","input":{"label":"east"}}],"stop_reason":"tool_use","usage":{"input_tokens":510,"output_tokens":50}}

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
      code word for north is EMBER31. The code word for east is TULIP32. The farmer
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
    arrivals: 0.925:218
    body:
      string: '{"id":"msg_df043a107c149ba8bede24bd","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"EMBER31:
        TULIP"}],"stop_reason":"max_tokens","usage":{"input_tokens":363,"output_tokens":8}}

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
      code word for north is EMBER31. The code word for east is TULIP32. \nList every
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
    arrivals: 0.182:218
    body:
      string: '{"id":"msg_63f606da93be0b5c431859b2","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"EMBER31:
        TULIP"}],"stop_reason":"max_tokens","usage":{"input_tokens":280,"output_tokens":8}}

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
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01east","content":"Code
      word: TULIP32."},{"type":"tool_result","tool_use_id":"toolu_01north","content":"Code
      word: EMBER31. The farmer walked past the river. The teacher looked at the garden.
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 1.587:181
    body:
      string: '{"id":"msg_17aff47d373ed531053b7db5","type":"message","role":"assistant","model":"smollm2","content":null,"stop_reason":"max_tokens","usage":{"input_tokens":594,"output_tokens":8}}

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
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01east","content":"Code
      word: TULIP32."},{"type":"tool_result","tool_use_id":"toolu_01north","content":"Code
      word: EMBER31."}]}],"tools":[{"name":"lookup","description":"Look up what is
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.238:597 0.446:978 0.503:1165
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_dbc531b92f8ad013b2a0e6ad","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":138,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"call_lj1eqhla","name":"lookup","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"label\":\"north\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: content_block_start

        data: {"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"call_sgt0ts9x","name":"lookup","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{\"label\":\"east\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":1}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":510,"output_tokens":50}}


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
      code word for north is EMBER31. The code word for east is TULIP32. The farmer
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
    arrivals: 0.846:449 0.855:567 0.865:683 0.871:799 0.879:915 0.887:1032 0.895:1149
      0.903:1527
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_3a42e8c95998484b7925ae93","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":139,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"EM"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"BER"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"1"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        T"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"UL"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"IP"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":363,"output_tokens":8}}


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
      code word for north is EMBER31. The code word for east is TULIP32. \nList every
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
    arrivals: 0.132:448 0.137:566 0.147:682 0.154:798 0.162:914 0.17:1031 0.177:1148
      0.185:1265 0.187:1338 0.188:1526
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_1e110e199212204cece766ef","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":42,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"EM"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"BER"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"1"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        T"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"UL"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"IP"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":280,"output_tokens":8}}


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
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01east","content":"Code
      word: TULIP32."},{"type":"tool_result","tool_use_id":"toolu_01north","content":"Code
      word: EMBER31. The farmer walked past the river. The teacher looked at the garden.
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 1.627:403
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_c4f939232580a7e560cd253e","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":594,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":594,"output_tokens":8}}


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
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01east","content":"Code
      word: TULIP32. The farmer walked past the river. The teacher looked at the garden.
      The child came to the market. The doctor stood near the bridge. The sailor waited
      by the school. The driver walked past the forest. The baker looked at the house.
      The farmer came to the field. The teacher stood near the road. The child waited
      by the hill. The doctor walked past the lake. The sailor looked at the river."},{"type":"tool_result","tool_use_id":"toolu_01north","content":"Code
      word: EMBER31."}]}],"tools":[{"name":"lookup","description":"Look up what is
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.387:403
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_bdeda3755502b58d54ba7636","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":594,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":594,"output_tokens":8}}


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
    case: tool-result.out-of-order
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T14:03:11+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
