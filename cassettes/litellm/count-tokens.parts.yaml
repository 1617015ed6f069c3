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
    uri: http://127.0.0.1:18430/v1/messages/count_tokens
  response:
    arrivals: 0.014:59
    body:
      string: '{"input_tokens":10,"litellm_count_source":"local_estimate"}'
    ending: complete
    headers:
      content-type:
      - application/json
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
    uri: http://127.0.0.1:18430/v1/messages/count_tokens
  response:
    arrivals: 0.008:60
    body:
      string: '{"input_tokens":150,"litellm_count_source":"local_estimate"}'
    ending: complete
    headers:
      content-type:
      - application/json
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
    uri: http://127.0.0.1:18430/v1/messages/count_tokens
  response:
    arrivals: 0.008:60
    body:
      string: '{"input_tokens":154,"litellm_count_source":"local_estimate"}'
    ending: complete
    headers:
      content-type:
      - application/json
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
    uri: http://127.0.0.1:18430/v1/messages/count_tokens
  response:
    arrivals: 0.008:60
    body:
      string: '{"input_tokens":175,"litellm_count_source":"local_estimate"}'
    ending: complete
    headers:
      content-type:
      - application/json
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
    uri: http://127.0.0.1:18430/v1/messages/count_tokens
  response:
    arrivals: 0.008:60
    body:
      string: '{"input_tokens":150,"litellm_count_source":"local_estimate"}'
    ending: complete
    headers:
      content-type:
      - application/json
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.427:265
    body:
      string: '{"id":"chatcmpl-adf01fa1-d99b-4463-adc2-375499d61977","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":374,"output_tokens":3},"content":[{"type":"text","text":"Hello."}],"stop_reason":"end_turn","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: count-tokens.parts
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:59:49+00:00'
    target: LiteLLM 1.108.22 over Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18430/v1/messages
version: 1
