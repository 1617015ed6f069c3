"""The Python API, as a gateway's own unit tests use it."""

import io
import json

import httpx2
import pytest
import requests

from conformance import aggregate, assert_conformant, check
from tests.exchanges import CALL, TEXT, ask, body_of, events, frame, message
from tests.fault_kinds import OVERLOADED

URL = "http://127.0.0.1/v1/messages"
SSE = {"Content-Type": "text/event-stream"}
GOOD = events(TEXT | {"text": "火车 🚆"}, CALL)
UNCLOSED = [event for event in GOOD if event["type"] != "content_block_stop"]


def from_requests(body, request, status=200, headers=SSE, url=URL, key="k"):
    response = requests.Response()
    response.status_code, response.raw = status, io.BytesIO(body)
    response.headers.update(headers)
    response.request = requests.Request("POST", url, {"x-api-key": key}, json=request).prepare()
    return response


def from_httpx(body, request, status=200, headers=SSE, url=URL, key="k"):
    sent = httpx2.Request("POST", url, headers={"x-api-key": key}, json=request)
    return httpx2.Response(status, headers=headers, content=iter([body]), request=sent)


def rules(*arguments, **keywords):
    return [finding.rule for finding in check(*arguments, **keywords)]


FORMS = {
    "bytes": bytes,
    "bytearray": bytearray,
    "text": bytes.decode,
    "single bytes": lambda body: (body[at : at + 1] for at in range(len(body))),
    "text chunks": lambda body: body.decode().splitlines(keepends=True),
    "file": io.BytesIO,
    "requests": lambda body: from_requests(body, ask(stream=True)),
    "httpx": lambda body: from_httpx(body, ask(stream=True)),
    "httpx made by hand": lambda body: httpx2.Response(200, content=body, headers=SSE),
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_a_stream_in_any_form(form):
    assert check(form(body_of(GOOD))) == []
    assert rules(form(body_of(UNCLOSED))) == ["stream.block-closed"]
    assert aggregate(form(body_of(GOOD))) == message(TEXT | {"text": "火车 🚆"}, CALL)


@pytest.mark.parametrize("form", [dict, json.dumps, body_of])
def test_a_request_brings_the_rules_that_need_one(form):
    assert check(message(CALL)) == []
    assert rules(form(message(CALL)), form(ask(tool_choice={"type": "none"}))) == ["tool.choice-none"]


def test_a_status_brings_the_rules_that_need_one():
    assert check(OVERLOADED) == check(OVERLOADED, status=529) == []
    assert rules(OVERLOADED, status=200) == ["http.status"]


@pytest.mark.parametrize("make", [from_requests, from_httpx])
class TestAResponse:
    def test_brings_its_request_status_and_headers(self, make):
        stream = body_of(GOOD)
        assert rules(make(stream, ask())) == ["http.stream-as-asked"]
        assert rules(make(stream, ask(stream=True), status=201)) == ["http.status"]
        assert rules(make(stream, ask(stream=True), headers={"Content-Type": "text/plain"})) == ["http.content-type"]

    def test_yields_to_a_request_that_is_given(self, make):
        assert check(make(body_of(GOOD), ask()), ask(stream=True)) == []

    def test_is_judged_by_its_endpoint(self, make):
        headers = {"Content-Type": "application/json"}
        assert check(make(b'{"input_tokens": 3}', ask(), headers=headers, url=f"{URL}/count_tokens")) == []

    def test_does_not_show_its_key(self, make):
        key = "a-long-private-key"
        [finding] = check(make(f"No such key: {key}".encode(), ask(), status=401, key=key))
        assert "No such key" in str(finding)
        assert key not in repr(finding)


def test_the_bytes_are_taken_as_sent():
    assert rules(body_of(GOOD)[:-1]) == ["sse.terminated"]


def test_a_failed_assertion_explains_itself():
    assert_conformant(body_of(GOOD))
    with pytest.raises(AssertionError) as failure:
        assert_conformant(message(CALL, stop_reason="end_turn"))
    lines = str(failure.value).splitlines()
    assert lines[:6] == [
        "The reply does not conform to the Messages API.",
        "",
        "error stop.tool-use: A message that calls a tool stops with tool_use, and no other does.",
        '  expected "tool_use", since a tool is called',
        '  actual   "end_turn"',
        "  at       /stop_reason",
    ]
    assert lines[6].startswith('  bytes    {"id":"msg_a"')
    assert lines[7].startswith("  source   https://")


def test_warnings_fail_only_on_request_and_notes_never():
    with_marker = body_of([*GOOD, b"data: [DONE]\n\n"])
    assert_conformant(with_marker)
    assert_conformant(message(TEXT, provider="x"), fail_on="warning")
    with pytest.raises(AssertionError, match=r"warning sse\.no-done-marker"):
        assert_conformant(with_marker, fail_on="warning")
    with pytest.raises(ValueError, match="fail_on"):
        assert_conformant(with_marker, fail_on="note")


def test_a_servers_control_characters_do_not_reach_the_terminal():
    [finding] = check([frame(GOOD[0], "\x1b[2J"), body_of(GOOD[1:])])
    assert "\x1b" not in str(finding)
    assert "\\x1b[2J" in str(finding)


def test_a_cut_stream_adds_up_as_far_as_it_goes():
    assert aggregate(body_of(events(TEXT)[:5]))["content"] == [{"type": "text", "text": "Trains leave"}]
    with pytest.raises(ValueError, match="no message"):
        aggregate(OVERLOADED)


@pytest.mark.parametrize("wrong", [None, 200, GOOD])
def test_what_is_not_a_body_is_refused(wrong):
    with pytest.raises(TypeError, match="expected bytes"):
        check(wrong)
