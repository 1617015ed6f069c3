"""Replies and requests built to exhaust the checker, judged in a process whose memory and time are capped."""

import json
import pickle
import socket
import subprocess
import sys

import pytest

from tests.exchanges import CALL, TEXT, TOOL, ask, body_of, broken_rules, events, message, recorded
from tests.fault_kinds import counting, edited, with_arguments
from tests.test_rules import CITATION, DOCUMENT, user

JUDGE_UNDER_CAPS = """
import json, pickle, resource, sys
resource.setrlimit(resource.RLIMIT_AS, (800 << 20, 800 << 20))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
from conformance.audit import judge_recorded
for exchange in pickle.load(sys.stdin.buffer):
    print(json.dumps([finding.rule for finding in judge_recorded(exchange)[1].findings]), flush=True)
"""
STREAM = events(TEXT)
MANY = 20_000


def raw(reply, text):
    """The reply, with this JSON text wherever it has the string HERE."""
    return body_of(reply).replace(b'"HERE"', text.encode())


def in_a_delta(text):
    return recorded(raw(edited(STREAM, "3/delta/text", "HERE"), text))


def as_the_count(text):
    return recorded(raw(message(TEXT, **counting(30, "HERE")), text), ask())


def with_schema(schema, value, **definitions):
    tool = TOOL | {"input_schema": {"type": "object", "properties": {"to": schema}, "$defs": definitions}}
    return recorded(message(CALL | {"input": {"to": value}}), ask(tools=[tool]))


def nested(levels, wrap, inner):
    for _ in range(levels):
        inner = wrap(inner)
    return inner


def doubling():
    steps = {f"d{n}": {"anyOf": [{"$ref": f"#/$defs/d{n + 1}"}] * 2} for n in range(30)}
    return with_schema({"$ref": "#/$defs/d0"}, 1, **steps, d30={"type": "string"})


def many_calls():
    calls = [CALL | {"id": f"id{n}", "name": f"tool{n}"} for n in range(MANY)]
    tools = [TOOL | {"name": f"tool{n}"} for n in range(MANY)]
    return recorded(message(*[TEXT] * MANY, *calls, **counting(9, 10**6)), ask(tools=tools, max_tokens=10**7))


def many_citations():
    cited = TEXT | {"citations": [CITATION | {"document_index": 0}] * MANY}
    return recorded(message(cited), ask(messages=[user(DOCUMENT)] * MANY))


HOSTILE = {
    "a deep body": (lambda: recorded(b"[" * 10**6), ["http.body-json"]),
    "a deep event": (lambda: in_a_delta("[" * 900 + "]" * 900), ["sse.data-json"]),
    "deep arguments": (lambda: recorded(with_arguments('{"a":' * 900, "1", "}" * 900)), ["tool.input-json"]),
    "a deep request": (lambda: recorded(message(TEXT), ask(system=nested(300, lambda it: [it], 1))), []),
    "NaN": (lambda: as_the_count("NaN"), ["http.body-json"]),
    "an infinite number": (lambda: as_the_count("1e999"), ["http.body-json"]),
    "a long number": (lambda: as_the_count("9" * 10**5), ["http.body-json"]),
    "a huge count": (lambda: as_the_count(str(2**63)), ["stop.cap-kept"]),
    "a lone surrogate": (lambda: in_a_delta(r'"\ud83d"'), ["sse.data-json"]),
    "an encoded surrogate": (lambda: recorded(body_of(STREAM).replace(b"hour", b"\xed\xa0\xbd")), ["http.utf8"]),
    "an index of a billion": (
        lambda: recorded([it | {"index": 10**9} if "index" in it else it for it in STREAM]),
        ["stream.block-index"],
    ),
    "a long line": (lambda: recorded(b"data: " + b"x" * 10**7), ["stream.complete"]),
    "a long key of digits": (lambda: recorded(message(TEXT, **{"1" * 10**4: 1})), ["drift.field"]),
    "many blank lines": (lambda: recorded([b"\n" * 10**6, *STREAM]), []),
    "many bad events": (
        lambda: recorded([STREAM[0], b"event: ping\ndata: {}\n\n" * MANY, *STREAM[1:]]),
        ["event.shape"],
    ),
    "many bad blocks": (lambda: recorded(message(*[{}] * MANY)), ["block.shape"]),
    "many calls": (many_calls, []),
    "many citations": (many_citations, []),
    "a backtracking pattern": (lambda: with_schema({"pattern": "^(a+)+$"}, "a" * 5000 + "!"), ["tool.input-valid"]),
    "a backreference": (lambda: with_schema({"pattern": r"^(a+)+\1$"}, "a" * 5000 + "!"), []),
    "a huge pattern": (lambda: with_schema({"pattern": "((a{999}){999}){999}"}, "b"), []),
    "many patterns": (lambda: with_schema({"anyOf": [{"pattern": f"(.{{99}}){{9}}{n}"} for n in range(5000)]}, ""), []),
    "a schema that loops": (lambda: with_schema({"$ref": "#/$defs/a"}, 1, a={"$ref": "#/$defs/a"}), []),
    "a schema that doubles": (doubling, []),
    "a wide schema on a wide value": (
        lambda: with_schema({"items": {"anyOf": [{"const": n} for n in range(5000)]}}, [-1] * MANY),
        [],
    ),
    "nested unevaluated keywords": (
        lambda: with_schema(nested(40, lambda it: {"anyOf": [it], "unevaluatedProperties": False}, {}), {"a": 1}),
        [],
    ),
    "an invalid schema": (lambda: with_schema({"type": 7}, 1), []),
}


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux resource limits")
def test_hostile_exchanges_are_judged_under_caps():
    exchanges = pickle.dumps([make() for make, _ in HOSTILE.values()])
    done = subprocess.run([sys.executable, "-c", JUDGE_UNDER_CAPS], input=exchanges, capture_output=True, timeout=300)
    judged = dict(zip(HOSTILE, map(json.loads, done.stdout.splitlines()), strict=False))
    assert judged == {name: rules for name, (_, rules) in HOSTILE.items()}, done.stderr.decode()


def test_a_local_reference_is_followed():
    exchange = with_schema({"$ref": "#/$defs/town"}, 7, town={"type": "string"})
    assert broken_rules(exchange.response.body, json.loads(exchange.request.body)) == ["tool.input-valid"]


@pytest.mark.parametrize("keyword", ["$ref", "$schema", "$dynamicRef"])
def test_nothing_is_fetched(keyword, tmp_path):
    (tmp_path / "never.json").write_text("false")
    with socket.create_server(("127.0.0.1", 0)) as server:
        for url in (f"http://127.0.0.1:{server.getsockname()[1]}/never.json", (tmp_path / "never.json").as_uri()):
            tool = TOOL | {"input_schema": {keyword: url}}
            assert broken_rules(message(CALL), ask(tools=[tool])) == []
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
