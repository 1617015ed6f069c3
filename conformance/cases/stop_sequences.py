"""`stop_sequences`: each ends the reply where it should, and the reply says which."""

from conformance.cases.bodies import ask, repeat
from conformance.cases.case import EVERY_PROFILE, SDK, case
from conformance.cases.probe import Inconclusive, Probe, persists
from conformance.cases.witnesses.dictation import INTACT, expect_true_stop
from conformance.cases.witnesses.parity import text_of
from conformance.protocol.documents import Object, quote
from conformance.protocol.reply import Reply
from conformance.rules.rule import ERROR, expectation
from conformance.rules.sources import MESSAGES

SEQUENCE_REPORTED = expectation(
    "stop.sequence-reported",
    ERROR,
    "A reply that a stop sequence ends says so, and names the one that matched.",
    MESSAGES,
)


def expect_stop(probe: Probe, before: str, stop: str, stops: list[str]) -> None:
    """Dictate a text that runs through one of the stop sequences."""
    unstopped = ask(repeat(f"{before}{stop} and then the rest"))
    body = unstopped | {"stop_sequences": stops}
    reply = probe.send(body, dictated=text_of)
    if probe.record.blames(reply, "stop.sequence-"):
        return None
    said, matched = reply.text.strip(), (reply.message or {}).get("stop_sequence")
    reached_it = said.endswith(before.strip())
    if reached_it and not expect_true_stop(probe, reply, body):
        return None
    if reply.stop_reason != "stop_sequence":
        return _expect_no_silent_stop(probe, unstopped, stop, stops)
    if not said:
        raise Inconclusive("the reply stopped before its text began")
    is_named = not reached_it or matched == stop
    probe.expect(SEQUENCE_REPORTED, reply, is_named, quote(stop), quote(matched), "/stop_sequence")
    is_cut_elsewhere = not reached_it and (before + stop).startswith(said)
    if is_cut_elsewhere and persists(
        lambda: before + stop in probe.send(unstopped).text, lambda: probe.send(body).text == reply.text
    ):
        probe.fail(
            INTACT, reply, f"all that precedes the stop sequence: {quote(before)}", quote(reply.text), "/content"
        )
    return None


def _expect_no_silent_stop(probe: Probe, unstopped: Object, stop: str, stops: list[str]) -> None:
    seen = probe.send(unstopped).text
    if stop not in seen:
        # The model will not take dictation, but it cannot avoid common letters.
        stop = max("etaoin", key=seen.find)
        stops = [stop]
    body = unstopped | {"stop_sequences": stops}
    reply = probe.send(body)

    def stops_in_silence(reply: Reply) -> bool:
        return reply.stop_reason == "end_turn" and stop not in reply.text

    if probe.record.blames(reply, "stop.sequence-"):
        return
    if reply.stop_reason == "stop_sequence":
        probe.passed(SEQUENCE_REPORTED)
    elif stops_in_silence(reply) and persists(
        lambda: stop in probe.send(unstopped).text, lambda: stops_in_silence(probe.send(body))
    ):
        actual = f'"end_turn" after {quote(reply.text)}; without the stop sequence the text goes on'
        probe.fail(SEQUENCE_REPORTED, reply, f'"stop_sequence", naming {quote(stop)}', actual, "/stop_reason")
    else:
        raise Inconclusive("the reply never reached a stop sequence")


@case("stop-sequences.one", "A stop sequence ends the reply", EVERY_PROFILE)
def _(probe: Probe) -> None:
    expect_stop(probe, "one two three ", "HALT", ["HALT"])


@case("stop-sequences.several", "Each of several stop sequences works", SDK)
def _(probe: Probe) -> None:
    stops = ["HALT", "\nCEASE", "ENOUGH"]
    for stop in stops:
        if SEQUENCE_REPORTED.id not in probe.record.broken_in(probe.mode):
            expect_stop(probe, "one two three ", stop, stops)


@case("stop-sequences.long-list", "The last of six stop sequences, which spans several fragments", SDK, optional=True)
def _(probe: Probe) -> None:
    stop = "at the 终点 line"
    expect_stop(probe, "the runners halt ", stop, ["HALT1", "HALT2", "HALT3", "HALT4", "HALT5", stop])
