interactions:
- request:
    body: '{"model":"toy","max_tokens":1024,"messages":[{"role":"user","content":"Say
      hello."}],"tools":[{"name":"get_weather","description":"Get the current weather
      in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"any"}}'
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
    arrivals: 0.004:355
    body:
      string: '{"id":"msg_toy93e56bf49815e7f71024","type":"message","role":"assistant","model":"toy","content":[{"type":"tool_use","id":"toolu_toy8732bec3ab6b1bf0622a","name":"get_weather","input":{"city":"Paris"}}],"stop_reason":"tool_use","stop_sequence":null,"usage":{"input_tokens":178,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":14}}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy4d975e6c900c50f9ed67
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"toy","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Say
      hello."}],"tools":[{"name":"get_weather","description":"Get the current weather
      in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"any"}}'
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
    arrivals: 0.006:1274
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_toy3dfbdf96ac04b822881c","type":"message","role":"assistant","model":"toy","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":178,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":1}}}


        event: ping

        data: {"type":"ping"}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"toolu_toybc9925401251393f77ed","name":"get_weather","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"city\":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"
        \"Paris\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":178,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":14}}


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
      - req_toy0b6446d033c4a31a0968
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: tool-choice.any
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
