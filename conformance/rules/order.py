"""The order of events and the indices of blocks. `protocol/grammar.py` has the table."""

from collections.abc import Set
from itertools import pairwise

from conformance.protocol.documents import as_list, as_text, quote
from conformance.protocol.grammar import Phase, Slip
from conformance.protocol.reply import Reply
from conformance.rules.evidence import Has
from conformance.rules.rule import ERROR, WARNING, Breach, Breaches, Level, rule
from conformance.rules.sources import SDK_TYPES, STREAMING, Source, observed


def _has_slips(reply: Reply) -> object:
    return reply.stream and reply.stream.slips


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
    @rule(id, level, requirement, source, {Has.STREAM, *needs}, hides, _has_slips)
    def _(reply: Reply) -> list[Breach]:
        assert reply.stream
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
    hides=("stream.opens-empty",),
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
    hides=("sse.no-done-marker", "sse.terminated", "sse.fields", "sse.has-data", "http.utf8"),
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
    elif not last.frame.data and last.type:
        actual = f"it ends with a {last.type} that has no data"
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
    # With programmatic tool calls, message_start can be the whole message.
    if stream.deltas or not reply.used_server_tools:
        if content := as_list(stream.opening.get("content")):
            yield Breach("no content yet", quote(content), "/message/content", stream.start)
        elif type(reason := stream.opening.get("stop_reason")) is str:
            yield Breach("a null stop_reason", quote(reason), "/message/stop_reason", stream.start)
    for block in stream.blocks:
        for key in ("text", "thinking"):
            if value := as_text(block.opening.get(key)):
                yield Breach('""', quote(value), f"/content_block/{key}", block.start)


def _repetition(pieces: list[str]) -> str | None:
    """How the pieces repeat themselves, if they do so too regularly for it to be the model's doing."""
    if len(pieces) < 3:
        return None
    if pieces[1].startswith(pieces[0]) and all(
        later.startswith(earlier) and later != earlier for earlier, later in pairwise(pieces)
    ):
        return "each delta holds all the text so far"
    if pieces[0] == pieces[1] and pieces[::2] == pieces[1::2] and len(set(pieces)) > 2:
        return "each delta is sent twice"
    if pieces[-1].startswith(pieces[0]) and pieces[-1] == "".join(pieces[:-1]):
        return "the last delta repeats the whole text"
    return None


@rule("stream.deltas-new", WARNING, "Each delta holds only new text.", observed(STREAMING), {Has.STREAM, Has.MESSAGE})
def _(reply: Reply) -> Breaches:
    assert reply.stream
    for block in reply.stream.blocks:
        pieces = block.pieces.get("text_delta") or block.pieces.get("thinking_delta") or []
        # Text of a few different characters, such as a rule of dashes, repeats itself by nature.
        if how := _repetition([piece for piece in pieces if piece and type(piece) is str]):
            if len(set(block.joined("text_delta") or block.joined("thinking_delta"))) > 4:
                yield Breach("text that was not sent before", how, event=block.last_delta)
