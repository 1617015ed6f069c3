"""The order of events and the indices of blocks. `protocol/grammar.py` has the table."""

from collections.abc import Set

from conformance.protocol.documents import as_text, quote
from conformance.protocol.grammar import Phase, Slip
from conformance.protocol.reply import Reply
from conformance.rules.evidence import Has
from conformance.rules.rule import ERROR, WARNING, Breach, Breaches, Level, rule
from conformance.rules.sources import SDK_TYPES, STREAMING, Source, observed


def forbid(
    slip: Slip,
    id: str,
    requirement: str,
    expected: str,
    level: Level = ERROR,
    source: Source = STREAMING,
    needs: Set[Has] = frozenset(),
    hides: tuple[str, ...] = (),
) -> None:
    @rule(id, level, requirement, source, {Has.STREAM, *needs}, hides)
    def _(reply: Reply) -> list[Breach]:
        assert reply.stream
        if not reply.stream.slips:
            return []
        return [Breach(expected, actual, event=event) for event, actual in reply.stream.slips.get(slip, ())]


_BLOCK_RULES = ("stream.block-index", "stream.block-closed", "stream.block-open", "stream.blocks-in-turn")
_REPEATED_CONTENT = ("tool.id-unique", "tool.input-json", "tool.single-call")

forbid(
    Slip.NO_START,
    "stream.starts",
    "Apart from pings, a stream opens with message_start.",
    expected="message_start",
    hides=("usage.input-counted",),
)
forbid(
    Slip.SECOND_START,
    "stream.one-start",
    "A stream has one message_start.",
    expected="no second message_start",
    hides=_BLOCK_RULES + _REPEATED_CONTENT,
)
forbid(
    Slip.WRONG_INDEX,
    "stream.block-index",
    "Blocks are started once each, with the indices 0, 1, 2 and so on.",
    expected="the block's position in the content",
    hides=("stream.block-open", "stream.blocks-in-turn"),
)
forbid(
    Slip.BLOCK_NOT_STARTED,
    "stream.block-started",
    "A block's deltas and its stop follow its content_block_start.",
    expected="a content_block_start with this index first",
    hides=_BLOCK_RULES,
)
forbid(
    Slip.BLOCK_ALREADY_STOPPED,
    "stream.block-open",
    "A block gets no event after its content_block_stop.",
    expected="nothing more for a stopped block",
)
forbid(
    Slip.BLOCK_NOT_STOPPED,
    "stream.block-closed",
    "Each block is ended by a content_block_stop.",
    expected="a content_block_stop for this block",
)
forbid(
    Slip.BLOCKS_OVERLAP,
    "stream.blocks-in-turn",
    "A block is stopped before the next one starts.",
    expected="no open block when this one starts",
    level=WARNING,
    source=observed(STREAMING),
    needs={Has.SEVERAL_BLOCKS},
)
forbid(
    Slip.DELTA_MISFIT,
    "stream.delta-fits",
    "A delta's type suits the block that it extends.",
    expected="a delta of the block's own kind",
    source=SDK_TYPES,
)
forbid(
    Slip.NO_MESSAGE_DELTA,
    "stream.message-delta",
    "A message_delta gives the stop reason and the usage before message_stop.",
    expected="message_delta",
)
forbid(
    Slip.BLOCK_AFTER_MESSAGE_DELTA,
    "stream.blocks-first",
    "All block events come before message_delta.",
    expected="message_stop, or another message_delta",
)
forbid(
    Slip.AFTER_STOP,
    "stream.ends-at-stop",
    "message_stop is the last event.",
    expected="the end of the stream",
    hides=_BLOCK_RULES + _REPEATED_CONTENT,
)


@rule(
    "stream.complete",
    ERROR,
    "A stream ends with message_stop, or with an error event.",
    STREAMING,
    {Has.STREAM},
    hides=("sse.no-done-marker", "sse.terminated", "sse.fields", "http.utf8"),
)
def _(reply: Reply) -> Breaches:
    assert reply.stream
    if reply.stream.phase in (Phase.DONE, Phase.FAILED) or not reply.was_read_to_the_end:
        return
    last = reply.stream.events[-1] if reply.stream.events else None
    if last is None:
        actual = "no event at all"
    elif last.is_done_marker:
        actual = "OpenAI's [DONE] instead"
    else:
        actual = f"it ends {'inside' if last.unreadable else 'after'} {last.type or 'this event'}"
    yield Breach("message_stop or an error event", actual, event=last)


@rule(
    "stream.opens-empty",
    WARNING,
    "A streamed message and its text blocks open empty, and deltas fill them.",
    observed(STREAMING),
    {Has.STREAM, Has.MESSAGE},
)
def _(reply: Reply) -> Breaches:
    stream = reply.stream
    assert stream
    for key in ("content", "stop_reason") if stream.deltas else ():
        if value := stream.opening.get(key):
            yield Breach(f"no {key} yet", quote(value), f"/message/{key}", stream.start)
    for block in stream.blocks:
        for key in ("text", "thinking"):
            if value := as_text(block.opening.get(key)):
                yield Breach('""', quote(value), f"/content_block/{key}", block.start)
