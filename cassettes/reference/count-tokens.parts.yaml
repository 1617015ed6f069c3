interactions:
- request:
    body: '{"model":"toy","messages":[{"role":"user","content":"Say hello."}]}'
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
    uri: http://127.0.0.1:18400/v1/messages/count_tokens
  response:
    arrivals: 0.009:19
    body:
      string: '{"input_tokens":10}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy9152684671bebd36149c
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"toy","messages":[{"role":"user","content":"The farmer walked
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
    uri: http://127.0.0.1:18400/v1/messages/count_tokens
  response:
    arrivals: 0.009:20
    body:
      string: '{"input_tokens":150}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy73f136a2e5eb9c66ec2d
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"toy","messages":[{"role":"user","content":"Say hello."}],"system":"The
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
    uri: http://127.0.0.1:18400/v1/messages/count_tokens
  response:
    arrivals: 0.005:20
    body:
      string: '{"input_tokens":152}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy9b822a56ae3297ec1544
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"toy","messages":[{"role":"user","content":"Say hello."}],"tools":[{"name":"open_door","description":"The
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
    uri: http://127.0.0.1:18400/v1/messages/count_tokens
  response:
    arrivals: 0.008:20
    body:
      string: '{"input_tokens":210}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy8d110c783195aa633c77
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"toy","messages":[{"role":"user","content":"The farmer walked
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
    uri: http://127.0.0.1:18400/v1/messages/count_tokens
  response:
    arrivals: 0.002:20
    body:
      string: '{"input_tokens":150}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy7ae8c89e6f75919634de
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"toy","max_tokens":8,"messages":[{"role":"user","content":"The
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
    uri: http://127.0.0.1:18400/v1/messages
  response:
    arrivals: 0.008:313
    body:
      string: '{"id":"msg_toyb550fe848d647c3471ba","type":"message","role":"assistant","model":"toy","content":[{"type":"text","text":"I
        read 1 parts, and their checksum"}],"stop_reason":"max_tokens","stop_sequence":null,"usage":{"input_tokens":150,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":8}}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy065b1be6a03b096229a2
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: count-tokens.parts
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T15:22:01+00:00'
    target: wirecheck's reference server
    terms:
      auth: x-api-key
      backend: null
      model: toy
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18400/v1/messages
version: 1
