"""`max_tokens`, sampling values and the size of a request."""

from collections.abc import Callable

from conformance.cases.bodies import HELLO, ONE_CITY, WEATHER, ask, filler, repeat
from conformance.cases.case import CLAUDE_CODE, CORE, EVERY_PROFILE, PLAIN, SDK, case
from conformance.cases.probe import VERSIONS, Inconclusive, Probe, View, status_and_complaint
from conformance.cases.witnesses.dictation import get_calls
from conformance.cases.witnesses.parity import text_of
from conformance.protocol.documents import Object, quote
from conformance.protocol.reply import Reply
from conformance.rules.rule import ERROR, WARNING, expectation
from conformance.rules.sources import ERRORS, STOP_REASONS

CAP_REPORTED = expectation(
    "stop.cap-reported",
    ERROR,
    "A reply that `max_tokens` cuts stops with max_tokens.",
    STOP_REASONS,
    hides=("stop.cap-matches", "stop.tool-use", "tool.input-json"),
)
# Only a warning, since an operator may choose a lower limit. Web frameworks set one unasked: 100 kB, 1 MB or 2 MB.
SIZE_ACCEPTED = expectation(
    "request.size-accepted",
    WARNING,
    "A request of a few megabytes, as a long session or a screenshot makes, is accepted.",
    ERRORS,
    hides=("http.body-complete",),
)
LARGE_BODY = 3_000_000


def expect_cut(probe: Probe, capped: Callable[[int], Object], cap: int, dictated: View | None = None) -> Reply:
    def cut_in_silence(reply: Reply, cap: int) -> bool:
        return reply.output_tokens == cap and reply.stop_reason in ("end_turn", "tool_use")

    reply = probe.send(capped(cap), dictated=dictated)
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
    expect_cut(probe, lambda cap: ask(repeat(filler(60)), max_tokens=cap), 6, dictated=text_of)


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


@case("max-tokens.large", "`max_tokens: 32000`, as Claude Code sends it", CLAUDE_CODE, optional=True)
def _(probe: Probe) -> None:
    probe.send(ask(repeat("Hello"), max_tokens=32000))


@case("max-tokens.in-call", "A tool call is cut at `max_tokens`")
def _(probe: Probe) -> None:
    whole = get_calls(probe, ask(ONE_CITY, tools=[WEATHER]))
    # About nine tokens close a call, so this cap falls among its arguments.
    cap = max(4, min(whole.output_tokens or 24, 1000) - 9)
    expect_cut(probe, lambda cap: ask(ONE_CITY, tools=[WEATHER], max_tokens=cap), cap)


@case("sampling.temperature", "`temperature: 0`", CORE, optional=True)
def _(probe: Probe) -> None:
    probe.send(ask(HELLO, temperature=0), headers={"anthropic-version": VERSIONS[0]})


@case("sampling.top-p", "`top_p`", CORE, optional=True)
def _(probe: Probe) -> None:
    probe.send(ask(HELLO, top_p=0.9), headers={"anthropic-version": VERSIONS[0]})


@case("sampling.top-k", "`top_k`", (), optional=True)
def _(probe: Probe) -> None:
    probe.send(ask(HELLO, top_k=5), headers={"anthropic-version": VERSIONS[0]})


@case("size.large-body", "A body of 3 MB, padded with spaces so that it costs no tokens", CLAUDE_CODE, modes=PLAIN)
def _(probe: Probe) -> None:
    probe.send(ask(HELLO))
    reply = probe.attempt(probe.request(ask(HELLO)).body.ljust(LARGE_BODY))
    expected = f"status 200 for this body with spaces added, up to {LARGE_BODY:,} bytes"
    actual = status_and_complaint(reply) if reply.status else "the connection was closed"
    probe.expect(SIZE_ACCEPTED, reply, 0 < (reply.status or 0) < 400, expected, actual)
