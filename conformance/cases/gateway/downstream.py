"""Toward the client: the message is exactly what the backend said, however the backend chunked it."""

from itertools import groupby

from conformance.cases.bodies import HELLO, TIME, WEATHER, ask, filler, text, tool
from conformance.cases.case import BOTH, STREAMED, Mode, case
from conformance.cases.delivery import delta_times
from conformance.cases.probe import Inconclusive, Probe
from conformance.cases.thinking import ENABLED
from conformance.cases.witnesses.dictation import NOTE
from conformance.cases.witnesses.parity import differences
from conformance.protocol.documents import Json, Object, as_text, quote
from conformance.protocol.exchange import Ending
from conformance.protocol.reply import Reply
from conformance.reference.backend.script import Chunking, Script
from conformance.reference.generation import CutInput
from conformance.rules.rule import ERROR, WARNING, expectation
from conformance.rules.sources import CACHING, CLAUDE_CODE, MESSAGES, STOP_REASONS, observed

CONTENT = expectation(
    "downstream.content",
    ERROR,
    "The client receives exactly the content that the backend sent.",
    MESSAGES,
    hides=("tool.input-valid", "text.whole-characters", "thinking.on", "usage.output-delivered"),
)
STOP_REASON = expectation(
    "downstream.stop-reason",
    ERROR,
    "The stop reason means what the backend's did.",
    STOP_REASONS,
    hides=("stop.cap-matches", "stop.tool-use"),
)
USAGE = expectation(
    "downstream.usage",
    ERROR,
    "The counts are the backend's, with cached tokens counted once.",
    CACHING,
    hides=("usage.input-counted", "usage.output-counted", "downstream.cached"),
)
CACHE_SHOWN = expectation(
    "downstream.cached", WARNING, "Tokens that the backend read from its cache are reported so.", CACHING
)
UNBUFFERED = expectation("downstream.unbuffered", ERROR, "Text is passed on as the backend sends it.", CLAUDE_CODE)
CALL_PROGRESS = expectation(
    "downstream.call-progress",
    WARNING,
    "While the backend composes a call, the client receives fragments or pings.",
    observed(CLAUDE_CODE),
)
CANCELLED = expectation(
    "downstream.cancels", WARNING, "When the client hangs up, the backend's request is ended.", observed(MESSAGES)
)

TOOLS = [WEATHER, TIME, NOTE, tool("ring_bell", "Ring the bell.")]
TEXT = text(' 你好, "world" 🌏\n\n  data: [DONE] and  two spaces ')
PREAMBLE = text("Let me check.")
PAUSE = 1.0


def call(name: str, **arguments: Json) -> Object:
    return {"type": "tool_use", "name": name, "input": arguments}


TWO_CALLS = [call("get_weather", city="杭州 West Lake"), call("get_time", city='Tokyo "Bay" Area')]


def meaning(blocks: list[Object]) -> list[Object]:
    """Without ids, signatures and the boundaries between texts, which a gateway may choose."""
    merged: list[Object] = []
    for kind, run in groupby(
        [b for b in blocks if b.get("type") != "text" or b.get("text")], lambda block: block.get("type")
    ):
        if kind in ("text", "thinking"):
            merged.append({kind: "".join(as_text(block.get(kind)) for block in run)})
        else:
            merged += [{"name": block.get("name"), "input": block.get("input")} for block in run]
    return merged


def expect_message(probe: Probe, script: Script, **fields: Json) -> Reply:
    reply = probe.send(ask(HELLO, tools=TOOLS, **fields), script=script)
    said, got = meaning(script.content), meaning(reply.blocks)
    if isinstance(script.content[-1].get("input"), CutInput):  # what is left of a cut call is the gateway's choice
        said, got = said[:-1], got[: len(said) - 1]
    if not probe.record.blames(reply, "tool.input-json"):
        pointer, sent, received = (differences(said, got) or [("", "", "")])[0]
        probe.expect(CONTENT, reply, said == got, f"{sent} at {pointer}, as the backend sent it", received, "/content")
    probe.expect(
        STOP_REASON,
        reply,
        reply.stop_reason == script.stop_reason,
        quote(script.stop_reason),
        quote(reply.stop_reason),
        "/stop_reason",
    )
    return reply


def relays(name: str, title: str, script: Script, modes: tuple[Mode, ...] = STREAMED, **fields: Json) -> None:
    declare = case(f"downstream.{name}", title, optional="thinking" in fields, modes=modes, backend="any")
    declare(lambda probe: expect_message(probe, script, **fields))


def calling(content: list[Object], chunking: Chunking = Chunking.WORDS) -> Script:
    return Script(content, "tool_use", chunking)


relays("text", "Text, a word at a time", Script([TEXT]), BOTH)
relays("characters", "A character at a time", calling([TEXT, *TWO_CALLS], Chunking.CHARACTERS))
relays("one-chunk", "All the text in one chunk", Script([TEXT], chunking=Chunking.ONE_CHUNK))
relays("split-bytes", "Writes that split characters and lines", calling([TEXT, TWO_CALLS[0]], Chunking.SPLIT_BYTES))
relays("empty-chunks", "Empty and role-only chunks, and comments", calling([TEXT, TWO_CALLS[0]], Chunking.EMPTY_CHUNKS))
relays("crlf", "CRLF line ends", Script([TEXT], chunking=Chunking.CRLF))
relays(
    "finish-with-text",
    "The last text and the finish reason in one chunk",
    Script([TEXT], chunking=Chunking.FINISH_WITH_CONTENT),
)
relays(
    "finish-with-call",
    "The last arguments and the finish reason in one chunk",
    calling(TWO_CALLS[:1], Chunking.FINISH_WITH_CONTENT),
)
relays("text-with-call", "Text and a call in one chunk", calling([PREAMBLE, TWO_CALLS[0]], Chunking.ONE_CHUNK))
relays("calls-together", "Parallel calls in one chunk", calling(TWO_CALLS, Chunking.ONE_CHUNK))
relays("calls-in-turn", "Parallel calls, one after the other", calling([PREAMBLE, *TWO_CALLS]), BOTH)
relays("calls-alternating", "Parallel calls whose fragments alternate", calling(TWO_CALLS, Chunking.ALTERNATING))
relays("no-arguments", "A call with no arguments", calling([call("ring_bell")]), BOTH)
relays(
    "reasoning",
    "Reasoning, then text, then calls",
    calling([{"type": "thinking", "thinking": "The user wants two things."}, PREAMBLE, *TWO_CALLS]),
    BOTH,
    **ENABLED,
)
relays("length", "The finish reason for the token cap", Script([PREAMBLE], "max_tokens"), BOTH, max_tokens=64)
relays("filtered", "The finish reason for a content filter", Script([PREAMBLE], "refusal"), BOTH)
relays(
    "cut-call",
    "A call cut by the token cap",
    Script([PREAMBLE, call("get_weather") | {"input": CutInput('{"city": "Par')}], "max_tokens"),
    BOTH,
    max_tokens=64,
)


@case("downstream.usage", "Usage in a last chunk of its own, with cached tokens", backend="any")
def _(probe: Probe) -> None:
    script = Script([PREAMBLE], input_tokens=234, cached_tokens=1000, output_tokens=56)
    reply = expect_message(probe, script)
    counts = reply.input_tokens, reply.output_tokens
    probe.expect(
        USAGE,
        reply,
        counts == (1234, 56),
        "1234 in all, and 56 out",
        f"{counts[0]} in all, and {counts[1]} out",
        "/usage",
    )
    cached = reply.usage.get("cache_read_input_tokens")
    probe.expect(CACHE_SHOWN, reply, cached == 1000, "cache_read_input_tokens: 1000", quote(cached), "/usage")


@case("downstream.paced-text", "Text from a backend that pauses", modes=STREAMED, backend="any")
def _(probe: Probe) -> None:
    reply = expect_message(probe, Script([text(filler(60))], output_tokens=70, pause=PAUSE))
    if times := delta_times(reply, "text"):
        spread = times[-1][0] - times[0][0]
        actual = f"all of it within {spread * 1000:.0f} ms, though the backend paused for {PAUSE:g} s halfway"
        probe.expect(UNBUFFERED, reply, spread > PAUSE / 4, "the first half before the pause ends", actual)


@case("downstream.paced-call", "A call from a backend that pauses", modes=STREAMED, backend="any")
def _(probe: Probe) -> None:
    reply = expect_message(
        probe, Script([call("save_note", note=filler(60))], "tool_use", output_tokens=80, pause=PAUSE)
    )
    end = reply.response.arrivals[-1][0]
    early = [at for at, _ in delta_times(reply, "partial_json") if at < end - PAUSE / 4]
    pinged = [at for at, _ in reply.response.arrivals if end - PAUSE * 3 / 4 < at < end - PAUSE / 4]
    probe.expect(
        CALL_PROGRESS, reply, early or pinged, "fragments or pings before the call is finished", "nothing until its end"
    )


@case("downstream.hang-up", "A client that hangs up in mid-stream", modes=STREAMED, backend="any")
def _(probe: Probe) -> None:
    reply = probe.once(probe.request(ask(HELLO)), Script([text(filler(30))], pace=0.1, client_leaves=True))
    if reply.response.ending is not Ending.HUNG_UP or not reply.exchange.backend or reply.stop_reason:
        raise Inconclusive("no text arrived while the backend was still writing")
    was_ended = reply.exchange.backend[-1].response.ending is Ending.HUNG_UP
    probe.expect(CANCELLED, reply, was_ended, "the backend's connection closed", "it was read to its end, 3 s later")
