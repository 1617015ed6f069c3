"""A stream's events are lost, doubled, misnumbered or out of order."""

from collections.abc import Callable

from conformance.reference.faults.fault import deltas, drop, event, fault, of_type, openings, without
from conformance.reference.service import Job, Stage

EVENTS = Stage.EVENTS


def omits(name: str, kind: str, *trips: str) -> None:
    fault(name, f"Sends no {kind}", EVENTS, *trips)(lambda job: drop(job, of_type(job.events, kind)))


omits("message-start-missing", "message_start", "stream.starts")
omits("block-start-missing", "content_block_start", "stream.block-started")
omits("block-stop-missing", "content_block_stop", "stream.block-closed")
omits("message-delta-missing", "message_delta", "stream.message-delta")
omits("message-stop-missing", "message_stop", "stream.complete")


def doubles(name: str, kind: str, *trips: str) -> None:
    @fault(name, f"Sends each {kind} twice", EVENTS, *trips)
    def _(job: Job) -> None:
        job.events = [each for each in job.events for _ in range(2 if each["type"] == kind else 1)]


doubles("message-start-twice", "message_start", "stream.one-start")
doubles("block-stop-twice", "content_block_stop", "stream.block-open")
doubles("message-stop-twice", "message_stop", "stream.ends-at-stop")


def renumbers(name: str, description: str, change: Callable[[int], int]) -> None:
    @fault(name, description, EVENTS, "stream.block-index")
    def _(job: Job) -> None:
        for each in job.events:
            if "index" in each:
                each["index"] = change(each["index"])


renumbers("index-from-one", "Numbers blocks from 1", lambda index: index + 1)
renumbers("index-gap", "Numbers blocks 0, 2, 4", lambda index: index * 2)
renumbers("index-reused", "Numbers every block 0", lambda _: 0)


@fault("stream-cut", "Ends a stream cleanly in the middle of a block", EVENTS, "stream.complete")
def _(job: Job) -> None:
    if job.message["content"]:
        del job.events[-4:]


@fault("index-missing", "Leaves the index out of deltas", EVENTS, "event.shape")
def _(job: Job) -> None:
    for each in of_type(job.events, "content_block_delta"):
        del each["index"]


@fault("blocks-overlap", "Stops all blocks only at the end", EVENTS, "stream.blocks-in-turn")
def _(job: Job) -> None:
    stops, rest = of_type(job.events, "content_block_stop"), without(job.events, "content_block_stop")
    job.events = rest[:-2] + stops + rest[-2:]


@fault("message-delta-early", "Sends message_delta before the last block's stop", EVENTS, "stream.blocks-first")
def _(job: Job) -> None:
    job.events.insert(-2, job.events.pop(-2))


@fault("stop-reason-erased", "Ends with a message_delta whose reason is null", EVENTS, "stop.reason-given")
def _(job: Job) -> None:
    job.events.insert(-1, event(job, "message_delta") | {"delta": {"stop_reason": None, "stop_sequence": None}})


@fault("first-delta-dropped", "Loses the first text delta", EVENTS, "parity.content", "output.follows-schema")
def _(job: Job) -> None:
    drop(job, deltas(job, "text_delta")[:1])


@fault("blank-deltas-dropped", "Loses the text deltas that are only white space", EVENTS, "parity.content")
def _(job: Job) -> None:
    drop(job, [each for each in deltas(job, "text_delta") if each["delta"]["text"].isspace()])


@fault("first-text-at-start", "Puts a block's first text in its start event", EVENTS, "stream.opens-empty")
def _(job: Job) -> None:
    for opening, first in zip(openings(job, "text")[:1], deltas(job, "text_delta"), strict=False):
        opening["text"] = first["delta"]["text"]
        drop(job, [first])


@fault("text-null-at-start", "Opens a text block with `text: null`", EVENTS, "block.text")
def _(job: Job) -> None:
    for opening in openings(job, "text"):
        opening["text"] = None


@fault("thinking-null-at-start", "Opens a thinking block with `thinking: null`", EVENTS, "block.thinking")
def _(job: Job) -> None:
    for opening in openings(job, "thinking"):
        opening["thinking"] = None


@fault("thinking-as-text-deltas", "Fills a thinking block with text deltas", EVENTS, "stream.delta-fits")
def _(job: Job) -> None:
    for each in deltas(job, "thinking_delta"):
        each["delta"] = {"type": "text_delta", "text": each["delta"]["thinking"]}


@fault("signature-first", "Sends the signature before the last of the thinking", EVENTS, "thinking.signature-last")
def _(job: Job) -> None:
    for signature, thought in zip(deltas(job, "signature_delta"), deltas(job, "thinking_delta")[-1:], strict=False):
        signature["delta"], thought["delta"] = thought["delta"], signature["delta"]


@fault("event-added", "Adds an event of its own, which is legal", EVENTS, "drift.type")
def _(job: Job) -> None:
    job.events.insert(1, {"type": "routing_note"})


@fault("cut-text-unflushed", "Loses the last delta of a reply that `max_tokens` cuts", EVENTS, "parity.content")
def _(job: Job) -> None:
    if job.message["stop_reason"] == "max_tokens":
        drop(job, deltas(job, "text_delta")[1:][-1:])
