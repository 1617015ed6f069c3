interactions:
- request:
    body: "{\"model\":\"smollm2\",\"max_tokens\":1024,\"messages\":[{\"role\":\"user\",\"content\":\"Look
      them up. List every code word that you then have, one per line, as `label: word`.\"},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"toolu_01north\",\"name\":\"lookup\",\"input\":{\"label\":\"north\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"toolu_01north\",\"content\":\"The
      code word for north is \u897F\u6E5697.\"}]}],\"tools\":[{\"name\":\"lookup\",\"description\":\"Look
      up what is stored under a label.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"label\":{\"type\":\"string\"}},\"required\":[\"label\"]}}]}"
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.2:239
    body:
      string: "{\"id\":\"msg_74e1a3339d6e2c887eee8dc8\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"smollm2\",\"content\":[{\"type\":\"text\",\"text\":\"The
        code word for north is \u897F\u6E5697.\"}],\"stop_reason\":\"end_turn\",\"usage\":{\"input_tokens\":479,\"output_tokens\":16}}\n"
    ending: complete
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: "{\"model\":\"smollm2\",\"stream\":true,\"max_tokens\":1024,\"messages\":[{\"role\":\"user\",\"content\":\"Look
      them up. List every code word that you then have, one per line, as `label: word`.\"},{\"role\":\"assistant\",\"content\":[{\"type\":\"tool_use\",\"id\":\"toolu_01north\",\"name\":\"lookup\",\"input\":{\"label\":\"north\"}}]},{\"role\":\"user\",\"content\":[{\"type\":\"tool_result\",\"tool_use_id\":\"toolu_01north\",\"content\":\"The
      code word for north is \u897F\u6E5697.\"}]}],\"tools\":[{\"name\":\"lookup\",\"description\":\"Look
      up what is stored under a label.\",\"input_schema\":{\"type\":\"object\",\"properties\":{\"label\":{\"type\":\"string\"}},\"required\":[\"label\"]}}]}"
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.038:450 0.046:570 0.053:690 0.06:809 0.067:930 0.075:1048 0.096:1167
      0.116:1285 0.123:1401 0.13:1517 0.137:1633 0.145:1893
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_157eab532fdd563571060eaa\",\"type\":\"message\",\"role\":\"assistant\",\"model\":\"smollm2\",\"content\":[],\"usage\":{\"input_tokens\":102,\"output_tokens\":0}}}\n\nevent:
        content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent:
        content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"The\"}}\n\nevent:
        content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"
        code\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"
        word\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"
        for\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"
        north\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"
        is\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"
        \u897F\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"\u6E56\"}}\n\nevent:
        content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"9\"}}\n\nevent:
        content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"7\"}}\n\nevent:
        content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\".\"}}\n\nevent:
        content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent:
        message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\"},\"usage\":{\"input_tokens\":479,\"output_tokens\":16}}\n\nevent:
        message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    ending: complete
    headers:
      cache-control:
      - no-cache
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: tool-result.chinese
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:42:22+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
