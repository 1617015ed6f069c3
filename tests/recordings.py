"""One exchange, as each recorder writes it."""

import base64
import gzip
import json
import sys
import zlib
from importlib import import_module

import yaml
from hypothesis import strategies as st

from conformance.protocol.exchange import Exchange, Request, Response
from conformance.traffic.captures import read_bytes, read_paths

zstd = import_module("compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd")

URL = "https://gateway.test/v1/messages"
ASK = '{"model":"m","max_tokens":9,"messages":[{"role":"user","content":"Café?"}]}'
REPLY = '{"id":"msg_1","type":"message","role":"assistant","content":[{"type":"text","text":"是 🙂"}]}'
STREAM = (
    'event: message_start\ndata: {"type":"message_start","message":{"model":"é"}}\n\n'
    'event: message_stop\ndata: {"type":"message_stop"}\n\n'
)
JSON_TYPE = {"content-type": "application/json"}
EXPECTED = Exchange(Request(ASK.encode(), JSON_TYPE, URL), Response(REPLY.encode(), 200, JSON_TYPE))


def b64(data):
    return base64.b64encode(data).decode()


GZIPPED = gzip.compress(REPLY.encode(), mtime=0)

VCRPY = f"""\
interactions:
- request:
    body: '{ASK}'
    headers:
      Content-Type:
      - application/json
    method: POST
    uri: {URL}
  response:
    body:
      string: !!binary |
        {b64(GZIPPED)}
    headers:
      ? !!python/object/apply:multidict._multidict.istr
      - CONTENT-TYPE
      : - !!python/unicode application/json
    status:
      code: !!python/object/apply:http.HTTPStatus [200]
      message: OK
version: 1
"""
RUBY = f"""\
---
http_interactions:
- request:
    method: post
    uri: {URL}
    body:
      encoding: UTF-8
      string: '{ASK}'
    headers:
      Content-Type: [application/json]
  response:
    status:
      code: 200
    headers:
      Content-Type: [application/json]
    body:
      encoding: ASCII-8BIT
      string: !binary |-
        {b64(REPLY.encode())}
  recorded_at: Mon, 01 Jun 2026 10:00:00 GMT
recorded_with: VCR 6.3.1
"""
R = f"""\
http_interactions:
- request:
    method: POST
    uri: {URL}
    headers:
      content-type: application/json
    body:
      string: '{ASK}'
  response:
    status: 200
    headers:
      content-type: application/json
    body:
      string: |-
        {REPLY}
  recorded_at: 2026-06-01 10:00:00
recorded_with: VCR-vcr/2.0.0
"""
GO = f"""\
---
version: 2
interactions:
    - id: 0
      request:
        body: '{ASK}'
        headers:
            Content-Type:
                - application/json
        url: {URL}
        method: POST
      response:
        body: |-
            {REPLY}
        headers:
            Content-Type:
                - application/json
        status: 200 OK
        code: 200
"""


def interaction(url=URL, method="POST", ask=ASK, sent_headers=JSON_TYPE, **response):
    return {
        "request": {"method": method, "uri": url, "body": ask, "headers": sent_headers},
        "response": {"status": {"code": 200}, "headers": JSON_TYPE, "body": {"string": REPLY}, **response},
    }


def cassette(*interactions, **top_level):
    return yaml.dump({"interactions": list(interactions), "version": 1, **top_level})


def har_entry(url=URL, ask=ASK, **response):
    headers = [{"name": ":authority", "value": "x"}, {"name": "Content-Type", "value": "application/json"}]
    return {
        "request": {"method": "POST", "url": url, "headers": headers, "postData": {"text": ask}},
        "response": {"status": 200, "headers": headers, "content": {"text": REPLY}, **response},
    }


def har(*entries):
    return json.dumps({"log": {"version": "1.2", "entries": entries}}, indent=1)


def read(content):
    return read_bytes("f", content.encode() if isinstance(content, str) else content)


def only_response(content):
    capture = read(content)
    assert (capture.problem, capture.skipped) == (None, 0)
    [exchange] = capture.exchanges
    return exchange.response


def read_in_folder(folder, name, content):
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    [capture] = read_paths([str(folder)])
    return capture


RECORDINGS = {
    "vcrpy": VCRPY,
    "vcrpy-json": json.dumps({"version": 1, "interactions": [interaction()]}, indent=4),
    "vcrpy-httpx": cassette(interaction() | {"response": {"content": REPLY, "status_code": 200, "headers": JSON_TYPE}}),
    "ruby": RUBY,
    "ruby-base64": RUBY.replace("string: !binary", "base64_string:"),
    "r": R,
    "r-raw-gzip": R.replace("string: |-", "raw_gzip: |-").replace(REPLY, b64(zlib.compress(REPLY.encode()))),
    "r-old-status": R.replace("status: 200", "status: {status_code: '200'}"),
    "go": GO,
    "har": har(har_entry()),
    "har-base64": har(har_entry(content={"text": b64(GZIPPED), "encoding": "base64"})),
    "polly-base64": har(
        har_entry(content={"text": json.dumps([b64(GZIPPED[:7]), b64(GZIPPED[7:])]), "encoding": "base64"})
    ),
    "polly-hex": har(har_entry(content={"text": json.dumps([GZIPPED.hex()]), "_isBinary": True})),
}
CURL_HEAD = "HTTP/2 200 \r\nContent-Type: text/event-stream\r\nVary: a\r\nvary: b\r\n\r\n"


JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(),
    lambda values: st.lists(values) | st.dictionaries(st.text(), values),
    max_leaves=10,
)
