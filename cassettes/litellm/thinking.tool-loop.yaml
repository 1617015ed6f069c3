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
    arrivals: 0.039:245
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
    arrivals: 0.035:245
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
    arrivals: 0.042:245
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
    arrivals: 0.046:245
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
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: thinking.tool-loop
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:58:15+00:00'
    target: LiteLLM 1.108.22 over Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18430/v1/messages
version: 1
