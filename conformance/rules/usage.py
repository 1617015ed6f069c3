"""Token counts."""

from conformance.protocol.documents import as_count, as_object
from conformance.protocol.reply import Reply, total_input
from conformance.rules.evidence import Has
from conformance.rules.rule import ERROR, WARNING, Breach, Breaches, rule
from conformance.rules.sources import CACHING, MESSAGES, STREAMING, observed

# Ordinary text has about four characters a token. No tokenizer averages this many over varied text.
MOST_CHARACTERS_A_TOKEN = 25
# The real API bills a few tokens for an empty turn.
MOST_TOKENS_UNSEEN = 12


@rule("usage.input-counted", WARNING, "The input is counted.", observed(MESSAGES), {Has.INTACT})
def _(reply: Reply) -> Breaches:
    if not reply.input_tokens and not reply.used_server_tools and reply.stop_reason != "refusal":
        yield Breach("the request's size in tokens", "0", "/usage/input_tokens")


@rule("usage.output-counted", WARNING, "The output is counted.", observed(MESSAGES), {Has.INTACT})
def _(reply: Reply) -> Breaches:
    tokens, length = reply.output_tokens, len(reply.text)
    if tokens is None or reply.used_server_tools or reply.stop_reason == "refusal":
        return
    if (tokens == 0 and (length or reply.calls)) or (
        length > tokens * MOST_CHARACTERS_A_TOKEN and len(set(reply.text)) > 10
    ):
        yield Breach("the reply's size in tokens", f"{tokens}, for {length} characters of text", "/usage/output_tokens")


@rule(
    "usage.output-delivered",
    WARNING,
    "A turn that ends normally holds what the model generated.",
    observed(MESSAGES),
    {Has.INTACT},
)
def _(reply: Reply) -> Breaches:
    tokens = reply.output_tokens or 0
    empty = not reply.text and all(block.get("type") == "text" for block in reply.blocks)
    if empty and reply.stop_reason == "end_turn" and tokens > MOST_TOKENS_UNSEEN:
        yield Breach("some content", f"none, though {tokens} output tokens are billed", "/content")


@rule(
    "usage.cumulative",
    ERROR,
    "The counts in message_delta are totals, which replace the earlier ones.",
    STREAMING,
    {Has.STREAM, Has.INTACT},
    hides=("usage.input-counted", "usage.output-counted", "usage.input-at-start"),
)
def _(reply: Reply) -> Breaches:
    assert reply.stream
    # After a refusal or a change of model, the last counts may be those of the last attempt alone.
    if reply.stop_reason == "refusal" or reply.usage.get("iterations"):
        return
    opening = as_object(reply.stream.opening.get("usage"))
    highest = as_count(opening.get("output_tokens")) or 0
    for event in reply.stream.deltas:
        count = as_count(as_object(as_object(event.data).get("usage")).get("output_tokens"))
        if count is not None and count < highest:
            yield Breach("a count that never falls", f"{highest}, then {count}", "/usage/output_tokens", event)
        highest = max(highest, count or 0)
    if not reply.input_tokens and total_input(opening) and not reply.used_server_tools:
        yield Breach("the input count, or no such key", f"{total_input(opening)}, then 0", "/usage/input_tokens")


@rule(
    "usage.input-at-start",
    WARNING,
    "message_start already has the input count.",
    observed(STREAMING),
    {Has.STREAM, Has.INTACT},
)
def _(reply: Reply) -> Breaches:
    assert reply.stream
    at_start = total_input(as_object(reply.stream.opening.get("usage")))
    if reply.stream.opening and at_start != reply.input_tokens and not reply.used_server_tools:
        actual = f"{at_start} at the start, and {reply.input_tokens} at the end"
        yield Breach("the same total as in message_delta", actual, "/message/usage/input_tokens", reply.stream.start)


@rule(
    "usage.cache-adds-up",
    WARNING,
    "The parts of `cache_creation` add up to `cache_creation_input_tokens`.",
    CACHING,
    {Has.INTACT},
)
def _(reply: Reply) -> Breaches:
    parts = as_object(reply.usage.get("cache_creation"))
    whole = as_count(reply.usage.get("cache_creation_input_tokens"))
    if parts and whole is not None and not reply.used_server_tools:
        if (added := sum([as_count(part) or 0 for part in parts.values()])) != whole:
            yield Breach("parts that add up to the whole", f"{added}, of {whole}", "/usage/cache_creation")
