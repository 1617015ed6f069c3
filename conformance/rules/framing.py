"""Server-sent event framing."""

from conformance.protocol.documents import quote
from conformance.protocol.events import Event
from conformance.protocol.grammar import Phase
from conformance.protocol.reply import Reply
from conformance.rules.evidence import Has
from conformance.rules.rule import ERROR, WARNING, Breach, Breaches, rule
from conformance.rules.sources import SSE, STREAMING, VERSIONING


def _odd_events(reply: Reply) -> list[Event]:
    return reply.odd_events


@rule(
    "sse.event-name",
    ERROR,
    "Each event has an `event:` line that equals its data's `type`.",
    STREAMING,
    {Has.STREAM},
    hides=("sse.has-data",),
    cue=_odd_events,
)
def _(reply: Reply) -> Breaches:
    for event in reply.odd_events:
        if (name := event.frame.name) != event.type and event.data is not None and event.type:
            actual = f"`event: {name}`" if name else "no `event:` line"
            yield Breach("an `event:` line with the data's type", f"{actual} for {event.type}", event=event)


@rule(
    "sse.data-json",
    ERROR,
    "Each event's data is one JSON object.",
    STREAMING,
    {Has.STREAM},
    hides=(
        "stream.starts",
        "stream.block-started",
        "stream.block-closed",
        "stream.message-delta",
        "stream.complete",
        "tool.input-json",
    ),
    cue=_odd_events,
)
def _(reply: Reply) -> Breaches:
    for event in reply.odd_events:
        # Clients skip a bare [DONE], but parse one that has a name. A cut last frame is stream.complete's.
        if not event.unreadable or (event.is_done_marker and not event.frame.name):
            continue
        if event.frame.renamed:
            yield Breach("a blank line after each event", "several events run together", event=event)
        elif event.frame.terminated or event.is_done_marker or (reply.stream and reply.stream.phase is Phase.DONE):
            yield Breach(
                "a JSON object", "[DONE] as a named event" if event.is_done_marker else event.unreadable, event=event
            )


@rule("sse.has-data", WARNING, "Each event has a `data:` line.", SSE, {Has.STREAM}, cue=_odd_events)
def _(reply: Reply) -> Breaches:
    for event in reply.odd_events:
        if not event.frame.data and event.frame.terminated and not event.frame.stray:
            yield Breach("a `data:` line with JSON", "a frame with no data", event=event)


@rule("sse.fields", WARNING, "Each line is an SSE field or a comment.", SSE, {Has.STREAM}, cue=_odd_events)
def _(reply: Reply) -> Breaches:
    for event in reply.odd_events:
        may_be_cut = not (event.frame.terminated or reply.was_read_to_the_end)
        if (stray := event.frame.stray) and not (event.unreadable or may_be_cut):
            yield Breach("`event:`, `data:` or a comment", quote(stray.decode()), event=event)


@rule("sse.no-done-marker", WARNING, "A stream has no `data: [DONE]`.", VERSIONING, {Has.STREAM}, cue=_odd_events)
def _(reply: Reply) -> Breaches:
    for event in reply.odd_events:
        if event.unreadable and event.is_done_marker and not event.frame.name:
            yield Breach("nothing after message_stop", "OpenAI's end marker", event=event)


@rule(
    "sse.terminated", ERROR, "The last event ends with a blank line.", SSE, {Has.STREAM, Has.FAITHFUL}, cue=_odd_events
)
def _(reply: Reply) -> Breaches:
    for event in reply.odd_events[-1:]:
        if event.data is not None and not event.frame.terminated and reply.was_read_to_the_end:
            yield Breach("a blank line", "the body ends first, so a standard parser drops the event", event=event)
