interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"What
      is the weather in Paris?"}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"auto"}}'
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
    arrivals: 1.275:264
    body:
      string: '{"id":"msg_6ee82f0cb2e5277da69d8851","type":"message","role":"assistant","model":"smollm2","content":[{"type":"tool_use","id":"call_iuf5i7cv","name":"get_weather","input":{"city":"Paris"}}],"stop_reason":"tool_use","usage":{"input_tokens":457,"output_tokens":29}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"What
      is the weather in Paris?"}],"tools":[{"name":"get_weather","description":"Get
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
    arrivals: 0.31:264
    body:
      string: '{"id":"msg_9f97fd7ce9209a11ffd9f508","type":"message","role":"assistant","model":"smollm2","content":[{"type":"tool_use","id":"call_11yii5hq","name":"get_weather","input":{"city":"Paris"}}],"stop_reason":"tool_use","usage":{"input_tokens":457,"output_tokens":29}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Say
      hello."}],"tools":[{"name":"get_weather","description":"Get the current weather
      in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"auto"}}'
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
    arrivals: 0.102:208
    body:
      string: '{"id":"msg_b1178e7355c7d4b95ec00bdb","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"Hello."}],"stop_reason":"end_turn","usage":{"input_tokens":453,"output_tokens":3}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Say
      hello."}],"tools":[{"name":"get_weather","description":"Get the current weather
      in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Get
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
    arrivals: 0.069:208
    body:
      string: '{"id":"msg_99e40ef7d4336ab4b9e101ab","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"Hello."}],"stop_reason":"end_turn","usage":{"input_tokens":453,"output_tokens":3}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"What
      is the weather in Paris?"}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"auto"}}'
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
    arrivals: 0.315:600 0.374:787
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_b461d95c30193d7d8e918fd9","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":67,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"call_5u4hc6gb","name":"get_weather","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"city\":\"Paris\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":457,"output_tokens":29}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"What
      is the weather in Paris?"}],"tools":[{"name":"get_weather","description":"Get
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
    arrivals: 0.239:600 0.286:787
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_421e52f4c40cdfaf83733216","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":67,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"call_hk997dgk","name":"get_weather","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"city\":\"Paris\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":457,"output_tokens":29}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Say
      hello."}],"tools":[{"name":"get_weather","description":"Get the current weather
      in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"auto"}}'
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
    arrivals: 0.096:451 0.107:567 0.108:826
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_e706af2ec8fcad1301ff12d1","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":63,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":453,"output_tokens":3}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Say
      hello."}],"tools":[{"name":"get_weather","description":"Get the current weather
      in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"get_time","description":"Get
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
    arrivals: 0.054:214 0.055:451 0.068:567 0.072:826
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_5182b4b59ff34cbc21e91059","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":63,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":453,"output_tokens":3}}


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
    case: tool-choice.auto
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:41:27+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
