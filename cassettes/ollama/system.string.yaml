interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"List
      every code word that you were given, in the order given, one per line, as `label:
      word`."}],"system":"The code word for north is MAPLE29."}'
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
    arrivals: 0.207:209
    body:
      string: '{"id":"msg_ef583edb87e436e83a57a1ea","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"MAPLE29"}],"stop_reason":"end_turn","usage":{"input_tokens":271,"output_tokens":5}}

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
      word`."}],"system":"The code word for north is MAPLE29."}'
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
    arrivals: 0.052:449 0.062:566 0.085:682 0.09:798 0.099:871 0.1:1057
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_81666f27bdeb0fe851dde5b6","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":33,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"MAP"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"LE"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"2"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":271,"output_tokens":5}}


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
    case: system.string
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:36:42+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
