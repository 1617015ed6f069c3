interactions:
- request:
    body: ''
    headers:
      accept:
      - application/json
      anthropic-version:
      - '2023-06-01'
      user-agent:
      - wirecheck/0.1.0
      x-api-key:
      - REDACTED
    method: GET
    uri: http://127.0.0.1:18410/v1/models?limit=1
  response:
    arrivals: 0.001:553
    body:
      string: '{"models":[{"name":"smollm2","model":"smollm2","modified_at":"","size":"","digest":"","type":"model","description":"","tags":[""],"capabilities":["completion"],"parameters":"","details":{"parent_model":"","format":"gguf","family":"","families":[""],"parameter_size":"","quantization_level":""}}],"object":"list","data":[{"id":"smollm2","aliases":["smollm2"],"tags":[],"object":"model","created":1799071372,"owned_by":"llamacpp","meta":{"vocab_type":2,"n_vocab":49152,"n_ctx":8192,"n_ctx_train":8192,"n_embd":576,"n_params":134515008,"size":143025408}}]}'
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
    case: models.list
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
