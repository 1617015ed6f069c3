interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"List
      every code word that you were given, in the order given, one per line, as `label:
      word`."}],"system":[{"type":"text","text":"The code word for north is MAPLE95."},{"type":"text","text":"The
      code word for east is OTTER94.","cache_control":{"type":"ephemeral"}},{"type":"text","text":"The
      code word for south is CORAL82."}]}'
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
    arrivals: 0.338:228
    body:
      string: '{"id":"msg_58df7b7a02b87f1a1c012821","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"MAPLE95,
        OTTER94, CORAL82"}],"stop_reason":"end_turn","usage":{"input_tokens":293,"output_tokens":15}}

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
      every code word that you were given, in the order given, one per line, as `label:
      word`."}],"system":[{"type":"text","text":"The code word for north is MAPLE95."},{"type":"text","text":"The
      code word for east is OTTER94.","cache_control":{"type":"ephemeral"}},{"type":"text","text":"The
      code word for south is CORAL82."}]}'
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
    arrivals: 0.051:449 0.06:566 0.069:682 0.083:798 0.088:914 0.097:1032 0.107:1150
      0.117:1266 0.126:1382 0.135:1498 0.145:1617 0.155:1734 0.164:1850 0.173:1966
      0.182:2226
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_156f6a4e465528a08cace2b0","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":50,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"MAP"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"LE"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"5"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        OT"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"TER"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"4"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        COR"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"AL"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"8"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"2"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":293,"output_tokens":15}}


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
    case: system.blocks
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:36:43+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
