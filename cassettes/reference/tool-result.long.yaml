interactions:
- request:
    body: '{"model":"toy","max_tokens":1024,"messages":[{"role":"user","content":"Look
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"The
      farmer walked past the river. The teacher looked at the garden. The child came
      to the market. The doctor stood near the bridge. The sailor waited by the school.
      The driver walked past the forest. The baker looked at the house. The farmer
      came to the field. The teacher stood near the road. The child waited by the
      hill. The doctor walked past the lake. The sailor looked at the river. The driver
      came to the garden. The baker stood near the market. The farmer waited by the
      bridge. The teacher walked past the school. The child looked at the forest.
      The doctor came to the house. The sailor stood near the field. The driver waited
      by the road. The baker walked past the hill. The farmer looked at the lake.
      The teacher came to the river. The child stood near the garden. The doctor waited
      by the market. The sailor walked past the bridge. The driver looked at the school.
      The baker came to the forest. The farmer stood near the house. The teacher waited
      by the field. The child walked past the road. The doctor looked at the hill.
      The sailor came to the lake. The driver stood near the river. The baker waited
      by the garden. The farmer walked past the market. The teacher looked at the
      bridge. The child came to the school. The doctor stood near the forest. The
      sailor waited by the house. The driver walked past the field. The baker looked
      at the road. The farmer came to the hill. The teacher stood near the lake. The
      child waited by the river. The doctor walked past the garden. The sailor looked
      at the market. The driver came to the bridge. The baker stood near the school.
      The farmer waited by the forest. The teacher walked past the house. The child
      looked at the field. The doctor came to the road. The sailor stood near the
      hill. The driver waited by the lake. The baker walked past the river. The farmer
      looked at the garden. The teacher came to the market. The child stood near the
      bridge. The doctor waited by the school. The sailor walked past the forest.
      The driver looked at the house. The baker came to the field. The farmer stood
      near the road. The teacher waited by the hill. The child walked past the lake.
      The doctor looked at the river. The sailor came to the garden. The driver stood
      near the market. The baker waited by the bridge. The farmer walked past the
      school. The teacher looked at the forest. The child came to the house. The doctor
      stood near the field. The sailor waited by the road. The driver walked past
      the hill. The baker looked at the lake. The farmer came to the river. The teacher
      stood near the garden. The child waited by the market. The doctor walked past
      the bridge. The sailor looked at the school. The driver came to the forest.
      The baker stood near the house. The farmer waited by the field. The teacher
      walked past the road. The child looked at the hill. The doctor came to the lake.
      The sailor stood near the river. The driver waited by the garden. The baker
      walked past the market. The farmer looked at the bridge. The teacher came to
      the school. The child stood near the forest. The doctor waited by the house.
      The sailor walked past the field. The driver looked at the road. The baker came
      to the hill. The farmer stood near the lake. The teacher waited by the river.
      The child walked past the garden. The doctor looked at the market. The sailor
      came to the bridge. The driver stood near the school. The baker waited by the
      forest. The farmer walked past the house. The teacher looked at the field. The
      child came to the road. The doctor stood near the hill. The sailor waited by
      the lake. The driver walked past the river. The baker looked at the garden.
      The farmer came to the market. The teacher stood near the bridge. The child
      waited by the school. The doctor walked past the forest. The sailor looked at
      the house. The driver came to the field. The baker stood near the road. The
      farmer waited by the hill. The teacher walked past the lake. The child looked
      at the river. The doctor came to the garden. The sailor stood near the market.
      The driver waited by the bridge. The baker walked past the school. The farmer
      looked at the forest. The teacher came to the house. The child stood near the
      field. The doctor waited by the road. The sailor walked past the hill. The driver
      looked at the lake. The baker came to the river. The farmer stood near the garden.
      The teacher waited by the market. The child walked past the bridge. The doctor
      looked at the school. The sailor came to the forest. The driver stood near the
      house. The baker waited by the field. The farmer walked past the road. The teacher
      looked at the hill. The child came to the lake. The doctor stood near the river.
      The sailor waited by the garden. The driver walked past the market. The baker
      looked at the bridge. The farmer came to the school. The teacher stood near
      the forest. The child waited by the house.\n\nThe code word for north is TULIP23."}]}],"tools":[{"name":"lookup","description":"Look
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
    uri: http://127.0.0.1:18400/v1/messages
  response:
    arrivals: 0.006:292
    body:
      string: '{"id":"msg_toy70b6c841cc6da1a2d10e","type":"message","role":"assistant","model":"toy","content":[{"type":"text","text":"north:
        TULIP23"}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":1192,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":5}}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy7b38c0ded200008ab419
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"toy","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Look
      them up. List every code word that you then have, one per line, as `label: word`."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01north","name":"lookup","input":{"label":"north"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_01north","content":"The
      farmer walked past the river. The teacher looked at the garden. The child came
      to the market. The doctor stood near the bridge. The sailor waited by the school.
      The driver walked past the forest. The baker looked at the house. The farmer
      came to the field. The teacher stood near the road. The child waited by the
      hill. The doctor walked past the lake. The sailor looked at the river. The driver
      came to the garden. The baker stood near the market. The farmer waited by the
      bridge. The teacher walked past the school. The child looked at the forest.
      The doctor came to the house. The sailor stood near the field. The driver waited
      by the road. The baker walked past the hill. The farmer looked at the lake.
      The teacher came to the river. The child stood near the garden. The doctor waited
      by the market. The sailor walked past the bridge. The driver looked at the school.
      The baker came to the forest. The farmer stood near the house. The teacher waited
      by the field. The child walked past the road. The doctor looked at the hill.
      The sailor came to the lake. The driver stood near the river. The baker waited
      by the garden. The farmer walked past the market. The teacher looked at the
      bridge. The child came to the school. The doctor stood near the forest. The
      sailor waited by the house. The driver walked past the field. The baker looked
      at the road. The farmer came to the hill. The teacher stood near the lake. The
      child waited by the river. The doctor walked past the garden. The sailor looked
      at the market. The driver came to the bridge. The baker stood near the school.
      The farmer waited by the forest. The teacher walked past the house. The child
      looked at the field. The doctor came to the road. The sailor stood near the
      hill. The driver waited by the lake. The baker walked past the river. The farmer
      looked at the garden. The teacher came to the market. The child stood near the
      bridge. The doctor waited by the school. The sailor walked past the forest.
      The driver looked at the house. The baker came to the field. The farmer stood
      near the road. The teacher waited by the hill. The child walked past the lake.
      The doctor looked at the river. The sailor came to the garden. The driver stood
      near the market. The baker waited by the bridge. The farmer walked past the
      school. The teacher looked at the forest. The child came to the house. The doctor
      stood near the field. The sailor waited by the road. The driver walked past
      the hill. The baker looked at the lake. The farmer came to the river. The teacher
      stood near the garden. The child waited by the market. The doctor walked past
      the bridge. The sailor looked at the school. The driver came to the forest.
      The baker stood near the house. The farmer waited by the field. The teacher
      walked past the road. The child looked at the hill. The doctor came to the lake.
      The sailor stood near the river. The driver waited by the garden. The baker
      walked past the market. The farmer looked at the bridge. The teacher came to
      the school. The child stood near the forest. The doctor waited by the house.
      The sailor walked past the field. The driver looked at the road. The baker came
      to the hill. The farmer stood near the lake. The teacher waited by the river.
      The child walked past the garden. The doctor looked at the market. The sailor
      came to the bridge. The driver stood near the school. The baker waited by the
      forest. The farmer walked past the house. The teacher looked at the field. The
      child came to the road. The doctor stood near the hill. The sailor waited by
      the lake. The driver walked past the river. The baker looked at the garden.
      The farmer came to the market. The teacher stood near the bridge. The child
      waited by the school. The doctor walked past the forest. The sailor looked at
      the house. The driver came to the field. The baker stood near the road. The
      farmer waited by the hill. The teacher walked past the lake. The child looked
      at the river. The doctor came to the garden. The sailor stood near the market.
      The driver waited by the bridge. The baker walked past the school. The farmer
      looked at the forest. The teacher came to the house. The child stood near the
      field. The doctor waited by the road. The sailor walked past the hill. The driver
      looked at the lake. The baker came to the river. The farmer stood near the garden.
      The teacher waited by the market. The child walked past the bridge. The doctor
      looked at the school. The sailor came to the forest. The driver stood near the
      house. The baker waited by the field. The farmer walked past the road. The teacher
      looked at the hill. The child came to the lake. The doctor stood near the river.
      The sailor waited by the garden. The driver walked past the market. The baker
      looked at the bridge. The farmer came to the school. The teacher stood near
      the forest. The child waited by the house.\n\nThe code word for north is TULIP23."}]}],"tools":[{"name":"lookup","description":"Look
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
    uri: http://127.0.0.1:18400/v1/messages
  response:
    arrivals: 0.008:1048
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_toy0f5957fc0e3084329dc6","type":"message","role":"assistant","model":"toy","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":1192,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":1}}}


        event: ping

        data: {"type":"ping"}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"north:"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        TULIP23"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":1192,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":5}}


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
      - req_toye62bab25d2ba5c0e9ed9
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: tool-result.long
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
