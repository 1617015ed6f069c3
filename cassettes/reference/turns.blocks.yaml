interactions:
- request:
    body: '{"model":"toy","max_tokens":1024,"messages":[{"role":"user","content":[{"type":"text","text":"The
      code word for north is PEARL45."},{"type":"text","text":"The code word for east
      is LOTUS89."}]},{"role":"assistant","content":[{"type":"text","text":"The code
      word for south is BISON83."},{"type":"text","text":"The code word for west is
      MAPLE65."}]},{"role":"user","content":[{"type":"text","text":"The code word
      for centre is OTTER48.","cache_control":{"type":"ephemeral"}},{"type":"text","text":"List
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
    uri: http://127.0.0.1:18400/v1/messages
  response:
    arrivals: 0.013:354
    body:
      string: '{"id":"msg_toy6696039eb815a34f8f72","type":"message","role":"assistant","model":"toy","content":[{"type":"text","text":"north:
        PEARL45\neast: LOTUS89\nsouth: BISON83\nwest: MAPLE65\ncentre: OTTER48"}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":88,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":25}}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy825d4ac47e3fd829f250
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"toy","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":[{"type":"text","text":"The
      code word for north is PEARL45."},{"type":"text","text":"The code word for east
      is LOTUS89."}]},{"role":"assistant","content":[{"type":"text","text":"The code
      word for south is BISON83."},{"type":"text","text":"The code word for west is
      MAPLE65."}]},{"role":"user","content":[{"type":"text","text":"The code word
      for centre is OTTER48.","cache_control":{"type":"ephemeral"}},{"type":"text","text":"List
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
    uri: http://127.0.0.1:18400/v1/messages
  response:
    arrivals: 0.009:2488
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_toyc68792ef4686c814bdaf","type":"message","role":"assistant","model":"toy","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":88,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":1}}}


        event: ping

        data: {"type":"ping"}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"north:"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        PEARL45"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"\n"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"east:"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        LOTUS89"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"\n"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"south:"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        BISON83"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"\n"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"west:"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        MAPLE65"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"\n"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"centre:"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        OTTER48"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":88,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":25}}


        event: message_stop

        data: {"type":"message_stop"}


        '
    ending: complete
    headers:
      cache-control:
      - no-cache
      content-type:
      - text/event-stream; charset=utf-8
      request-id:
      - req_toycd75ad63904bac666b56
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: turns.blocks
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T15:22:01+00:00'
    target: wirecheck's reference server
    terms:
      auth: x-api-key
      backend: null
      model: toy
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18400/v1/messages
version: 1
