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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 1.01:451
    body:
      string: '{"id":"chatcmpl-Dw4Bgbl4OG6S4fDu1n715L4o1Lf5J3e6","type":"message","role":"assistant","content":[{"type":"tool_use","id":"rGTf0He13L7nfMYQWTXa5QUempSIfoq1","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"LzyVGDgzDogBzdvLLqi2GIIoF44ukeFM","name":"get_weather","input":{"city":"Cairo"}}],"model":"smollm2","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":457,"input_tokens":22,"output_tokens":57}}'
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
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Get
      the weather and the time in Paris, with one tool at a time."},{"role":"assistant","content":[{"type":"tool_use","id":"rGTf0He13L7nfMYQWTXa5QUempSIfoq1","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"LzyVGDgzDogBzdvLLqi2GIIoF44ukeFM","name":"get_weather","input":{"city":"Cairo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"rGTf0He13L7nfMYQWTXa5QUempSIfoq1","content":"{\"celsius\":
      18}"},{"type":"tool_result","tool_use_id":"LzyVGDgzDogBzdvLLqi2GIIoF44ukeFM","content":"Unknown."}]}],"tools":[{"name":"get_weather","description":"Get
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 1.224:457
    body:
      string: '{"id":"chatcmpl-fvSHJbApr3z0Ubp0j5PxH0R6NNcF63d7","type":"message","role":"assistant","content":[{"type":"tool_use","id":"4Q0oOKM02AlJb5FSiZWtg9JkYTWZE7qK","name":"get_weather","input":{"city":"New
        York"}},{"type":"tool_use","id":"JvvyS00VCKhY0KhPe8urcmJ3CDbB5rNw","name":"get_weather","input":{"city":"New
        York"}}],"model":"smollm2","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":535,"input_tokens":26,"output_tokens":58}}'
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
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Get
      the weather and the time in Paris, with one tool at a time."},{"role":"assistant","content":[{"type":"tool_use","id":"rGTf0He13L7nfMYQWTXa5QUempSIfoq1","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"LzyVGDgzDogBzdvLLqi2GIIoF44ukeFM","name":"get_weather","input":{"city":"Cairo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"rGTf0He13L7nfMYQWTXa5QUempSIfoq1","content":"{\"celsius\":
      18}"},{"type":"tool_result","tool_use_id":"LzyVGDgzDogBzdvLLqi2GIIoF44ukeFM","content":"Unknown."}]},{"role":"assistant","content":[{"type":"tool_use","id":"4Q0oOKM02AlJb5FSiZWtg9JkYTWZE7qK","name":"get_weather","input":{"city":"New
      York"}},{"type":"tool_use","id":"JvvyS00VCKhY0KhPe8urcmJ3CDbB5rNw","name":"get_weather","input":{"city":"New
      York"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"4Q0oOKM02AlJb5FSiZWtg9JkYTWZE7qK","content":"{\"time\":
      \"09:30\"}"},{"type":"tool_result","tool_use_id":"JvvyS00VCKhY0KhPe8urcmJ3CDbB5rNw","content":"Unknown."}]}],"tools":[{"name":"get_weather","description":"Get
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 1.217:457
    body:
      string: '{"id":"chatcmpl-kaf3USiSaBq8qdl7stKC8Skqas1vyXRv","type":"message","role":"assistant","content":[{"type":"tool_use","id":"KOvD0dOFNJ90rj1ABOXAP5jIhIeXHxts","name":"get_weather","input":{"city":"New
        York"}},{"type":"tool_use","id":"DOgi4UoH0uugErgRle10T0iCEk6ibKMd","name":"get_weather","input":{"city":"New
        York"}}],"model":"smollm2","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":618,"input_tokens":28,"output_tokens":58}}'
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.022:296 0.194:598 0.254:729 0.268:862 0.283:994 0.297:1126 0.312:1260
      0.327:1391 0.341:1521 0.59:1823 0.66:1954 0.675:2087 0.691:2219 0.707:2351 0.724:2481
      0.74:2614 0.755:2745 0.771:2875 0.864:3210
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-MpLhAjXFAGzIOzLl7ZUGoAhlQgSQ3Xuy","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":478,"input_tokens":1,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"oHNOAMOtFe5mXqNQUZTVz3ORpYVMXw6X","name":"get_weather"}}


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

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"}"}}


        event: content_block_start

        data: {"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"Mt26X0SSBgRLh3wTcsEwmaTDDPzhRwSQ","name":"get_weather"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"city"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"
        \""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"C"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"airo"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: content_block_stop

        data: {"type":"content_block_stop","index":1}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"output_tokens":57}}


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
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Get
      the weather and the time in Paris, with one tool at a time."},{"role":"assistant","content":[{"type":"tool_use","id":"oHNOAMOtFe5mXqNQUZTVz3ORpYVMXw6X","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"Mt26X0SSBgRLh3wTcsEwmaTDDPzhRwSQ","name":"get_weather","input":{"city":"Cairo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"oHNOAMOtFe5mXqNQUZTVz3ORpYVMXw6X","content":"{\"celsius\":
      18}"},{"type":"tool_result","tool_use_id":"Mt26X0SSBgRLh3wTcsEwmaTDDPzhRwSQ","content":"Unknown."}]}],"tools":[{"name":"get_weather","description":"Get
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.302:297 0.488:599 0.548:730 0.563:863 0.578:995 0.593:1127 0.608:1259
      0.622:1393 0.637:1524 0.651:1654 0.911:1956 0.971:2087 0.986:2220 1.001:2352
      1.016:2484 1.039:2616 1.055:2750 1.07:2881 1.092:3011 1.179:3346
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-qTDExpgyUGr1OR0a4fmwTZzWxaJygSVn","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":535,"input_tokens":26,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"IL2myJDzwYFojtVy0qkr7iubTsQnBXEM","name":"get_weather"}}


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

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"New"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"
        York"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"}"}}


        event: content_block_start

        data: {"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"DxSlw3uuxJ87ibRMzQAava7cn3tKymtw","name":"get_weather"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"city"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"
        \""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"New"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"
        York"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: content_block_stop

        data: {"type":"content_block_stop","index":1}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"output_tokens":58}}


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
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Get
      the weather and the time in Paris, with one tool at a time."},{"role":"assistant","content":[{"type":"tool_use","id":"oHNOAMOtFe5mXqNQUZTVz3ORpYVMXw6X","name":"get_weather","input":{"city":"Paris"}},{"type":"tool_use","id":"Mt26X0SSBgRLh3wTcsEwmaTDDPzhRwSQ","name":"get_weather","input":{"city":"Cairo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"oHNOAMOtFe5mXqNQUZTVz3ORpYVMXw6X","content":"{\"celsius\":
      18}"},{"type":"tool_result","tool_use_id":"Mt26X0SSBgRLh3wTcsEwmaTDDPzhRwSQ","content":"Unknown."}]},{"role":"assistant","content":[{"type":"tool_use","id":"IL2myJDzwYFojtVy0qkr7iubTsQnBXEM","name":"get_weather","input":{"city":"New
      York"}},{"type":"tool_use","id":"DxSlw3uuxJ87ibRMzQAava7cn3tKymtw","name":"get_weather","input":{"city":"New
      York"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"IL2myJDzwYFojtVy0qkr7iubTsQnBXEM","content":"{\"time\":
      \"09:30\"}"},{"type":"tool_result","tool_use_id":"DxSlw3uuxJ87ibRMzQAava7cn3tKymtw","content":"Unknown."}]}],"tools":[{"name":"get_weather","description":"Get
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.313:297 0.482:599 0.539:730 0.553:863 0.568:995 0.582:1127 0.597:1259
      0.611:1393 0.626:1524 0.64:1654 0.892:1956 0.948:2087 0.962:2220 0.981:2352
      0.99:2484 1.005:2616 1.019:2750 1.033:2881 1.047:3011 1.132:3346
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-NMYh6TlWac56EITrwjGtFQvBISoqb25j","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":618,"input_tokens":28,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"PcmCtNdnbqPNdFkhTnpd2d9w3AxFZsO3","name":"get_weather"}}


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

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"New"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"
        York"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"}"}}


        event: content_block_start

        data: {"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"0DDToWn4vbKe74KIdMJZNoqdmK5y14mZ","name":"get_weather"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"city"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"
        \""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"New"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"
        York"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"\""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: content_block_stop

        data: {"type":"content_block_stop","index":1}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"output_tokens":58}}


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
    case: tool-loop.three-rounds
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:58:33+00:00'
    target: llama.cpp b9222
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18410/v1/messages
version: 1
