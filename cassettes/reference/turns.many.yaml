interactions:
- request:
    body: '{"model":"toy","max_tokens":1024,"messages":[{"role":"user","content":"The
      code word for north is TULIP53."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"The
      code word for east is RAVEN46."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"List
      every code word that you were given, in the order given, one per line, as `label:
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
    uri: http://127.0.0.1:18400/v1/messages
  response:
    arrivals: 0.007:307
    body:
      string: '{"id":"msg_toy98f1ffab1e0164f15b86","type":"message","role":"assistant","model":"toy","content":[{"type":"text","text":"north:
        TULIP53\neast: RAVEN46"}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":315,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":10}}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy66260cbc98a3fec04473
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"toy","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"The
      code word for north is TULIP53."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"The
      code word for east is RAVEN46."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go
      on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"Go on."},{"role":"assistant","content":"Noted."},{"role":"user","content":"List
      every code word that you were given, in the order given, one per line, as `label:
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
    uri: http://127.0.0.1:18400/v1/messages
  response:
    arrivals: 0.004:1407
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_toy7fc3b9d1722b0c880bb6","type":"message","role":"assistant","model":"toy","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":315,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":1}}}


        event: ping

        data: {"type":"ping"}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"north:"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        TULIP53"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"\n"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"east:"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        RAVEN46"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":315,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":10}}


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
      - req_toy3aa8c7707232db3503d3
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: turns.many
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
