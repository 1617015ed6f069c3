interactions:
- request:
    body: '{"model":"toy","max_tokens":1024,"messages":[{"role":"user","content":"Before
      each call, say what you will do, then get the weather in Paris and Tokyo."}],"tools":[{"name":"get_weather","description":"Get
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
    arrivals: 0.015:568
    body:
      string: '{"id":"msg_toy74420438f18baa3d10da","type":"message","role":"assistant","model":"toy","content":[{"type":"text","text":"Next
        is {\"city\":\"Paris\"}."},{"type":"tool_use","id":"toolu_toy27c1d8ab9e63f7337b53","name":"get_weather","input":{"city":"Paris"}},{"type":"text","text":"Next
        is {\"city\":\"Tokyo\"}."},{"type":"tool_use","id":"toolu_toy3c119f29d4b4cfe440d0","name":"get_weather","input":{"city":"Tokyo"}}],"stop_reason":"tool_use","stop_sequence":null,"usage":{"input_tokens":110,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":56}}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy31c0e52b653a894891f0
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"toy","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Before
      each call, say what you will do, then get the weather in Paris and Tokyo."}],"tools":[{"name":"get_weather","description":"Get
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
    arrivals: 0.008:3063
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_toy80c9b04c6152d9f6c75c","type":"message","role":"assistant","model":"toy","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":110,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":1}}}


        event: ping

        data: {"type":"ping"}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Next"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        is"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        {\"city\":\"Paris\"}."}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: content_block_start

        data: {"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"toolu_toy0a20b631650053ff099d","name":"get_weather","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{\"city\":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"
        \"Paris\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":1}


        event: content_block_start

        data: {"type":"content_block_start","index":2,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"Next"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"
        is"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":2,"delta":{"type":"text_delta","text":"
        {\"city\":\"Tokyo\"}."}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":2}


        event: content_block_start

        data: {"type":"content_block_start","index":3,"content_block":{"type":"tool_use","id":"toolu_toy2cd17ef0bb01bd6d6634","name":"get_weather","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":3,"delta":{"type":"input_json_delta","partial_json":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":3,"delta":{"type":"input_json_delta","partial_json":"{\"city\":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":3,"delta":{"type":"input_json_delta","partial_json":"
        \"Tokyo\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":3}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":110,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":56}}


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
      - req_toy63297984abb789bb98dc
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: tools.interleaved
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
