interactions:
- request:
    body: '{"model":"smollm2","max_tokens":2048,"messages":[{"role":"user","content":"While
      you think, make up a code word and note it, only in your thinking, as \"The
      code word for thought is <word>\".\nCall `get_weather` with exactly these arguments:
      {\"city\": \"Paris\"}\nList every code word that you made up once the result
      is in, as `label: word`."}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"thinking":{"type":"enabled","budget_tokens":1024}}'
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.838:345
    body:
      string: '{"id":"chatcmpl-eInFvStHMwVQ0zx0m5I8vTmBcSU8POk6","type":"message","role":"assistant","content":[{"type":"tool_use","id":"A3oltPallvz903bDkVsbOMmNj9YK5vUy","name":"get_weather","input":{"city":"Paris"}}],"model":"smollm2","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":407,"input_tokens":75,"output_tokens":29}}'
    ending: complete
    headers:
      content-type:
      - application/json; charset=utf-8
      server:
      - llama.cpp
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":2048,"messages":[{"role":"user","content":"While
      you think, make up a code word and note it, only in your thinking, as \"The
      code word for thought is <word>\".\nCall `get_weather` with exactly these arguments:
      {\"city\": \"Paris\"}\nList every code word that you made up once the result
      is in, as `label: word`."}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"thinking":{"type":"enabled","budget_tokens":1024}}'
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.022:296 0.209:598 0.267:729 0.282:862 0.297:994 0.312:1126 0.327:1260
      0.342:1392 0.444:1654
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-WcYwuRk9EwOijV3NpS5YnnnM4u5DNUug","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":481,"input_tokens":1,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"SdS05v6VhP7hvcuOFodwcNrK5r5JlpRL","name":"get_weather"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"city"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"
        \""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"Paris"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"output_tokens":29}}


        event: message_stop

        data: {"type":"message_stop"}


        '
    ending: complete
    headers:
      content-type:
      - text/event-stream
      server:
      - llama.cpp
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: thinking.tool-loop
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T14:00:00+00:00'
    target: llama.cpp b9222
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18410/v1/messages
version: 1
