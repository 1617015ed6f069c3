interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Call
      `paint` with exactly these arguments: {\"colour\": \"green\", \"coats\": 2}"}],"tools":[{"name":"paint","description":"Paint
      the wall.","input_schema":{"type":"object","properties":{"colour":{"type":"string","enum":["red","blue"]}},"required":["colour"],"additionalProperties":false},"strict":true}]}'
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
    arrivals: 1.263:270
    body:
      string: '{"id":"msg_dc3da438e1d423c459c999fd","type":"message","role":"assistant","model":"smollm2","content":[{"type":"tool_use","id":"call_cyq9mnub","name":"paint","input":{"colour":"green","coats":2}}],"stop_reason":"tool_use","usage":{"input_tokens":432,"output_tokens":34}}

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
      `paint` with exactly these arguments: {\"colour\": \"green\", \"coats\": 2}"}],"tools":[{"name":"paint","description":"Paint
      the wall.","input_schema":{"type":"object","properties":{"colour":{"type":"string","enum":["red","blue"]}},"required":["colour"],"additionalProperties":false},"strict":true}]}'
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
    arrivals: 0.247:608 0.291:795
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_6cc5e858d9aebef5db26a970","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":57,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"call_0ekqagcc","name":"paint","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"coats\":2,\"colour\":\"green\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":432,"output_tokens":34}}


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
    case: tools.strict
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:40:24+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
