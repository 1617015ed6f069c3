"""The JSON Schemas, as rules. Each violation belongs to the one rule for the object that it is in."""

import re
from collections.abc import Set
from functools import partial
from itertools import groupby, islice
from operator import attrgetter

from conformance.protocol.documents import as_object, nearest, quote
from conformance.protocol.events import Event
from conformance.protocol.reply import Reply
from conformance.protocol.schemas import Violation
from conformance.rules.evidence import Has
from conformance.rules.rule import ERROR, NOTE, WARNING, Breach, Breaches, Level, rule
from conformance.rules.sources import ERRORS, MESSAGES, MODELS, SDK_TYPES, STREAMING, TOKEN_COUNTING, VERSIONING, Source

_VIOLATIONS, _NOVELTIES = attrgetter("violations"), attrgetter("novelties")
_BLOCK = re.compile(r"/content_block|(/message)?/content/\d+")
_BLOCK_RULES = {"text": "block.text", "tool_use": "block.tool-use", "thinking": "block.thinking"}
_BODY_RULES = {"error": "error.envelope", "token-count": "count-tokens.shape", "model-list": "models.shape"}
# Keys that the real API always sends, but whose absence the official SDKs survive.
_SURVIVABLE = {
    ("", "stop_sequence"),
    ("/delta", "stop_sequence"),
    ("/message", "stop_sequence"),
    ("/message", "stop_reason"),
    ("/message/usage", "output_tokens"),
}


def _rule_for(reply: Reply, event: Event | None, violation: Violation) -> str:
    pointer = violation.pointer
    if event and event.type == "error":
        return "error.envelope"
    if not event and reply.schema in _BODY_RULES:
        return _BODY_RULES[reply.schema]
    if (pointer, violation.missing) in _SURVIVABLE or _signature_follows(reply, event, violation):
        return "message.usual-keys"
    if block := _BLOCK.match(pointer):
        kind = as_object(nearest(event.data if event else reply.document, block[0])).get("type")
        return _BLOCK_RULES.get(str(kind), "block.shape")
    if "/usage" in pointer or violation.missing == "usage":
        return "usage.shape"
    return "event.shape" if event and not pointer.startswith("/message") else "message.shape"


def _signature_follows(reply: Reply, event: Event | None, violation: Violation) -> bool:
    blocks = reply.stream.blocks if reply.stream and violation.missing == "signature" else []
    return any(block.start is event and "signature_delta" in block.pieces for block in blocks)


def breaches_of(id: str, reply: Reply) -> Breaches:
    """This rule's violations, with all the keys that one object lacks told as one."""
    own = [(event, violation) for event, violation in reply.violations if _rule_for(reply, event, violation) == id]
    lacking = sorted([pair for pair in own if pair[1].missing], key=_place)
    for _, group in groupby(lacking, _place):
        pairs = list(group)
        event, first = pairs[0]
        keys = ", ".join(quote(violation.missing) for _, violation in pairs)
        yield Breach(f"the key{'s' * (len(pairs) > 1)} {keys}", "missing", first.pointer or None, event)
    for event, violation in own:
        if not violation.missing:
            key = violation.pointer.rpartition("/")[2]
            subject = "" if key.isdecimal() or not key else f" for {quote(key)}"
            yield Breach(violation.expected + subject, violation.actual, violation.pointer or None, event)


def _place(pair: tuple[Event | None, Violation]) -> tuple[int, str]:
    event, violation = pair
    return event.frame.number if event else 0, violation.pointer


def follows_schema(
    id: str, requirement: str, source: Source, needs: Set[Has], level: Level = ERROR, hides: tuple[str, ...] = ()
) -> None:
    rule(id, level, requirement, source, needs, hides, _VIOLATIONS)(partial(breaches_of, id))


follows_schema(
    "message.shape", "A message has its id, type, role, model, content and stop reason.", MESSAGES, {Has.SUCCESS}
)
follows_schema(
    "message.usual-keys",
    "Keys that have no value yet are sent all the same, as null, zero or an empty string.",
    SDK_TYPES,
    {Has.MESSAGE},
    level=WARNING,
)
follows_schema(
    "usage.shape",
    "Usage is present, with its counts as integers of zero or more.",
    SDK_TYPES,
    {Has.MESSAGE},
    hides=("usage.input-counted", "usage.output-counted", "usage.input-at-start", "usage.cumulative"),
)
follows_schema(
    "event.shape",
    "Each event has the fields of its type.",
    STREAMING,
    {Has.STREAM},
    hides=("stop.reason-given", "tool.input-json"),
)
follows_schema("block.shape", "Each content block has a type, and the fields of that type.", SDK_TYPES, {Has.MESSAGE})
follows_schema(
    "block.text",
    "A text block has a string `text`.",
    SDK_TYPES,
    {Has.TEXT},
    hides=("text.not-empty", "usage.output-delivered"),
)
follows_schema(
    "block.tool-use", "A tool_use block has an `id`, a `name` and an object `input`.", SDK_TYPES, {Has.TOOL_CALL}
)
follows_schema(
    "block.thinking",
    "A thinking block has the strings `thinking` and `signature`.",
    SDK_TYPES,
    {Has.THINKING},
    hides=("thinking.signed",),
)
follows_schema(
    "count-tokens.shape", "A token count is an object with `input_tokens`.", TOKEN_COUNTING, {Has.SUCCESS, Has.PLAIN}
)
follows_schema("models.shape", "The model list is a page of model objects.", MODELS, {Has.SUCCESS, Has.PLAIN})


@rule(
    "error.envelope",
    ERROR,
    'An error is JSON of the form {"type": "error", "error": {"type": …, "message": …}}.',
    ERRORS,
    {Has.ERROR},
    hides=("error.type-known", "error.type-fits", "http.content-type", "drift.field"),
)
def _(reply: Reply) -> Breaches:
    status = reply.status or 0
    # In front of the real API stands a proxy, whose own errors are text or HTML.
    if 300 <= status < 400 or (reply.not_json and (status in (413, 502, 503, 504) or 520 <= status <= 527)):
        return
    # A server without the optional endpoints may leave them to its web framework.
    if status in (404, 405, 501) and reply.endpoint != "messages":
        return
    if reply.stream and not reply.succeeded:
        yield Breach("a JSON error, even if a stream was asked for", "an event stream")
    elif reply.not_json and reply.was_read_to_the_end:
        yield Breach("a JSON error", f"status {status}, and the body is not JSON")
    else:
        yield from islice(breaches_of("error.envelope", reply), 1)  # another envelope is one defect


@rule(
    "message.not-openai",
    ERROR,
    "The reply is in the Messages format, not OpenAI's.",
    MESSAGES,
    {Has.SUCCESS},
    hides=("message.shape", "event.shape", "stream.complete", "sse.no-done-marker", "sse.event-name", "drift.field"),
)
def _(reply: Reply) -> Breaches:
    if reply.message is None and reply.schema == "message":
        first = reply.stream.events[0] if reply.stream and reply.stream.events else None
        if "choices" in as_object(first.data if first else reply.document):
            yield Breach("a message", "an OpenAI chat completion, left untranslated", event=first)


@rule("drift.type", NOTE, "Events, blocks and deltas are of known types.", VERSIONING, set(), cue=_NOVELTIES)
def _(reply: Reply) -> Breaches:
    for event, novelty in reply.novelties:
        if novelty.is_type:
            yield Breach(f"no type {quote(novelty.name)}", "it is new to wirecheck", novelty.pointer, event)


@rule("drift.field", NOTE, "Objects have only known fields.", VERSIONING, set(), cue=_NOVELTIES)
def _(reply: Reply) -> Breaches:
    for event, novelty in reply.novelties:
        if not novelty.is_type:
            yield Breach(f"no field {quote(novelty.name)}", "it is new to wirecheck", novelty.pointer, event)
