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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 6.555:273
    body:
      string: '{"id":"chatcmpl-e39cc9d7-dc0a-4abb-9e49-3154ebda0425","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":2243,"output_tokens":7},"content":[{"type":"text","text":"east:
        OTTER69"}],"stop_reason":"end_turn","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.418:278
    body:
      string: '{"id":"chatcmpl-5c295921-8d55-4bb7-bdce-56d67e4e6f4e","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":362,"output_tokens":8},"content":[{"type":"text","text":"MAPLE83:
        east\nOT"}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.182:273
    body:
      string: '{"id":"chatcmpl-641a6d96-a1a4-441d-9d66-f2914c711d8d","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":279,"output_tokens":7},"content":[{"type":"text","text":"north:
        MAPLE83"}],"stop_reason":"end_turn","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 6.893:273
    body:
      string: '{"id":"chatcmpl-48686523-1735-414b-ab7e-28f7db4101c1","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":2327,"output_tokens":7},"content":[{"type":"text","text":"east:
        OTTER69"}],"stop_reason":"end_turn","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 8.342:832
    body:
      string: '{"id":"chatcmpl-a98abd42-c32f-4109-b9c8-da81ac7bdecb","type":"message","role":"assistant","model":"smollm2","stop_sequence":null,"usage":{"input_tokens":2273,"output_tokens":121},"content":[{"type":"text","text":"The
        farmer walked past the river. The sailor looked at the river. The doctor looked
        at the river. The farmer walked past the bridge. The sailor looked at the
        bridge. The doctor looked at the river. The sailor looked at the lake. The
        farmer walked past the bridge. The teacher looked at the school. The child
        looked at the bridge. The doctor looked at the road. The sailor looked at
        the bridge. The driver looked at the bridge. The farmer walked past the bridge.
        The sailor looked at the bridge. The doctor looked at the river. The sailor
        looked at the lake. The farmer"}],"stop_reason":"max_tokens","stop_details":null}'
    ending: complete
    headers:
      content-type:
      - application/json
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 6.324:350 6.326:602 6.332:726 6.345:852 6.357:978 6.369:1102 6.384:1226
      6.394:1302 6.396:1447 6.398:1499
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_e3217b37-5d31-4e4a-bbc7-6459537cf680",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "east"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " OT"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "TER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "6"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage":
        {"input_tokens": 2243, "output_tokens": 7}}


        event: message_stop

        data: {"type": "message_stop"}


        '
    ending: complete
    headers:
      cache-control:
      - no-cache
      content-type:
      - text/event-stream; charset=utf-8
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.327:601 0.332:726 0.34:850 0.348:974 0.356:1098 0.362:1226 0.369:1351
      0.376:1552 0.378:1698 0.381:1750
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_2c302890-f189-481a-9b97-9f96ac645dc9",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "MAP"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "LE"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "8"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " east"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "\n"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "OT"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage":
        {"input_tokens": 362, "output_tokens": 8}}


        event: message_stop

        data: {"type": "message_stop"}


        '
    ending: complete
    headers:
      cache-control:
      - no-cache
      content-type:
      - text/event-stream; charset=utf-8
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 0.117:603 0.12:727 0.127:854 0.134:979 0.141:1103 0.148:1227 0.155:1303
      0.158:1447 0.16:1499
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_700138cf-bda3-4757-9879-f742646df8f4",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "north"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " MAP"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "LE"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "8"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "3"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage":
        {"input_tokens": 279, "output_tokens": 7}}


        event: message_stop

        data: {"type": "message_stop"}


        '
    ending: complete
    headers:
      cache-control:
      - no-cache
      content-type:
      - text/event-stream; charset=utf-8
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 6.737:602 6.749:726 6.773:852 6.78:978 6.796:1102 6.809:1226 6.823:1302
      6.825:1447 6.828:1499
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_df466cae-9fc8-401b-ad1d-e5ae58b10e30",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "east"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": ":"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " OT"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "TER"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "6"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "9"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage":
        {"input_tokens": 2327, "output_tokens": 7}}


        event: message_stop

        data: {"type": "message_stop"}


        '
    ending: complete
    headers:
      cache-control:
      - no-cache
      content-type:
      - text/event-stream; charset=utf-8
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
    uri: http://127.0.0.1:18430/v1/messages
  response:
    arrivals: 6.467:601 6.478:731 6.491:861 6.504:989 6.517:1116 6.53:1245 6.543:1369
      6.557:1496 6.57:1626 6.583:1756 6.596:1882 6.609:2009 6.623:2138 6.637:2262
      6.65:2389 6.664:2519 6.677:2649 6.691:2775 6.704:2902 6.717:3031 6.731:3155
      6.744:3282 6.757:3412 6.77:3542 6.783:3670 6.797:3797 6.809:3927 6.823:4051
      6.836:4178 6.85:4308 6.863:4438 6.876:4564 6.89:4691 6.905:4821 6.919:4945 6.932:5072
      6.946:5202 6.96:5332 6.974:5458 6.987:5585 7.001:5714 7.015:5838 7.029:5965
      7.042:6095 7.056:6225 7.07:6351 7.083:6478 7.097:6606 7.111:6730 7.125:6857
      7.139:6987 7.153:7117 7.166:7245 7.181:7372 7.195:7502 7.209:7626 7.224:7753
      7.238:7884 7.252:8014 7.266:8140 7.28:8267 7.294:8397 7.308:8521 7.322:8648
      7.336:8777 7.35:8907 7.364:9033 7.378:9160 7.391:9290 7.405:9414 7.42:9541 7.434:9671
      7.447:9801 7.461:9927 7.475:10054 7.489:10182 7.503:10306 7.517:10433 7.531:10563
      7.545:10693 7.559:10819 7.573:10946 7.587:11076 7.601:11200 7.617:11327 7.63:11457
      7.644:11587 7.658:11713 7.672:11840 7.686:11970 7.7:12094 7.714:12221 7.728:12351
      7.742:12481 7.756:12609 7.769:12736 7.783:12866 7.797:12990 7.811:13117 7.825:13247
      7.839:13377 7.853:13503 7.867:13630 7.881:13760 7.895:13884 7.908:14011 7.922:14141
      7.936:14271 7.95:14397 7.963:14524 7.977:14653 7.991:14777 8.005:14904 8.019:15034
      8.033:15164 8.046:15290 8.06:15417 8.074:15545 8.088:15669 8.102:15796 8.117:16002
      8.123:16151 8.13:16203
    body:
      string: 'event: message_start

        data: {"type": "message_start", "message": {"id": "msg_fbb3a8c9-2357-4e48-8d9c-656920cd6e66",
        "type": "message", "role": "assistant", "content": [], "model": "smollm2",
        "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens":
        0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}


        event: content_block_start

        data: {"type": "content_block_start", "index": 0, "content_block": {"type":
        "text", "text": ""}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "The"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " farmer"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " walked"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " past"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " the"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " river"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "."}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " The"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " sailor"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " looked"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " at"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " the"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " river"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "."}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " The"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " doctor"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " looked"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " at"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " the"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " river"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "."}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " The"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " farmer"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " walked"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " past"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " the"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " bridge"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "."}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " The"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " sailor"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " looked"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " at"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " the"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " bridge"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "."}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " The"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " doctor"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " looked"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " at"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " the"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " river"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "."}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " The"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " sailor"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " looked"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " at"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " the"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " lake"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "."}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " The"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " farmer"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " walked"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " past"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " the"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " bridge"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "."}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " The"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " teacher"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " looked"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " at"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " the"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " school"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "."}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " The"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " child"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " looked"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " at"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " the"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " bridge"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "."}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " The"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " doctor"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " looked"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " at"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " the"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " road"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "."}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " The"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " sailor"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " looked"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " at"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " the"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " bridge"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "."}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " The"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " driver"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " looked"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " at"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " the"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " bridge"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "."}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " The"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " farmer"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " walked"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " past"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " the"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " bridge"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "."}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " The"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " sailor"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " looked"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " at"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " the"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " bridge"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "."}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " The"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " doctor"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " looked"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " at"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " the"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " river"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "."}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " The"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " sailor"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " looked"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " at"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " the"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " lake"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": "."}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " The"}}


        event: content_block_delta

        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta",
        "text": " farmer"}}


        event: content_block_stop

        data: {"type": "content_block_stop", "index": 0}


        event: message_delta

        data: {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage":
        {"input_tokens": 2273, "output_tokens": 121}}


        event: message_stop

        data: {"type": "message_stop"}


        '
    ending: complete
    headers:
      cache-control:
      - no-cache
      content-type:
      - text/event-stream; charset=utf-8
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: system.long
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:50:22+00:00'
    target: LiteLLM 1.108.22 over Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18430/v1/messages
version: 1
