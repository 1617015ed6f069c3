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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 11.653:184
    body:
      string: '{"id":"msg_fd6b147f43e1ecb619348117","type":"message","role":"assistant","model":"smollm2","content":null,"stop_reason":"max_tokens","usage":{"input_tokens":704,"output_tokens":1024}}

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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 10.502:406
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_026ef148bd135c24565cb51a","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":704,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":704,"output_tokens":1024}}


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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 11.507:406
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_ce66e548fb844cd6e8f4a5b0","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":704,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":704,"output_tokens":1024}}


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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 11.638:406
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_4db6de30b941c3a9dcd10277","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":704,"output_tokens":0}}}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":704,"output_tokens":1024}}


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
    case: tool-input.long
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:41:24+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
