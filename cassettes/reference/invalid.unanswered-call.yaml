interactions:
- request:
    body: '{"model":"toy","max_tokens":1024,"messages":[{"role":"user","content":"Go."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01weather","name":"get_weather","input":{"city":"Paris"}}]},{"role":"user","content":"Say
      hello."}],"tools":[{"name":"get_weather","description":"Get the current weather
      in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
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
    arrivals: 0.002:211
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"messages.1:
        `tool_use` ids were found without `tool_result` blocks after them: [''toolu_01weather'']"},"request_id":"req_toy2c74c6885ee7f2f79e59"}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toy2c74c6885ee7f2f79e59
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"model":"toy","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Go."},{"role":"assistant","content":[{"type":"tool_use","id":"toolu_01weather","name":"get_weather","input":{"city":"Paris"}}]},{"role":"user","content":"Say
      hello."}],"tools":[{"name":"get_weather","description":"Get the current weather
      in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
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
    arrivals: 0.006:211
    body:
      string: '{"type":"error","error":{"type":"invalid_request_error","message":"messages.1:
        `tool_use` ids were found without `tool_result` blocks after them: [''toolu_01weather'']"},"request_id":"req_toybccbf376de9a7f17011b"}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toybccbf376de9a7f17011b
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 400
      message: Bad Request
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: invalid.unanswered-call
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
