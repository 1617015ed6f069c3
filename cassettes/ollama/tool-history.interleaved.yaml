interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Look
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"text","text":"The
      code word for up is PEARL82."},{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}},{"type":"text","text":"The
      code word for down is LOTUS17."},{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"Nothing."},{"type":"tool_result","tool_use_id":"toolu_01east","content":"Nothing."}]}],"tools":[{"name":"lookup","description":"Look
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
    arrivals: 2.716:434
    body:
      string: '{"id":"msg_1826c81a230d0b3de1541359","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"The
        code word for up is PEARL82.The code word for down is LOTUS17."},{"type":"tool_use","id":"call_5kpiaulh","name":"lookup","input":{"label":"north"}},{"type":"tool_use","id":"call_eaua1nim","name":"lookup","input":{"label":"east"}}],"stop_reason":"tool_use","usage":{"input_tokens":520,"output_tokens":73}}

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
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"text","text":"The
      code word for up is PEARL82."},{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}},{"type":"text","text":"The
      code word for down is LOTUS17."},{"type":"tool_use","id":"toolu_01east","name":"lookup","input":{"label":"east"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"Nothing."},{"type":"tool_result","tool_use_id":"toolu_01east","content":"Nothing."}]}],"tools":[{"name":"lookup","description":"Look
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
    arrivals: 0.099:450 0.121:570 0.136:690 0.156:809 0.172:927 0.184:1045 0.198:1163
      0.22:1280 0.226:1396 0.241:1512 0.256:1628 0.267:1744 0.281:1862 0.296:1982
      0.309:2102 0.32:2221 0.332:2341 0.339:2459 0.353:2576 0.366:2693 0.381:2810
      0.394:2926 0.412:3042 0.443:3158 0.773:3613 1.172:3994 1.263:4181
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_ba532e72b621d6a42ab8ab93","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":149,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"The"}}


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
        up"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        is"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        PE"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"AR"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"L"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"8"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"2"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"The"}}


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
        down"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        is"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        L"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OT"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"US"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"1"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"7"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: content_block_start

        data: {"type":"content_block_start","index":1,"content_block":{"type":"tool_use","id":"call_pynp5rmr","name":"lookup","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"input_json_delta","partial_json":"{\"label\":\"north\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":1}


        event: content_block_start

        data: {"type":"content_block_start","index":2,"content_block":{"type":"tool_use","id":"call_ebxpea7s","name":"lookup","input":{}}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":2,"delta":{"type":"input_json_delta","partial_json":"{\"label\":\"east\"}"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":2}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"tool_use"},"usage":{"input_tokens":520,"output_tokens":73}}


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
    case: tool-history.interleaved
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:44:09+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
