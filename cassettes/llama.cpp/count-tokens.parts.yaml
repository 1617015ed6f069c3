interactions:
- request:
    body: '{"model":"smollm2","messages":[{"role":"user","content":"Say hello."}]}'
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
    uri: http://127.0.0.1:18410/v1/messages/count_tokens
  response:
    arrivals: 0.004:20
    body:
      string: '{"input_tokens":234}'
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
    body: '{"model":"smollm2","messages":[{"role":"user","content":"The farmer walked
      past the river. The teacher looked at the garden. The child came to the market.
      The doctor stood near the bridge. The sailor waited by the school. The driver
      walked past the forest. The baker looked at the house. The farmer came to the
      field. The teacher stood near the road. The child waited by the hill. The doctor
      walked past the lake. The sailor looked at the river. The driver came to the
      garden. The baker stood near the market. The farmer waited by the bridge. The
      teacher walked past the school. The child looked at the forest. The doctor came
      to the house. The sailor stood near the field. The driver waited by the road.
      Say hello."}]}'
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
    uri: http://127.0.0.1:18410/v1/messages/count_tokens
  response:
    arrivals: 0.003:20
    body:
      string: '{"input_tokens":374}'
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
    body: '{"model":"smollm2","messages":[{"role":"user","content":"Say hello."}],"system":"The
      farmer walked past the river. The teacher looked at the garden. The child came
      to the market. The doctor stood near the bridge. The sailor waited by the school.
      The driver walked past the forest. The baker looked at the house. The farmer
      came to the field. The teacher stood near the road. The child waited by the
      hill. The doctor walked past the lake. The sailor looked at the river. The driver
      came to the garden. The baker stood near the market. The farmer waited by the
      bridge. The teacher walked past the school. The child looked at the forest.
      The doctor came to the house. The sailor stood near the field. The driver waited
      by the road."}'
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
    uri: http://127.0.0.1:18410/v1/messages/count_tokens
  response:
    arrivals: 0.003:20
    body:
      string: '{"input_tokens":379}'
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
    body: '{"model":"smollm2","messages":[{"role":"user","content":"Say hello."}],"tools":[{"name":"open_door","description":"The
      farmer walked past the river. The teacher looked at the garden. The child came
      to the market. The doctor stood near the bridge. The sailor waited by the school.
      The driver walked past the forest. The baker looked at the house. The farmer
      came to the field. The teacher stood near the road. The child waited by the
      hill. The doctor walked past the lake. The sailor looked at the river. The driver
      came to the garden. The baker stood near the market. The farmer waited by the
      bridge. The teacher walked past the school. The child looked at the forest.
      The doctor came to the house. The sailor stood near the field. The driver waited
      by the road.","input_schema":{"type":"object","properties":{},"required":[]}}]}'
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
    uri: http://127.0.0.1:18410/v1/messages/count_tokens
  response:
    arrivals: 0.004:20
    body:
      string: '{"input_tokens":537}'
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
    body: '{"model":"smollm2","messages":[{"role":"user","content":"The farmer walked
      past the river. The teacher looked at the garden. The child came to the market.
      The doctor stood near the bridge. The sailor waited by the school. The driver
      walked past the forest. The baker looked at the house. The farmer came to the
      field. The teacher stood near the road. The child waited by the hill. The doctor
      walked past the lake. The sailor looked at the river. The driver came to the
      garden. The baker stood near the market. The farmer waited by the bridge. The
      teacher walked past the school. The child looked at the forest. The doctor came
      to the house. The sailor stood near the field. The driver waited by the road.
      Say hello."}]}'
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
    uri: http://127.0.0.1:18410/v1/messages/count_tokens
  response:
    arrivals: 0.003:20
    body:
      string: '{"input_tokens":374}'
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
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"The
      farmer walked past the river. The teacher looked at the garden. The child came
      to the market. The doctor stood near the bridge. The sailor waited by the school.
      The driver walked past the forest. The baker looked at the house. The farmer
      came to the field. The teacher stood near the road. The child waited by the
      hill. The doctor walked past the lake. The sailor looked at the river. The driver
      came to the garden. The baker stood near the market. The farmer waited by the
      bridge. The teacher walked past the school. The child looked at the forest.
      The doctor came to the house. The sailor stood near the field. The driver waited
      by the road. Say hello."}]}'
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
    arrivals: 0.804:271
    body:
      string: '{"id":"chatcmpl-iGmYGYs83mEBOQ8PYgD0OAVL0GcovCc3","type":"message","role":"assistant","content":[{"type":"text","text":"Hello."}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":226,"input_tokens":148,"output_tokens":3}}'
    ending: complete
    headers:
      content-type:
      - application/json; charset=utf-8
      server:
      - llama.cpp
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: count-tokens.parts
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T14:02:52+00:00'
    target: llama.cpp b9222
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18410/v1/messages
version: 1
