interactions:
- request:
    body: "{\"model\":\"smollm2\",\"max_tokens\":1024,\"messages\":[{\"role\":\"user\",\"content\":\"Repeat
      the text between the tags exactly, and write nothing else.\\n<text>the runners
      halt at the \u7EC8\u70B9 line and then the rest</text>\"}],\"stop_sequences\":[\"HALT1\",\"HALT2\",\"HALT3\",\"HALT4\",\"HALT5\",\"at
      the \u7EC8\u70B9 line\"]}"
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
    arrivals: 0.372:298
    body:
      string: "{\"id\":\"chatcmpl-NPNJolNj5xBrVolJKJVnEiXPEitQQf0I\",\"type\":\"message\",\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"the
        runners halt \"}],\"model\":\"smollm2\",\"stop_reason\":\"end_turn\",\"stop_sequence\":\"at
        the \u7EC8\u70B9 line\",\"usage\":{\"cache_read_input_tokens\":242,\"input_tokens\":23,\"output_tokens\":10}}"
    ending: complete
    headers:
      content-type:
      - application/json; charset=utf-8
      server:
      - llama.cpp
    status:
      code: 200
      message: OK
- request:
    body: "{\"model\":\"smollm2\",\"stream\":true,\"max_tokens\":1024,\"messages\":[{\"role\":\"user\",\"content\":\"Repeat
      the text between the tags exactly, and write nothing else.\\n<text>the runners
      halt at the \u7EC8\u70B9 line and then the rest</text>\"}],\"stop_sequences\":[\"HALT1\",\"HALT2\",\"HALT3\",\"HALT4\",\"HALT5\",\"at
      the \u7EC8\u70B9 line\"]}"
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
    arrivals: 0.019:531 0.032:654 0.046:774 0.144:1168
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"chatcmpl-4VeQiLFr4F6OUV38MttzRQmKdKHqoXae\",\"type\":\"message\",\"role\":\"assistant\",\"content\":[],\"model\":\"smollm2\",\"stop_reason\":null,\"stop_sequence\":null,\"usage\":{\"cache_read_input_tokens\":264,\"input_tokens\":1,\"output_tokens\":0}}}\n\nevent:
        content_block_start\ndata: {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent:
        content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"the\"}}\n\nevent:
        content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"
        runners\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"
        halt\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"
        \"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent:
        message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":\"at
        the \u7EC8\u70B9 line\"},\"usage\":{\"output_tokens\":10}}\n\nevent: message_stop\ndata:
        {\"type\":\"message_stop\"}\n\n"
    ending: complete
    headers:
      content-type:
      - text/event-stream
      server:
      - llama.cpp
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: stop-sequences.long-list
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:54:40+00:00'
    target: llama.cpp b9222
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18410/v1/messages
version: 1
