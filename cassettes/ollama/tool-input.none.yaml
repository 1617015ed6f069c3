interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Call
      `ring_bell` with exactly these arguments: {}\nWrite no text."}],"tools":[{"name":"ring_bell","description":"Ring
      the bell.","input_schema":{"type":"object","properties":{},"required":[]}}]}'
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
    arrivals: 1.249:180
    body:
      string: '{"id":"msg_9d5c55d0fe705dfd61ef03e4","type":"message","role":"assistant","model":"smollm2","content":null,"stop_reason":"end_turn","usage":{"input_tokens":405,"output_tokens":30}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Call
      `ring_bell` with exactly these arguments: {}\nWrite no text."}],"tools":[{"name":"ring_bell","description":"Ring
      the bell.","input_schema":{"type":"object","properties":{},"required":[]}}]}'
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
    arrivals: 0.314:215 0.315:402
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_93ad5702bc77bc7545dad45a","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":405,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":405,"output_tokens":30}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Call
      `ring_bell` with exactly these arguments: {}\nWrite no text."}],"tools":[{"name":"ring_bell","description":"Ring
      the bell.","input_schema":{"type":"object","properties":{},"required":[]}}]}'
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
    arrivals: 0.311:402
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_3fc1da52efccb2cec1233b80","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":405,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":405,"output_tokens":30}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Call
      `ring_bell` with exactly these arguments: {}\nWrite no text."}],"tools":[{"name":"ring_bell","description":"Ring
      the bell.","input_schema":{"type":"object","properties":{},"required":[]}}]}'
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
    arrivals: 0.308:402
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_2d9df46c4d218f23cf5e45eb","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":405,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":405,"output_tokens":30}}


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
    case: tool-input.none
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:40:26+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
