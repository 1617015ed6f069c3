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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 2.186:261
    body:
      string: '{"id":"chatcmpl-25e7fd99-f99a-425f-97e1-aca6b995556d","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":513,"output_tokens":105},"content":[{"type":"text","text":""}],"stop_reason":"end_turn","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 1.019:261
    body:
      string: '{"id":"chatcmpl-8c6ac55b-b962-4747-b081-da61e00f350c","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":513,"output_tokens":105},"content":[{"type":"text","text":""}],"stop_reason":"end_turn","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 1.017:261
    body:
      string: '{"id":"chatcmpl-8afa45ca-f036-463d-9f37-bee9f82c1ff2","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":513,"output_tokens":105},"content":[{"type":"text","text":""}],"stop_reason":"end_turn","stop_details":null}'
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 1.015:551 1.017:697 1.019:749
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_2dc68156-696a-4f47-b396-c63fc9355ede",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage":
        {"input_tokens": 513, "output_tokens": 105}}


        event: message_stop

        data: {"type": "message_stop"}


        '
    ending: complete
    headers:
      cache-control:
      - no-cache
      content-type:
      - text/event-stream; charset=utf-8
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 1.007:551 1.009:697 1.011:749
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_741c5c74-fb35-4d47-b674-10108f3f806d",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage":
        {"input_tokens": 513, "output_tokens": 105}}


        event: message_stop

        data: {"type": "message_stop"}


        '
    ending: complete
    headers:
      cache-control:
      - no-cache
      content-type:
      - text/event-stream; charset=utf-8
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 1.037:350 1.038:551 1.043:697 1.047:749
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_251d89ef-7c23-4f92-bf44-cc246fec07ad",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage":
        {"input_tokens": 513, "output_tokens": 105}}


        event: message_stop

        data: {"type": "message_stop"}


        '
    ending: complete
    headers:
      cache-control:
      - no-cache
      content-type:
      - text/event-stream; charset=utf-8
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: tool-input.nested
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:54:04+00:00'
    target: LiteLLM 1.108.22 over Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18430/v1/messages
version: 1
