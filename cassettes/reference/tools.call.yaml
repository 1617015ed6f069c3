interactions:
- request:
    body: '{"model":"toy","max_tokens":1024,"messages":[{"role":"user","content":"What
      is the weather in Paris?"}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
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
    arrivals: 0.021:404
    body:
      string: '{"id":"msg_toy7a5f610e377636ff8f7d","type":"message","role":"assistant","model":"toy","content":[{"type":"text","text":"Let
        me check (609bb1cf)."},{"type":"tool_use","id":"toolu_toy2aaaadc2b21c2aea2541","name":"get_weather","input":{"city":"Paris"}}],"stop_reason":"tool_use","stop_sequence":null,"usage":{"input_tokens":98,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":26}}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy6fa9d48f609d9d711e0a
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"toy","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"What
      is the weather in Paris?"}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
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
    arrivals: 0.003:1946
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_toydf4af723262ad46d8bf5","type":"message","role":"assistant","model":"toy","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":98,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":1}}}


        event: ping

        data: {"type":"ping"}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Let"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        me"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        check"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        (609bb1cf)."}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: content_block_start

        data: {"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"toolu_toyc1b05f21ec6ff5e23518","name":"get_weather","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{\"city\":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"
        \"Paris\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":1}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":98,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":26}}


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
      - req_toyfb8ca2fa8b4d30f934ca
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: tools.call
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T15:22:02+00:00'
    target: wirecheck's reference server
    terms:
      auth: x-api-key
      backend: null
      model: toy
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18400/v1/messages
version: 1
