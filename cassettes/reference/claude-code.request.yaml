interactions:
- request:
    body: '{"model":"toy","max_tokens":1024,"messages":[{"role":"user","content":[{"type":"text","text":"<system-reminder>The
      code word for east is AMBER37.</system-reminder>"},{"type":"text","text":"List
      every code word that you were given, in the order given, one per line, as `label:
      word`.","cache_control":{"type":"ephemeral"}}]},{"role":"system","content":[{"type":"text","text":"Keep
      it short."}]}],"system":[{"type":"text","text":"x-anthropic-billing-header:
      cc_version=2.1.0; cc_entrypoint=cli;"},{"type":"text","text":"You are a coding
      agent.","cache_control":{"type":"ephemeral"}},{"type":"text","text":"The code
      word for north is RAVEN45.","cache_control":{"type":"ephemeral"}}],"tools":[{"name":"Read","description":"Read
      a file.","input_schema":{"type":"object","properties":{"file_path":{"type":"string"}},"required":["file_path"],"additionalProperties":false,"$schema":"https://json-schema.org/draft/2020-12/schema"}}],"metadata":{"user_id":"wirecheck"},"thinking":{"type":"adaptive"},"output_config":{"effort":"medium"},"context_management":{"edits":[{"type":"clear_tool_uses_20250919"}]}}'
    headers:
      accept:
      - application/json
      anthropic-beta:
      - claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,effort-2025-11-24
      anthropic-version:
      - '2023-06-01'
      content-type:
      - application/json
      user-agent:
      - wirecheck/0.1.0
      x-api-key:
      - REDACTED
      x-app:
      - cli
    method: POST
    uri: http://127.0.0.1:18400/v1/messages?beta=true
  response:
    arrivals: 0.006:475
    body:
      string: '{"id":"msg_toy78ad71fd8ed9c9e8aee3","type":"message","role":"assistant","model":"toy","content":[{"type":"thinking","thinking":"The
        request has 7 parts, and I will answer the last question in it.","signature":"ToyModelG0UBgLV9I71kA7R55OibW79e1X/zna51nKqs7650A2w="},{"type":"text","text":"north:
        RAVEN45\neast: AMBER37"}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":224,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":27}}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy8e42366aec3455b72280
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"toy","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":[{"type":"text","text":"<system-reminder>The
      code word for east is AMBER37.</system-reminder>"},{"type":"text","text":"List
      every code word that you were given, in the order given, one per line, as `label:
      word`.","cache_control":{"type":"ephemeral"}}]},{"role":"system","content":[{"type":"text","text":"Keep
      it short."}]}],"system":[{"type":"text","text":"x-anthropic-billing-header:
      cc_version=2.1.0; cc_entrypoint=cli;"},{"type":"text","text":"You are a coding
      agent.","cache_control":{"type":"ephemeral"}},{"type":"text","text":"The code
      word for north is RAVEN45.","cache_control":{"type":"ephemeral"}}],"tools":[{"name":"Read","description":"Read
      a file.","input_schema":{"type":"object","properties":{"file_path":{"type":"string"}},"required":["file_path"],"additionalProperties":false,"$schema":"https://json-schema.org/draft/2020-12/schema"}}],"metadata":{"user_id":"wirecheck"},"thinking":{"type":"adaptive"},"output_config":{"effort":"medium"},"context_management":{"edits":[{"type":"clear_tool_uses_20250919"}]}}'
    headers:
      accept:
      - application/json
      anthropic-beta:
      - claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,effort-2025-11-24
      anthropic-version:
      - '2023-06-01'
      content-type:
      - application/json
      user-agent:
      - wirecheck/0.1.0
      x-api-key:
      - REDACTED
      x-app:
      - cli
    method: POST
    uri: http://127.0.0.1:18400/v1/messages?beta=true
  response:
    arrivals: 0.005:3586
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_toy47757bb1e1577972809b","type":"message","role":"assistant","model":"toy","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":224,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":1}}}


        event: ping

        data: {"type":"ping"}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"thinking","thinking":"","signature":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"The"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"
        request"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"
        has"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"
        7"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"
        parts,"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"
        and"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"
        I"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"
        will"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"
        answer"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"
        the"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"
        last"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"
        question"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"
        in"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"thinking_delta","thinking":"
        it."}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"signature_delta","signature":"ToyModelG0UBgLV9I71kA7R55OibW79e1X/zna51nKqs7650A2w="}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: content_block_start

        data: {"type":"content_block_start","index":1,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"north:"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"
        RAVEN45"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"\n"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"east:"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":1,"delta":{"type":"text_delta","text":"
        AMBER37"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":1}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":224,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":27}}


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
      - req_toy18d58febb1a75156a9a6
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: claude-code.request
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
