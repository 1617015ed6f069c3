interactions:
- request:
    body: '{"model":"toy","max_tokens":1024,"messages":[{"role":"user","content":"Repeat
      the text between the tags exactly, and write nothing else.\n<text>Hello</text>"}],"system":[{"type":"text","text":"Notes,
      plain copy 766193. The farmer walked past the river. The teacher looked at the
      garden. The child came to the market. The doctor stood near the bridge. The
      sailor waited by the school. The driver walked past the forest. The baker looked
      at the house. The farmer came to the field. The teacher stood near the road.
      The child waited by the hill. The doctor walked past the lake. The sailor looked
      at the river. The driver came to the garden. The baker stood near the market.
      The farmer waited by the bridge. The teacher walked past the school. The child
      looked at the forest. The doctor came to the house. The sailor stood near the
      field. The driver waited by the road. The baker walked past the hill. The farmer
      looked at the lake. The teacher came to the river. The child stood near the
      garden. The doctor waited by the market. The sailor walked past the bridge.
      The driver looked at the school. The baker came to the forest. The farmer stood
      near the house. The teacher waited by the field. The child walked past the road.
      The doctor looked at the hill. The sailor came to the lake. The driver stood
      near the river. The baker waited by the garden. The farmer walked past the market.
      The teacher looked at the bridge. The child came to the school. The doctor stood
      near the forest. The sailor waited by the house. The driver walked past the
      field. The baker looked at the road. The farmer came to the hill. The teacher
      stood near the lake. The child waited by the river. The doctor walked past the
      garden. The sailor looked at the market. The driver came to the bridge. The
      baker stood near the school. The farmer waited by the forest. The teacher walked
      past the house. The child looked at the field. The doctor came to the road.
      The sailor stood near the hill. The driver waited by the lake. The baker walked
      past the river. The farmer looked at the garden. The teacher came to the market.
      The child stood near the bridge. The doctor waited by the school. The sailor
      walked past the forest. The driver looked at the house. The baker came to the
      field. The farmer stood near the road. The teacher waited by the hill. The child
      walked past the lake. The doctor looked at the river. The sailor came to the
      garden. The driver stood near the market. The baker waited by the bridge. The
      farmer walked past the school. The teacher looked at the forest. The child came
      to the house. The doctor stood near the field. The sailor waited by the road.
      The driver walked past the hill. The baker looked at the lake. The farmer came
      to the river. The teacher stood near the garden. The child waited by the market.
      The doctor walked past the bridge. The sailor looked at the school. The driver
      came to the forest. The baker stood near the house. The farmer waited by the
      field. The teacher walked past the road. The child looked at the hill. The doctor
      came to the lake. The sailor stood near the river. The driver waited by the
      garden. The baker walked past the market. The farmer looked at the bridge. The
      teacher came to the school. The child stood near the forest. The doctor waited
      by the house. The sailor walked past the field. The driver looked at the road.
      The baker came to the hill. The farmer stood near the lake. The teacher waited
      by the river. The child walked past the garden. The doctor looked at the market.
      The sailor came to the bridge. The driver stood near the school. The baker waited
      by the forest. The farmer walked past the house. The teacher looked at the field.
      The child came to the road. The doctor stood near the hill. The sailor waited
      by the lake. The driver walked past the river. The baker looked at the garden.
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
      field. The doctor stood near the road. The sailor waited by the hill. The driver
      walked past the lake. The baker looked at the river. The farmer came to the
      garden. The teacher stood near the market. The child waited by the bridge. The
      doctor walked past the school. The sailor looked at the forest. The driver came
      to the house. The baker stood near the field. The farmer waited by the road.
      The teacher walked past the hill. The child looked at the lake. The doctor came
      to the river. The sailor stood near the garden. The driver waited by the market.
      The baker walked past the bridge. The farmer looked at the school. The teacher
      came to the forest. The child stood near the house. The doctor waited by the
      field. The sailor walked past the road. The driver looked at the hill. The baker
      came to the lake. The farmer stood near the river. The teacher waited by the
      garden. The child walked past the market. The doctor looked at the bridge. The
      sailor came to the school. The driver stood near the forest. The baker waited
      by the house. The farmer walked past the field. The teacher looked at the road.
      The child came to the hill. The doctor stood near the lake. The sailor waited
      by the river. The driver walked past the garden. The baker looked at the market.
      The farmer came to the bridge. The teacher stood near the school. The child
      waited by the forest. The doctor walked past the house. The sailor looked at
      the field. The driver came to the road. The baker stood near the hill. The farmer
      waited by the lake. The teacher walked past the river. The child looked at the
      garden. The doctor came to the market. The sailor stood near the bridge. The
      driver waited by the school. The baker walked past the forest. The farmer looked
      at the house. The teacher came to the field. The child stood near the road.
      The doctor waited by the hill. The sailor walked past the lake. The driver looked
      at the river. The baker came to the garden. The farmer stood near the market.
      The teacher waited by the bridge. The child walked past the school. The doctor
      looked at the forest. The sailor came to the house. The driver stood near the
      field. The baker waited by the road. The farmer walked past the hill. The teacher
      looked at the lake. The child came to the river. The doctor stood near the garden.
      The sailor waited by the market. The driver walked past the bridge. The baker
      looked at the school. The farmer came to the forest. The teacher stood near
      the house. The child waited by the field. The doctor walked past the road. The
      sailor looked at the hill. The driver came to the lake. The baker stood near
      the river. The farmer waited by the garden. The teacher walked past the market.
      The child looked at the bridge. The doctor came to the school. The sailor stood
      near the forest. The driver waited by the house. The baker walked past the field.
      The farmer looked at the road. The teacher came to the hill. The child stood
      near the lake. The doctor waited by the river. The sailor walked past the garden.
      The driver looked at the market. The baker came to the bridge. The farmer stood
      near the school. The teacher waited by the forest. The child walked past the
      house. The doctor looked at the field. The sailor came to the road. The driver
      stood near the hill. The baker waited by the lake. The farmer walked past the
      river. The teacher looked at the garden. The child came to the market. The doctor
      stood near the bridge. The sailor waited by the school. The driver walked past
      the forest. The baker looked at the house. The farmer came to the field. The
      teacher stood near the road. The child waited by the hill. The doctor walked
      past the lake. The sailor looked at the river. The driver came to the garden.
      The baker stood near the market. The farmer waited by the bridge. The teacher
      walked past the school. The child looked at the forest. The doctor came to the
      house. The sailor stood near the field. The driver waited by the road. The baker
      walked past the hill. The farmer looked at the lake. The teacher came to the
      river. The child stood near the garden. The doctor waited by the market. The
      sailor walked past the bridge. The driver looked at the school. The baker came
      to the forest. The farmer stood near the house. The teacher waited by the field.
      The child walked past the road. The doctor looked at the hill. The sailor came
      to the lake. The driver stood near the river. The baker waited by the garden.
      The farmer walked past the market. The teacher looked at the bridge. The child
      came to the school. The doctor stood near the forest. The sailor waited by the
      house. The driver walked past the field. The baker looked at the road. The farmer
      came to the hill. The teacher stood near the lake. The child waited by the river.
      The doctor walked past the garden. The sailor looked at the market. The driver
      came to the bridge. The baker stood near the school. The farmer waited by the
      forest. The teacher walked past the house. The child looked at the field. The
      doctor came to the road. The sailor stood near the hill. The driver waited by
      the lake. The baker walked past the river. The farmer looked at the garden.
      The teacher came to the market. The child stood near the bridge. The doctor
      waited by the school. The sailor walked past the forest. The driver looked at
      the house. The baker came to the field. The farmer stood near the road. The
      teacher waited by the hill. The child walked past the lake. The doctor looked
      at the river. The sailor came to the garden. The driver stood near the market.
      The baker waited by the bridge. The farmer walked past the school. The teacher
      looked at the forest. The child came to the house. The doctor stood near the
      field. The sailor waited by the road. The driver walked past the hill. The baker
      looked at the lake. The farmer came to the river. The teacher stood near the
      garden. The child waited by the market. The doctor walked past the bridge. The
      sailor looked at the school. The driver came to the forest. The baker stood
      near the house. The farmer waited by the field. The teacher walked past the
      road. The child looked at the hill. The doctor came to the lake. The sailor
      stood near the river. The driver waited by the garden. The baker walked past
      the market. The farmer looked at the bridge. The teacher came to the school.
      The child stood near the forest. The doctor waited by the house. The sailor
      walked past the field. The driver looked at the road. The baker came to the
      hill. The farmer stood near the lake. The teacher waited by the river. The child
      walked past the garden. The doctor looked at the market. The sailor came to
      the bridge. The driver stood near the school. The baker waited by the forest.
      The farmer walked past the house. The teacher looked at the field. The child
      came to the road. The doctor stood near the hill. The sailor waited by the lake.
      The driver walked past the river. The baker looked at the garden. The farmer
      came to the market. The teacher stood near the bridge. The child waited by the
      school. The doctor walked past the forest. The sailor looked at the house. The
      driver came to the field. The baker stood near the road. The farmer waited by
      the hill. The teacher walked past the lake. The child looked at the river. The
      doctor came to the garden. The sailor stood near the market. The driver waited
      by the bridge. The baker walked past the school. The farmer looked at the forest.
      The teacher came to the house. The child stood near the field. The doctor waited
      by the road. The sailor walked past the hill. The driver looked at the lake.
      The baker came to the river. The farmer stood near the garden. The teacher waited
      by the market. The child walked past the bridge. The doctor looked at the school.
      The sailor came to the forest. The driver stood near the house. The baker waited
      by the field. The farmer walked past the road. The teacher looked at the hill.
      The child came to the lake. The doctor stood near the river. The sailor waited
      by the garden. The driver walked past the market. The baker looked at the bridge.
      The farmer came to the school. The teacher stood near the forest. The child
      waited by the house. The doctor walked past the field. The sailor looked at
      the road. The driver came to the hill. The baker stood near the lake. The farmer
      waited by the river. The teacher walked past the garden. The child looked at
      the market. The doctor came to the bridge. The sailor stood near the school.
      The driver waited by the forest. The baker walked past the house. The farmer
      looked at the field. The teacher came to the road. The child stood near the
      hill. The doctor waited by the lake. The sailor walked past the river. The driver
      looked at the garden. The baker came to the market. The farmer stood near the
      bridge. The teacher waited by the school. The child walked past the forest.
      The doctor looked at the house. The sailor came to the field. The driver stood
      near the road. The baker waited by the hill. The farmer walked past the lake.
      The teacher looked at the river. The child came to the garden. The doctor stood
      near the market. The sailor waited by the bridge. The driver walked past the
      school. The baker looked at the forest. The farmer came to the house. The teacher
      stood near the field. The child waited by the road. The doctor walked past the
      hill. The sailor looked at the lake. The driver came to the river. The baker
      stood near the garden. The farmer waited by the market. The teacher walked past
      the bridge. The child looked at the school. The doctor came to the forest. The
      sailor stood near the house. The driver waited by the field. The baker walked
      past the road. The farmer looked at the hill. The teacher came to the lake.
      The child stood near the river. The doctor waited by the garden. The sailor
      walked past the market. The driver looked at the bridge. The baker came to the
      school. The farmer stood near the forest. The teacher waited by the house. The
      child walked past the field. The doctor looked at the road. The sailor came
      to the hill. The driver stood near the lake. The baker waited by the river.
      The farmer walked past the garden. The teacher looked at the market. The child
      came to the bridge. The doctor stood near the school. The sailor waited by the
      forest. The driver walked past the house. The baker looked at the field. The
      farmer came to the road. The teacher stood near the hill. The child waited by
      the lake. The doctor walked past the river. The sailor looked at the garden.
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
      stood near the lake. The driver waited by the river.","cache_control":{"type":"ephemeral"}}]}'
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
    arrivals: 0.008:284
    body:
      string: '{"id":"msg_toy6f7a172d42f9cc6ceff3","type":"message","role":"assistant","model":"toy","content":[{"type":"text","text":"Hello"}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":29,"cache_creation_input_tokens":4559,"cache_read_input_tokens":0,"output_tokens":2}}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toyefeff79196ff5739d952
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"toy","max_tokens":1024,"messages":[{"role":"user","content":"Repeat
      the text between the tags exactly, and write nothing else.\n<text>Hello</text>"}],"system":[{"type":"text","text":"Notes,
      plain copy 766193. The farmer walked past the river. The teacher looked at the
      garden. The child came to the market. The doctor stood near the bridge. The
      sailor waited by the school. The driver walked past the forest. The baker looked
      at the house. The farmer came to the field. The teacher stood near the road.
      The child waited by the hill. The doctor walked past the lake. The sailor looked
      at the river. The driver came to the garden. The baker stood near the market.
      The farmer waited by the bridge. The teacher walked past the school. The child
      looked at the forest. The doctor came to the house. The sailor stood near the
      field. The driver waited by the road. The baker walked past the hill. The farmer
      looked at the lake. The teacher came to the river. The child stood near the
      garden. The doctor waited by the market. The sailor walked past the bridge.
      The driver looked at the school. The baker came to the forest. The farmer stood
      near the house. The teacher waited by the field. The child walked past the road.
      The doctor looked at the hill. The sailor came to the lake. The driver stood
      near the river. The baker waited by the garden. The farmer walked past the market.
      The teacher looked at the bridge. The child came to the school. The doctor stood
      near the forest. The sailor waited by the house. The driver walked past the
      field. The baker looked at the road. The farmer came to the hill. The teacher
      stood near the lake. The child waited by the river. The doctor walked past the
      garden. The sailor looked at the market. The driver came to the bridge. The
      baker stood near the school. The farmer waited by the forest. The teacher walked
      past the house. The child looked at the field. The doctor came to the road.
      The sailor stood near the hill. The driver waited by the lake. The baker walked
      past the river. The farmer looked at the garden. The teacher came to the market.
      The child stood near the bridge. The doctor waited by the school. The sailor
      walked past the forest. The driver looked at the house. The baker came to the
      field. The farmer stood near the road. The teacher waited by the hill. The child
      walked past the lake. The doctor looked at the river. The sailor came to the
      garden. The driver stood near the market. The baker waited by the bridge. The
      farmer walked past the school. The teacher looked at the forest. The child came
      to the house. The doctor stood near the field. The sailor waited by the road.
      The driver walked past the hill. The baker looked at the lake. The farmer came
      to the river. The teacher stood near the garden. The child waited by the market.
      The doctor walked past the bridge. The sailor looked at the school. The driver
      came to the forest. The baker stood near the house. The farmer waited by the
      field. The teacher walked past the road. The child looked at the hill. The doctor
      came to the lake. The sailor stood near the river. The driver waited by the
      garden. The baker walked past the market. The farmer looked at the bridge. The
      teacher came to the school. The child stood near the forest. The doctor waited
      by the house. The sailor walked past the field. The driver looked at the road.
      The baker came to the hill. The farmer stood near the lake. The teacher waited
      by the river. The child walked past the garden. The doctor looked at the market.
      The sailor came to the bridge. The driver stood near the school. The baker waited
      by the forest. The farmer walked past the house. The teacher looked at the field.
      The child came to the road. The doctor stood near the hill. The sailor waited
      by the lake. The driver walked past the river. The baker looked at the garden.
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
      field. The doctor stood near the road. The sailor waited by the hill. The driver
      walked past the lake. The baker looked at the river. The farmer came to the
      garden. The teacher stood near the market. The child waited by the bridge. The
      doctor walked past the school. The sailor looked at the forest. The driver came
      to the house. The baker stood near the field. The farmer waited by the road.
      The teacher walked past the hill. The child looked at the lake. The doctor came
      to the river. The sailor stood near the garden. The driver waited by the market.
      The baker walked past the bridge. The farmer looked at the school. The teacher
      came to the forest. The child stood near the house. The doctor waited by the
      field. The sailor walked past the road. The driver looked at the hill. The baker
      came to the lake. The farmer stood near the river. The teacher waited by the
      garden. The child walked past the market. The doctor looked at the bridge. The
      sailor came to the school. The driver stood near the forest. The baker waited
      by the house. The farmer walked past the field. The teacher looked at the road.
      The child came to the hill. The doctor stood near the lake. The sailor waited
      by the river. The driver walked past the garden. The baker looked at the market.
      The farmer came to the bridge. The teacher stood near the school. The child
      waited by the forest. The doctor walked past the house. The sailor looked at
      the field. The driver came to the road. The baker stood near the hill. The farmer
      waited by the lake. The teacher walked past the river. The child looked at the
      garden. The doctor came to the market. The sailor stood near the bridge. The
      driver waited by the school. The baker walked past the forest. The farmer looked
      at the house. The teacher came to the field. The child stood near the road.
      The doctor waited by the hill. The sailor walked past the lake. The driver looked
      at the river. The baker came to the garden. The farmer stood near the market.
      The teacher waited by the bridge. The child walked past the school. The doctor
      looked at the forest. The sailor came to the house. The driver stood near the
      field. The baker waited by the road. The farmer walked past the hill. The teacher
      looked at the lake. The child came to the river. The doctor stood near the garden.
      The sailor waited by the market. The driver walked past the bridge. The baker
      looked at the school. The farmer came to the forest. The teacher stood near
      the house. The child waited by the field. The doctor walked past the road. The
      sailor looked at the hill. The driver came to the lake. The baker stood near
      the river. The farmer waited by the garden. The teacher walked past the market.
      The child looked at the bridge. The doctor came to the school. The sailor stood
      near the forest. The driver waited by the house. The baker walked past the field.
      The farmer looked at the road. The teacher came to the hill. The child stood
      near the lake. The doctor waited by the river. The sailor walked past the garden.
      The driver looked at the market. The baker came to the bridge. The farmer stood
      near the school. The teacher waited by the forest. The child walked past the
      house. The doctor looked at the field. The sailor came to the road. The driver
      stood near the hill. The baker waited by the lake. The farmer walked past the
      river. The teacher looked at the garden. The child came to the market. The doctor
      stood near the bridge. The sailor waited by the school. The driver walked past
      the forest. The baker looked at the house. The farmer came to the field. The
      teacher stood near the road. The child waited by the hill. The doctor walked
      past the lake. The sailor looked at the river. The driver came to the garden.
      The baker stood near the market. The farmer waited by the bridge. The teacher
      walked past the school. The child looked at the forest. The doctor came to the
      house. The sailor stood near the field. The driver waited by the road. The baker
      walked past the hill. The farmer looked at the lake. The teacher came to the
      river. The child stood near the garden. The doctor waited by the market. The
      sailor walked past the bridge. The driver looked at the school. The baker came
      to the forest. The farmer stood near the house. The teacher waited by the field.
      The child walked past the road. The doctor looked at the hill. The sailor came
      to the lake. The driver stood near the river. The baker waited by the garden.
      The farmer walked past the market. The teacher looked at the bridge. The child
      came to the school. The doctor stood near the forest. The sailor waited by the
      house. The driver walked past the field. The baker looked at the road. The farmer
      came to the hill. The teacher stood near the lake. The child waited by the river.
      The doctor walked past the garden. The sailor looked at the market. The driver
      came to the bridge. The baker stood near the school. The farmer waited by the
      forest. The teacher walked past the house. The child looked at the field. The
      doctor came to the road. The sailor stood near the hill. The driver waited by
      the lake. The baker walked past the river. The farmer looked at the garden.
      The teacher came to the market. The child stood near the bridge. The doctor
      waited by the school. The sailor walked past the forest. The driver looked at
      the house. The baker came to the field. The farmer stood near the road. The
      teacher waited by the hill. The child walked past the lake. The doctor looked
      at the river. The sailor came to the garden. The driver stood near the market.
      The baker waited by the bridge. The farmer walked past the school. The teacher
      looked at the forest. The child came to the house. The doctor stood near the
      field. The sailor waited by the road. The driver walked past the hill. The baker
      looked at the lake. The farmer came to the river. The teacher stood near the
      garden. The child waited by the market. The doctor walked past the bridge. The
      sailor looked at the school. The driver came to the forest. The baker stood
      near the house. The farmer waited by the field. The teacher walked past the
      road. The child looked at the hill. The doctor came to the lake. The sailor
      stood near the river. The driver waited by the garden. The baker walked past
      the market. The farmer looked at the bridge. The teacher came to the school.
      The child stood near the forest. The doctor waited by the house. The sailor
      walked past the field. The driver looked at the road. The baker came to the
      hill. The farmer stood near the lake. The teacher waited by the river. The child
      walked past the garden. The doctor looked at the market. The sailor came to
      the bridge. The driver stood near the school. The baker waited by the forest.
      The farmer walked past the house. The teacher looked at the field. The child
      came to the road. The doctor stood near the hill. The sailor waited by the lake.
      The driver walked past the river. The baker looked at the garden. The farmer
      came to the market. The teacher stood near the bridge. The child waited by the
      school. The doctor walked past the forest. The sailor looked at the house. The
      driver came to the field. The baker stood near the road. The farmer waited by
      the hill. The teacher walked past the lake. The child looked at the river. The
      doctor came to the garden. The sailor stood near the market. The driver waited
      by the bridge. The baker walked past the school. The farmer looked at the forest.
      The teacher came to the house. The child stood near the field. The doctor waited
      by the road. The sailor walked past the hill. The driver looked at the lake.
      The baker came to the river. The farmer stood near the garden. The teacher waited
      by the market. The child walked past the bridge. The doctor looked at the school.
      The sailor came to the forest. The driver stood near the house. The baker waited
      by the field. The farmer walked past the road. The teacher looked at the hill.
      The child came to the lake. The doctor stood near the river. The sailor waited
      by the garden. The driver walked past the market. The baker looked at the bridge.
      The farmer came to the school. The teacher stood near the forest. The child
      waited by the house. The doctor walked past the field. The sailor looked at
      the road. The driver came to the hill. The baker stood near the lake. The farmer
      waited by the river. The teacher walked past the garden. The child looked at
      the market. The doctor came to the bridge. The sailor stood near the school.
      The driver waited by the forest. The baker walked past the house. The farmer
      looked at the field. The teacher came to the road. The child stood near the
      hill. The doctor waited by the lake. The sailor walked past the river. The driver
      looked at the garden. The baker came to the market. The farmer stood near the
      bridge. The teacher waited by the school. The child walked past the forest.
      The doctor looked at the house. The sailor came to the field. The driver stood
      near the road. The baker waited by the hill. The farmer walked past the lake.
      The teacher looked at the river. The child came to the garden. The doctor stood
      near the market. The sailor waited by the bridge. The driver walked past the
      school. The baker looked at the forest. The farmer came to the house. The teacher
      stood near the field. The child waited by the road. The doctor walked past the
      hill. The sailor looked at the lake. The driver came to the river. The baker
      stood near the garden. The farmer waited by the market. The teacher walked past
      the bridge. The child looked at the school. The doctor came to the forest. The
      sailor stood near the house. The driver waited by the field. The baker walked
      past the road. The farmer looked at the hill. The teacher came to the lake.
      The child stood near the river. The doctor waited by the garden. The sailor
      walked past the market. The driver looked at the bridge. The baker came to the
      school. The farmer stood near the forest. The teacher waited by the house. The
      child walked past the field. The doctor looked at the road. The sailor came
      to the hill. The driver stood near the lake. The baker waited by the river.
      The farmer walked past the garden. The teacher looked at the market. The child
      came to the bridge. The doctor stood near the school. The sailor waited by the
      forest. The driver walked past the house. The baker looked at the field. The
      farmer came to the road. The teacher stood near the hill. The child waited by
      the lake. The doctor walked past the river. The sailor looked at the garden.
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
      stood near the lake. The driver waited by the river.","cache_control":{"type":"ephemeral"}}]}'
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
    arrivals: 0.006:284
    body:
      string: '{"id":"msg_toy14f557506e5428a3689b","type":"message","role":"assistant","model":"toy","content":[{"type":"text","text":"Hello"}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":29,"cache_creation_input_tokens":0,"cache_read_input_tokens":4559,"output_tokens":2}}'
    ending: complete
    headers:
      content-type:
      - application/json
      request-id:
      - req_toyefb06c9fb24c00e01a84
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"toy","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Repeat
      the text between the tags exactly, and write nothing else.\n<text>Hello</text>"}],"system":[{"type":"text","text":"Notes,
      streamed copy 766193. The farmer walked past the river. The teacher looked at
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
      The teacher stood near the forest. The child waited by the house. The doctor
      walked past the field. The sailor looked at the road. The driver came to the
      hill. The baker stood near the lake. The farmer waited by the river. The teacher
      walked past the garden. The child looked at the market. The doctor came to the
      bridge. The sailor stood near the school. The driver waited by the forest. The
      baker walked past the house. The farmer looked at the field. The teacher came
      to the road. The child stood near the hill. The doctor waited by the lake. The
      sailor walked past the river. The driver looked at the garden. The baker came
      to the market. The farmer stood near the bridge. The teacher waited by the school.
      The child walked past the forest. The doctor looked at the house. The sailor
      came to the field. The driver stood near the road. The baker waited by the hill.
      The farmer walked past the lake. The teacher looked at the river. The child
      came to the garden. The doctor stood near the market. The sailor waited by the
      bridge. The driver walked past the school. The baker looked at the forest. The
      farmer came to the house. The teacher stood near the field. The child waited
      by the road. The doctor walked past the hill. The sailor looked at the lake.
      The driver came to the river. The baker stood near the garden. The farmer waited
      by the market. The teacher walked past the bridge. The child looked at the school.
      The doctor came to the forest. The sailor stood near the house. The driver waited
      by the field. The baker walked past the road. The farmer looked at the hill.
      The teacher came to the lake. The child stood near the river. The doctor waited
      by the garden. The sailor walked past the market. The driver looked at the bridge.
      The baker came to the school. The farmer stood near the forest. The teacher
      waited by the house. The child walked past the field. The doctor looked at the
      road. The sailor came to the hill. The driver stood near the lake. The baker
      waited by the river. The farmer walked past the garden. The teacher looked at
      the market. The child came to the bridge. The doctor stood near the school.
      The sailor waited by the forest. The driver walked past the house. The baker
      looked at the field. The farmer came to the road. The teacher stood near the
      hill. The child waited by the lake. The doctor walked past the river. The sailor
      looked at the garden. The driver came to the market. The baker stood near the
      bridge. The farmer waited by the school. The teacher walked past the forest.
      The child looked at the house. The doctor came to the field. The sailor stood
      near the road. The driver waited by the hill. The baker walked past the lake.
      The farmer looked at the river. The teacher came to the garden. The child stood
      near the market. The doctor waited by the bridge. The sailor walked past the
      school. The driver looked at the forest. The baker came to the house. The farmer
      stood near the field. The teacher waited by the road. The child walked past
      the hill. The doctor looked at the lake. The sailor came to the river. The driver
      stood near the garden. The baker waited by the market. The farmer walked past
      the bridge. The teacher looked at the school. The child came to the forest.
      The doctor stood near the house. The sailor waited by the field. The driver
      walked past the road. The baker looked at the hill. The farmer came to the lake.
      The teacher stood near the river. The child waited by the garden. The doctor
      walked past the market. The sailor looked at the bridge. The driver came to
      the school. The baker stood near the forest. The farmer waited by the house.
      The teacher walked past the field. The child looked at the road. The doctor
      came to the hill. The sailor stood near the lake. The driver waited by the river.
      The baker walked past the garden. The farmer looked at the market. The teacher
      came to the bridge. The child stood near the school. The doctor waited by the
      forest. The sailor walked past the house. The driver looked at the field. The
      baker came to the road. The farmer stood near the hill. The teacher waited by
      the lake. The child walked past the river. The doctor looked at the garden.
      The sailor came to the market. The driver stood near the bridge. The baker waited
      by the school. The farmer walked past the forest. The teacher looked at the
      house. The child came to the field. The doctor stood near the road. The sailor
      waited by the hill. The driver walked past the lake. The baker looked at the
      river. The farmer came to the garden. The teacher stood near the market. The
      child waited by the bridge. The doctor walked past the school. The sailor looked
      at the forest. The driver came to the house. The baker stood near the field.
      The farmer waited by the road. The teacher walked past the hill. The child looked
      at the lake. The doctor came to the river. The sailor stood near the garden.
      The driver waited by the market. The baker walked past the bridge. The farmer
      looked at the school. The teacher came to the forest. The child stood near the
      house. The doctor waited by the field. The sailor walked past the road. The
      driver looked at the hill. The baker came to the lake. The farmer stood near
      the river. The teacher waited by the garden. The child walked past the market.
      The doctor looked at the bridge. The sailor came to the school. The driver stood
      near the forest. The baker waited by the house. The farmer walked past the field.
      The teacher looked at the road. The child came to the hill. The doctor stood
      near the lake. The sailor waited by the river. The driver walked past the garden.
      The baker looked at the market. The farmer came to the bridge. The teacher stood
      near the school. The child waited by the forest. The doctor walked past the
      house. The sailor looked at the field. The driver came to the road. The baker
      stood near the hill. The farmer waited by the lake. The teacher walked past
      the river. The child looked at the garden. The doctor came to the market. The
      sailor stood near the bridge. The driver waited by the school. The baker walked
      past the forest. The farmer looked at the house. The teacher came to the field.
      The child stood near the road. The doctor waited by the hill. The sailor walked
      past the lake. The driver looked at the river. The baker came to the garden.
      The farmer stood near the market. The teacher waited by the bridge. The child
      walked past the school. The doctor looked at the forest. The sailor came to
      the house. The driver stood near the field. The baker waited by the road. The
      farmer walked past the hill. The teacher looked at the lake. The child came
      to the river. The doctor stood near the garden. The sailor waited by the market.
      The driver walked past the bridge. The baker looked at the school. The farmer
      came to the forest. The teacher stood near the house. The child waited by the
      field. The doctor walked past the road. The sailor looked at the hill. The driver
      came to the lake. The baker stood near the river. The farmer waited by the garden.
      The teacher walked past the market. The child looked at the bridge. The doctor
      came to the school. The sailor stood near the forest. The driver waited by the
      house. The baker walked past the field. The farmer looked at the road. The teacher
      came to the hill. The child stood near the lake. The doctor waited by the river.
      The sailor walked past the garden. The driver looked at the market. The baker
      came to the bridge. The farmer stood near the school. The teacher waited by
      the forest. The child walked past the house. The doctor looked at the field.
      The sailor came to the road. The driver stood near the hill. The baker waited
      by the lake. The farmer walked past the river. The teacher looked at the garden.
      The child came to the market. The doctor stood near the bridge. The sailor waited
      by the school. The driver walked past the forest. The baker looked at the house.
      The farmer came to the field. The teacher stood near the road. The child waited
      by the hill. The doctor walked past the lake. The sailor looked at the river.
      The driver came to the garden. The baker stood near the market. The farmer waited
      by the bridge. The teacher walked past the school. The child looked at the forest.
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
      stood near the lake. The driver waited by the river.","cache_control":{"type":"ephemeral"}}]}'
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
    arrivals: 0.003:926
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_toy81f63dbfa7275fc800e3","type":"message","role":"assistant","model":"toy","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":29,"cache_creation_input_tokens":4559,"cache_read_input_tokens":0,"output_tokens":1}}}


        event: ping

        data: {"type":"ping"}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":29,"cache_creation_input_tokens":4559,"cache_read_input_tokens":0,"output_tokens":2}}


        event: message_stop

        data: {"type":"message_stop"}


        '
    ending: complete
    headers:
      cache-control:
      - no-cache
      content-type:
      - text/event-stream; charset=utf-8
      request-id:
      - req_toy994654400dcfd19a91ce
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"toy","stream":true,"max_tokens":1024,"messages":[{"role":"user","content":"Repeat
      the text between the tags exactly, and write nothing else.\n<text>Hello</text>"}],"system":[{"type":"text","text":"Notes,
      streamed copy 766193. The farmer walked past the river. The teacher looked at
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
      The teacher stood near the forest. The child waited by the house. The doctor
      walked past the field. The sailor looked at the road. The driver came to the
      hill. The baker stood near the lake. The farmer waited by the river. The teacher
      walked past the garden. The child looked at the market. The doctor came to the
      bridge. The sailor stood near the school. The driver waited by the forest. The
      baker walked past the house. The farmer looked at the field. The teacher came
      to the road. The child stood near the hill. The doctor waited by the lake. The
      sailor walked past the river. The driver looked at the garden. The baker came
      to the market. The farmer stood near the bridge. The teacher waited by the school.
      The child walked past the forest. The doctor looked at the house. The sailor
      came to the field. The driver stood near the road. The baker waited by the hill.
      The farmer walked past the lake. The teacher looked at the river. The child
      came to the garden. The doctor stood near the market. The sailor waited by the
      bridge. The driver walked past the school. The baker looked at the forest. The
      farmer came to the house. The teacher stood near the field. The child waited
      by the road. The doctor walked past the hill. The sailor looked at the lake.
      The driver came to the river. The baker stood near the garden. The farmer waited
      by the market. The teacher walked past the bridge. The child looked at the school.
      The doctor came to the forest. The sailor stood near the house. The driver waited
      by the field. The baker walked past the road. The farmer looked at the hill.
      The teacher came to the lake. The child stood near the river. The doctor waited
      by the garden. The sailor walked past the market. The driver looked at the bridge.
      The baker came to the school. The farmer stood near the forest. The teacher
      waited by the house. The child walked past the field. The doctor looked at the
      road. The sailor came to the hill. The driver stood near the lake. The baker
      waited by the river. The farmer walked past the garden. The teacher looked at
      the market. The child came to the bridge. The doctor stood near the school.
      The sailor waited by the forest. The driver walked past the house. The baker
      looked at the field. The farmer came to the road. The teacher stood near the
      hill. The child waited by the lake. The doctor walked past the river. The sailor
      looked at the garden. The driver came to the market. The baker stood near the
      bridge. The farmer waited by the school. The teacher walked past the forest.
      The child looked at the house. The doctor came to the field. The sailor stood
      near the road. The driver waited by the hill. The baker walked past the lake.
      The farmer looked at the river. The teacher came to the garden. The child stood
      near the market. The doctor waited by the bridge. The sailor walked past the
      school. The driver looked at the forest. The baker came to the house. The farmer
      stood near the field. The teacher waited by the road. The child walked past
      the hill. The doctor looked at the lake. The sailor came to the river. The driver
      stood near the garden. The baker waited by the market. The farmer walked past
      the bridge. The teacher looked at the school. The child came to the forest.
      The doctor stood near the house. The sailor waited by the field. The driver
      walked past the road. The baker looked at the hill. The farmer came to the lake.
      The teacher stood near the river. The child waited by the garden. The doctor
      walked past the market. The sailor looked at the bridge. The driver came to
      the school. The baker stood near the forest. The farmer waited by the house.
      The teacher walked past the field. The child looked at the road. The doctor
      came to the hill. The sailor stood near the lake. The driver waited by the river.
      The baker walked past the garden. The farmer looked at the market. The teacher
      came to the bridge. The child stood near the school. The doctor waited by the
      forest. The sailor walked past the house. The driver looked at the field. The
      baker came to the road. The farmer stood near the hill. The teacher waited by
      the lake. The child walked past the river. The doctor looked at the garden.
      The sailor came to the market. The driver stood near the bridge. The baker waited
      by the school. The farmer walked past the forest. The teacher looked at the
      house. The child came to the field. The doctor stood near the road. The sailor
      waited by the hill. The driver walked past the lake. The baker looked at the
      river. The farmer came to the garden. The teacher stood near the market. The
      child waited by the bridge. The doctor walked past the school. The sailor looked
      at the forest. The driver came to the house. The baker stood near the field.
      The farmer waited by the road. The teacher walked past the hill. The child looked
      at the lake. The doctor came to the river. The sailor stood near the garden.
      The driver waited by the market. The baker walked past the bridge. The farmer
      looked at the school. The teacher came to the forest. The child stood near the
      house. The doctor waited by the field. The sailor walked past the road. The
      driver looked at the hill. The baker came to the lake. The farmer stood near
      the river. The teacher waited by the garden. The child walked past the market.
      The doctor looked at the bridge. The sailor came to the school. The driver stood
      near the forest. The baker waited by the house. The farmer walked past the field.
      The teacher looked at the road. The child came to the hill. The doctor stood
      near the lake. The sailor waited by the river. The driver walked past the garden.
      The baker looked at the market. The farmer came to the bridge. The teacher stood
      near the school. The child waited by the forest. The doctor walked past the
      house. The sailor looked at the field. The driver came to the road. The baker
      stood near the hill. The farmer waited by the lake. The teacher walked past
      the river. The child looked at the garden. The doctor came to the market. The
      sailor stood near the bridge. The driver waited by the school. The baker walked
      past the forest. The farmer looked at the house. The teacher came to the field.
      The child stood near the road. The doctor waited by the hill. The sailor walked
      past the lake. The driver looked at the river. The baker came to the garden.
      The farmer stood near the market. The teacher waited by the bridge. The child
      walked past the school. The doctor looked at the forest. The sailor came to
      the house. The driver stood near the field. The baker waited by the road. The
      farmer walked past the hill. The teacher looked at the lake. The child came
      to the river. The doctor stood near the garden. The sailor waited by the market.
      The driver walked past the bridge. The baker looked at the school. The farmer
      came to the forest. The teacher stood near the house. The child waited by the
      field. The doctor walked past the road. The sailor looked at the hill. The driver
      came to the lake. The baker stood near the river. The farmer waited by the garden.
      The teacher walked past the market. The child looked at the bridge. The doctor
      came to the school. The sailor stood near the forest. The driver waited by the
      house. The baker walked past the field. The farmer looked at the road. The teacher
      came to the hill. The child stood near the lake. The doctor waited by the river.
      The sailor walked past the garden. The driver looked at the market. The baker
      came to the bridge. The farmer stood near the school. The teacher waited by
      the forest. The child walked past the house. The doctor looked at the field.
      The sailor came to the road. The driver stood near the hill. The baker waited
      by the lake. The farmer walked past the river. The teacher looked at the garden.
      The child came to the market. The doctor stood near the bridge. The sailor waited
      by the school. The driver walked past the forest. The baker looked at the house.
      The farmer came to the field. The teacher stood near the road. The child waited
      by the hill. The doctor walked past the lake. The sailor looked at the river.
      The driver came to the garden. The baker stood near the market. The farmer waited
      by the bridge. The teacher walked past the school. The child looked at the forest.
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
      stood near the lake. The driver waited by the river.","cache_control":{"type":"ephemeral"}}]}'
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
    arrivals: 0.002:926
    body:
      string: 'event: message_start

        data: {"type":"message_start","message":{"id":"msg_toyadccc37e3b7fa0eeace3","type":"message","role":"assistant","model":"toy","content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":29,"cache_creation_input_tokens":0,"cache_read_input_tokens":4559,"output_tokens":1}}}


        event: ping

        data: {"type":"ping"}


        event: content_block_start

        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}


        event: content_block_delta

        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"Hello"}}


        event: content_block_stop

        data: {"type":"content_block_stop","index":0}


        event: message_delta

        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":29,"cache_creation_input_tokens":0,"cache_read_input_tokens":4559,"output_tokens":2}}


        event: message_stop

        data: {"type":"message_stop"}


        '
    ending: complete
    headers:
      cache-control:
      - no-cache
      content-type:
      - text/event-stream; charset=utf-8
      request-id:
      - req_toyd3a43274f3f120fa6973
      server:
      - Python/3.11 aiohttp/3.14.5
    status:
      code: 200
      message: OK
metadata:
  wirecheck:
    by: wirecheck 0.1.0
    case: cache.prefix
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
