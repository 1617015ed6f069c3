interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Say
      hello."}],"tools":[{"name":"get_weather","description":"Get the current weather
      in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"sometimes"}}'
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
    arrivals: 0.02:122
    body:
      string: '{"type":"error","error":{"type":"api_error","message":"Incompatible
        tool choice param submitted - {''type'': ''sometimes''}"}}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 500
      message: Internal Server Error
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Say
      hello."}],"tools":[{"name":"get_weather","description":"Get the current weather
      in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"sometimes"}}'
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
    arrivals: 0.019:122
    body:
      string: '{"type":"error","error":{"type":"api_error","message":"Incompatible
        tool choice param submitted - {''type'': ''sometimes''}"}}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 500
      message: Internal Server Error
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Say
      hello."}],"tools":[{"name":"get_weather","description":"Get the current weather
      in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"sometimes"}}'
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
    arrivals: 0.018:122
    body:
      string: '{"type":"error","error":{"type":"api_error","message":"Incompatible
        tool choice param submitted - {''type'': ''sometimes''}"}}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 500
      message: Internal Server Error
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Say
      hello."}],"tools":[{"name":"get_weather","description":"Get the current weather
      in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"sometimes"}}'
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
    arrivals: 0.018:122
    body:
      string: '{"type":"error","error":{"type":"api_error","message":"Incompatible
        tool choice param submitted - {''type'': ''sometimes''}"}}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 500
      message: Internal Server Error
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Say
      hello."}],"tools":[{"name":"get_weather","description":"Get the current weather
      in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"sometimes"}}'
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
    arrivals: 0.018:122
    body:
      string: '{"type":"error","error":{"type":"api_error","message":"Incompatible
        tool choice param submitted - {''type'': ''sometimes''}"}}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 500
      message: Internal Server Error
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Say
      hello."}],"tools":[{"name":"get_weather","description":"Get the current weather
      in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"sometimes"}}'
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
    arrivals: 0.019:122
    body:
      string: '{"type":"error","error":{"type":"api_error","message":"Incompatible
        tool choice param submitted - {''type'': ''sometimes''}"}}'
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 500
      message: Internal Server Error
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: invalid.tool-choice
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T14:00:16+00:00'
    target: LiteLLM 1.108.22 over Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18430/v1/messages
version: 1
