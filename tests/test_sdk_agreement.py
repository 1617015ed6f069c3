"""The official Python SDK as a second opinion: on what a stream adds up to, and on which types exist."""

import typing

import anthropic
import httpx2
import pytest
from anthropic import types
from anthropic.types import beta

from conformance.protocol import schemas
from conformance.protocol.grammar import DELTAS, ROWS
from conformance.rules.errors import KNOWN_TYPES
from conformance.rules.stops import KNOWN_REASONS
from tests.exchanges import real_replies


def accumulator():
    """A function from a stream's bytes to the SDK's message. No socket is opened."""
    served = []
    transport = httpx2.MockTransport(lambda _: httpx2.Response(200, content=served.pop()))
    client = anthropic.Anthropic(
        api_key="k", base_url="http://127.0.0.1", http_client=httpx2.Client(transport=transport)
    )

    def accumulate(body):
        served.append(body)
        with client.beta.messages.stream(model="m", max_tokens=1, messages=[]) as stream:
            return stream.get_final_message().to_dict(mode="json", warnings=False)

    return accumulate


def without_nulls(value):
    """The SDK adds a null for each field that it knows and the stream lacks."""
    if isinstance(value, dict):
        return {key: without_nulls(child) for key, child in value.items() if child is not None}
    return [without_nulls(child) for child in value] if isinstance(value, list) else value


def test_every_real_stream_adds_up_to_the_sdks_message(shared):
    accumulate, compared, cut = accumulator(), 0, 0
    for name, reply in real_replies(shared).items():
        if not reply.stream or reply.stream.error:
            continue
        ours, theirs = without_nulls(reply.message), without_nulls(accumulate(reply.body))
        if any(block.unparsed_input for block in reply.stream.blocks):
            # max_tokens cut the call. The SDK guesses at half a JSON text, and we leave the input empty.
            assert ours["content"][-1].pop("input") == {} != theirs["content"][-1].pop("input")
            cut += 1
        assert ours == theirs, name
        compared += 1
    assert (compared, cut) == (618, 1)


def literals(annotation):
    """The strings of a Literal, or the `type` of each model in a union."""
    if isinstance(annotation, str):
        return {annotation}
    if hasattr(annotation, "model_fields") and isinstance(annotation, type):
        return literals(annotation.model_fields["type"].annotation)
    return {name for part in typing.get_args(annotation) for name in literals(part)}


def named_in(file, part=None):
    schema = schemas.source(file)
    return set(schemas.variants(schema["$defs"][part] if part else schema))


@pytest.mark.parametrize(
    ("name", "ours"),
    [
        ("ContentBlock", named_in("content-block")),
        ("TextCitation", named_in("content-block", "citation")),
        ("RawContentBlockDelta", named_in("stream-event", "delta") & DELTAS.keys()),
        ("RawMessageStreamEvent", named_in("stream-event") & ROWS.keys()),
        ("StopReason", set(KNOWN_REASONS)),
    ],
)
def test_the_schemas_know_every_type_that_the_sdk_has(name, ours):
    for theirs in (literals(getattr(types, name)), literals(getattr(beta, f"Beta{name}"))):
        assert len(theirs) >= 5
        assert theirs - ours == set()


@pytest.mark.parametrize("annotation", [types.ErrorType, types.ErrorObject, types.BetaError])
def test_the_schemas_know_every_error_that_the_sdk_has(annotation):
    assert "api_error" in literals(annotation)
    assert literals(annotation) - set(KNOWN_TYPES) == set()
