interactions:
- request:
    body: "{\"model\":\"smollm2\",\"max_tokens\":1024,\"messages\":[{\"role\":\"user\",\"content\":\"Call
      `get_weather` with exactly these arguments: {\\\"city\\\": \\\"\u676D\u5DDE\u897F\u6E56\u533A\\\"}\\nWrite
      no text.\"}],\"tools\":[{\"name\":\"get_weather\",\"description\":\"Get the
      current weather in a city.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"city\":{\"type\":\"string\"}},\"required\":[\"city\"]}}]}"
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
    arrivals: 1.021:210
    body:
      string: '{"id":"msg_1a111a38c035e8594d9c0a2c","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"Goodbye."}],"stop_reason":"end_turn","usage":{"input_tokens":439,"output_tokens":4}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: "{\"model\":\"smollm2\",\"max_tokens\":1024,\"messages\":[{\"role\":\"user\",\"content\":\"Call
      `get_weather` with exactly these arguments: {\\\"city\\\": \\\"\u676D\u5DDE\u897F\u6E56\u533A\\\"}\\nWrite
      no text.\"}],\"tools\":[{\"name\":\"get_weather\",\"description\":\"Get the
      current weather in a city.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"city\":{\"type\":\"string\"}},\"required\":[\"city\"]}}]}"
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
    arrivals: 0.077:210
    body:
      string: '{"id":"msg_6ffe0c85085660bb73fa9da2","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"Goodbye."}],"stop_reason":"end_turn","usage":{"input_tokens":439,"output_tokens":4}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: "{\"model\":\"smollm2\",\"max_tokens\":1024,\"messages\":[{\"role\":\"user\",\"content\":\"Call
      `get_weather` with exactly these arguments: {\\\"city\\\": \\\"\u676D\u5DDE\u897F\u6E56\u533A\\\"}\\nWrite
      no text.\"}],\"tools\":[{\"name\":\"get_weather\",\"description\":\"Get the
      current weather in a city.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"city\":{\"type\":\"string\"}},\"required\":[\"city\"]}}]}"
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
    arrivals: 0.075:210
    body:
      string: '{"id":"msg_f81d08116e76421ea5bd88f8","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"Goodbye."}],"stop_reason":"end_turn","usage":{"input_tokens":439,"output_tokens":4}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: "{\"model\":\"smollm2\",\"stream\":true,\"max_tokens\":1024,\"messages\":[{\"role\":\"user\",\"content\":\"Call
      `get_weather` with exactly these arguments: {\\\"city\\\": \\\"\u676D\u5DDE\u897F\u6E56\u533A\\\"}\\nWrite
      no text.\"}],\"tools\":[{\"name\":\"get_weather\",\"description\":\"Get the
      current weather in a city.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"city\":{\"type\":\"string\"}},\"required\":[\"city\"]}}]}"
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
    arrivals: 0.057:450 0.07:568 0.074:684 0.083:943
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_d5f12d2a822ac8c721c222d3","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":54,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Good"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"bye"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":439,"output_tokens":4}}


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
    body: "{\"model\":\"smollm2\",\"stream\":true,\"max_tokens\":1024,\"messages\":[{\"role\":\"user\",\"content\":\"Call
      `get_weather` with exactly these arguments: {\\\"city\\\": \\\"\u676D\u5DDE\u897F\u6E56\u533A\\\"}\\nWrite
      no text.\"}],\"tools\":[{\"name\":\"get_weather\",\"description\":\"Get the
      current weather in a city.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"city\":{\"type\":\"string\"}},\"required\":[\"city\"]}}]}"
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
    arrivals: 0.046:450 0.054:568 0.066:684 0.072:757 0.073:943
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_ebbbf3a8fa9f8cb98e00e0c6","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":54,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Good"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"bye"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":439,"output_tokens":4}}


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
    body: "{\"model\":\"smollm2\",\"stream\":true,\"max_tokens\":1024,\"messages\":[{\"role\":\"user\",\"content\":\"Call
      `get_weather` with exactly these arguments: {\\\"city\\\": \\\"\u676D\u5DDE\u897F\u6E56\u533A\\\"}\\nWrite
      no text.\"}],\"tools\":[{\"name\":\"get_weather\",\"description\":\"Get the
      current weather in a city.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"city\":{\"type\":\"string\"}},\"required\":[\"city\"]}}]}"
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
    arrivals: 0.048:450 0.063:568 0.067:684 0.076:943
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_c0e38234327b49c5f831e5d9","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":54,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Good"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"bye"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":439,"output_tokens":4}}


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
    case: tool-input.chinese
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:40:27+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
