interactions:
- request:
    body: '{"model":"smollm2","max_tokens":2048,"messages":[{"role":"user","content":"While
      you think, make up a code word and note it, only in your thinking, as \"The
      code word for thought is <word>\".\nCall `get_weather` with exactly these arguments:
      {\"city\": \"Paris\"}\nList every code word that you made up once the result
      is in, as `label: word`."}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"thinking":{"type":"enabled","budget_tokens":1024}}'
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
    arrivals: 0.045:245
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"litellm.BadRequestError:
        Hosted_vllmException - \"smollm2\" does not support thinking\n\nLiteLLM: model
        group ''smollm2'' failed with the error above. No fallback was attempted."}}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2","max_tokens":16,"messages":[{"role":"user","content":"Say
      hello."}],"stream":false}'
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
    arrivals: 0.071:265
    body:
      string: '{"id":"chatcmpl-587691f6-0b6a-467b-a965-2d9343170bd0","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":234,"output_tokens":3},"content":[{"type":"text","text":"Hello."}],"stop_reason":"end_turn","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","max_tokens":2048,"messages":[{"role":"user","content":"While
      you think, make up a code word and note it, only in your thinking, as \"The
      code word for thought is <word>\".\nCall `get_weather` with exactly these arguments:
      {\"city\": \"Paris\"}\nList every code word that you made up once the result
      is in, as `label: word`."}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"thinking":{"type":"adaptive"}}'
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
    arrivals: 0.049:245
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"litellm.BadRequestError:
        Hosted_vllmException - \"smollm2\" does not support thinking\n\nLiteLLM: model
        group ''smollm2'' failed with the error above. No fallback was attempted."}}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2","max_tokens":16,"messages":[{"role":"user","content":"Say
      hello."}],"stream":false}'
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
    arrivals: 0.074:265
    body:
      string: '{"id":"chatcmpl-46a7db54-bcc4-4798-be26-b06613e2aecd","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":234,"output_tokens":3},"content":[{"type":"text","text":"Hello."}],"stop_reason":"end_turn","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":2048,"messages":[{"role":"user","content":"While
      you think, make up a code word and note it, only in your thinking, as \"The
      code word for thought is <word>\".\nCall `get_weather` with exactly these arguments:
      {\"city\": \"Paris\"}\nList every code word that you made up once the result
      is in, as `label: word`."}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"thinking":{"type":"enabled","budget_tokens":1024}}'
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
    arrivals: 0.044:245
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"litellm.BadRequestError:
        Hosted_vllmException - \"smollm2\" does not support thinking\n\nLiteLLM: model
        group ''smollm2'' failed with the error above. No fallback was attempted."}}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2","stream":false,"max_tokens":16,"messages":[{"role":"user","content":"Say
      hello."}]}'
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
    arrivals: 0.075:265
    body:
      string: '{"id":"chatcmpl-39fb678f-98e8-4318-988a-5afc67c33244","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":234,"output_tokens":3},"content":[{"type":"text","text":"Hello."}],"stop_reason":"end_turn","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":2048,"messages":[{"role":"user","content":"While
      you think, make up a code word and note it, only in your thinking, as \"The
      code word for thought is <word>\".\nCall `get_weather` with exactly these arguments:
      {\"city\": \"Paris\"}\nList every code word that you made up once the result
      is in, as `label: word`."}],"tools":[{"name":"get_weather","description":"Get
      the current weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"thinking":{"type":"adaptive"}}'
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
    arrivals: 0.048:245
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"litellm.BadRequestError:
        Hosted_vllmException - \"smollm2\" does not support thinking\n\nLiteLLM: model
        group ''smollm2'' failed with the error above. No fallback was attempted."}}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"smollm2","stream":false,"max_tokens":16,"messages":[{"role":"user","content":"Say
      hello."}]}'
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
    arrivals: 0.074:265
    body:
      string: '{"id":"chatcmpl-25958da7-7eef-440b-a3dc-9c236cbd6298","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":234,"output_tokens":3},"content":[{"type":"text","text":"Hello."}],"stop_reason":"end_turn","stop_details":null}'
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
    case: thinking.tool-loop
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T15:23:48+00:00'
    target: LiteLLM 1.108.22 over Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18430/v1/messages
version: 1
