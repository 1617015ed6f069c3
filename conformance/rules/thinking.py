"""Thinking blocks."""

from conformance.protocol.documents import as_text, quote
from conformance.protocol.reply import Reply
from conformance.rules.evidence import Has
from conformance.rules.rule import ERROR, WARNING, Breach, Breaches, rule
from conformance.rules.sources import STREAMING, THINKING, observed

THINKING_BLOCKS = ("thinking", "redacted_thinking")
# A model may well think only the few words that it then says.
_LONG_THOUGHT = 50


@rule(
    "thinking.off",
    ERROR,
    "With thinking disabled, a reply has no thinking block.",
    THINKING,
    {Has.REQUEST, Has.MESSAGE},
)
def _(reply: Reply) -> Breaches:
    assert reply.asked
    if reply.asked.thinking == "disabled":
        for at, block in reply.blocks_of(*THINKING_BLOCKS):
            yield Breach("no thinking", f"a {block['type']} block", f"/content/{at}/type")


@rule(
    "thinking.on",
    WARNING,
    "With thinking enabled, the reply to a new question has a thinking block.",
    observed(THINKING),
    {Has.REQUEST, Has.INTACT},
)
def _(reply: Reply) -> Breaches:
    asked = reply.asked
    assert asked
    if asked.thinking != "enabled" or not reply.blocks or reply.blocks_of(*THINKING_BLOCKS):
        return
    if asked.asks_afresh and reply.stop_reason not in ("refusal", "compaction"):
        yield Breach("a thinking block", "none", "/content")


@rule("thinking.signed", WARNING, "Each thinking block has its own signature.", THINKING, {Has.THINKING, Has.INTACT})
def _(reply: Reply) -> Breaches:
    for at, block in reply.blocks_of("thinking"):
        was_cut = at == len(reply.blocks) - 1 and reply.stop_reason != "end_turn"
        if block.get("signature") == "" and not was_cut:
            yield Breach("a signature, so that the block can be sent back", "it is empty", f"/content/{at}/signature")


@rule("thinking.apart", WARNING, "Thinking is not copied into the text.", observed(THINKING), {Has.THINKING, Has.TEXT})
def _(reply: Reply) -> Breaches:
    for _, block in reply.blocks_of("thinking")[:1]:
        if len(thought := as_text(block.get("thinking")).strip()) > _LONG_THOUGHT and thought in reply.text:
            yield Breach("the answer alone", f"it also holds all the thinking, {quote(thought)}", "/content")


@rule(
    "thinking.signature-last",
    WARNING,
    "A streamed signature is one signature_delta, the block's last delta.",
    STREAMING,
    {Has.STREAM, Has.THINKING},
)
def _(reply: Reply) -> Breaches:
    assert reply.stream
    for block in reply.stream.blocks:
        if (count := len(block.pieces.get("signature_delta", ()))) > 1:
            yield Breach("one signature_delta", f"{count}, of which SDKs keep the last", event=block.last_delta)
        elif count and block.last_piece.get("type") != "signature_delta":
            yield Breach("signature_delta last", "thinking follows it", event=block.last_delta)
