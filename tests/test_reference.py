"""The reference server's answer follows from the request alone."""

import copy

import orjson
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.cases.bodies import HELLO, WEATHER, ask, text
from conformance.cases.tool_results import after_lookups, result
from conformance.reference.service import Service
from conformance.reference.web import Call

HEADERS = {"x-api-key": "any key", "anthropic-version": "2023-06-01"}
RESULTS = [result("north", "Cold."), result("east", [text("Warm.")])]
RICH = after_lookups(*RESULTS, question=HELLO) | {
    "system": [text("First."), text("Second.")],
    "tool_choice": {"type": "auto"},
    "thinking": {"type": "adaptive"},
    "stop_sequences": ["END"],
    "output_config": {"effort": "low"},
}


def post(body, headers=HEADERS):
    answer = Service()(Call("POST", "/v1/messages", {}, headers, orjson.dumps({"model": "any model"} | body)))
    return answer.status, orjson.loads(b"".join(answer.chunks))


def test_the_same_request_gets_the_same_answer():
    assert post(RICH)[1]["content"] == post(RICH)[1]["content"]


@pytest.mark.parametrize(
    "change",
    [
        {"system": RICH["system"][:1]},
        {"system": RICH["system"][::-1]},
        {"tools": [*RICH["tools"], WEATHER]},
        after_lookups(result("north", [text("Warm.")]), result("east", "Cold."), question=HELLO),
    ],
)
def test_a_changed_request_gets_another_answer(change):
    assert post(RICH | change)[1]["content"][-1] != post(RICH)[1]["content"][-1]


@pytest.mark.parametrize(
    ("body", "headers", "status", "kind"),
    [
        (ask(HELLO, model="wirecheck-invalid-1"), HEADERS, 404, "not_found_error"),
        (ask(HELLO), HEADERS | {"x-api-key": "wirecheck-invalid-1"}, 401, "authentication_error"),
        (ask(HELLO), HEADERS | {"x-api-key": ""}, 401, "authentication_error"),
        (ask(HELLO, max_tokens=-1), HEADERS, 400, "invalid_request_error"),
        (ask("a " * 1_000_001), HEADERS, 400, "invalid_request_error"),
    ],
    ids=["model", "key", "no key", "cap", "overlong"],
)
def test_refusals(body, headers, status, kind):
    got, document = post(body, headers)
    assert (got, document["type"], document["error"]["type"]) == (status, "error", kind)


def places(value):
    """Each container, with each of its keys."""
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


WORDS = st.sampled_from(["", "type", "text", "tool", "any", "content", "source", "image", "format", "schema", "name"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 2**40) | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=5,
)


@given(st.integers(0, len(list(places(RICH))) - 1), JSON)
def test_any_value_anywhere_is_answered_or_refused(at, value):
    body = copy.deepcopy(RICH)
    holder, key = list(places(body))[at]
    holder[key] = value
    assert post(body)[0] in (200, 400)
