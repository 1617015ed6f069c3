interactions:
- request:
    body: '{"model":"toy","max_tokens":1024,"messages":[{"role":"user","content":"Call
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
    uri: http://127.0.0.1:18400/v1/messages
  response:
    arrivals: 0.015:472
    body:
      string: '{"id":"msg_toy1463782900692a4487fc","type":"message","role":"assistant","model":"toy","content":[{"type":"tool_use","id":"toolu_toy573e2f2ff1f6056da7e3","name":"mcp__Team-Notes__save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note","input":{"note":"hello"}}],"stop_reason":"tool_use","stop_sequence":null,"usage":{"input_tokens":304,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":66}}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy791fbacbc94eb23d5d32
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"toy","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Call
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
    uri: http://127.0.0.1:18400/v1/messages
  response:
    arrivals: 0.005:1391
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_toyde796df27e4c33fa4f3f","type":"message","role":"assistant","model":"toy","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":304,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":1}}}


        event: ping

        data: {"type":"ping"}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"toolu_toy2d6176c0b5ed9f5aef1e","name":"mcp__Team-Notes__save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note_save_one_Note","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"note\":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"
        \"hello\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":304,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":66}}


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
      - req_toyc9e3d89d018b43576b3c
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: tools.long-name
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
