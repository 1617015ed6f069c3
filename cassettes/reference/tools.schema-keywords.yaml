interactions:
- request:
    body: '{"model":"toy","max_tokens":1024,"messages":[{"role":"user","content":"List
      every code word in your tool definitions, one per line, as `label: word`. Call
      no tool."}],"tools":[{"name":"plan_trip","description":"Plan a trip.","input_schema":{"type":"object","properties":{"day":{"$ref":"#/$defs/day"},"budget":{"anyOf":[{"type":"number","exclusiveMinimum":0,"description":"The
      code word for east is MAPLE66."},{"type":"null"}]},"motto":{"type":"string","enum":["none","The
      code word for south is OTTER68."],"default":"none"},"guide":{"type":["string","null"]}},"required":["day","budget","motto","guide"],"$defs":{"day":{"type":"string","format":"date","description":"The
      code word for north is BISON36."}}}}]}'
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
    arrivals: 0.008:323
    body:
      string: '{"id":"msg_toy10411a24f485f80b4236","type":"message","role":"assistant","model":"toy","content":[{"type":"text","text":"north:
        BISON36\neast: MAPLE66\nsouth: OTTER68"}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":297,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":15}}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy4f71397cd679ff862bc8
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"toy","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"List
      every code word in your tool definitions, one per line, as `label: word`. Call
      no tool."}],"tools":[{"name":"plan_trip","description":"Plan a trip.","input_schema":{"type":"object","properties":{"day":{"$ref":"#/$defs/day"},"budget":{"anyOf":[{"type":"number","exclusiveMinimum":0,"description":"The
      code word for east is MAPLE66."},{"type":"null"}]},"motto":{"type":"string","enum":["none","The
      code word for south is OTTER68."],"default":"none"},"guide":{"type":["string","null"]}},"required":["day","budget","motto","guide"],"$defs":{"day":{"type":"string","format":"date","description":"The
      code word for north is BISON36."}}}}]}'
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
    arrivals: 0.008:1768
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_toy989ace98d5dbc131da11","type":"message","role":"assistant","model":"toy","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":297,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":1}}}


        event: ping

        data: {"type":"ping"}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"north:"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        BISON36"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"\n"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"east:"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        MAPLE66"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"\n"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"south:"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        OTTER68"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":297,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":15}}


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
      - req_toy7ca4ed541b303661e849
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: tools.schema-keywords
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
