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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 3.15:271
    body:
      string: '{"id":"chatcmpl-CPD7lKRecDymUO808BJKaZ3aFZZukjps","type":"message","role":"assistant","content":[{"type":"text","text":"Goodbye."}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":1,"input_tokens":582,"output_tokens":4}}'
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.069:271
    body:
      string: '{"id":"chatcmpl-bOB9RIxFUQ85LCIDXhwXKQP7s6EMBgtf","type":"message","role":"assistant","content":[{"type":"text","text":"Goodbye."}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":582,"input_tokens":1,"output_tokens":4}}'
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.064:271
    body:
      string: '{"id":"chatcmpl-2ZU6F9t4BTOp96yvORExE587Z83ERT9g","type":"message","role":"assistant","content":[{"type":"text","text":"Goodbye."}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":582,"input_tokens":1,"output_tokens":4}}'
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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.024:532 0.035:650 0.05:766 0.065:1027
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-lNaAriGdDwJPpN8s6Xs6hjicx5JSENpU","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":582,"input_tokens":1,"output_tokens":0}}}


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

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":4}}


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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.022:532 0.035:650 0.049:766 0.064:1027
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-59WNGG282CQ683Gv06WzlgaZ0EisuTPK","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":582,"input_tokens":1,"output_tokens":0}}}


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

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":4}}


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
    uri: http://127.0.0.1:18410/v1/messages
  response:
    arrivals: 0.029:532 0.042:650 0.056:766 0.071:1027
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-D5dXApGvVajpfgfXOjxtjWgrM9zXHTZd","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":582,"input_tokens":1,"output_tokens":0}}}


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

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":4}}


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
    case: tools.long-name
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:57:03+00:00'
    target: llama.cpp b9222
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18410/v1/messages
version: 1
