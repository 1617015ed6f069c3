interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Look
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}},{"type":"tool_use","id":"toolu_01south","name":"lookup","input":{"label":"south"}},{"type":"tool_use","id":"toolu_01west","name":"lookup","input":{"label":"west"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north"},{"type":"tool_result","tool_use_id":"toolu_01east","content":""},{"type":"tool_result","tool_use_id":"toolu_01south","content":[]},{"type":"tool_result","tool_use_id":"toolu_01west","content":"The
      code word for west is CORAL72."}]}],"tools":[{"name":"lookup","description":"Look
      up what is stored under a label.","input_schema":{"type":"object","properties":{"label":{"type":"string"}},"required":["label"]}}]}'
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
    arrivals: 1.356:237
    body:
      string: '{"id":"msg_5aecb666c50335c3a8387b15","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"CORAL72
        is the code word for west."}],"stop_reason":"end_turn","usage":{"input_tokens":562,"output_tokens":12}}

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
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}},{"type":"tool_use","id":"toolu_01south","name":"lookup","input":{"label":"south"}},{"type":"tool_use","id":"toolu_01west","name":"lookup","input":{"label":"west"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north"},{"type":"tool_result","tool_use_id":"toolu_01east","content":""},{"type":"tool_result","tool_use_id":"toolu_01south","content":[]},{"type":"tool_result","tool_use_id":"toolu_01west","content":"The
      code word for west is CORAL72."}]}],"tools":[{"name":"lookup","description":"Look
      up what is stored under a label.","input_schema":{"type":"object","properties":{"label":{"type":"string"}},"required":["label"]}}]}'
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
    arrivals: 0.049:450 0.056:567 0.068:683 0.072:799 0.081:917 0.09:1036 0.099:1156
      0.108:1276 0.117:1395 0.126:1515 0.139:1631 0.148:1891
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_f167d2951576f20b790cbc62","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":207,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"COR"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"AL"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"7"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"2"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        is"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        the"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        code"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        word"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        for"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        west"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":562,"output_tokens":12}}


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
    case: tool-result.empty
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:42:19+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
