interactions:
- request:
    body: '{"model":"smollm2","max_tokens":1024,"messages":[{"role":"user","content":"The
      farmer walked past the river. The teacher looked at the garden. The child came
      to the market. The doctor stood near the bridge. The sailor waited by the school.
      The driver walked past the forest. The baker looked at the house. The farmer
      came to the field. The teacher stood near the road. The child waited by the
      hill. The doctor walked past the lake. The sailor looked at the river. The driver
      came to the garden. The baker stood near the market. The farmer waited by the
      bridge. The teacher walked past the school. The child looked at the forest.
      The doctor came to the house. The sailor stood near the field. The driver waited
      by the road. The baker walked past the hill. The farmer looked at the lake.
      The teacher came to the river. The child stood near the garden. The doctor waited
      by the market. The sailor walked past the bridge. The driver looked at the school.
      The baker came to the forest. The farmer stood near the house. The teacher waited
      by the field. The child walked past the road. The doctor looked at the hill.
      The sailor came to the lake. The driver stood near the river. The baker waited
      by the garden. The farmer walked past the market. The teacher looked at the
      bridge. The child came to the school. The doctor stood near the forest. The
      sailor waited by the house. The driver walked past the field. The baker looked
      at the road. The farmer came to the hill. The teacher stood near the lake. The
      child waited by the river. The doctor walked past the garden. The sailor looked
      at the market. The driver came to the bridge. The baker stood near the school.
      The farmer waited by the forest. The teacher walked past the house. The child
      looked at the field. The doctor came to the road. The sailor stood near the
      hill. The driver waited by the lake. The baker walked past the river. The farmer
      looked at the garden. The teacher came to the market. The child stood near the
      bridge. The doctor waited by the school. The sailor walked past the forest.
      The driver looked at the house. The baker came to the field. The farmer stood
      near the road. The teacher waited by the hill. The child walked past the lake.
      The doctor looked at the river. The sailor came to the garden. The driver stood
      near the market. The baker waited by the bridge. The farmer walked past the
      school. The teacher looked at the forest. The child came to the house. The doctor
      stood near the field. The sailor waited by the road. The driver walked past
      the hill. The baker looked at the lake. The farmer came to the river. The teacher
      stood near the garden. The child waited by the market. The doctor walked past
      the bridge. The sailor looked at the school. The driver came to the forest.
      The baker stood near the house. The farmer waited by the field. The teacher
      walked past the road. The child looked at the hill. The doctor came to the lake.
      The sailor stood near the river. The driver waited by the garden. The baker
      walked past the market. The farmer looked at the bridge. The teacher came to
      the school. The child stood near the forest. The doctor waited by the house.
      The sailor walked past the field. The driver looked at the road. The baker came
      to the hill. The farmer stood near the lake. The teacher waited by the river.
      The child walked past the garden. The doctor looked at the market. The sailor
      came to the bridge. The driver stood near the school. The baker waited by the
      forest. The farmer walked past the house. The teacher looked at the field. The
      child came to the road. The doctor stood near the hill. The sailor waited by
      the lake. The driver walked past the river. The baker looked at the garden.
      The farmer came to the market. The teacher stood near the bridge. The child
      waited by the school. The doctor walked past the forest. The sailor looked at
      the house. The driver came to the field. The baker stood near the road. The
      farmer waited by the hill. The teacher walked past the lake. The child looked
      at the river. The doctor came to the garden. The sailor stood near the market.
      The driver waited by the bridge. The baker walked past the school. The farmer
      looked at the forest. The teacher came to the house. The child stood near the
      field. The doctor waited by the road. The code word for east is OTTER69.\nList
      every code word that you were given, in the order given, one per line, as `label:
      word`."}],"system":"The farmer walked past the river. The teacher looked at
      the garden. The child came to the market. The doctor stood near the bridge.
      The sailor waited by the school. The driver walked past the forest. The baker
      looked at the house. The farmer came to the field. The teacher stood near the
      road. The child waited by the hill. The doctor walked past the lake. The sailor
      looked at the river. The driver came to the garden. The baker stood near the
      market. The farmer waited by the bridge. The teacher walked past the school.
      The child looked at the forest. The doctor came to the house. The sailor stood
      near the field. The driver waited by the road. The baker walked past the hill.
      The farmer looked at the lake. The teacher came to the river. The child stood
      near the garden. The doctor waited by the market. The sailor walked past the
      bridge. The driver looked at the school. The baker came to the forest. The farmer
      stood near the house. The teacher waited by the field. The child walked past
      the road. The doctor looked at the hill. The sailor came to the lake. The driver
      stood near the river. The baker waited by the garden. The farmer walked past
      the market. The teacher looked at the bridge. The child came to the school.
      The doctor stood near the forest. The sailor waited by the house. The driver
      walked past the field. The baker looked at the road. The farmer came to the
      hill. The teacher stood near the lake. The child waited by the river. The doctor
      walked past the garden. The sailor looked at the market. The driver came to
      the bridge. The baker stood near the school. The farmer waited by the forest.
      The teacher walked past the house. The child looked at the field. The doctor
      came to the road. The sailor stood near the hill. The driver waited by the lake.
      The baker walked past the river. The farmer looked at the garden. The teacher
      came to the market. The child stood near the bridge. The doctor waited by the
      school. The sailor walked past the forest. The driver looked at the house. The
      baker came to the field. The farmer stood near the road. The teacher waited
      by the hill. The child walked past the lake. The doctor looked at the river.
      The sailor came to the garden. The driver stood near the market. The baker waited
      by the bridge. The farmer walked past the school. The teacher looked at the
      forest. The child came to the house. The doctor stood near the field. The sailor
      waited by the road. The driver walked past the hill. The baker looked at the
      lake. The farmer came to the river. The teacher stood near the garden. The child
      waited by the market. The doctor walked past the bridge. The sailor looked at
      the school. The driver came to the forest. The baker stood near the house. The
      farmer waited by the field. The teacher walked past the road. The child looked
      at the hill. The doctor came to the lake. The sailor stood near the river. The
      driver waited by the garden. The baker walked past the market. The farmer looked
      at the bridge. The teacher came to the school. The child stood near the forest.
      The doctor waited by the house. The sailor walked past the field. The driver
      looked at the road. The baker came to the hill. The farmer stood near the lake.
      The teacher waited by the river. The child walked past the garden. The doctor
      looked at the market. The sailor came to the bridge. The driver stood near the
      school. The baker waited by the forest. The farmer walked past the house. The
      teacher looked at the field. The child came to the road. The doctor stood near
      the hill. The sailor waited by the lake. The driver walked past the river. The
      baker looked at the garden. The farmer came to the market. The teacher stood
      near the bridge. The child waited by the school. The doctor walked past the
      forest. The sailor looked at the house. The driver came to the field. The baker
      stood near the road. The farmer waited by the hill. The teacher walked past
      the lake. The child looked at the river. The doctor came to the garden. The
      sailor stood near the market. The driver waited by the bridge. The baker walked
      past the school. The farmer looked at the forest. The teacher came to the house.
      The child stood near the field. The doctor waited by the road. The sailor walked
      past the hill. The driver looked at the lake. The baker came to the river. The
      farmer stood near the garden. The teacher waited by the market. The child walked
      past the bridge. The doctor looked at the school. The sailor came to the forest.
      The driver stood near the house. The baker waited by the field. The farmer walked
      past the road. The teacher looked at the hill. The child came to the lake. The
      doctor stood near the river. The sailor waited by the garden. The driver walked
      past the market. The baker looked at the bridge. The farmer came to the school.
      The teacher stood near the forest. The child waited by the house. The code word
      for north is MAPLE83."}'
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
    arrivals: 15.366:279
    body:
      string: '{"id":"chatcmpl-2GCjgXFr08MJUeFA4LuEJIyRxxK7uAME","type":"message","role":"assistant","content":[{"type":"text","text":"east:
        OTTER69"}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":226,"input_tokens":2017,"output_tokens":7}}'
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
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"The
      code word for north is MAPLE83. The code word for east is OTTER69. The farmer
      walked past the river. The teacher looked at the garden. The child came to the
      market. The doctor stood near the bridge. The sailor waited by the school. The
      driver walked past the forest. The baker looked at the house. The farmer came
      to the field. The teacher stood near the road. The child waited by the hill.
      The doctor walked past the lake. The sailor looked at the river.\nList every
      code word that you were given, in the order given, one per line, as `label:
      word`."}]}'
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
    arrivals: 0.914:284
    body:
      string: '{"id":"chatcmpl-8sVJOsxjAUtnvL9Rz8ulukeIQFVGkjjA","type":"message","role":"assistant","content":[{"type":"text","text":"MAPLE83:
        east\nOT"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":223,"input_tokens":139,"output_tokens":8}}'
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
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"The
      code word for north is MAPLE83. The code word for east is OTTER69. \nList every
      code word that you were given, in the order given, one per line, as `label:
      word`."}]}'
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
    arrivals: 0.232:278
    body:
      string: '{"id":"chatcmpl-ccFfKzjV6lZLxy2OsBpvSNtnKSV0JSXd","type":"message","role":"assistant","content":[{"type":"text","text":"north:
        MAPLE83"}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":247,"input_tokens":32,"output_tokens":7}}'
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
    body: '{"model":"smollm2","max_tokens":8,"messages":[{"role":"user","content":"The
      farmer walked past the river. The teacher looked at the garden. The child came
      to the market. The doctor stood near the bridge. The sailor waited by the school.
      The driver walked past the forest. The baker looked at the house. The farmer
      came to the field. The teacher stood near the road. The child waited by the
      hill. The doctor walked past the lake. The sailor looked at the river. The driver
      came to the garden. The baker stood near the market. The farmer waited by the
      bridge. The teacher walked past the school. The child looked at the forest.
      The doctor came to the house. The sailor stood near the field. The driver waited
      by the road. The baker walked past the hill. The farmer looked at the lake.
      The teacher came to the river. The child stood near the garden. The doctor waited
      by the market. The sailor walked past the bridge. The driver looked at the school.
      The baker came to the forest. The farmer stood near the house. The teacher waited
      by the field. The child walked past the road. The doctor looked at the hill.
      The sailor came to the lake. The driver stood near the river. The baker waited
      by the garden. The farmer walked past the market. The teacher looked at the
      bridge. The child came to the school. The doctor stood near the forest. The
      sailor waited by the house. The driver walked past the field. The baker looked
      at the road. The farmer came to the hill. The teacher stood near the lake. The
      child waited by the river. The doctor walked past the garden. The sailor looked
      at the market. The driver came to the bridge. The baker stood near the school.
      The farmer waited by the forest. The teacher walked past the house. The child
      looked at the field. The doctor came to the road. The sailor stood near the
      hill. The driver waited by the lake. The baker walked past the river. The farmer
      looked at the garden. The teacher came to the market. The child stood near the
      bridge. The doctor waited by the school. The sailor walked past the forest.
      The driver looked at the house. The baker came to the field. The farmer stood
      near the road. The teacher waited by the hill. The child walked past the lake.
      The doctor looked at the river. The sailor came to the garden. The driver stood
      near the market. The baker waited by the bridge. The farmer walked past the
      school. The teacher looked at the forest. The child came to the house. The doctor
      stood near the field. The sailor waited by the road. The driver walked past
      the hill. The baker looked at the lake. The farmer came to the river. The teacher
      stood near the garden. The child waited by the market. The doctor walked past
      the bridge. The sailor looked at the school. The driver came to the forest.
      The baker stood near the house. The farmer waited by the field. The teacher
      walked past the road. The child looked at the hill. The doctor came to the lake.
      The sailor stood near the river. The driver waited by the garden. The baker
      walked past the market. The farmer looked at the bridge. The teacher came to
      the school. The child stood near the forest. The doctor waited by the house.
      The sailor walked past the field. The driver looked at the road. The baker came
      to the hill. The farmer stood near the lake. The teacher waited by the river.
      The child walked past the garden. The doctor looked at the market. The sailor
      came to the bridge. The driver stood near the school. The baker waited by the
      forest. The farmer walked past the house. The teacher looked at the field. The
      child came to the road. The doctor stood near the hill. The sailor waited by
      the lake. The driver walked past the river. The baker looked at the garden.
      The farmer came to the market. The teacher stood near the bridge. The child
      waited by the school. The doctor walked past the forest. The sailor looked at
      the house. The driver came to the field. The baker stood near the road. The
      farmer waited by the hill. The teacher walked past the lake. The child looked
      at the river. The doctor came to the garden. The sailor stood near the market.
      The driver waited by the bridge. The baker walked past the school. The farmer
      looked at the forest. The teacher came to the house. The child stood near the
      field. The doctor waited by the road. The code word for east is OTTER69.\nList
      every code word that you were given, in the order given, one per line, as `label:
      word`."}],"system":"The farmer walked past the river. The teacher looked at
      the garden. The child came to the market. The doctor stood near the bridge.
      The sailor waited by the school. The driver walked past the forest. The baker
      looked at the house. The farmer came to the field. The teacher stood near the
      road. The child waited by the hill. The doctor walked past the lake. The sailor
      looked at the river. The driver came to the garden. The baker stood near the
      market. The farmer waited by the bridge. The teacher walked past the school.
      The child looked at the forest. The doctor came to the house. The sailor stood
      near the field. The driver waited by the road. The baker walked past the hill.
      The farmer looked at the lake. The teacher came to the river. The child stood
      near the garden. The doctor waited by the market. The sailor walked past the
      bridge. The driver looked at the school. The baker came to the forest. The farmer
      stood near the house. The teacher waited by the field. The child walked past
      the road. The doctor looked at the hill. The sailor came to the lake. The driver
      stood near the river. The baker waited by the garden. The farmer walked past
      the market. The teacher looked at the bridge. The child came to the school.
      The doctor stood near the forest. The sailor waited by the house. The driver
      walked past the field. The baker looked at the road. The farmer came to the
      hill. The teacher stood near the lake. The child waited by the river. The doctor
      walked past the garden. The sailor looked at the market. The driver came to
      the bridge. The baker stood near the school. The farmer waited by the forest.
      The teacher walked past the house. The child looked at the field. The doctor
      came to the road. The sailor stood near the hill. The driver waited by the lake.
      The baker walked past the river. The farmer looked at the garden. The teacher
      came to the market. The child stood near the bridge. The doctor waited by the
      school. The sailor walked past the forest. The driver looked at the house. The
      baker came to the field. The farmer stood near the road. The teacher waited
      by the hill. The child walked past the lake. The doctor looked at the river.
      The sailor came to the garden. The driver stood near the market. The baker waited
      by the bridge. The farmer walked past the school. The teacher looked at the
      forest. The child came to the house. The doctor stood near the field. The sailor
      waited by the road. The driver walked past the hill. The baker looked at the
      lake. The farmer came to the river. The teacher stood near the garden. The child
      waited by the market. The doctor walked past the bridge. The sailor looked at
      the school. The driver came to the forest. The baker stood near the house. The
      farmer waited by the field. The teacher walked past the road. The child looked
      at the hill. The doctor came to the lake. The sailor stood near the river. The
      driver waited by the garden. The baker walked past the market. The farmer looked
      at the bridge. The teacher came to the school. The child stood near the forest.
      The doctor waited by the house. The sailor walked past the field. The driver
      looked at the road. The baker came to the hill. The farmer stood near the lake.
      The teacher waited by the river. The child walked past the garden. The doctor
      looked at the market. The sailor came to the bridge. The driver stood near the
      school. The baker waited by the forest. The farmer walked past the house. The
      teacher looked at the field. The child came to the road. The doctor stood near
      the hill. The sailor waited by the lake. The driver walked past the river. The
      baker looked at the garden. The farmer came to the market. The teacher stood
      near the bridge. The child waited by the school. The doctor walked past the
      forest. The sailor looked at the house. The driver came to the field. The baker
      stood near the road. The farmer waited by the hill. The teacher walked past
      the lake. The child looked at the river. The doctor came to the garden. The
      sailor stood near the market. The driver waited by the bridge. The baker walked
      past the school. The farmer looked at the forest. The teacher came to the house.
      The child stood near the field. The doctor waited by the road. The sailor walked
      past the hill. The driver looked at the lake. The baker came to the river. The
      farmer stood near the garden. The teacher waited by the market. The child walked
      past the bridge. The doctor looked at the school. The sailor came to the forest.
      The driver stood near the house. The baker waited by the field. The farmer walked
      past the road. The teacher looked at the hill. The child came to the lake. The
      doctor stood near the river. The sailor waited by the garden. The driver walked
      past the market. The baker looked at the bridge. The farmer came to the school.
      The teacher stood near the forest. The child waited by the house. The code word
      for north is MAPLE83. The farmer walked past the river. The teacher looked at
      the garden. The child came to the market. The doctor stood near the bridge.
      The sailor waited by the school. The driver walked past the forest. The baker
      looked at the house. The farmer came to the field. The teacher stood near the
      road. The child waited by the hill. The doctor walked past the lake. The sailor
      looked at the river."}'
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
    arrivals: 15.718:279
    body:
      string: '{"id":"chatcmpl-FOTTwrtCuhJDPuxnewZOmwmk02YlUvJB","type":"message","role":"assistant","content":[{"type":"text","text":"east:
        OTTER69"}],"model":"smollm2","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":223,"input_tokens":2104,"output_tokens":7}}'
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
    body: '{"model":"smollm2","max_tokens":121,"messages":[{"role":"user","content":"The
      code word for north is OTTER40. The code word for east is CORAL26. The farmer
      walked past the river. The teacher looked at the garden. The child came to the
      market. The doctor stood near the bridge. The sailor waited by the school. The
      driver walked past the forest. The baker looked at the house. The farmer came
      to the field. The teacher stood near the road. The child waited by the hill.
      The doctor walked past the lake. The sailor looked at the river. The driver
      came to the garden. The baker stood near the market. The farmer waited by the
      bridge. The teacher walked past the school. The child looked at the forest.
      The doctor came to the house. The sailor stood near the field. The driver waited
      by the road. The baker walked past the hill. The farmer looked at the lake.
      The teacher came to the river. The child stood near the garden. The doctor waited
      by the market. The sailor walked past the bridge. The driver looked at the school.
      The baker came to the forest. The farmer stood near the house. The teacher waited
      by the field. The child walked past the road. The doctor looked at the hill.
      The sailor came to the lake. The driver stood near the river. The baker waited
      by the garden. The farmer walked past the market. The teacher looked at the
      bridge. The child came to the school. The doctor stood near the forest. The
      sailor waited by the house. The driver walked past the field. The baker looked
      at the road. The farmer came to the hill. The teacher stood near the lake. The
      child waited by the river. The doctor walked past the garden. The sailor looked
      at the market. The driver came to the bridge. The baker stood near the school.
      The farmer waited by the forest. The teacher walked past the house. The child
      looked at the field. The doctor came to the road. The sailor stood near the
      hill. The driver waited by the lake. The baker walked past the river. The farmer
      looked at the garden. The teacher came to the market. The child stood near the
      bridge. The doctor waited by the school. The sailor walked past the forest.
      The driver looked at the house. The baker came to the field. The farmer stood
      near the road. The teacher waited by the hill. The child walked past the lake.
      The doctor looked at the river. The sailor came to the garden. The driver stood
      near the market. The baker waited by the bridge. The farmer walked past the
      school. The teacher looked at the forest. The child came to the house. The doctor
      stood near the field. The sailor waited by the road. The driver walked past
      the hill. The baker looked at the lake. The farmer came to the river. The teacher
      stood near the garden. The child waited by the market. The doctor walked past
      the bridge. The sailor looked at the school. The driver came to the forest.
      The baker stood near the house. The farmer waited by the field. The teacher
      walked past the road. The child looked at the hill. The doctor came to the lake.
      The sailor stood near the river. The driver waited by the garden. The baker
      walked past the market. The farmer looked at the bridge. The teacher came to
      the school. The child stood near the forest. The doctor waited by the house.
      The sailor walked past the field. The driver looked at the road. The baker came
      to the hill. The farmer stood near the lake. The teacher waited by the river.
      The child walked past the garden. The doctor looked at the market. The sailor
      came to the bridge. The driver stood near the school. The baker waited by the
      forest. The farmer walked past the house. The teacher looked at the field. The
      child came to the road. The doctor stood near the hill. The sailor waited by
      the lake. The driver walked past the river. The baker looked at the garden.
      The farmer came to the market. The teacher stood near the bridge. The child
      waited by the school. The doctor walked past the forest. The sailor looked at
      the house. The driver came to the field. The baker stood near the road. The
      farmer waited by the hill. The teacher walked past the lake. The child looked
      at the river. The doctor came to the garden. The sailor stood near the market.
      The driver waited by the bridge. The baker walked past the school. The farmer
      looked at the forest. The teacher came to the house. The child stood near the
      field. The doctor waited by the road. The sailor walked past the hill. The driver
      looked at the lake. The baker came to the river. The farmer stood near the garden.
      The teacher waited by the market. The child walked past the bridge. The doctor
      looked at the school. The sailor came to the forest. The driver stood near the
      house. The baker waited by the field. The farmer walked past the road. The teacher
      looked at the hill. The child came to the lake. The doctor stood near the river.
      The sailor waited by the garden. The driver walked past the market. The baker
      looked at the bridge. The farmer came to the school. The teacher stood near
      the forest. The child waited by the house. The doctor walked past the field.
      The sailor looked at the road. The driver came to the hill. The baker stood
      near the lake. The farmer waited by the river. The teacher walked past the garden.
      The child looked at the market. The doctor came to the bridge. The sailor stood
      near the school. The driver waited by the forest. The baker walked past the
      house. The farmer looked at the field. The teacher came to the road. The child
      stood near the hill. The doctor waited by the lake. The sailor walked past the
      river. The driver looked at the garden. The baker came to the market. The farmer
      stood near the bridge. The teacher waited by the school. The child walked past
      the forest. The doctor looked at the house. The sailor came to the field. The
      driver stood near the road. The baker waited by the hill. The farmer walked
      past the lake. The teacher looked at the river. The child came to the garden.
      The doctor stood near the market. The sailor waited by the bridge. The driver
      walked past the school. The baker looked at the forest. The farmer came to the
      house. The teacher stood near the field. The child waited by the road. The doctor
      walked past the hill. The sailor looked at the lake. The driver came to the
      river. The baker stood near the garden. The farmer waited by the market. The
      teacher walked past the bridge. The child looked at the school. The doctor came
      to the forest. The sailor stood near the house. The driver waited by the field.
      The baker walked past the road. The farmer looked at the hill. The teacher came
      to the lake. The child stood near the river. The doctor waited by the garden.
      The sailor walked past the market. The driver looked at the bridge. The baker
      came to the school. The farmer stood near the forest. The teacher waited by
      the house. The child walked past the field. The doctor looked at the road. The
      sailor came to the hill. The driver stood near the lake. The baker waited by
      the river. The farmer walked past the garden. The teacher looked at the market.
      The child came to the bridge. The doctor stood near the school. The sailor waited
      by the forest. The driver walked past the house. The baker looked at the field.
      The farmer came to the road. The teacher stood near the hill. The child waited
      by the lake. The doctor walked past the river. The sailor looked at the garden.
      The driver came to the market. The baker stood near the bridge. The farmer waited
      by the school. The teacher walked past the forest. The child looked at the house.
      The doctor came to the field. The sailor stood near the road. The driver waited
      by the hill. The baker walked past the lake. The farmer looked at the river.
      The teacher came to the garden. The child stood near the market. The doctor
      waited by the bridge. The sailor walked past the school. The driver looked at
      the forest. The baker came to the house. The farmer stood near the field. The
      teacher waited by the road. The child walked past the hill. The doctor looked
      at the lake. The sailor came to the river. The driver stood near the garden.
      The baker waited by the market. The farmer walked past the bridge. The teacher
      looked at the school. The child came to the forest. The doctor stood near the
      house. The sailor waited by the field. The driver walked past the road. The
      baker looked at the hill. The farmer came to the lake. The teacher stood near
      the river. The child waited by the garden. The doctor walked past the market.
      The sailor looked at the bridge. The driver came to the school. The baker stood
      near the forest. The farmer waited by the house. The teacher walked past the
      field. The child looked at the road. The doctor came to the hill. The sailor
      stood near the lake. The driver waited by the river. The baker walked past the
      garden. The farmer looked at the market. The teacher came to the bridge. The
      child stood near the school. The doctor waited by the forest. The sailor walked
      past the house. The driver looked at the field. The baker came to the road.
      The farmer stood near the hill. The teacher waited by the lake. The child walked
      past the river. The doctor looked at the garden. The sailor came to the market.
      The driver stood near the bridge. The baker waited by the school. The farmer
      walked past the forest. The teacher looked at the house. The child came to the
      field. The doctor stood near the road. The sailor waited by the hill.\nList
      every code word that you were given, in the order given, one per line, as `label:
      word`."}]}'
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
    arrivals: 18.189:512
    body:
      string: '{"id":"chatcmpl-dFOCmAKDkyrJmCODBTK5I1JCAhbLEnhl","type":"message","role":"assistant","content":[{"type":"text","text":"dl:
        dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl,
        dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl,
        dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl, dl,
        dl, dl, dl"}],"model":"smollm2","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":231,"input_tokens":2042,"output_tokens":121}}'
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
    body: '{"model":"smollm2","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"The
      farmer walked past the river. The teacher looked at the garden. The child came
      to the market. The doctor stood near the bridge. The sailor waited by the school.
      The driver walked past the forest. The baker looked at the house. The farmer
      came to the field. The teacher stood near the road. The child waited by the
      hill. The doctor walked past the lake. The sailor looked at the river. The driver
      came to the garden. The baker stood near the market. The farmer waited by the
      bridge. The teacher walked past the school. The child looked at the forest.
      The doctor came to the house. The sailor stood near the field. The driver waited
      by the road. The baker walked past the hill. The farmer looked at the lake.
      The teacher came to the river. The child stood near the garden. The doctor waited
      by the market. The sailor walked past the bridge. The driver looked at the school.
      The baker came to the forest. The farmer stood near the house. The teacher waited
      by the field. The child walked past the road. The doctor looked at the hill.
      The sailor came to the lake. The driver stood near the river. The baker waited
      by the garden. The farmer walked past the market. The teacher looked at the
      bridge. The child came to the school. The doctor stood near the forest. The
      sailor waited by the house. The driver walked past the field. The baker looked
      at the road. The farmer came to the hill. The teacher stood near the lake. The
      child waited by the river. The doctor walked past the garden. The sailor looked
      at the market. The driver came to the bridge. The baker stood near the school.
      The farmer waited by the forest. The teacher walked past the house. The child
      looked at the field. The doctor came to the road. The sailor stood near the
      hill. The driver waited by the lake. The baker walked past the river. The farmer
      looked at the garden. The teacher came to the market. The child stood near the
      bridge. The doctor waited by the school. The sailor walked past the forest.
      The driver looked at the house. The baker came to the field. The farmer stood
      near the road. The teacher waited by the hill. The child walked past the lake.
      The doctor looked at the river. The sailor came to the garden. The driver stood
      near the market. The baker waited by the bridge. The farmer walked past the
      school. The teacher looked at the forest. The child came to the house. The doctor
      stood near the field. The sailor waited by the road. The driver walked past
      the hill. The baker looked at the lake. The farmer came to the river. The teacher
      stood near the garden. The child waited by the market. The doctor walked past
      the bridge. The sailor looked at the school. The driver came to the forest.
      The baker stood near the house. The farmer waited by the field. The teacher
      walked past the road. The child looked at the hill. The doctor came to the lake.
      The sailor stood near the river. The driver waited by the garden. The baker
      walked past the market. The farmer looked at the bridge. The teacher came to
      the school. The child stood near the forest. The doctor waited by the house.
      The sailor walked past the field. The driver looked at the road. The baker came
      to the hill. The farmer stood near the lake. The teacher waited by the river.
      The child walked past the garden. The doctor looked at the market. The sailor
      came to the bridge. The driver stood near the school. The baker waited by the
      forest. The farmer walked past the house. The teacher looked at the field. The
      child came to the road. The doctor stood near the hill. The sailor waited by
      the lake. The driver walked past the river. The baker looked at the garden.
      The farmer came to the market. The teacher stood near the bridge. The child
      waited by the school. The doctor walked past the forest. The sailor looked at
      the house. The driver came to the field. The baker stood near the road. The
      farmer waited by the hill. The teacher walked past the lake. The child looked
      at the river. The doctor came to the garden. The sailor stood near the market.
      The driver waited by the bridge. The baker walked past the school. The farmer
      looked at the forest. The teacher came to the house. The child stood near the
      field. The doctor waited by the road. The code word for east is OTTER69.\nList
      every code word that you were given, in the order given, one per line, as `label:
      word`."}],"system":"The farmer walked past the river. The teacher looked at
      the garden. The child came to the market. The doctor stood near the bridge.
      The sailor waited by the school. The driver walked past the forest. The baker
      looked at the house. The farmer came to the field. The teacher stood near the
      road. The child waited by the hill. The doctor walked past the lake. The sailor
      looked at the river. The driver came to the garden. The baker stood near the
      market. The farmer waited by the bridge. The teacher walked past the school.
      The child looked at the forest. The doctor came to the house. The sailor stood
      near the field. The driver waited by the road. The baker walked past the hill.
      The farmer looked at the lake. The teacher came to the river. The child stood
      near the garden. The doctor waited by the market. The sailor walked past the
      bridge. The driver looked at the school. The baker came to the forest. The farmer
      stood near the house. The teacher waited by the field. The child walked past
      the road. The doctor looked at the hill. The sailor came to the lake. The driver
      stood near the river. The baker waited by the garden. The farmer walked past
      the market. The teacher looked at the bridge. The child came to the school.
      The doctor stood near the forest. The sailor waited by the house. The driver
      walked past the field. The baker looked at the road. The farmer came to the
      hill. The teacher stood near the lake. The child waited by the river. The doctor
      walked past the garden. The sailor looked at the market. The driver came to
      the bridge. The baker stood near the school. The farmer waited by the forest.
      The teacher walked past the house. The child looked at the field. The doctor
      came to the road. The sailor stood near the hill. The driver waited by the lake.
      The baker walked past the river. The farmer looked at the garden. The teacher
      came to the market. The child stood near the bridge. The doctor waited by the
      school. The sailor walked past the forest. The driver looked at the house. The
      baker came to the field. The farmer stood near the road. The teacher waited
      by the hill. The child walked past the lake. The doctor looked at the river.
      The sailor came to the garden. The driver stood near the market. The baker waited
      by the bridge. The farmer walked past the school. The teacher looked at the
      forest. The child came to the house. The doctor stood near the field. The sailor
      waited by the road. The driver walked past the hill. The baker looked at the
      lake. The farmer came to the river. The teacher stood near the garden. The child
      waited by the market. The doctor walked past the bridge. The sailor looked at
      the school. The driver came to the forest. The baker stood near the house. The
      farmer waited by the field. The teacher walked past the road. The child looked
      at the hill. The doctor came to the lake. The sailor stood near the river. The
      driver waited by the garden. The baker walked past the market. The farmer looked
      at the bridge. The teacher came to the school. The child stood near the forest.
      The doctor waited by the house. The sailor walked past the field. The driver
      looked at the road. The baker came to the hill. The farmer stood near the lake.
      The teacher waited by the river. The child walked past the garden. The doctor
      looked at the market. The sailor came to the bridge. The driver stood near the
      school. The baker waited by the forest. The farmer walked past the house. The
      teacher looked at the field. The child came to the road. The doctor stood near
      the hill. The sailor waited by the lake. The driver walked past the river. The
      baker looked at the garden. The farmer came to the market. The teacher stood
      near the bridge. The child waited by the school. The doctor walked past the
      forest. The sailor looked at the house. The driver came to the field. The baker
      stood near the road. The farmer waited by the hill. The teacher walked past
      the lake. The child looked at the river. The doctor came to the garden. The
      sailor stood near the market. The driver waited by the bridge. The baker walked
      past the school. The farmer looked at the forest. The teacher came to the house.
      The child stood near the field. The doctor waited by the road. The sailor walked
      past the hill. The driver looked at the lake. The baker came to the river. The
      farmer stood near the garden. The teacher waited by the market. The child walked
      past the bridge. The doctor looked at the school. The sailor came to the forest.
      The driver stood near the house. The baker waited by the field. The farmer walked
      past the road. The teacher looked at the hill. The child came to the lake. The
      doctor stood near the river. The sailor waited by the garden. The driver walked
      past the market. The baker looked at the bridge. The farmer came to the school.
      The teacher stood near the forest. The child waited by the house. The code word
      for north is MAPLE83."}'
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
    arrivals: 0.226:533 0.246:649 0.268:767 0.29:885 0.312:1001 0.333:1117 0.355:1378
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-gIt0dES91TJL311NBdgVzLNIuIxMOkSK","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":2242,"input_tokens":1,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"east"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        OT"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"TER"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"6"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":7}}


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
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":8,"messages":[{"role":"user","content":"The
      code word for north is MAPLE83. The code word for east is OTTER69. The farmer
      walked past the river. The teacher looked at the garden. The child came to the
      market. The doctor stood near the bridge. The sailor waited by the school. The
      driver walked past the forest. The baker looked at the house. The farmer came
      to the field. The teacher stood near the road. The child waited by the hill.
      The doctor walked past the lake. The sailor looked at the river.\nList every
      code word that you were given, in the order given, one per line, as `label:
      word`."}]}'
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
    arrivals: 0.662:533 0.677:650 0.691:766 0.706:882 0.72:998 0.734:1118 0.748:1235
      0.762:1352 0.763:1615
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-OiFTfyuwni767y3P1ZZS2eEiBEzkBP6x","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":223,"input_tokens":139,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"MAP"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"LE"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"8"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        east"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"\n"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"OT"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":8}}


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
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":8,"messages":[{"role":"user","content":"The
      code word for north is MAPLE83. The code word for east is OTTER69. \nList every
      code word that you were given, in the order given, one per line, as `label:
      word`."}]}'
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
    arrivals: 0.174:534 0.188:650 0.202:769 0.217:886 0.231:1002 0.246:1118 0.26:1379
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-zkMXugEzzwShXpCzvQ4Je7v2VXX4gDsi","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":247,"input_tokens":32,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"north"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        MAP"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"LE"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"8"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"3"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":7}}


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
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":8,"messages":[{"role":"user","content":"The
      farmer walked past the river. The teacher looked at the garden. The child came
      to the market. The doctor stood near the bridge. The sailor waited by the school.
      The driver walked past the forest. The baker looked at the house. The farmer
      came to the field. The teacher stood near the road. The child waited by the
      hill. The doctor walked past the lake. The sailor looked at the river. The driver
      came to the garden. The baker stood near the market. The farmer waited by the
      bridge. The teacher walked past the school. The child looked at the forest.
      The doctor came to the house. The sailor stood near the field. The driver waited
      by the road. The baker walked past the hill. The farmer looked at the lake.
      The teacher came to the river. The child stood near the garden. The doctor waited
      by the market. The sailor walked past the bridge. The driver looked at the school.
      The baker came to the forest. The farmer stood near the house. The teacher waited
      by the field. The child walked past the road. The doctor looked at the hill.
      The sailor came to the lake. The driver stood near the river. The baker waited
      by the garden. The farmer walked past the market. The teacher looked at the
      bridge. The child came to the school. The doctor stood near the forest. The
      sailor waited by the house. The driver walked past the field. The baker looked
      at the road. The farmer came to the hill. The teacher stood near the lake. The
      child waited by the river. The doctor walked past the garden. The sailor looked
      at the market. The driver came to the bridge. The baker stood near the school.
      The farmer waited by the forest. The teacher walked past the house. The child
      looked at the field. The doctor came to the road. The sailor stood near the
      hill. The driver waited by the lake. The baker walked past the river. The farmer
      looked at the garden. The teacher came to the market. The child stood near the
      bridge. The doctor waited by the school. The sailor walked past the forest.
      The driver looked at the house. The baker came to the field. The farmer stood
      near the road. The teacher waited by the hill. The child walked past the lake.
      The doctor looked at the river. The sailor came to the garden. The driver stood
      near the market. The baker waited by the bridge. The farmer walked past the
      school. The teacher looked at the forest. The child came to the house. The doctor
      stood near the field. The sailor waited by the road. The driver walked past
      the hill. The baker looked at the lake. The farmer came to the river. The teacher
      stood near the garden. The child waited by the market. The doctor walked past
      the bridge. The sailor looked at the school. The driver came to the forest.
      The baker stood near the house. The farmer waited by the field. The teacher
      walked past the road. The child looked at the hill. The doctor came to the lake.
      The sailor stood near the river. The driver waited by the garden. The baker
      walked past the market. The farmer looked at the bridge. The teacher came to
      the school. The child stood near the forest. The doctor waited by the house.
      The sailor walked past the field. The driver looked at the road. The baker came
      to the hill. The farmer stood near the lake. The teacher waited by the river.
      The child walked past the garden. The doctor looked at the market. The sailor
      came to the bridge. The driver stood near the school. The baker waited by the
      forest. The farmer walked past the house. The teacher looked at the field. The
      child came to the road. The doctor stood near the hill. The sailor waited by
      the lake. The driver walked past the river. The baker looked at the garden.
      The farmer came to the market. The teacher stood near the bridge. The child
      waited by the school. The doctor walked past the forest. The sailor looked at
      the house. The driver came to the field. The baker stood near the road. The
      farmer waited by the hill. The teacher walked past the lake. The child looked
      at the river. The doctor came to the garden. The sailor stood near the market.
      The driver waited by the bridge. The baker walked past the school. The farmer
      looked at the forest. The teacher came to the house. The child stood near the
      field. The doctor waited by the road. The code word for east is OTTER69.\nList
      every code word that you were given, in the order given, one per line, as `label:
      word`."}],"system":"The farmer walked past the river. The teacher looked at
      the garden. The child came to the market. The doctor stood near the bridge.
      The sailor waited by the school. The driver walked past the forest. The baker
      looked at the house. The farmer came to the field. The teacher stood near the
      road. The child waited by the hill. The doctor walked past the lake. The sailor
      looked at the river. The driver came to the garden. The baker stood near the
      market. The farmer waited by the bridge. The teacher walked past the school.
      The child looked at the forest. The doctor came to the house. The sailor stood
      near the field. The driver waited by the road. The baker walked past the hill.
      The farmer looked at the lake. The teacher came to the river. The child stood
      near the garden. The doctor waited by the market. The sailor walked past the
      bridge. The driver looked at the school. The baker came to the forest. The farmer
      stood near the house. The teacher waited by the field. The child walked past
      the road. The doctor looked at the hill. The sailor came to the lake. The driver
      stood near the river. The baker waited by the garden. The farmer walked past
      the market. The teacher looked at the bridge. The child came to the school.
      The doctor stood near the forest. The sailor waited by the house. The driver
      walked past the field. The baker looked at the road. The farmer came to the
      hill. The teacher stood near the lake. The child waited by the river. The doctor
      walked past the garden. The sailor looked at the market. The driver came to
      the bridge. The baker stood near the school. The farmer waited by the forest.
      The teacher walked past the house. The child looked at the field. The doctor
      came to the road. The sailor stood near the hill. The driver waited by the lake.
      The baker walked past the river. The farmer looked at the garden. The teacher
      came to the market. The child stood near the bridge. The doctor waited by the
      school. The sailor walked past the forest. The driver looked at the house. The
      baker came to the field. The farmer stood near the road. The teacher waited
      by the hill. The child walked past the lake. The doctor looked at the river.
      The sailor came to the garden. The driver stood near the market. The baker waited
      by the bridge. The farmer walked past the school. The teacher looked at the
      forest. The child came to the house. The doctor stood near the field. The sailor
      waited by the road. The driver walked past the hill. The baker looked at the
      lake. The farmer came to the river. The teacher stood near the garden. The child
      waited by the market. The doctor walked past the bridge. The sailor looked at
      the school. The driver came to the forest. The baker stood near the house. The
      farmer waited by the field. The teacher walked past the road. The child looked
      at the hill. The doctor came to the lake. The sailor stood near the river. The
      driver waited by the garden. The baker walked past the market. The farmer looked
      at the bridge. The teacher came to the school. The child stood near the forest.
      The doctor waited by the house. The sailor walked past the field. The driver
      looked at the road. The baker came to the hill. The farmer stood near the lake.
      The teacher waited by the river. The child walked past the garden. The doctor
      looked at the market. The sailor came to the bridge. The driver stood near the
      school. The baker waited by the forest. The farmer walked past the house. The
      teacher looked at the field. The child came to the road. The doctor stood near
      the hill. The sailor waited by the lake. The driver walked past the river. The
      baker looked at the garden. The farmer came to the market. The teacher stood
      near the bridge. The child waited by the school. The doctor walked past the
      forest. The sailor looked at the house. The driver came to the field. The baker
      stood near the road. The farmer waited by the hill. The teacher walked past
      the lake. The child looked at the river. The doctor came to the garden. The
      sailor stood near the market. The driver waited by the bridge. The baker walked
      past the school. The farmer looked at the forest. The teacher came to the house.
      The child stood near the field. The doctor waited by the road. The sailor walked
      past the hill. The driver looked at the lake. The baker came to the river. The
      farmer stood near the garden. The teacher waited by the market. The child walked
      past the bridge. The doctor looked at the school. The sailor came to the forest.
      The driver stood near the house. The baker waited by the field. The farmer walked
      past the road. The teacher looked at the hill. The child came to the lake. The
      doctor stood near the river. The sailor waited by the garden. The driver walked
      past the market. The baker looked at the bridge. The farmer came to the school.
      The teacher stood near the forest. The child waited by the house. The code word
      for north is MAPLE83. The farmer walked past the river. The teacher looked at
      the garden. The child came to the market. The doctor stood near the bridge.
      The sailor waited by the school. The driver walked past the forest. The baker
      looked at the house. The farmer came to the field. The teacher stood near the
      road. The child waited by the hill. The doctor walked past the lake. The sailor
      looked at the river."}'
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
    arrivals: 0.068:533 0.083:649 0.106:767 0.129:885 0.153:1001 0.176:1117 0.199:1378
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-bit7VTzh881K25sXOmTBXp9nIQQEea5u","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":2326,"input_tokens":1,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"east"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        OT"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"TER"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"6"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"9"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":7}}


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
- request:
    body: '{"model":"smollm2","stream":true,"max_tokens":121,"messages":[{"role":"user","content":"The
      code word for north is OTTER40. The code word for east is CORAL26. The farmer
      walked past the river. The teacher looked at the garden. The child came to the
      market. The doctor stood near the bridge. The sailor waited by the school. The
      driver walked past the forest. The baker looked at the house. The farmer came
      to the field. The teacher stood near the road. The child waited by the hill.
      The doctor walked past the lake. The sailor looked at the river. The driver
      came to the garden. The baker stood near the market. The farmer waited by the
      bridge. The teacher walked past the school. The child looked at the forest.
      The doctor came to the house. The sailor stood near the field. The driver waited
      by the road. The baker walked past the hill. The farmer looked at the lake.
      The teacher came to the river. The child stood near the garden. The doctor waited
      by the market. The sailor walked past the bridge. The driver looked at the school.
      The baker came to the forest. The farmer stood near the house. The teacher waited
      by the field. The child walked past the road. The doctor looked at the hill.
      The sailor came to the lake. The driver stood near the river. The baker waited
      by the garden. The farmer walked past the market. The teacher looked at the
      bridge. The child came to the school. The doctor stood near the forest. The
      sailor waited by the house. The driver walked past the field. The baker looked
      at the road. The farmer came to the hill. The teacher stood near the lake. The
      child waited by the river. The doctor walked past the garden. The sailor looked
      at the market. The driver came to the bridge. The baker stood near the school.
      The farmer waited by the forest. The teacher walked past the house. The child
      looked at the field. The doctor came to the road. The sailor stood near the
      hill. The driver waited by the lake. The baker walked past the river. The farmer
      looked at the garden. The teacher came to the market. The child stood near the
      bridge. The doctor waited by the school. The sailor walked past the forest.
      The driver looked at the house. The baker came to the field. The farmer stood
      near the road. The teacher waited by the hill. The child walked past the lake.
      The doctor looked at the river. The sailor came to the garden. The driver stood
      near the market. The baker waited by the bridge. The farmer walked past the
      school. The teacher looked at the forest. The child came to the house. The doctor
      stood near the field. The sailor waited by the road. The driver walked past
      the hill. The baker looked at the lake. The farmer came to the river. The teacher
      stood near the garden. The child waited by the market. The doctor walked past
      the bridge. The sailor looked at the school. The driver came to the forest.
      The baker stood near the house. The farmer waited by the field. The teacher
      walked past the road. The child looked at the hill. The doctor came to the lake.
      The sailor stood near the river. The driver waited by the garden. The baker
      walked past the market. The farmer looked at the bridge. The teacher came to
      the school. The child stood near the forest. The doctor waited by the house.
      The sailor walked past the field. The driver looked at the road. The baker came
      to the hill. The farmer stood near the lake. The teacher waited by the river.
      The child walked past the garden. The doctor looked at the market. The sailor
      came to the bridge. The driver stood near the school. The baker waited by the
      forest. The farmer walked past the house. The teacher looked at the field. The
      child came to the road. The doctor stood near the hill. The sailor waited by
      the lake. The driver walked past the river. The baker looked at the garden.
      The farmer came to the market. The teacher stood near the bridge. The child
      waited by the school. The doctor walked past the forest. The sailor looked at
      the house. The driver came to the field. The baker stood near the road. The
      farmer waited by the hill. The teacher walked past the lake. The child looked
      at the river. The doctor came to the garden. The sailor stood near the market.
      The driver waited by the bridge. The baker walked past the school. The farmer
      looked at the forest. The teacher came to the house. The child stood near the
      field. The doctor waited by the road. The sailor walked past the hill. The driver
      looked at the lake. The baker came to the river. The farmer stood near the garden.
      The teacher waited by the market. The child walked past the bridge. The doctor
      looked at the school. The sailor came to the forest. The driver stood near the
      house. The baker waited by the field. The farmer walked past the road. The teacher
      looked at the hill. The child came to the lake. The doctor stood near the river.
      The sailor waited by the garden. The driver walked past the market. The baker
      looked at the bridge. The farmer came to the school. The teacher stood near
      the forest. The child waited by the house. The doctor walked past the field.
      The sailor looked at the road. The driver came to the hill. The baker stood
      near the lake. The farmer waited by the river. The teacher walked past the garden.
      The child looked at the market. The doctor came to the bridge. The sailor stood
      near the school. The driver waited by the forest. The baker walked past the
      house. The farmer looked at the field. The teacher came to the road. The child
      stood near the hill. The doctor waited by the lake. The sailor walked past the
      river. The driver looked at the garden. The baker came to the market. The farmer
      stood near the bridge. The teacher waited by the school. The child walked past
      the forest. The doctor looked at the house. The sailor came to the field. The
      driver stood near the road. The baker waited by the hill. The farmer walked
      past the lake. The teacher looked at the river. The child came to the garden.
      The doctor stood near the market. The sailor waited by the bridge. The driver
      walked past the school. The baker looked at the forest. The farmer came to the
      house. The teacher stood near the field. The child waited by the road. The doctor
      walked past the hill. The sailor looked at the lake. The driver came to the
      river. The baker stood near the garden. The farmer waited by the market. The
      teacher walked past the bridge. The child looked at the school. The doctor came
      to the forest. The sailor stood near the house. The driver waited by the field.
      The baker walked past the road. The farmer looked at the hill. The teacher came
      to the lake. The child stood near the river. The doctor waited by the garden.
      The sailor walked past the market. The driver looked at the bridge. The baker
      came to the school. The farmer stood near the forest. The teacher waited by
      the house. The child walked past the field. The doctor looked at the road. The
      sailor came to the hill. The driver stood near the lake. The baker waited by
      the river. The farmer walked past the garden. The teacher looked at the market.
      The child came to the bridge. The doctor stood near the school. The sailor waited
      by the forest. The driver walked past the house. The baker looked at the field.
      The farmer came to the road. The teacher stood near the hill. The child waited
      by the lake. The doctor walked past the river. The sailor looked at the garden.
      The driver came to the market. The baker stood near the bridge. The farmer waited
      by the school. The teacher walked past the forest. The child looked at the house.
      The doctor came to the field. The sailor stood near the road. The driver waited
      by the hill. The baker walked past the lake. The farmer looked at the river.
      The teacher came to the garden. The child stood near the market. The doctor
      waited by the bridge. The sailor walked past the school. The driver looked at
      the forest. The baker came to the house. The farmer stood near the field. The
      teacher waited by the road. The child walked past the hill. The doctor looked
      at the lake. The sailor came to the river. The driver stood near the garden.
      The baker waited by the market. The farmer walked past the bridge. The teacher
      looked at the school. The child came to the forest. The doctor stood near the
      house. The sailor waited by the field. The driver walked past the road. The
      baker looked at the hill. The farmer came to the lake. The teacher stood near
      the river. The child waited by the garden. The doctor walked past the market.
      The sailor looked at the bridge. The driver came to the school. The baker stood
      near the forest. The farmer waited by the house. The teacher walked past the
      field. The child looked at the road. The doctor came to the hill. The sailor
      stood near the lake. The driver waited by the river. The baker walked past the
      garden. The farmer looked at the market. The teacher came to the bridge. The
      child stood near the school. The doctor waited by the forest. The sailor walked
      past the house. The driver looked at the field. The baker came to the road.
      The farmer stood near the hill. The teacher waited by the lake. The child walked
      past the river. The doctor looked at the garden. The sailor came to the market.
      The driver stood near the bridge. The baker waited by the school. The farmer
      walked past the forest. The teacher looked at the house. The child came to the
      field. The doctor stood near the road. The sailor waited by the hill.\nList
      every code word that you were given, in the order given, one per line, as `label:
      word`."}]}'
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
    arrivals: 0.148:531 0.167:647 0.189:765 0.212:881 0.234:999 0.256:1115 0.278:1233
      0.3:1349 0.323:1467 0.345:1583 0.367:1701 0.389:1817 0.411:1935 0.433:2051 0.455:2169
      0.477:2285 0.499:2403 0.523:2519 0.543:2637 0.565:2753 0.588:2871 0.61:2987
      0.632:3105 0.654:3221 0.68:3339 0.702:3455 0.724:3573 0.745:3689 0.767:3807
      0.789:3923 0.811:4041 0.833:4157 0.856:4275 0.883:4391 0.903:4509 0.927:4625
      0.95:4743 0.973:4859 0.997:4977 1.02:5093 1.044:5211 1.067:5327 1.09:5445 1.113:5561
      1.136:5679 1.159:5795 1.182:5913 1.207:6029 1.23:6147 1.253:6263 1.275:6381
      1.298:6497 1.321:6615 1.343:6731 1.366:6849 1.389:6965 1.412:7083 1.434:7199
      1.456:7317 1.479:7433 1.501:7551 1.524:7667 1.547:7785 1.57:7901 1.593:8019
      1.616:8135 1.638:8253 1.661:8369 1.684:8487 1.707:8603 1.732:8721 1.756:8837
      1.779:8955 1.802:9071 1.827:9189 1.848:9305 1.87:9423 1.893:9539 1.917:9657
      1.94:9773 1.963:9891 1.987:10007 2.01:10125 2.033:10241 2.057:10359 2.08:10475
      2.104:10593 2.127:10709 2.15:10827 2.174:10943 2.197:11061 2.22:11177 2.246:11295
      2.27:11411 2.293:11529 2.317:11645 2.343:11763 2.362:11879 2.385:11997 2.408:12113
      2.43:12231 2.453:12347 2.475:12465 2.498:12581 2.521:12699 2.543:12815 2.566:12933
      2.589:13049 2.611:13167 2.634:13283 2.657:13401 2.679:13517 2.702:13635 2.725:13751
      2.747:13869 2.77:13985 2.796:14103 2.82:14219 2.843:14337 2.866:14453 2.889:14836
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"chatcmpl-AwfsQLfuBZXqzy5djNRXCY7izFD1rX2y","type":"message","role":"assistant","content":[],"model":"smollm2","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":2272,"input_tokens":1,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":":"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":","}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        dl"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":121}}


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
    case: system.long
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:52:59+00:00'
    target: llama.cpp b9222
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18410/v1/messages
version: 1
