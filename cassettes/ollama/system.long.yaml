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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 7.079:216
    body:
      string: '{"id":"msg_ec5bf253a70654cea6507a55","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"east:
        OTTER69"}],"stop_reason":"end_turn","usage":{"input_tokens":2243,"output_tokens":7}}

        '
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.433:221
    body:
      string: '{"id":"msg_6b5b5c2388ac9f07c6953191","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"MAPLE83:
        east\nOT"}],"stop_reason":"max_tokens","usage":{"input_tokens":362,"output_tokens":8}}

        '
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.187:216
    body:
      string: '{"id":"msg_958834054d53e2100e27ad39","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"north:
        MAPLE83"}],"stop_reason":"end_turn","usage":{"input_tokens":279,"output_tokens":7}}

        '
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 7.212:216
    body:
      string: '{"id":"msg_7b6ac750fc34a0b85a965496","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"east:
        OTTER69"}],"stop_reason":"end_turn","usage":{"input_tokens":2327,"output_tokens":7}}

        '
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 10.737:775
    body:
      string: '{"id":"msg_7f2796a1b52d78eab3bb2a5c","type":"message","role":"assistant","model":"smollm2","content":[{"type":"text","text":"The
        farmer walked past the river. The sailor looked at the river. The doctor looked
        at the river. The farmer walked past the bridge. The sailor looked at the
        bridge. The doctor looked at the river. The sailor looked at the lake. The
        farmer walked past the bridge. The teacher looked at the school. The child
        looked at the bridge. The doctor looked at the road. The sailor looked at
        the bridge. The driver looked at the bridge. The farmer walked past the bridge.
        The sailor looked at the bridge. The doctor looked at the river. The sailor
        looked at the lake. The farmer"}],"stop_reason":"max_tokens","usage":{"input_tokens":2273,"output_tokens":121}}

        '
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 7.257:452 7.272:568 7.288:686 7.296:804 7.313:920 7.326:1036 7.339:1296
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_e87952ff35c8577c36392ff2","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":2300,"output_tokens":0}}}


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

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":2243,"output_tokens":7}}


        event: message_stop

        data: {"type":"message_stop"}


        '
    ending: complete
    headers:
      cache-control:
      - no-cache
      content-type:
      - text/event-stream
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.355:215 0.357:450 0.366:567 0.373:683 0.381:799 0.389:915 0.397:1035
      0.406:1152 0.413:1342 0.414:1530
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_2ac7893f6cb3c42f4ab56fdb","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":139,"output_tokens":0}}}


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

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":362,"output_tokens":8}}


        event: message_stop

        data: {"type":"message_stop"}


        '
    ending: complete
    headers:
      cache-control:
      - no-cache
      content-type:
      - text/event-stream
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 0.128:214 0.131:451 0.139:567 0.144:686 0.152:803 0.167:919 0.172:1035
      0.18:1294
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_522bf5f02121b4b6ea7aa678","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":42,"output_tokens":0}}}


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

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":279,"output_tokens":7}}


        event: message_stop

        data: {"type":"message_stop"}


        '
    ending: complete
    headers:
      cache-control:
      - no-cache
      content-type:
      - text/event-stream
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 7.19:452 7.202:568 7.217:686 7.232:804 7.253:920 7.262:1036 7.277:1296
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_73a4e8b964ff887cc87ec71f","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":2397,"output_tokens":0}}}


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

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":2327,"output_tokens":7}}


        event: message_stop

        data: {"type":"message_stop"}


        '
    ending: complete
    headers:
      cache-control:
      - no-cache
      content-type:
      - text/event-stream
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
    uri: http://127.0.0.1:18420/v1/messages
  response:
    arrivals: 6.797:451 6.811:573 6.826:695 6.838:815 6.854:934 6.867:1055 6.882:1171
      6.893:1290 6.906:1412 6.922:1534 6.934:1652 6.946:1771 6.962:1892 6.972:2008
      6.985:2127 6.998:2249 7.012:2371 7.026:2489 7.038:2608 7.054:2729 7.063:2845
      7.077:2964 7.094:3086 7.104:3208 7.118:3328 7.131:3447 7.144:3569 7.158:3685
      7.174:3804 7.184:3926 7.196:4048 7.209:4166 7.223:4285 7.242:4407 7.254:4523
      7.265:4642 7.279:4764 7.292:4886 7.306:5004 7.326:5123 7.338:5244 7.354:5360
      7.367:5479 7.381:5601 7.398:5723 7.411:5841 7.425:5960 7.438:6080 7.452:6196
      7.47:6315 7.48:6437 7.494:6559 7.508:6679 7.522:6798 7.536:6920 7.55:7036 7.566:7155
      7.578:7278 7.592:7400 7.61:7518 7.62:7637 7.635:7759 7.65:7875 7.664:7994 7.682:8115
      7.693:8237 7.71:8355 7.722:8474 7.736:8596 7.75:8712 7.766:8831 7.782:8953 7.792:9075
      7.806:9193 7.822:9312 7.834:9432 7.85:9548 7.866:9667 7.876:9789 7.894:9911
      7.904:10029 7.918:10148 7.932:10270 7.946:10386 7.96:10505 7.975:10627 7.99:10749
      8.004:10867 8.019:10986 8.038:11108 8.048:11224 8.064:11343 8.079:11465 8.094:11587
      8.109:11707 8.126:11826 8.14:11948 8.155:12064 8.17:12183 8.19:12305 8.201:12427
      8.216:12545 8.231:12664 8.246:12786 8.26:12902 8.275:13021 8.289:13143 8.304:13265
      8.318:13383 8.335:13502 8.351:13623 8.366:13739 8.38:13858 8.396:13980 8.414:14102
      8.423:14220 8.437:14339 8.451:14459 8.464:14575 8.478:14694 8.492:15080
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_19d291e0706c3c5843a728a1","type":"message","role":"assistant","model":"smollm2","content":[],"usage":{"input_tokens":2339,"output_tokens":0}}}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"The"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        farmer"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        walked"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        past"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        the"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        river"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        The"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        sailor"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        looked"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        at"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        the"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        river"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        The"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        doctor"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        looked"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        at"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        the"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        river"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        The"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        farmer"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        walked"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        past"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        the"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        bridge"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        The"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        sailor"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        looked"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        at"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        the"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        bridge"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        The"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        doctor"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        looked"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        at"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        the"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        river"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        The"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        sailor"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        looked"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        at"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        the"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        lake"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        The"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        farmer"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        walked"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        past"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        the"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        bridge"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        The"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        teacher"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        looked"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        at"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        the"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        school"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        The"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        child"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        looked"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        at"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        the"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        bridge"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        The"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        doctor"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        looked"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        at"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        the"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        road"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        The"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        sailor"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        looked"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        at"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        the"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        bridge"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        The"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        driver"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        looked"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        at"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        the"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        bridge"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        The"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        farmer"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        walked"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        past"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        the"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        bridge"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        The"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        sailor"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        looked"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        at"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        the"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        bridge"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        The"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        doctor"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        looked"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        at"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        the"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        river"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        The"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        sailor"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        looked"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        at"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        the"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        lake"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"."}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        The"}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"
        farmer"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens"},"usage":{"input_tokens":2273,"output_tokens":121}}


        event: message_stop

        data: {"type":"message_stop"}


        '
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
    case: system.long
    extra_body: '{}'
    format: 1
    recorded: '2027-01-04T13:37:32+00:00'
    target: Ollama 0.24.0
    terms:
      auth: x-api-key
      backend: null
      model: smollm2
      seed: 0
      version: '2023-06-01'
    url: http://127.0.0.1:18420/v1/messages
version: 1
