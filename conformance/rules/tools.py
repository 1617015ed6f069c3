"""Tool calls, against the request's tools and `tool_choice`."""

import re
from collections import Counter

from conformance.protocol.documents import Object, as_object, as_text, quote
from conformance.protocol.foreign_schemas import mismatch
from conformance.protocol.reply import Reply, is_programmatic
from conformance.rules.evidence import Has, was_replaced
from conformance.rules.rule import ERROR, WARNING, Breach, Breaches, rule
from conformance.rules.sources import DEFINE_TOOLS, MESSAGES, STREAMING, STRUCTURED_OUTPUT, observed

_VALID_ID = re.compile(r"[a-zA-Z0-9_-]+")
_CALL_IN_FULL = {Has.REQUEST, Has.TOOL_CALL, Has.INTACT}


def _ids(reply: Reply) -> dict[int, str]:
    """The calls' ids, except those that a recorder has replaced."""
    ids = {at: as_text(call.get("id")) for at, call in reply.calls.items()}
    return {at: id for at, id in ids.items() if id and not was_replaced(reply, id)}


def _choice(reply: Reply) -> Object:
    return reply.asked.tool_choice if reply.asked else {}


def _is_restricted(reply: Reply) -> bool:
    return _choice(reply) not in ({}, {"type": "auto"})


def _streams_eagerly(reply: Reply, name: str) -> bool:
    """With fine-grained streaming, the API passes arguments on without checking them."""
    if reply.asked is None:
        return False
    betas = reply.asked.request.headers.get("anthropic-beta", "")
    return "fine-grained-tool-streaming" in betas or (reply.asked.tool(name) or {}).get("eager_input_streaming") is True


@rule(
    "tool.input-json",
    ERROR,
    "A call's `partial_json` fragments join into one JSON object, unless max_tokens cut the call.",
    STREAMING,
    {Has.STREAM, Has.TOOL_CALL, Has.INTACT},
    hides=("tool.input-streamed",),
)
def _(reply: Reply) -> Breaches:
    assert reply.stream
    for block in reply.stream.blocks:
        if not block.unparsed_input or reply.stream.was_cut(block):
            continue
        if not _streams_eagerly(reply, as_text(block.opening.get("name"))):
            arguments = block.joined("input_json_delta")
            merged = re.search(r"\}\s*\{", arguments)
            cause = "several objects are joined in one block" if merged else block.unparsed_input
            yield Breach("one JSON object", f"block {block.index}: {cause}", event=block.last_delta, excerpt=arguments)


@rule(
    "tool.input-streamed",
    WARNING,
    "A streamed call opens with `input: {}`, and its arguments follow as fragments.",
    STREAMING,
    {Has.STREAM, Has.TOOL_CALL},
)
def _(reply: Reply) -> Breaches:
    assert reply.stream
    for block in reply.stream.blocks:
        opening = block.opening
        if opening.get("type") == "tool_use" and as_object(opening.get("input")) and not is_programmatic(opening):
            yield Breach("{}", quote(opening["input"]), "/content_block/input", block.start)


@rule(
    "tool.id-format",
    ERROR,
    "A call's id has only letters, digits, `_` and `-`, so that it can be sent back.",
    MESSAGES,
    {Has.TOOL_CALL},
)
def _(reply: Reply) -> Breaches:
    for at, id in _ids(reply).items():
        if not _VALID_ID.fullmatch(id):
            yield Breach(f"^{_VALID_ID.pattern}$", quote(id), f"/content/{at}/id")


@rule("tool.id-unique", ERROR, "Each call in a message has its own id.", MESSAGES, {Has.SEVERAL_CALLS})
def _(reply: Reply) -> Breaches:
    seen: Counter[str] = Counter()
    for at, id in _ids(reply).items():
        seen[id] += 1
        if seen[id] > 1:
            yield Breach("a new id", f"{quote(id)} again", f"/content/{at}/id")


@rule(
    "tool.id-fresh",
    ERROR,
    "A call's id differs from those of the calls in the history.",
    MESSAGES,
    {Has.TOOL_CALL, Has.REQUEST},
)
def _(reply: Reply) -> Breaches:
    assert reply.asked
    earlier = {as_text(block.get("id")) for block in reply.asked.history if block.get("type") == "tool_use"}
    for at, id in _ids(reply).items():
        if id in earlier:
            yield Breach("a new id", f"{quote(id)}, which an earlier turn has", f"/content/{at}/id")


@rule(
    "tool.declared",
    ERROR,
    "A call names one of the request's tools.",
    DEFINE_TOOLS,
    {Has.TOOL_CALL, Has.REQUEST},
    hides=("tool.choice-named",),
)
def _(reply: Reply) -> Breaches:
    asked = reply.asked
    assert asked
    # Toolsets and threads bring tools that the request does not list.
    if any("name" not in tool for tool in asked.tools) or asked.body.get("thread"):
        return
    for at, call in reply.calls.items():
        name = as_text(call.get("name"))
        # The history may have added the tool, or shown the model a call to imitate.
        if name and not asked.tool(name) and not asked.mentions(f'"name":{quote(name, 1000)}'):
            names = quote([tool["name"] for tool in asked.tools[:50]])
            yield Breach(f"one of {names}", quote(name), f"/content/{at}/name")


def _invalid_inputs(reply: Reply, strict: bool) -> Breaches:
    assert reply.asked
    if reply.stop_reason != "tool_use" or (reply.stream and any(block.unparsed_input for block in reply.stream.blocks)):
        return
    for at, call in reply.calls.items():
        tool = reply.asked.tool(as_text(call.get("name"))) or {}
        schema, value = as_object(tool.get("input_schema")), call.get("input")
        if schema and type(value) is dict and (tool.get("strict") is True) == strict:
            if failure := mismatch(schema, value):
                pointer, why = failure
                yield Breach("input that fits the tool's input_schema", why, f"/content/{at}/input{pointer}")


@rule(
    "tool.input-valid", WARNING, "A call's input fits the tool's `input_schema`.", observed(DEFINE_TOOLS), _CALL_IN_FULL
)
def _(reply: Reply) -> Breaches:
    return _invalid_inputs(reply, strict=False)


@rule(
    "tool.strict-input",
    ERROR,
    "With `strict: true`, a call's input always fits the schema.",
    STRUCTURED_OUTPUT,
    _CALL_IN_FULL,
)
def _(reply: Reply) -> Breaches:
    return _invalid_inputs(reply, strict=True)


@rule(
    "tool.choice-none",
    ERROR,
    "With `tool_choice: none`, no tool is called.",
    DEFINE_TOOLS,
    {Has.REQUEST, Has.INTACT},
    cue=_is_restricted,
)
def _(reply: Reply) -> Breaches:
    if _choice(reply).get("type") == "none":
        for at, call in reply.calls.items():
            yield Breach("no tool_use block", f"a call to {quote(call.get('name'))}", f"/content/{at}/name")


@rule(
    "tool.choice-forced",
    ERROR,
    "With `tool_choice: any` or `tool`, a tool is called.",
    DEFINE_TOOLS,
    {Has.REQUEST, Has.INTACT},
    cue=_is_restricted,
)
def _(reply: Reply) -> Breaches:
    forced = _choice(reply).get("type") in ("any", "tool")
    if forced and reply.stop_reason == "end_turn" and not reply.calls and not reply.used_server_tools:
        yield Breach("a tool_use block", f"end_turn after the text {quote(reply.text)}", "/stop_reason")


@rule(
    "tool.choice-named",
    ERROR,
    "With `tool_choice: tool`, the named tool is called.",
    DEFINE_TOOLS,
    {Has.REQUEST, Has.TOOL_CALL},
    hides=("tool.forced-first",),
    cue=_is_restricted,
)
def _(reply: Reply) -> Breaches:
    choice = _choice(reply)
    if choice.get("type") == "tool" and not reply.used_server_tools:
        for at, call in reply.calls.items():
            if as_text(call.get("name")) not in ("", choice.get("name")):
                yield Breach(quote(choice.get("name")), quote(call["name"]), f"/content/{at}/name")


@rule(
    "tool.forced-first",
    WARNING,
    "No text comes before a forced call.",
    DEFINE_TOOLS,
    {Has.REQUEST, Has.TOOL_CALL},
    cue=_is_restricted,
)
def _(reply: Reply) -> Breaches:
    if _choice(reply).get("type") in ("any", "tool") and not reply.used_server_tools:
        first_call = min(reply.calls)
        for at, block in reply.blocks_of("text"):
            if at < first_call and as_text(block.get("text")).strip():
                yield Breach("the call first", f"the text {quote(block['text'])}", f"/content/{at}/text")


@rule(
    "tool.single-call",
    ERROR,
    "With `disable_parallel_tool_use`, a reply has at most one call.",
    DEFINE_TOOLS,
    {Has.REQUEST, Has.TOOL_CALL},
    cue=_is_restricted,
)
def _(reply: Reply) -> Breaches:
    if _choice(reply).get("disable_parallel_tool_use") is True:
        if len(direct := [at for at, call in reply.calls.items() if not is_programmatic(call)]) > 1:
            yield Breach("one call", f"{len(direct)} calls", f"/content/{direct[-1]}/name")
