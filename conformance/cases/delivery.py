"""A stream arrives as it is generated, not all at once."""

from bisect import bisect_left

from conformance.cases.bodies import ask, filler, repeat
from conformance.cases.case import SDK, STREAMED, case
from conformance.cases.probe import Inconclusive, Probe
from conformance.cases.witnesses.dictation import NOTE, call_for
from conformance.protocol.documents import Object, as_object
from conformance.protocol.reply import Reply
from conformance.rules.rule import WARNING, expectation
from conformance.rules.sources import CLAUDE_CODE

INCREMENTAL = expectation(
    "stream.incremental", WARNING, "A long, slow reply is passed on as it is generated.", CLAUDE_CODE
)

LONG_ENOUGH = 300  # characters
SLOW_ENOUGH = 0.5  # seconds before the first delta
FASTEST_MODEL = 20_000  # characters a second
TRIES = 3


def delta_times(reply: Reply, key: str) -> list[tuple[float, int]]:
    """When each delta that carries this key arrived, and how many characters it brought."""
    arrivals = reply.response.arrivals
    times = []
    for event in reply.stream.events if reply.stream and arrivals else ():
        piece = as_object(as_object(event.data).get("delta")).get(key)
        if piece and type(piece) is str:
            read = bisect_left(arrivals, event.frame.end, key=lambda arrival: arrival[1])
            times.append((arrivals[min(read, len(arrivals) - 1)][0], len(piece)))
    return times


def expect_incremental(probe: Probe, body: Object, key: str) -> None:
    for _ in range(TRIES):
        reply = probe.send(body)
        times = delta_times(reply, key)
        length = sum(size for _, size in times)
        if length < LONG_ENOUGH:
            raise Inconclusive("the reply was too short to tell")
        first, last = times[0][0], times[-1][0]
        if first < SLOW_ENOUGH or last - first > length / FASTEST_MODEL:
            return probe.passed(INCREMENTAL)
    actual = f"nothing for {first:.1f} s, then {length} characters within {(last - first) * 1000:.0f} ms"
    return probe.fail(INCREMENTAL, reply, "deltas spread over the time of generation", actual, excerpt="")


@case("delivery.text", "Text is not buffered", modes=STREAMED)
def _(probe: Probe) -> None:
    expect_incremental(probe, ask(repeat(filler(120))), "text")


@case(
    "delivery.eager-input",
    "With `eager_input_streaming`, tool input is not buffered",
    SDK,
    optional=True,
    modes=STREAMED,
)
def _(probe: Probe) -> None:
    body = ask(call_for("save_note", {"note": filler(120)}), tools=[NOTE | {"eager_input_streaming": True}])
    expect_incremental(probe, body, "partial_json")
