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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.843:307
    body:
      string: '{"id":"msg_c42b8020051f3343f7e389a2","type":"message","role":"assistant","model":"smollm2","content":[{"type":"tool_use","id":"call_k6rcvxxj","name":"lookup","input":{"label":"north","remark":"The
        code word for north is RAVEN27."}}],"stop_reason":"tool_use","usage":{"input_tokens":566,"output_tokens":41}}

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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.99:218
    body:
      string: '{"id":"msg_5c13bc234cdc4bad018051ff","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"EMBER42:
        up\nT"}],"stop_reason":"max_tokens","usage":{"input_tokens":386,"output_tokens":8}}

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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.196:218
    body:
      string: '{"id":"msg_99dbf76110b10fb572f8894a","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"EMBER42:
        TULIP"}],"stop_reason":"max_tokens","usage":{"input_tokens":303,"output_tokens":8}}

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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 1.78:181
    body:
      string: '{"id":"msg_5df7d8e51192ceaf13ba6bd0","type":"message","role":"assistant","model":"smollm2","content":null,"stop_reason":"max_tokens","usage":{"input_tokens":650,"output_tokens":8}}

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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.765:648 0.834:835
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_4d8a76c5c2d947d2181a3def","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":181,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"call_yk3ioif8","name":"lookup","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"remark\":\"The
        code word for north is RAVEN27.\",\"label\":\"north\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":566,"output_tokens":41}}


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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.957:449 0.969:567 0.973:683 0.981:799 0.988:915 0.996:1033 1.004:1150
      1.011:1266 1.012:1527
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_ea1e2c2f60a9ee41d2a59ccf","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":156,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"EM"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"BER"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"4"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"2"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        up"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"\n"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"T"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":386,"output_tokens":8}}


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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.14:214 0.143:448 0.145:566 0.153:682 0.161:798 0.169:914 0.177:1031
      0.185:1148 0.192:1265 0.193:1526
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_41b0f9808fcedafeac85a1a9","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":59,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"EM"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"BER"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"4"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"2"}}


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

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":303,"output_tokens":8}}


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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 1.876:215 1.877:403
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_888a8e72fc30109f1010d77e","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":650,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":650,"output_tokens":8}}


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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.797:403
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_f7302f70df13020b9ba992f0","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":650,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":650,"output_tokens":8}}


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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.666:403
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_a1d4bcb5c60423d1fd2fa748","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":650,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":650,"output_tokens":8}}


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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.613:403
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_97328998cbfe4ed10c216836","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":650,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":650,"output_tokens":8}}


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
    case: tool-history.rounds
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T14:03:37+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
