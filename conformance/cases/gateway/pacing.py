"""A backend that takes its time: its stream is passed on as it comes, and ends when the client leaves."""

from dataclasses import replace

from conformance.cases.bodies import HELLO, ask, filler, text
from conformance.cases.case import STREAMED, case
from conformance.cases.delivery import delta_times
from conformance.cases.gateway.downstream import expect_message
from conformance.cases.gateway.received import last_call
from conformance.cases.gateway.samples import call
from conformance.cases.probe import Inconclusive, Probe
from conformance.cases.witnesses.dictation import NOTE
from conformance.protocol.documents import Json
from conformance.protocol.exchange import Ending
from conformance.protocol.reply import Reply
from conformance.reference.backend.script import Script
from conformance.rules.rule import ERROR, WARNING, Rule, expectation
from conformance.rules.sources import CLAUDE_CODE, MESSAGES, observed

STREAMS = expectation(
    "upstream.streams", WARNING, "When the client asks for a stream, so does the gateway.", CLAUDE_CODE
)
UNBUFFERED = expectation("downstream.unbuffered", ERROR, "Text is passed on as the backend sends it.", CLAUDE_CODE)
CALL_PROGRESS = expectation(
    "downstream.call-progress",
    WARNING,
    "With `eager_input_streaming`, arguments are passed on as the backend sends them.",
    observed(CLAUDE_CODE),
)
CANCELLED = expectation(
    "downstream.cancels", WARNING, "When the client hangs up, the backend's request is ended.", observed(MESSAGES)
)

# Seconds. A gateway that waits for the whole reply can beat none of them, and one that is only slow beats the last.
PAUSES = (0.5, 2.0, 6.0)
PACE = 0.1
WORDS = filler(42)
NO_STREAM = "the gateway does not ask its backend for a stream"


def _backend_streamed(reply: Reply) -> bool:
    found = last_call(reply)
    return found is not None and Reply(found[2]).stream is not None


def expect_progress(probe: Probe, rule: Rule, key: str, script: Script, **fields: Json) -> None:
    """The backend pauses halfway. A gateway may hold a little back, but not half of what it has by then."""
    for pause in PAUSES:
        reply = expect_message(probe, replace(script, pause=pause), **fields)
        streamed, pieces = _backend_streamed(reply), delta_times(reply, key)
        probe.expect(STREAMS, reply, streamed, "a request for a stream", "a request for the whole reply")
        if not (streamed and pieces):
            raise Inconclusive("no fragment arrived" if streamed else NO_STREAM)
        if sum(size for at, size in pieces if at < pause) >= len(WORDS) / 4:
            return probe.passed(rule)
    return probe.fail(rule, reply, "the first half while the backend pauses", f"it was held back for {pause:g} s")


@case("downstream.paced-text", "Text from a backend that pauses", modes=STREAMED, backend="any")
def _(probe: Probe) -> None:
    expect_progress(probe, UNBUFFERED, "text", Script([text(WORDS)], output_tokens=50))


@case("downstream.paced-call", "A call from a backend that pauses", optional=True, modes=STREAMED, backend="any")
def _(probe: Probe) -> None:
    script = Script([call("save_note", note=WORDS)], "tool_use", output_tokens=60)
    expect_progress(probe, CALL_PROGRESS, "partial_json", script, tools=[NOTE | {"eager_input_streaming": True}])


@case("downstream.hang-up", "A client that hangs up in mid-stream", modes=STREAMED, backend="any")
def _(probe: Probe) -> None:
    script = Script([text(WORDS)], output_tokens=50, pace=PACE, client_leaves=True)
    reply = probe.once(probe.request(ask(HELLO)), script)
    if not (found := last_call(reply)) or not _backend_streamed(reply):
        raise Inconclusive(NO_STREAM)
    was_ended = found[2].response.ending is Ending.HUNG_UP
    # Text that came late leaves the gateway too little time to notice.
    was_early = any(at < PACE * len(WORDS.split()) * 2 / 3 for at, _ in reply.response.arrivals[-1:])
    if reply.response.ending is not Ending.HUNG_UP or not (was_ended or was_early):
        raise Inconclusive("no text arrived while the backend was still writing")
    probe.expect(CANCELLED, reply, was_ended, "the backend's connection closed", "it was read to its end")
