interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Call
      `mcp__Team-Notes__save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note`
      with exactly these arguments: {\"note\": \"hello\"}\nWrite no text."}],"tools":[{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"mcp__Team-Notes__save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note","description":"Save
      a note.","input_schema":{"type":"object","properties":{"note":{"type":"string"}},"required":["note"]}}]}'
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
    arrivals: 1.536:210
    body:
      string: '{"id":"msg_34bd111bf959ca573a6c18a7","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"Goodbye."}],"stop_reason":"end_turn","usage":{"input_tokens":570,"output_tokens":4}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Call
      `mcp__Team-Notes__save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note`
      with exactly these arguments: {\"note\": \"hello\"}\nWrite no text."}],"tools":[{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"mcp__Team-Notes__save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note","description":"Save
      a note.","input_schema":{"type":"object","properties":{"note":{"type":"string"}},"required":["note"]}}]}'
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
    arrivals: 0.088:210
    body:
      string: '{"id":"msg_d85789bb444b2b0b25af00ff","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"Goodbye."}],"stop_reason":"end_turn","usage":{"input_tokens":570,"output_tokens":4}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Call
      `mcp__Team-Notes__save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note`
      with exactly these arguments: {\"note\": \"hello\"}\nWrite no text."}],"tools":[{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"mcp__Team-Notes__save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note","description":"Save
      a note.","input_schema":{"type":"object","properties":{"note":{"type":"string"}},"required":["note"]}}]}'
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
    arrivals: 0.08:210
    body:
      string: '{"id":"msg_dd5362a08fe7b285a40d1e7d","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"Goodbye."}],"stop_reason":"end_turn","usage":{"input_tokens":570,"output_tokens":4}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Call
      `mcp__Team-Notes__save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note`
      with exactly these arguments: {\"note\": \"hello\"}\nWrite no text."}],"tools":[{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"mcp__Team-Notes__save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note","description":"Save
      a note.","input_schema":{"type":"object","properties":{"note":{"type":"string"}},"required":["note"]}}]}'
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
    arrivals: 0.047:451 0.057:569 0.067:685 0.077:944
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_21b7780c419f55a63edd7619","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":133,"output_tokens":0}}}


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

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":570,"output_tokens":4}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Call
      `mcp__Team-Notes__save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note`
      with exactly these arguments: {\"note\": \"hello\"}\nWrite no text."}],"tools":[{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"mcp__Team-Notes__save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note","description":"Save
      a note.","input_schema":{"type":"object","properties":{"note":{"type":"string"}},"required":["note"]}}]}'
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
    arrivals: 0.051:215 0.052:451 0.063:569 0.075:685 0.084:944
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_fab8d69bb1c4b2c2f668d300","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":133,"output_tokens":0}}}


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

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":570,"output_tokens":4}}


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
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Call
      `mcp__Team-Notes__save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note`
      with exactly these arguments: {\"note\": \"hello\"}\nWrite no text."}],"tools":[{"name":"get_time","description":"Get
      the current time in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"name":"mcp__Team-Notes__save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note","description":"Save
      a note.","input_schema":{"type":"object","properties":{"note":{"type":"string"}},"required":["note"]}}]}'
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
    arrivals: 0.059:451 0.076:569 0.083:685 0.093:944
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_35a9fe992f211829127887bf","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":133,"output_tokens":0}}}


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

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":570,"output_tokens":4}}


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
    case: tools.long-name
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:40:22+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
