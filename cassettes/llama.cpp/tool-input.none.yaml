interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Call
      `ring_bell` with exactly these arguments: {}\nWrite no text."}],"tools":[{"name":"ring_bell","description":"Ring
      the bell.","input_schema":{"type":"object","properties":{},"required":[]}}]}'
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
    arrivals: 2.092:329
    body:
      string: '{"id":"chatcmpl-kDs2HEou633ZD9HAiGFszfPzG3jORrmg","type":"message","role":"assistant","content":[{"type":"tool_use","id":"wWOXGV6qZDxvD7gFcHa8IxcWL60qIpRS","name":"ring_bell","input":{}}],"model":"smollm2","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":10,"input_tokens":405,"output_tokens":24}}'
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
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Call
      `ring_bell` with exactly these arguments: {}\nWrite no text."}],"tools":[{"name":"ring_bell","description":"Ring
      the bell.","input_schema":{"type":"object","properties":{},"required":[]}}]}'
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
    arrivals: 0.024:296 0.186:596 0.242:726 0.332:988
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-I3I0Hs1VrvgDtc8QUa6vYv4a7skx4qCY","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":414,"input_tokens":1,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"9oGwQhrl45XcHo453Ahvam4tojeRin9A","name":"ring_bell"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"output_tokens":24}}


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
    case: tool-input.none
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:57:08+00:00'
    target: llama.cpp b9222
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18410/v1/messages
version: 1
