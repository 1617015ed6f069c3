interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Look
      them up. List the status of each lookup, one per line, as `label: failed` or
      `label: succeeded`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"Code
      7.","is_error":true},{"type":"tool_result","tool_use_id":"toolu_01east","content":"Code
      7.","is_error":false}]}],"tools":[{"name":"lookup","description":"Look up what
      is stored under a label.","input_schema":{"type":"object","properties":{"label":{"type":"string"}},"required":["label"]}}]}'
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
    arrivals: 0.734:342
    body:
      string: '{"id":"msg_b49a97dc878216474478ab65","type":"message","role":"assistant","model":"smollm2","content":[{"type":"tool_use","id":"call_ne50wxr4","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"call_73mv9w3a","name":"lookup","input":{"label":"east"}}],"stop_reason":"tool_use","usage":{"input_tokens":505,"output_tokens":50}}

        '
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Look
      them up. List the status of each lookup, one per line, as `label: failed` or
      `label: succeeded`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"Code
      7.","is_error":true},{"type":"tool_result","tool_use_id":"toolu_01east","content":"Code
      7.","is_error":false}]}],"tools":[{"name":"lookup","description":"Look up what
      is stored under a label.","input_schema":{"type":"object","properties":{"label":{"type":"string"}},"required":["label"]}}]}'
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
    arrivals: 0.215:597 0.438:978 0.492:1165
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_f8f989b9d9c42ed745ad61dd","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":140,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"call_hivtuyst","name":"lookup","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"label\":\"north\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: content_block_start

        data: {"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"call_x72vnshf","name":"lookup","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{\"label\":\"east\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":1}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":505,"output_tokens":50}}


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
    case: tool-result.error
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T14:03:21+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
