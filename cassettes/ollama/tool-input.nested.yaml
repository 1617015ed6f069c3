interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Call
      `plan_trip` with exactly these arguments: {\"trip\": {\"stops\": [{\"town\":
      \"Lyon\", \"nights\": 2, \"price\": 79.5, \"paid\": false, \"code\": \"007\",
      \"note\": null, \"bags\": 0}], \"tags\": []}, \"booking\": 9007199254740993}\nWrite
      no text."}],"tools":[{"name":"plan_trip","description":"Plan a trip.","input_schema":{"type":"object","properties":{"trip":{"type":"object"},"booking":{"type":"integer"}},"required":["trip","booking"]}}]}'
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
    arrivals: 2.337:181
    body:
      string: '{"id":"msg_86a0bd8c74b89e7ef5d0035b","type":"message","role":"assistant","model":"smollm2","content":null,"stop_reason":"end_turn","usage":{"input_tokens":513,"output_tokens":105}}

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
      `plan_trip` with exactly these arguments: {\"trip\": {\"stops\": [{\"town\":
      \"Lyon\", \"nights\": 2, \"price\": 79.5, \"paid\": false, \"code\": \"007\",
      \"note\": null, \"bags\": 0}], \"tags\": []}, \"booking\": 9007199254740993}\nWrite
      no text."}],"tools":[{"name":"plan_trip","description":"Plan a trip.","input_schema":{"type":"object","properties":{"trip":{"type":"object"},"booking":{"type":"integer"}},"required":["trip","booking"]}}]}'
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
    arrivals: 1.035:215 1.036:403
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_e4ad22ed06ff2c33dad82f72","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":513,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":513,"output_tokens":105}}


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
      `plan_trip` with exactly these arguments: {\"trip\": {\"stops\": [{\"town\":
      \"Lyon\", \"nights\": 2, \"price\": 79.5, \"paid\": false, \"code\": \"007\",
      \"note\": null, \"bags\": 0}], \"tags\": []}, \"booking\": 9007199254740993}\nWrite
      no text."}],"tools":[{"name":"plan_trip","description":"Plan a trip.","input_schema":{"type":"object","properties":{"trip":{"type":"object"},"booking":{"type":"integer"}},"required":["trip","booking"]}}]}'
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
    arrivals: 1.041:215 1.042:403
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_f7362cf0e58da34a8ac513bf","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":513,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":513,"output_tokens":105}}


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
      `plan_trip` with exactly these arguments: {\"trip\": {\"stops\": [{\"town\":
      \"Lyon\", \"nights\": 2, \"price\": 79.5, \"paid\": false, \"code\": \"007\",
      \"note\": null, \"bags\": 0}], \"tags\": []}, \"booking\": 9007199254740993}\nWrite
      no text."}],"tools":[{"name":"plan_trip","description":"Plan a trip.","input_schema":{"type":"object","properties":{"trip":{"type":"object"},"booking":{"type":"integer"}},"required":["trip","booking"]}}]}'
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
    arrivals: 1.015:403
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_0e552aae3408704f6d6f7931","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":513,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":513,"output_tokens":105}}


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
    case: tool-input.nested
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:40:37+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
