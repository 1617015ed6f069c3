"""`max_tokens`, `stop_sequences` and sampling values."""

from collections.abc import Callable

from conformance.cases.bodies import HELLO, ONE_CITY, WEATHER, ask, filler, repeat
from conformance.cases.case import CORE, EVERY_PROFILE, PLAIN, SDK, case
from conformance.cases.probe import VERSIONS, Inconclusive, Probe, persists
from conformance.cases.witnesses.dictation import INTACT, get_calls
from conformance.cases.witnesses.parity import text_of
from conformance.protocol.documents import Object, quote
from conformance.protocol.reply import Reply
from conformance.rules.rule import ERROR, expectation
from conformance.rules.sources import MESSAGES, STOP_REASONS

CAP_REPORTED = expectation(
    "stop.cap-reported",
    ERROR,
    "A reply that `max_tokens` cuts stops with max_tokens.",
    STOP_REASONS,
    hides=("stop.cap-matches", "stop.tool-use", "tool.input-json"),
)
SEQUENCE_REPORTED = expectation(
    "stop.sequence-reported",
    ERROR,
    "A reply that a stop sequence ends says so, and names the one that matched.",
    MESSAGES,
)


def expect_cut(probe: Probe, capped: Callable[[int], Object], cap: int) -> Reply:
    def cut_in_silence(reply: Reply, cap: int) -> bool:
        return reply.output_tokens == cap and reply.stop_reason in ("end_turn", "tool_use")

    reply = probe.send(capped(cap))
    if reply.stop_reason == "max_tokens":
        probe.passed(CAP_REPORTED)
    # A reply may end by itself at one cap, but not at three.
    elif cut_in_silence(reply, cap) and all(cut_in_silence(probe.send(capped(n)), n) for n in (cap - 1, cap - 2)):
        probe.fail(
            CAP_REPORTED,
            reply,
            '"max_tokens"',
            f"{quote(reply.stop_reason)}, cut at each of three caps",
            "/stop_reason",
        )
    else:
        raise Inconclusive("the reply ended before the cap")
    return reply


@case("max-tokens.reached", "A reply is cut at `max_tokens`", EVERY_PROFILE)
def _(probe: Probe) -> None:
    expect_cut(probe, lambda cap: ask(repeat(filler(60)), max_tokens=cap), 6)


@case("max-tokens.one", "`max_tokens: 1`, which may fall inside a character")
def _(probe: Probe) -> None:
    probe.send(ask(repeat("你好，世界！杭州今天天气晴"), max_tokens=1))


@case("max-tokens.zero", "`max_tokens: 0`, which only warms the cache", SDK, optional=True, modes=PLAIN)
def _(probe: Probe) -> None:
    reply = probe.send(ask(HELLO, max_tokens=0))
    actual = f"{quote(reply.stop_reason)} after {quote(reply.text)}"
    probe.expect(
        CAP_REPORTED,
        reply,
        reply.stop_reason == "max_tokens" and not reply.text,
        'no content, and "max_tokens"',
        actual,
        "/stop_reason",
    )


@case("max-tokens.in-call", "A tool call is cut at `max_tokens`")
def _(probe: Probe) -> None:
    whole = get_calls(probe, ask(ONE_CITY, tools=[WEATHER]))
    # About nine tokens close a call, so this cap falls among its arguments.
    cap = max(4, min(whole.output_tokens or 24, 1000) - 9)
    expect_cut(probe, lambda cap: ask(ONE_CITY, tools=[WEATHER], max_tokens=cap), cap)


def expect_stop(probe: Probe, before: str, stop: str, stops: list[str]) -> None:
    """Dictate a text that runs through one of the stop sequences."""
    unstopped = ask(repeat(f"{before}{stop} and then the rest"))
    body = unstopped | {"stop_sequences": stops}
    reply = probe.send(body, dictated=text_of)
    if probe.record.blames(reply, "stop.sequence-"):
        return None
    if reply.stop_reason != "stop_sequence":
        return _expect_no_silent_stop(probe, unstopped, stop, stops)
    said, matched = reply.text.strip(), (reply.message or {}).get("stop_sequence")
    if not said:
        raise Inconclusive("the reply stopped before its text began")
    probe.expect(
        SEQUENCE_REPORTED,
        reply,
        said != before.strip() or matched == stop,
        quote(stop),
        quote(matched),
        "/stop_sequence",
    )
    is_cut_elsewhere = said != before.strip() and (before + stop).startswith(said)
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
    stops = ["HALT", "CEASE", "ENOUGH"]
    for stop in stops:
        if SEQUENCE_REPORTED.id not in probe.record.broken_in(probe.mode):
            expect_stop(probe, "one two three ", stop, stops)


@case("stop-sequences.long-list", "The last of six stop sequences, which spans several fragments", SDK, optional=True)
def _(probe: Probe) -> None:
    stop = "at the 终点 line"
    expect_stop(probe, "the runners halt ", stop, ["HALT1", "HALT2", "HALT3", "HALT4", "HALT5", stop])


@case("sampling.temperature", "`temperature`", CORE, optional=True)
def _(probe: Probe) -> None:
    probe.send(ask(HELLO, temperature=0.2), headers={"anthropic-version": VERSIONS[0]})


@case("sampling.top-p", "`top_p`", CORE, optional=True)
def _(probe: Probe) -> None:
    probe.send(ask(HELLO, top_p=0.9), headers={"anthropic-version": VERSIONS[0]})
