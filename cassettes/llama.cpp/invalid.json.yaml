interactions:
- request:
    body: '{"max_tokens": 16, "messages": ['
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
    arrivals: 0.001:215
    body:
      string: '{"error":{"code":500,"message":"[json.exception.parse_error.101] parse
        error at line 1, column 33: syntax error while parsing value - unexpected
        end of input; expected ''['', ''{'', or a literal","type":"server_error"}}'
    ending: complete
    headers:
      content-type:
      - application/json; charset=utf-8
      server:
      - llama.cpp
    status:
      code: 500
      message: Internal Server Error
- request:
    body: '{"max_tokens": 16, "messages": ['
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
    arrivals: 0.001:215
    body:
      string: '{"error":{"code":500,"message":"[json.exception.parse_error.101] parse
        error at line 1, column 33: syntax error while parsing value - unexpected
        end of input; expected ''['', ''{'', or a literal","type":"server_error"}}'
    ending: complete
    headers:
      content-type:
      - application/json; charset=utf-8
      server:
      - llama.cpp
    status:
      code: 500
      message: Internal Server Error
- request:
    body: '{"max_tokens": 16, "messages": ['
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
    arrivals: 0.001:215
    body:
      string: '{"error":{"code":500,"message":"[json.exception.parse_error.101] parse
        error at line 1, column 33: syntax error while parsing value - unexpected
        end of input; expected ''['', ''{'', or a literal","type":"server_error"}}'
    ending: complete
    headers:
      content-type:
      - application/json; charset=utf-8
      server:
      - llama.cpp
    status:
      code: 500
      message: Internal Server Error
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: invalid.json
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T14:03:37+00:00'
    target: llama.cpp b9222
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18410/v1/messages
version: 1
