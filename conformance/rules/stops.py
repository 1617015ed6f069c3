"""Stop reasons, against what the message holds and what the request asked for."""

from conformance.protocol import schemas
from conformance.protocol.documents import as_text, quote
from conformance.protocol.reply import Reply
from conformance.rules.evidence import Has
from conformance.rules.rule import ERROR, WARNING, Breach, Breaches, rule
from conformance.rules.sources import MESSAGES, STOP_REASONS, STREAMING, VERSIONING, observed

KNOWN_REASONS = schemas.source("message")["$defs"]["stop_reason"]["examples"]
# Other APIs' words, in lower case, and what this API says instead.
FOREIGN_REASONS = {
    "stop": "end_turn",
    "eos": "end_turn",
    "length": "max_tokens",
    "max_output_tokens": "max_tokens",
    "tool_calls": "tool_use",
    "function_call": "tool_use",
    "content_filter": "refusal",
    "safety": "refusal",
} | {reason: reason for reason in KNOWN_REASONS}


@rule(
    "stop.reason-given",
    ERROR,
    "A finished message has a stop reason.",
    STREAMING,
    {Has.INTACT},
    hides=("tool.input-json",),
)
def _(reply: Reply) -> Breaches:
    assert reply.message
    # In a plain reply, null is already a schema violation.
    if (value := reply.message.get("stop_reason")) == "" or (value is None and reply.stream):
        yield Breach(
            "a stop reason in the last message_delta" if reply.stream else "a stop reason", quote(value), "/stop_reason"
        )


@rule(
    "stop.reason-translated",
    ERROR,
    "The stop reason is in this API's words, not another's.",
    STOP_REASONS,
    {Has.MESSAGE},
)
def _(reply: Reply) -> Breaches:
    ours = FOREIGN_REASONS.get(reply.stop_reason.lower(), reply.stop_reason)
    if ours != reply.stop_reason:
        yield Breach(quote(ours), quote(reply.stop_reason), "/stop_reason")


@rule("stop.reason-known", WARNING, "The stop reason is one of the documented ones.", VERSIONING, {Has.MESSAGE})
def _(reply: Reply) -> Breaches:
    if reply.stop_reason and reply.stop_reason.lower() not in FOREIGN_REASONS:
        yield Breach("a documented stop reason", quote(reply.stop_reason), "/stop_reason")


@rule(
    "stop.tool-use",
    ERROR,
    "A message that calls a tool stops with tool_use, and no other does.",
    STOP_REASONS,
    {Has.INTACT, Has.TOOL_TURN},
)
def _(reply: Reply) -> Breaches:
    if reply.calls and reply.stop_reason == "end_turn":
        yield Breach('"tool_use", since a tool is called', '"end_turn"', "/stop_reason")
    elif not reply.calls and not reply.used_server_tools:
        yield Breach("a tool_use block to go with the stop reason", "no tool is called", "/stop_reason")


@rule(
    "stop.sequence-named",
    ERROR,
    "`stop_sequence` is set exactly when it is the stop reason, and is one of the request's.",
    MESSAGES,
    {Has.INTACT},
)
def _(reply: Reply) -> Breaches:
    assert reply.message
    matched = reply.message.get("stop_sequence")
    if reply.stop_reason != "stop_sequence":
        if type(matched) is str and reply.stop_reason in KNOWN_REASONS:
            expected = 'the reason "stop_sequence", or a null stop_sequence'
            yield Breach(expected, f"{quote(reply.stop_reason)} with {quote(matched)}", "/stop_reason")
    elif matched is None:
        yield Breach("the string that matched", "none", "/stop_sequence")
    elif reply.asked and matched not in reply.asked.stop_sequences:
        yield Breach(f"one of {quote(reply.asked.stop_sequences)}", quote(matched), "/stop_sequence")


@rule(
    "stop.sequence-enforced",
    ERROR,
    "The text ends before any of the `stop_sequences`.",
    MESSAGES,
    {Has.REQUEST, Has.TEXT},
)
def _(reply: Reply) -> Breaches:
    assert reply.asked
    for stop in reply.asked.stop_sequences:
        for at, block in reply.blocks_of("text"):
            if stop in as_text(block.get("text")):
                yield Breach("text without a stop sequence", f"it holds {quote(stop)}", f"/content/{at}/text")


def _output_and_cap(reply: Reply) -> tuple[int, int] | None:
    """The cap is per model call, so it says nothing once server tools are involved."""
    assert reply.asked
    if reply.output_tokens and reply.asked.max_tokens and not reply.used_server_tools:
        return reply.output_tokens, reply.asked.max_tokens
    return None


@rule("stop.cap-kept", ERROR, "A reply has no more than `max_tokens` tokens.", MESSAGES, {Has.REQUEST, Has.INTACT})
def _(reply: Reply) -> Breaches:
    match _output_and_cap(reply):
        case output, cap if output > cap:
            yield Breach(f"at most {cap} output tokens", str(output), "/usage/output_tokens")
            return
    # The usage may be missing or clamped, but no tokenizer fits two words in a token on average.
    limit = reply.asked and reply.asked.max_tokens
    if limit and len(reply.text) > 2 * limit and not reply.used_server_tools:
        if (words := len(reply.text.split())) > 2 * limit + 2:
            yield Breach(f"at most {limit} output tokens", f"{words} words", "/content")


@rule(
    "stop.cap-matches",
    WARNING,
    "The stop reason is max_tokens exactly when the output reaches `max_tokens`.",
    observed(STOP_REASONS),
    {Has.REQUEST, Has.INTACT},
)
def _(reply: Reply) -> Breaches:
    match _output_and_cap(reply), reply.stop_reason:
        case (output, cap), "end_turn" | "tool_use" if output == cap:
            yield Breach('"max_tokens"', f"{quote(reply.stop_reason)} at exactly {cap} tokens", "/stop_reason")
        case (output, cap), "max_tokens" if output < cap:
            yield Breach(f"{cap} output tokens", f'{output}, with "max_tokens"', "/usage/output_tokens")
