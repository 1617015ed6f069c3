interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Call
      `save_note` with exactly these arguments: {\"note\": \"The farmer walked past
      the river. The teacher looked at the garden. The child came to the market. The
      doctor stood near the bridge. The sailor waited by the school. The driver walked
      past the forest. The baker looked at the house. The farmer came to the field.
      The teacher stood near the road. The child waited by the hill. The doctor walked
      past the lake. The sailor looked at the river. The driver came to the garden.
      The baker stood near the market. The farmer waited by the bridge. The teacher
      walked past the school. The child looked at the forest. The doctor came to the
      house. The sailor stood near the field. The driver waited by the road. The baker
      walked past the hill. The farmer looked at the lake. The teacher came to the
      river. The child stood near the garden. The doctor waited by the market. The
      sailor walked past the bridge. The driver looked at the school. The baker came
      to the forest. The farmer stood near the house. The teacher waited by the field.
      The child walked past the road. The doctor looked at the hill. The sailor came
      to the lake. The driver stood near the river. The baker waited by the garden.
      The farmer walked past the market. The teacher looked at the bridge. The child
      came to the school. The doctor stood near the forest. The sailor waited by the
      house. Done\"}\nWrite no text."}],"tools":[{"name":"save_note","description":"Save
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 11.582:264
    body:
      string: '{"id":"chatcmpl-6a858f03-5cd8-44e6-88c7-7097036484d8","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":704,"output_tokens":1024},"content":[{"type":"text","text":""}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Call
      `save_note` with exactly these arguments: {\"note\": \"The farmer walked past
      the river. The teacher looked at the garden. The child came to the market. The
      doctor stood near the bridge. The sailor waited by the school. The driver walked
      past the forest. The baker looked at the house. The farmer came to the field.
      The teacher stood near the road. The child waited by the hill. The doctor walked
      past the lake. The sailor looked at the river. The driver came to the garden.
      The baker stood near the market. The farmer waited by the bridge. The teacher
      walked past the school. The child looked at the forest. The doctor came to the
      house. The sailor stood near the field. The driver waited by the road. The baker
      walked past the hill. The farmer looked at the lake. The teacher came to the
      river. The child stood near the garden. The doctor waited by the market. The
      sailor walked past the bridge. The driver looked at the school. The baker came
      to the forest. The farmer stood near the house. The teacher waited by the field.
      The child walked past the road. The doctor looked at the hill. The sailor came
      to the lake. The driver stood near the river. The baker waited by the garden.
      The farmer walked past the market. The teacher looked at the bridge. The child
      came to the school. The doctor stood near the forest. The sailor waited by the
      house. Done\"}\nWrite no text."}],"tools":[{"name":"save_note","description":"Save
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 11.228:264
    body:
      string: '{"id":"chatcmpl-ec93a429-ab2b-44a2-b12c-fcb71a0af56c","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":704,"output_tokens":1024},"content":[{"type":"text","text":""}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Call
      `save_note` with exactly these arguments: {\"note\": \"The farmer walked past
      the river. The teacher looked at the garden. The child came to the market. The
      doctor stood near the bridge. The sailor waited by the school. The driver walked
      past the forest. The baker looked at the house. The farmer came to the field.
      The teacher stood near the road. The child waited by the hill. The doctor walked
      past the lake. The sailor looked at the river. The driver came to the garden.
      The baker stood near the market. The farmer waited by the bridge. The teacher
      walked past the school. The child looked at the forest. The doctor came to the
      house. The sailor stood near the field. The driver waited by the road. The baker
      walked past the hill. The farmer looked at the lake. The teacher came to the
      river. The child stood near the garden. The doctor waited by the market. The
      sailor walked past the bridge. The driver looked at the school. The baker came
      to the forest. The farmer stood near the house. The teacher waited by the field.
      The child walked past the road. The doctor looked at the hill. The sailor came
      to the lake. The driver stood near the river. The baker waited by the garden.
      The farmer walked past the market. The teacher looked at the bridge. The child
      came to the school. The doctor stood near the forest. The sailor waited by the
      house. Done\"}\nWrite no text."}],"tools":[{"name":"save_note","description":"Save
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 10.112:264
    body:
      string: '{"id":"chatcmpl-92f14efd-0db5-478a-b9be-dbd4c78db34f","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":704,"output_tokens":1024},"content":[{"type":"text","text":""}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Call
      `save_note` with exactly these arguments: {\"note\": \"The farmer walked past
      the river. The teacher looked at the garden. The child came to the market. The
      doctor stood near the bridge. The sailor waited by the school. The driver walked
      past the forest. The baker looked at the house. The farmer came to the field.
      The teacher stood near the road. The child waited by the hill. The doctor walked
      past the lake. The sailor looked at the river. The driver came to the garden.
      The baker stood near the market. The farmer waited by the bridge. The teacher
      walked past the school. The child looked at the forest. The doctor came to the
      house. The sailor stood near the field. The driver waited by the road. The baker
      walked past the hill. The farmer looked at the lake. The teacher came to the
      river. The child stood near the garden. The doctor waited by the market. The
      sailor walked past the bridge. The driver looked at the school. The baker came
      to the forest. The farmer stood near the house. The teacher waited by the field.
      The child walked past the road. The doctor looked at the hill. The sailor came
      to the lake. The driver stood near the river. The baker waited by the garden.
      The farmer walked past the market. The teacher looked at the bridge. The child
      came to the school. The doctor stood near the forest. The sailor waited by the
      house. Done\"}\nWrite no text."}],"tools":[{"name":"save_note","description":"Save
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 10.846:551 10.848:700 10.85:752
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_74bc4237-5383-4d62-9bfe-2af001bd667d",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage":
        {"input_tokens": 704, "output_tokens": 1024}}


        event: message_stop

        data: {"type": "message_stop"}


        '
    ending: complete
    headers:
      cache-control:
      - no-cache
      content-type:
      - text/event-stream; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Call
      `save_note` with exactly these arguments: {\"note\": \"The farmer walked past
      the river. The teacher looked at the garden. The child came to the market. The
      doctor stood near the bridge. The sailor waited by the school. The driver walked
      past the forest. The baker looked at the house. The farmer came to the field.
      The teacher stood near the road. The child waited by the hill. The doctor walked
      past the lake. The sailor looked at the river. The driver came to the garden.
      The baker stood near the market. The farmer waited by the bridge. The teacher
      walked past the school. The child looked at the forest. The doctor came to the
      house. The sailor stood near the field. The driver waited by the road. The baker
      walked past the hill. The farmer looked at the lake. The teacher came to the
      river. The child stood near the garden. The doctor waited by the market. The
      sailor walked past the bridge. The driver looked at the school. The baker came
      to the forest. The farmer stood near the house. The teacher waited by the field.
      The child walked past the road. The doctor looked at the hill. The sailor came
      to the lake. The driver stood near the river. The baker waited by the garden.
      The farmer walked past the market. The teacher looked at the bridge. The child
      came to the school. The doctor stood near the forest. The sailor waited by the
      house. Done\"}\nWrite no text."}],"tools":[{"name":"save_note","description":"Save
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 10.999:350 11.0:551 11.002:700 11.004:752
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_0ba65333-11c1-4d50-b3fd-c824c7a90c3d",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage":
        {"input_tokens": 704, "output_tokens": 1024}}


        event: message_stop

        data: {"type": "message_stop"}


        '
    ending: complete
    headers:
      cache-control:
      - no-cache
      content-type:
      - text/event-stream; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Call
      `save_note` with exactly these arguments: {\"note\": \"The farmer walked past
      the river. The teacher looked at the garden. The child came to the market. The
      doctor stood near the bridge. The sailor waited by the school. The driver walked
      past the forest. The baker looked at the house. The farmer came to the field.
      The teacher stood near the road. The child waited by the hill. The doctor walked
      past the lake. The sailor looked at the river. The driver came to the garden.
      The baker stood near the market. The farmer waited by the bridge. The teacher
      walked past the school. The child looked at the forest. The doctor came to the
      house. The sailor stood near the field. The driver waited by the road. The baker
      walked past the hill. The farmer looked at the lake. The teacher came to the
      river. The child stood near the garden. The doctor waited by the market. The
      sailor walked past the bridge. The driver looked at the school. The baker came
      to the forest. The farmer stood near the house. The teacher waited by the field.
      The child walked past the road. The doctor looked at the hill. The sailor came
      to the lake. The driver stood near the river. The baker waited by the garden.
      The farmer walked past the market. The teacher looked at the bridge. The child
      came to the school. The doctor stood near the forest. The sailor waited by the
      house. Done\"}\nWrite no text."}],"tools":[{"name":"save_note","description":"Save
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 11.465:551 11.467:700 11.47:752
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_a9d0f17d-299e-43e8-ae91-5ed46c4c39a3",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage":
        {"input_tokens": 704, "output_tokens": 1024}}


        event: message_stop

        data: {"type": "message_stop"}


        '
    ending: complete
    headers:
      cache-control:
      - no-cache
      content-type:
      - text/event-stream; charset=utf-8
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: tool-input.long
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:55:13+00:00'
    target: LiteLLM 1.108.22 over Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18430/v1/messages
version: 1
