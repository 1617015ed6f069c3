interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Get
      the weather and the time in Paris, with one tool at a time."}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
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
    arrivals: 1.394:351
    body:
      string: '{"id":"msg_02d5675af94d85e6526b6f2c","type":"message","role":"assistant","model":"smollm2","content":[{"type":"tool_use","id":"call_sdcdgnhx","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"call_mhvvb52c","name":"get_weather","input":{"city":"Cairo"}}],"stop_reason":"tool_use","usage":{"input_tokens":466,"output_tokens":57}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Get
      the weather and the time in Paris, with one tool at a time."},{"role":"assistant","content":[{"type":"tool_use","id":"call_sdcdgnhx","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"call_mhvvb52c","name":"get_weather","input":{"city":"Cairo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_sdcdgnhx","content":"{\"celsius\":
      18}"},{"type":"tool_result","tool_use_id":"call_mhvvb52c","content":"Unknown."}]}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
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
    arrivals: 0.741:357
    body:
      string: '{"id":"msg_cd9a325d1148d31ce2f143ee","type":"message","role":"assistant","model":"smollm2","content":[{"type":"tool_use","id":"call_lwwt98be","name":"get_weather","input":{"city":"New
        York"}},{"type":"tool_use","id":"call_3kchkgnj","name":"get_weather","input":{"city":"New
        York"}}],"stop_reason":"tool_use","usage":{"input_tokens":546,"output_tokens":56}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Get
      the weather and the time in Paris, with one tool at a time."},{"role":"assistant","content":[{"type":"tool_use","id":"call_sdcdgnhx","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"call_mhvvb52c","name":"get_weather","input":{"city":"Cairo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_sdcdgnhx","content":"{\"celsius\":
      18}"},{"type":"tool_result","tool_use_id":"call_mhvvb52c","content":"Unknown."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_lwwt98be","name":"get_weather","input":{"city":"New
      York"}},{"type":"tool_use","id":"call_3kchkgnj","name":"get_weather","input":{"city":"New
      York"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_lwwt98be","content":"{\"time\":
      \"09:30\"}"},{"type":"tool_result","tool_use_id":"call_3kchkgnj","content":"Unknown."}]}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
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
    arrivals: 0.669:357
    body:
      string: '{"id":"msg_2e22d1d8b476d7d406f1a834","type":"message","role":"assistant","model":"smollm2","content":[{"type":"tool_use","id":"call_so4lasnq","name":"get_weather","input":{"city":"New
        York"}},{"type":"tool_use","id":"call_fsm3yc8o","name":"get_weather","input":{"city":"New
        York"}}],"stop_reason":"tool_use","usage":{"input_tokens":629,"output_tokens":56}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Get
      the weather and the time in Paris, with one tool at a time."}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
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
    arrivals: 0.239:600 0.495:913 0.496:986 0.554:1173
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_b1eec9113b62f896d94ec4a3","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":76,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"call_jj96sdj5","name":"get_weather","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"city\":\"Paris\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: content_block_start

        data: {"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"call_po8prrul","name":"get_weather","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{\"city\":\"Cairo\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":1}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":466,"output_tokens":57}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Get
      the weather and the time in Paris, with one tool at a time."},{"role":"assistant","content":[{"type":"tool_use","id":"call_jj96sdj5","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"call_po8prrul","name":"get_weather","input":{"city":"Cairo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_jj96sdj5","content":"{\"celsius\":
      18}"},{"type":"tool_result","tool_use_id":"call_po8prrul","content":"Unknown."}]}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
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
    arrivals: 0.413:604 0.679:768 0.68:993 0.741:1180
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_99f376e7311053557f407854","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":161,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"call_31zl7gmo","name":"get_weather","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"city\":\"New
        York\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: content_block_start

        data: {"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"call_4x6blcyh","name":"get_weather","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{\"city\":\"New
        York\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":1}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":546,"output_tokens":56}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Get
      the weather and the time in Paris, with one tool at a time."},{"role":"assistant","content":[{"type":"tool_use","id":"call_jj96sdj5","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"call_po8prrul","name":"get_weather","input":{"city":"Cairo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_jj96sdj5","content":"{\"celsius\":
      18}"},{"type":"tool_result","tool_use_id":"call_po8prrul","content":"Unknown."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_31zl7gmo","name":"get_weather","input":{"city":"New
      York"}},{"type":"tool_use","id":"call_4x6blcyh","name":"get_weather","input":{"city":"New
      York"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_31zl7gmo","content":"{\"time\":
      \"09:30\"}"},{"type":"tool_result","tool_use_id":"call_4x6blcyh","content":"Unknown."}]}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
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
    arrivals: 0.364:604 0.626:993 0.683:1129 0.684:1180
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_f91f23b2300321000d09f61e","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":248,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"call_469tvtm0","name":"get_weather","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"city\":\"New
        York\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: content_block_start

        data: {"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"call_re1mf9zz","name":"get_weather","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{\"city\":\"New
        York\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":1}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":629,"output_tokens":56}}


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
    case: tool-loop.three-rounds
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:41:49+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
