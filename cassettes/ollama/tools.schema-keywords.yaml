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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 1.692:180
    body:
      string: '{"id":"msg_e118483eae6edaf4fa8a15be","type":"message","role":"assistant","model":"smollm2","content":null,"stop_reason":"end_turn","usage":{"input_tokens":532,"output_tokens":30}}

        '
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.343:402
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_4a7b5dabf3647f9ecc751706","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":532,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":532,"output_tokens":30}}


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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.983:448 0.992:565 1.001:682 1.01:798 1.02:914 1.034:1030 1.038:1151
      1.047:1268 1.048:1529
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_a8cc3428da796cb5affb8b95","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":148,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"B"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"IS"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"ON"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"6"}}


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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.137:447 0.144:564 0.156:681 0.162:797 0.172:913 0.191:1029 0.199:1148
      0.209:1526
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_0b3fab5ddc8cb4eb22a335e1","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":51,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"B"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"IS"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"ON"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"6"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        MAP"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"LE"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":291,"output_tokens":8}}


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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 1.652:403
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_56a50c9a8694acd4e24098ce","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":616,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":616,"output_tokens":8}}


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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 1.478:403
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_a4febcae9d0203158d2002c1","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":616,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":616,"output_tokens":8}}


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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 1.359:403
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_13be511a4f8a245acf86daad","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":616,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":616,"output_tokens":8}}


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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.661:451 0.67:567 0.679:686 0.687:803 0.696:919 0.706:1035 0.714:1294
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_a9d92f4f5cd7d9e61e91ebd7","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":51,"output_tokens":0}}}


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

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"8"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":290,"output_tokens":7}}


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
    case: tools.schema-keywords
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:39:42+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
