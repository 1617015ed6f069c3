"""Each recording format, as its recorder writes it and as people save it."""

import gzip
import json
import zlib

import brotli
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from conformance.protocol.exchange import Ending, Exchange, Request, Response
from conformance.traffic.captures import Capture, plain_yaml
from tests.exchanges import places
from tests.recordings import (
    ASK,
    CURL_HEAD,
    EXPECTED,
    JSON_TYPE,
    JSON_VALUES,
    RECORDINGS,
    REPLY,
    RUBY,
    STREAM,
    URL,
    VCRPY,
    R,
    cassette,
    har,
    har_entry,
    interaction,
    only_response,
    read,
    read_in_folder,
    zstd,
)

BARE = {
    "stream": (STREAM, Response(STREAM.encode())),
    "curl": (CURL_HEAD + STREAM, Response(STREAM.encode(), 200, {"content-type": "text/event-stream", "vary": "a, b"})),
}
SAVED_AS = {
    "plain": str.encode,
    "utf-8-bom": lambda text: text.encode("utf-8-sig"),
    "utf-16-le": lambda text: f"\ufeff{text}".encode("utf-16-le"),
    "utf-16-be": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "no-last-newline": lambda text: text.removesuffix("\n").encode(),
    "trimmed": lambda text: text.rstrip().encode(),
    "blank-lines-added": lambda text: f"{text}\n  \n".encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
}


@pytest.mark.parametrize("saved_as", SAVED_AS)
@pytest.mark.parametrize("recorder", RECORDINGS)
def test_every_recorder_gives_the_same_exchange(recorder, saved_as, tmp_path):
    content = SAVED_AS[saved_as](RECORDINGS[recorder])
    assert read(content) == Capture("f", [EXPECTED])
    assert read_in_folder(tmp_path, "no-extension", content).exchanges == [EXPECTED]


@pytest.mark.parametrize("saved_as", SAVED_AS)
@pytest.mark.parametrize("kind", BARE)
def test_a_saved_stream_has_no_request(kind, saved_as, tmp_path):
    text, response = BARE[kind]
    content = SAVED_AS[saved_as](text)
    assert read(content) == Capture("f", [Exchange(None, response)])
    assert read_in_folder(tmp_path, "out.txt", content).exchanges == [Exchange(None, response)]


@pytest.mark.parametrize("request_key", ["parsed_body", "body"])
def test_parsed_bodies_keep_their_types(request_key):
    reply = {"a": ["1e5", "007", "null", "no", "2026-01-01", "", None, True, -3, 0.5, 1e-07, "🙂"]}
    recorded = interaction(parsed_body=reply)
    del recorded["response"]["body"]
    recorded["request"][request_key] = json.loads(ASK)
    [exchange] = read(cassette(recorded)).exchanges
    assert json.loads(exchange.request.body) == json.loads(ASK)
    assert json.loads(exchange.response.body) == reply


@given(JSON_VALUES)
def test_yaml_reads_back_what_pyyaml_wrote(value):
    assert plain_yaml.load(yaml.dump([value, value]).encode()) == ([value, value], None)


def test_python_tags_are_never_executed(tmp_path):
    witness = tmp_path / "made"
    assert read(f"{VCRPY}extra: !!python/object/apply:os.mkdir ['{witness}']\n").exchanges == [EXPECTED]
    assert not witness.exists()


@pytest.mark.parametrize("ending", Ending)
def test_our_own_cassettes_are_faithful_and_keep_their_ending(ending):
    recorded = interaction(ask="", body={"string": ""}, headers={"Content-Length": "9"}, ending=str(ending))
    [exchange] = read(cassette(recorded, metadata={"wirecheck": {"case": "x"}})).exchanges
    response = Response(b"", 200, {"content-length": "9"}, ending)
    assert exchange == Exchange(Request(b"", JSON_TYPE, URL), response, faithful=True)


def test_other_metadata_is_not_ours():
    assert read(cassette(interaction(ending="broken"), metadata={"other": {}})).exchanges == [EXPECTED]


@pytest.mark.parametrize(
    ("changes", "found"),
    [
        ({"url": "http://localhost:4000/anthropic/v1/messages?beta=true"}, True),
        ({"url": "https://x.test/api/messages/"}, True),
        ({"ask": '{"model":"m"}'}, True),
        ({"ask": "{}"}, True),
        ({"ask": "not JSON"}, True),
        ({"ask": '{"x":1}', "sent_headers": {"Anthropic-Version": "2023-06-01"}}, True),
        ({"method": "OPTIONS"}, False),
        ({"url": f"{URL}/count_tokens"}, False),
        ({"url": f"{URL}/batches"}, False),
        ({"url": "https://x.test/login?next=/v1/messages"}, False),
        ({"url": "https://x.test/v1/threads/t1/messages", "ask": '{"role":"user","content":"model"}'}, False),
        ({"url": "https://sms.test/v1/messages", "ask": '{"to":"1","text":"hi"}'}, False),
        ({"url": "https://sms.test/v1/messages", "ask": "to=1&text=hi"}, False),
    ],
)
def test_only_messages_calls_are_exchanges(changes, found):
    capture = read(cassette(interaction(**changes)))
    assert (len(capture.exchanges), capture.skipped, capture.problem) == (found, not found, None)


def test_what_was_not_recorded_is_none():
    for content in (cassette(interaction(ask=None, headers={})), har(har_entry(ask="", headers=[]))):
        assert read(content).exchanges == [Exchange(None, Response(REPLY.encode(), 200))]


def test_a_har_without_headers_still_gives_the_media_type():
    entry = har_entry(headers=[], content={"text": REPLY, "mimeType": "application/json"})
    assert only_response(har(entry)).headers == JSON_TYPE


ENCODERS = [
    ("gzip", gzip.compress),
    ("gzip", lambda data: gzip.compress(data[:9]) + gzip.compress(data[9:])),
    ("deflate", zlib.compress),
    ("deflate", lambda data: zlib.compress(data, wbits=-15)),
    ("br", brotli.compress),
    ("ZSTD", zstd.compress),
    ("br, gzip", lambda data: gzip.compress(brotli.compress(data))),
]


@pytest.mark.parametrize(("coding", "encode"), ENCODERS)
class TestContentEncoding:
    def recorded(self, coding, body):
        return cassette(interaction(headers={"Content-Encoding": [coding]}, body={"string": body}))

    def test_is_undone(self, coding, encode):
        body = STREAM.encode() * 30_000  # several steps of each decoder
        assert only_response(self.recorded(coding, encode(body))).body == body

    def test_is_undone_in_curl_output(self, coding, encode):
        head = f"HTTP/1.1 200 OK\r\nContent-Encoding: {coding}\r\n\r\n".encode()
        assert only_response(head + encode(REPLY.encode())).body == REPLY.encode()

    def test_a_stale_header_is_harmless(self, coding, encode):
        for body in (REPLY.encode(), b'{"text":"\xff\x00"}', "错误".encode()):
            assert only_response(self.recorded(coding, body)).body == body

    def test_damage_is_not_blamed_on_the_server(self, coding, encode):
        encoded = encode(STREAM.encode())
        for body in (encoded[:-9], encoded.decode(errors="replace")):
            capture = read(self.recorded(coding, body))
            assert not capture.exchanges
            assert "data is damaged" in capture.problem


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ({"content": {"size": 0}}, "not recorded"),
        ({"content": {"size": 80, "text": ""}}, "not recorded"),
        ({"content": {"text": ""}, "headers": [{"name": "Content-Length", "value": "80"}]}, "not recorded"),
        ({"content": {"text": "e30*", "encoding": "base64"}}, "base64"),
        ({"content": {"text": '["zz"]', "_isBinary": True}}, "hexadecimal"),
        ({"status": "fine"}, "no status"),
    ],
)
def test_a_bad_entry_costs_only_itself(bad, cause):
    capture = read(har(har_entry(), har_entry(**bad), har_entry()))
    assert capture.exchanges == [EXPECTED, EXPECTED]
    assert capture.problem.startswith("Cannot read all of f: in entry 2 of 3, ")
    assert cause in capture.problem


def test_a_body_in_another_file_is_not_a_reply():
    capture = read(R.replace("      string: |-", "      file: yes\n      string: |-"))
    assert not capture.exchanges
    assert "not recorded" in capture.problem


def test_unanswered_requests_and_bodies_of_other_traffic_are_skipped():
    other = har_entry(url="https://x.test/upload", content={"text": "*", "encoding": "base64"})
    assert read(har(har_entry(status=0, content={}), other)) == Capture("f", skipped=2)


@pytest.mark.parametrize("body", ["", "<html>", REPLY[:-9], STREAM[:-1], STREAM.replace("\n", "\r\n")])
def test_a_recorded_body_is_not_repaired(body):
    assert only_response(har(har_entry(content={"text": body}))).body == body.encode()
    assert only_response(cassette(interaction(body={"string": body}))).body == body.encode()


def test_a_lone_surrogate_does_not_spoil_a_har():
    entry = har_entry(content={"text": "\ud83d"}, headers=[{"name": "x", "value": "\ud83d"}])
    response = only_response(har(entry))
    assert response.body == b"\xed\xa0\xbd"
    assert set(response.headers["x"]) == {"\ufffd"}


@pytest.mark.parametrize("recorder", RECORDINGS)
def test_a_recording_cut_anywhere_never_gives_a_cut_body(recorder):
    content = RECORDINGS[recorder].encode()
    for length in range(len(content)):
        capture = read(content[:length])
        assert capture.exchanges in ([], [EXPECTED]), length
        assert capture.exchanges or capture.problem, length


@pytest.mark.parametrize(
    "content",
    [
        har(har_entry(), har_entry())[:-60],
        json.dumps({"interactions": [interaction(), interaction()]})[:-60],
        VCRPY.replace("version: 1", "- request:\n    body: 'cut"),
        VCRPY.replace("version: 1", "- request:\n    body: x\n<<<<<<< HEAD\n    uri: y"),
        VCRPY.replace("version: 1", "- request: *nowhere"),
        VCRPY.replace("version: 1", "- request: !!binary e"),
        VCRPY + "---\n" + VCRPY,
    ],
)
def test_exchanges_before_the_damage_are_kept(content, tmp_path):
    capture = read_in_folder(tmp_path, "damaged", content)
    assert capture.exchanges == [EXPECTED]
    assert capture.problem.startswith(f"Cannot read all of {capture.name}: ")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("empty.har", ""),
        ("list.json", '{"log": {"creator": {}, "entries": 3}}'),
        ("list.yaml", "version: 1\ninteractions: 3\n"),
        ("conflict.yaml", "<<<<<<< HEAD\n" + VCRPY),
        ("cut.gz", gzip.compress(VCRPY.encode())[:-20]),
        ("latin-1.yaml", VCRPY.encode("latin-1")),
        ("latin-1.json", RECORDINGS["har"].replace("\\u00e9", "é").encode("latin-1")),
    ],
)
def test_a_damaged_recording_in_a_folder_is_a_problem(name, content, tmp_path):
    capture = read_in_folder(tmp_path, name, content)
    assert not capture.exchanges
    assert f"/{name}: " in capture.problem


@pytest.mark.parametrize(
    "body",
    [
        REPLY.encode(),
        REPLY.encode()[:50],
        REPLY.encode().replace(b"\xe6", b"\xff"),
        b'{"type":"error","error":{"type":"api_error"}}',
        b'{"error":{"message":"no"}}',
        b'{"model":"m","choices":[]}',
        b'{"type":"message","content":' + b"[" * 100_000,
        b'data: {"choices":[]}\n\ndata: [DONE]\n\n',
        b": open\n\n" + STREAM.encode(),
        STREAM.encode()[:-9],
        STREAM.encode().replace(b"\xa9", b""),
    ],
    ids=lambda body: repr(body[:30]),
)
def test_a_bare_reply_reaches_the_rules_as_it_is(body, tmp_path):
    assert only_response(body) == Response(body)
    assert read_in_folder(tmp_path, "out", body).exchanges == [Exchange(None, Response(body))]


@pytest.mark.parametrize(
    "body", ['{"detail":"Not Found"}', "data: [DONE]\n\n", f"oops\n{STREAM}", "HTTP/1.1 200 OK\n\n<html>"]
)
def test_a_doubtful_reply_is_read_only_when_named(body, tmp_path):
    assert body.encode().endswith(only_response(body).body)
    assert read_in_folder(tmp_path, "out", body).skipped == 1


@pytest.mark.parametrize(
    "before",
    [
        "HTTP/1.1 100 Continue\r\n\r\n",
        "HTTP/1.0 200 Connection established\r\nProxy-Agent: p\r\n\r\nHTTP/1.1 100 Continue\r\n\r\n",
        "HTTP/1.1 307 Temporary Redirect\r\nLocation: /v1/messages\r\n\r\n",
    ],
)
def test_the_last_head_of_curl_output_counts(before):
    response = only_response(f"{before}HTTP/1.1 503 Busy\r\nRetry-After: 2\r\n\r\nupstream down")
    assert response == Response(b"upstream down", 503, {"retry-after": "2"})


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        (CURL_HEAD[:-9], "middle of the HTTP headers"),
        ("HTTP/1.1 100 Continue\r\n\r\n" + CURL_HEAD[:-9], "middle of the HTTP headers"),
        ("HTTP/1.1 200 Connection established\r\n\r\n", "not recorded"),
        ("HTTP/2 200\r\ncontent-type: application/json\r\ncontent-length: 80\r\n\r\n", "not recorded"),
    ],
)
def test_curl_output_without_the_reply_is_a_problem(output, cause):
    capture = read(output)
    assert not capture.exchanges
    assert cause in capture.problem


def test_carriage_returns_alone_end_lines():
    assert read(RUBY.replace("\n", "\r")).exchanges == [EXPECTED]
    assert only_response(STREAM.replace("\n", "\r")).body == STREAM.encode()


@given(st.sampled_from(["har", "har-base64", "vcrpy-json"]), st.data())
def test_any_value_in_any_field_is_accounted_for(recorder, data):
    document = json.loads(RECORDINGS[recorder])
    _, parent, key = data.draw(st.sampled_from(list(places(document))))
    parent[key] = data.draw(JSON_VALUES)
    capture = read(json.dumps(document))
    assert capture.exchanges or capture.skipped or capture.problem or parent[key] == []
