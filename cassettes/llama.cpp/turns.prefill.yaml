interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Repeat
      the text between the tags exactly, and write nothing else.\n<text>The quick
      brown fox jumps over the lazy dog</text>"},{"role":"assistant","content":"The
      quick brown fox"}]}'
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
    arrivals: 0.289:307
    body:
      string: '{"id":"chatcmpl-5bpKE07dOXpqrXli8OSpuaKceTecRB5R","type":"message","role":"assistant","content":[{"type":"text","text":"The
        quick brown fox jumps over the lazy dog"}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":225,"input_tokens":39,"output_tokens":6}}'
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
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Repeat
      the text between the tags exactly, and write nothing else.\n<text>The quick
      brown fox jumps over the lazy dog</text>"},{"role":"assistant","content":"The
      quick brown fox"}]}'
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
    arrivals: 0.091:306
    body:
      string: '{"id":"chatcmpl-AUdsRTsXF5RIoVUhkxCQNhlHjDUNvZ0B","type":"message","role":"assistant","content":[{"type":"text","text":"The
        quick brown fox jumps over the lazy dog"}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":263,"input_tokens":1,"output_tokens":6}}'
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
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Repeat
      the text between the tags exactly, and write nothing else.\n<text>The quick
      brown fox jumps over the lazy dog</text>"},{"role":"assistant","content":"The
      quick brown fox"}]}'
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
    arrivals: 0.087:306
    body:
      string: '{"id":"chatcmpl-RN8jBlZ6ubQISdFkurjsRu13tBLouKdW","type":"message","role":"assistant","content":[{"type":"text","text":"The
        quick brown fox jumps over the lazy dog"}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":263,"input_tokens":1,"output_tokens":6}}'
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
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Repeat
      the text between the tags exactly, and write nothing else.\n<text>The quick
      brown fox jumps over the lazy dog</text>"},{"role":"assistant","content":"The
      quick brown fox"}]}'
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
    arrivals: 0.086:306
    body:
      string: '{"id":"chatcmpl-CeOUiS2kgJpKz0HsuNbKjdQbQhixeSCv","type":"message","role":"assistant","content":[{"type":"text","text":"The
        quick brown fox jumps over the lazy dog"}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":263,"input_tokens":1,"output_tokens":6}}'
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
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Repeat
      the text between the tags exactly, and write nothing else.\n<text>The quick
      brown fox jumps over the lazy dog</text>"},{"role":"assistant","content":"The
      quick brown fox"}]}'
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
    arrivals: 0.086:306
    body:
      string: '{"id":"chatcmpl-V6u5ZaguV1rgq9UrtMI2ZDv5BgGz9IdX","type":"message","role":"assistant","content":[{"type":"text","text":"The
        quick brown fox jumps over the lazy dog"}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":263,"input_tokens":1,"output_tokens":6}}'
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
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Repeat
      the text between the tags exactly, and write nothing else.\n<text>The quick
      brown fox jumps over the lazy dog</text>"},{"role":"assistant","content":"The
      quick brown fox"}]}'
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
    arrivals: 0.095:306
    body:
      string: '{"id":"chatcmpl-0pwlWkDGkolxekQRB9YYSwNjzgiQZdzo","type":"message","role":"assistant","content":[{"type":"text","text":"The
        quick brown fox jumps over the lazy dog"}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":263,"input_tokens":1,"output_tokens":6}}'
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
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Repeat
      the text between the tags exactly, and write nothing else.\n<text>The quick
      brown fox jumps over the lazy dog</text>"},{"role":"assistant","content":"The
      quick brown fox"}]}'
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
    arrivals: 0.086:306
    body:
      string: '{"id":"chatcmpl-WFkWLm0pyJuj4dpYWLCzqHhxT5JoDzbb","type":"message","role":"assistant","content":[{"type":"text","text":"The
        quick brown fox jumps over the lazy dog"}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":263,"input_tokens":1,"output_tokens":6}}'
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
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Repeat
      the text between the tags exactly, and write nothing else.\n<text>The quick
      brown fox jumps over the lazy dog</text>"},{"role":"assistant","content":"The
      quick brown fox"}]}'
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
    arrivals: 0.086:306
    body:
      string: '{"id":"chatcmpl-PZepPlqTg2ah5JRIJBV8eK4oAkQIuNtz","type":"message","role":"assistant","content":[{"type":"text","text":"The
        quick brown fox jumps over the lazy dog"}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":263,"input_tokens":1,"output_tokens":6}}'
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
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Repeat
      the text between the tags exactly, and write nothing else.\n<text>The quick
      brown fox jumps over the lazy dog</text>"},{"role":"assistant","content":"The
      quick brown fox"}]}'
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
    arrivals: 0.09:306
    body:
      string: '{"id":"chatcmpl-jCUeiQbFOMhIJhH3hwqnKDO4pMQQM75N","type":"message","role":"assistant","content":[{"type":"text","text":"The
        quick brown fox jumps over the lazy dog"}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":263,"input_tokens":1,"output_tokens":6}}'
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
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Repeat
      the text between the tags exactly, and write nothing else.\n<text>The quick
      brown fox jumps over the lazy dog</text>"},{"role":"assistant","content":"The
      quick brown fox"}]}'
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
    arrivals: 0.087:306
    body:
      string: '{"id":"chatcmpl-74yiDnujRsUvpDS7T1LcBFVTbRto8h6N","type":"message","role":"assistant","content":[{"type":"text","text":"The
        quick brown fox jumps over the lazy dog"}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":263,"input_tokens":1,"output_tokens":6}}'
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
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"Repeat
      the text between the tags exactly, and write nothing else.\n<text>The quick
      brown fox jumps over the lazy dog</text>"},{"role":"assistant","content":"The
      quick brown fox"}]}'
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
    arrivals: 0.086:306
    body:
      string: '{"id":"chatcmpl-dzLBmWH3WY3jBtBPvqhFsQUaSGOC3voh","type":"message","role":"assistant","content":[{"type":"text","text":"The
        quick brown fox jumps over the lazy dog"}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":263,"input_tokens":1,"output_tokens":6}}'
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
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Repeat
      the text between the tags exactly, and write nothing else.\n<text>The quick
      brown fox jumps over the lazy dog</text>"},{"role":"assistant","content":"The
      quick brown fox"}]}'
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
    arrivals: 0.039:534 0.045:654 0.058:773 0.072:893 0.086:1012 0.1:1273
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-e1Udj8eo0xNH9crq8BXIoWfto53Yr3uQ","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":263,"input_tokens":1,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        jumps"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        over"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        the"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        lazy"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dog"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":6}}


        event: message_stop

        data: {"type":"message_stop"}


        '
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
    case: turns.prefill
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:54:32+00:00'
    target: llama.cpp b9222
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18410/v1/messages
version: 1
