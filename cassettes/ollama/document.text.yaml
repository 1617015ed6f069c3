interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":[{"type":"document","source":{"type":"text","media_type":"text/plain","data":"The
      code word for north is PEARL44."},"title":"Notes"},{"type":"text","text":"List
      every code word that you were given, in the order given, one per line, as `label:
      word`."}]}]}'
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
    arrivals: 0.289:225
    body:
      string: '{"id":"msg_84871fa9089725f1e1272b06","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"red
        fox 7 OWL blue rain"}],"stop_reason":"end_turn","usage":{"input_tokens":255,"output_tokens":9}}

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
      code word for north is PEARL44. The farmer walked past the river. The teacher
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
    arrivals: 0.649:226
    body:
      string: '{"id":"msg_d60bdac207a687bf00f34ef8","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"PEARL44:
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
      code word for north is PEARL44. \nList every code word that you were given,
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
    arrivals: 0.265:217
    body:
      string: '{"id":"msg_4a2bd340799f1c02df39a785","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"PEARL44:
        PEAR"}],"stop_reason":"max_tokens","usage":{"input_tokens":269,"output_tokens":8}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":[{"type":"document","source":{"type":"text","media_type":"text/plain","data":"The
      code word for north is PEARL44. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river."},"title":"Notes"},{"type":"text","text":"List
      every code word that you were given, in the order given, one per line, as `label:
      word`."}]}]}'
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
    arrivals: 0.201:227
    body:
      string: '{"id":"msg_bf62a9a5041a129cdea22f89","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"red
        fox 7 OWL blue rain"}],"stop_reason":"max_tokens","usage":{"input_tokens":255,"output_tokens":8}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":[{"type":"document","source":{"type":"text","media_type":"text/plain","data":"The
      code word for north is PEARL44. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river."},"title":"Notes"},{"type":"text","text":"List
      every code word that you were given, in the order given, one per line, as `label:
      word`."}]}]}'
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
    arrivals: 0.217:227
    body:
      string: '{"id":"msg_123da3e588f0a30850793a73","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"red
        fox 7 OWL blue rain"}],"stop_reason":"max_tokens","usage":{"input_tokens":255,"output_tokens":8}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":[{"type":"document","source":{"type":"text","media_type":"text/plain","data":"The
      code word for north is PEARL44."},"title":"Notes"},{"type":"text","text":"List
      every code word that you were given, in the order given, one per line, as `label:
      word`."}]}]}'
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
    arrivals: 0.273:225
    body:
      string: '{"id":"msg_24b83c97d264feb4f82119d3","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"red
        fox 7 OWL blue rain"}],"stop_reason":"end_turn","usage":{"input_tokens":255,"output_tokens":9}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":[{"type":"document","source":{"type":"text","media_type":"text/plain","data":"The
      code word for north is PEARL44."},"title":"Notes"},{"type":"text","text":"List
      every code word that you were given, in the order given, one per line, as `label:
      word`."}]}]}'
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
    arrivals: 0.108:449 0.119:568 0.139:684 0.149:800 0.172:918 0.211:1034 0.243:1154
      0.256:1274 0.271:1533
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_94d2bb25a27245c02a6f1fed","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":24,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"red"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        fox"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"7"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        OW"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"L"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        blue"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        rain"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":255,"output_tokens":9}}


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
      code word for north is PEARL44. The farmer walked past the river. The teacher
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
    arrivals: 0.538:449 0.548:566 0.564:682 0.576:798 0.583:914 0.593:1030 0.601:1152
      0.615:1535
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_6c2a6ad249052dce9fe7ca36","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":130,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"PE"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"AR"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"L"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"4"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"4"}}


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
      code word for north is PEARL44. \nList every code word that you were given,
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
    arrivals: 0.231:448 0.242:565 0.258:681 0.267:797 0.283:913 0.295:1029 0.31:1147
      0.324:1525
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_17a8b33367cd8e06990f49b6","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":33,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"PE"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"AR"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"L"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"4"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"4"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        PE"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"AR"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":269,"output_tokens":8}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":8,"messages":[{"role":"user","content":[{"type":"document","source":{"type":"text","media_type":"text/plain","data":"The
      code word for north is PEARL44. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river."},"title":"Notes"},{"type":"text","text":"List
      every code word that you were given, in the order given, one per line, as `label:
      word`."}]}]}'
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
    arrivals: 0.209:449 0.215:568 0.229:684 0.247:800 0.261:918 0.266:1034 0.282:1154
      0.29:1535
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_0644b549bf86795b7f465c40","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":24,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"red"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        fox"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"7"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        OW"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"L"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        blue"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        rain"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":255,"output_tokens":8}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":8,"messages":[{"role":"user","content":[{"type":"document","source":{"type":"text","media_type":"text/plain","data":"The
      code word for north is PEARL44. The farmer walked past the river. The teacher
      looked at the garden. The child came to the market. The doctor stood near the
      bridge. The sailor waited by the school. The driver walked past the forest.
      The baker looked at the house. The farmer came to the field. The teacher stood
      near the road. The child waited by the hill. The doctor walked past the lake.
      The sailor looked at the river."},"title":"Notes"},{"type":"text","text":"List
      every code word that you were given, in the order given, one per line, as `label:
      word`."}]}]}'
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
    arrivals: 0.069:449 0.076:568 0.091:684 0.107:800 0.12:918 0.132:1034 0.141:1154
      0.144:1274 0.145:1535
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_d816d3c7d98ea85006517fd3","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":24,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"red"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        fox"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"7"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        OW"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"L"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        blue"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        rain"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":255,"output_tokens":8}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":[{"type":"document","source":{"type":"text","media_type":"text/plain","data":"The
      code word for north is PEARL44."},"title":"Notes"},{"type":"text","text":"List
      every code word that you were given, in the order given, one per line, as `label:
      word`."}]}]}'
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
    arrivals: 0.069:449 0.075:568 0.089:684 0.099:800 0.111:918 0.128:1034 0.136:1154
      0.147:1274 0.162:1533
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_520d3922a8f32f28d38e6377","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":24,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"red"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        fox"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        "}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"7"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        OW"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"L"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        blue"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        rain"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":255,"output_tokens":9}}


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
    case: document.text
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:45:02+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
