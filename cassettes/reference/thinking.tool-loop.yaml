interactions:
- request:
    body: '{"model":"toy","max_tokens":2048,"messages":[{"role":"user","content":"While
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
    uri: http://127.0.0.1:18400/v1/messages
  response:
    arrivals: 0.002:543
    body:
      string: '{"id":"msg_toy94b8f1a4ca38ef07c101","type":"message","role":"assistant","model":"toy","content":[{"type":"thinking","thinking":"The
        code word for thought is IDEA944.","signature":"ToyModelI212Z5mwP30ae6Ogq289+TLkqJkkalvWmuzuVJUFI4w="},{"type":"text","text":"Let
        me check (3f8eef28)."},{"type":"tool_use","id":"toolu_toy24544c847df6bdfbac62","name":"get_weather","input":{"city":"Paris"}}],"stop_reason":"tool_use","stop_sequence":null,"usage":{"input_tokens":172,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":37}}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toyde6b52057e18af736b55
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"toy","max_tokens":2048,"messages":[{"role":"user","content":"While
      you think, make up a code word and note it, only in your thinking, as \"The
      code word for thought is <word>\".\nCall `get_weather` with exactly these arguments:
      {\"city\": \"Paris\"}\nList every code word that you made up once the result
      is in, as `label: word`."},{"role":"assistant","content":[{"type":"thinking","thinking":"The
      code word for thought is IDEA944.","signature":"ToyModelI212Z5mwP30ae6Ogq289+TLkqJkkalvWmuzuVJUFI4w="},{"type":"text","text":"Let
      me check (3f8eef28)."},{"type":"tool_use","id":"toolu_toy24544c847df6bdfbac62","name":"get_weather","input":{"city":"Paris"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_toy24544c847df6bdfbac62","content":"Sunny."}]}],"tools":[{"name":"get_weather","description":"Get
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
    uri: http://127.0.0.1:18400/v1/messages
  response:
    arrivals: 0.005:293
    body:
      string: '{"id":"msg_toyfeb2994815a93e9df7bf","type":"message","role":"assistant","model":"toy","content":[{"type":"text","text":"thought:
        IDEA944"}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":217,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":5}}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy73dbb2072415f42fdb82
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"toy","stream":true,"max_tokens":2048,"messages":[{"role":"user","content":"While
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
    uri: http://127.0.0.1:18400/v1/messages
  response:
    arrivals: 0.01:3236
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_toy97bf758a75f54b9047c5","type":"message","role":"assistant","model":"toy","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":172,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":1}}}


        event: ping

        data: {"type":"ping"}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"thinking","thinking":"","signature":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"The"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"
        code"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"
        word"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"
        for"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"
        thought"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"
        is"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"
        IDEA944."}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"signature_delta","signature":"ToyModelI212Z5mwP30ae6Ogq289+TLkqJkkalvWmuzuVJUFI4w="}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: content_block_start

        data: {"type":"content_block_start","index":1,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"Let"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"
        me"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"
        check"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"
        (3f8eef28)."}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":1}


        event: content_block_start

        data: {"type":"content_block_start","index":2,"content_block":{"type":"tool_use","id":"toolu_toy64df66deb4652c99a4df","name":"get_weather","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"{\"city\":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"
        \"Paris\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":2}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":172,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":37}}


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
      - req_toy4293075e9ce4f558373b
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"toy","stream":true,"max_tokens":2048,"messages":[{"role":"user","content":"While
      you think, make up a code word and note it, only in your thinking, as \"The
      code word for thought is <word>\".\nCall `get_weather` with exactly these arguments:
      {\"city\": \"Paris\"}\nList every code word that you made up once the result
      is in, as `label: word`."},{"role":"assistant","content":[{"type":"thinking","thinking":"The
      code word for thought is IDEA944.","signature":"ToyModelI212Z5mwP30ae6Ogq289+TLkqJkkalvWmuzuVJUFI4w="},{"type":"text","text":"Let
      me check (3f8eef28)."},{"type":"tool_use","id":"toolu_toy64df66deb4652c99a4df","name":"get_weather","input":{"city":"Paris"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_toy64df66deb4652c99a4df","content":"Sunny."}]}],"tools":[{"name":"get_weather","description":"Get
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
    uri: http://127.0.0.1:18400/v1/messages
  response:
    arrivals: 0.006:1048
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_toy43fd8f7b0febeda1e1a3","type":"message","role":"assistant","model":"toy","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":217,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":1}}}


        event: ping

        data: {"type":"ping"}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"thought:"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        IDEA944"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":217,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":5}}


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
      - req_toyb60636656926bead9444
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: thinking.tool-loop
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
