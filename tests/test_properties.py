"""What holds for any message, and for any input at all."""

import json
from itertools import cycle

from hypothesis import given, settings
from hypothesis import strategies as st

from conformance import aggregate, check
from conformance.protocol import schemas
from conformance.reference import streaming
from tests.exchanges import CALL, TEXT, THOUGHT, ask, audited, body_of, events, message, places, recorded
from tests.fault_kinds import GONE, OVERLOADED, edited
from tests.test_rules import DOCUMENT, citing, formatted, user

# U+FFFD, template markup and empty text are findings in themselves.
TEXTS = st.text(st.characters(codec="utf-8", exclude_characters="\ufffd<["), min_size=1, max_size=12)
INPUTS = st.dictionaries(TEXTS, st.none() | st.integers(-(2**63), 2**63) | st.lists(TEXTS, max_size=2), max_size=3)
BLOCKS = st.one_of(
    st.fixed_dictionaries({"type": st.just("text"), "text": TEXTS}),
    st.fixed_dictionaries({"type": st.just("thinking"), "thinking": TEXTS, "signature": TEXTS}),
    st.fixed_dictionaries({"type": st.just("redacted_thinking"), "data": TEXTS}),
    st.fixed_dictionaries({"type": st.just("tool_use"), "name": TEXTS, "input": INPUTS}),
)
SIZES = st.lists(st.integers(0, 9), max_size=4).map(lambda sizes: [*sizes, 1])


def split(whole, sizes):
    pieces, sizes = [], cycle(sizes)
    while whole:
        size = next(sizes)
        pieces.append(whole[:size])
        whole = whole[size:]
    return pieces


@given(st.lists(BLOCKS, max_size=4), SIZES, SIZES, st.sampled_from([b"\n", b"\r\n", b"\r"]))
def test_any_message_survives_any_fragmenting_and_chunking(blocks, fragments, chunks, line_end):
    sent = message(*[block | ({"id": f"id{at}"} if "name" in block else {}) for at, block in enumerate(blocks)])
    frames = map(streaming.frame, streaming.events(sent, lambda text: split(text, fragments)))
    received = split(b"".join(frames).replace(b"\n", line_end), [7 * size for size in chunks])
    assert aggregate(received) == sent
    assert check(received) == check(sent) == []


def assert_is_judged(*arguments):
    """It gives findings that can be shown, in place of an exception."""
    for finding in audited(recorded(*arguments)):
        assert finding.rule.encode() in str(finding).encode()


PIECES = [b"event: ", b"data: ", b"error", b"\n", b"\n\n", b"{", b"}", b'"type":', b'"message_stop"', b"[DONE]"]
BYTES = st.lists(st.binary(max_size=4) | st.sampled_from(PIECES), max_size=12).map(b"".join)


@given(BYTES, st.integers(0, 1500), st.sampled_from([None, 200, 302, 500]))
def test_arbitrary_bytes_never_raise(noise, at, status):
    stream = body_of(events(TEXT, CALL))
    assert_is_judged(noise, None, status)
    assert_is_judged(stream[:at] + noise + stream[at:], ask(stream=True), status)


REQUEST = ask(
    messages=[user(DOCUMENT), {"role": "assistant", "content": [CALL | {"id": "toolu_z"}]}, user(TEXT)],
    stop_sequences=["END"],
    tool_choice={"type": "tool", "name": "find_train", "disable_parallel_tool_use": True},
    thinking={"type": "enabled"},
    **formatted(type="string"),
)
CITING = citing(0)[0]["content"][0]
SPOKEN = {"type": "text", "text": "{}"}
DOCUMENTS = {
    "stream": events(THOUGHT | {"thinking": "Hm"}, CITING | SPOKEN, CALL | {"input": {}}),
    "message": message(THOUGHT, CITING, CALL),
    "formatted": message(SPOKEN),
    "error": OVERLOADED,
}
ODD_VALUES = [GONE, None, True, -1, 10**9, 2**63, 0.5, "", "error", "fallback", [], [[]], [{}], {}, {"type": {}}]


def paths_of(document):
    return ["/".join(map(str, path)) for path, _, _ in places(document)]


def as_reply(document):
    if isinstance(document, list):
        return [b"data: %s\n\n" % json.dumps(event).encode() for event in document]
    return document


def test_each_odd_value_in_each_field_of_a_reply_never_raises():
    for document in DOCUMENTS.values():
        for path in paths_of(document):
            for value in ODD_VALUES:
                assert_is_judged(as_reply(edited(document, path, value)), REQUEST)


def test_each_odd_value_in_each_field_of_a_request_never_raises():
    for path in paths_of(REQUEST):
        for value in ODD_VALUES:
            for reply in (DOCUMENTS["message"], DOCUMENTS["formatted"]):
                assert_is_judged(reply, edited(REQUEST, path, value))


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda values: st.lists(values, max_size=2) | st.dictionaries(st.sampled_from(["type", "text", "x"]), values),
    max_leaves=4,
)
FIELDS = [(name, path) for name, document in DOCUMENTS.items() for path in paths_of(document)]


@settings(max_examples=300)
@given(st.sampled_from(FIELDS), ANY_JSON)
def test_arbitrary_json_in_any_field_never_raises(field, value):
    name, path = field
    assert_is_judged(as_reply(edited(DOCUMENTS[name], path, value)), REQUEST)


SAMPLES = [
    *[("stream-event", event) for event in DOCUMENTS["stream"]],
    ("message", DOCUMENTS["message"]),
    ("error", OVERLOADED),
    ("request", REQUEST),
]
SCHEMA_FIELDS = [(name, document, path) for name, document in SAMPLES for path in paths_of(document)]


@settings(max_examples=400)
@given(st.sampled_from(SCHEMA_FIELDS), st.sampled_from([*ODD_VALUES, 1.0, "a b", {"new": 1}]))
def test_both_validators_agree(field, value):
    name, document, path = field
    document = edited(document, path, value)
    is_valid = schemas.explaining_validator(name).is_valid(document)
    assert schemas.is_valid(name, document) == is_valid
    assert bool(schemas.explain(name, document)) != is_valid
    assert is_valid or not schemas.familiar(name)(document)
