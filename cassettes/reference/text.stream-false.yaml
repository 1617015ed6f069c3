interactions:
- request:
    body: '{"model":"toy","max_tokens":1024,"messages":[{"role":"user","content":"Say
      hello."}],"stream":false,"metadata":{"user_id":"wirecheck"}}'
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
    arrivals: 0.006:324
    body:
      string: '{"id":"msg_toya4f5292a18b6bacde7bb","type":"message","role":"assistant","model":"toy","content":[{"type":"text","text":"I
        read 1 parts, and their checksum is bb0cfa39."}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":10,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"output_tokens":15}}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toycce5ff7dacd709f70c7e
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: text.stream-false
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
