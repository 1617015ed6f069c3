"""Both forms of authentication, both API versions, and betas."""

from conformance.cases.bodies import HELLO, ask
from conformance.cases.case import CLAUDE_CODE, CORE, SDK, case
from conformance.cases.probe import API_KEY, BEARER, VERSIONS, Probe, Unsupported, status_and_complaint
from conformance.protocol.documents import quote
from conformance.rules.rule import WARNING, expectation
from conformance.rules.sources import BETA_HEADERS, OVERVIEW

REQUEST_ID = expectation("http.request-id", WARNING, "Each reply has a request-id header of its own.", OVERVIEW)
BETA_ARRIVES = expectation("beta.arrives", WARNING, "A beta field is accepted when its header is sent.", BETA_HEADERS)


@case("headers.x-api-key", "The key in `x-api-key` alone", CORE + CLAUDE_CODE)
def _(probe: Probe) -> None:
    probe.send(ask(HELLO), headers=API_KEY)


@case("headers.bearer", "The key as a Bearer token alone, as current SDKs send it")
def _(probe: Probe) -> None:
    probe.send(ask(HELLO), headers=BEARER)


@case("headers.both-forms", "The key in both headers, as Claude Code may send it", CLAUDE_CODE)
def _(probe: Probe) -> None:
    probe.send(ask(HELLO), headers=API_KEY | {"authorization": BEARER["authorization"]})


@case("headers.version-2023", "API version 2023-06-01", CORE + CLAUDE_CODE)
def _(probe: Probe) -> None:
    probe.send(ask(HELLO), headers={"anthropic-version": VERSIONS[0]})


@case("headers.version-2026", "API version 2026-10-21, as current SDKs send it", SDK)
def _(probe: Probe) -> None:
    probe.send(ask(HELLO), headers={"anthropic-version": VERSIONS[1]})


@case("headers.request-id", "The request-id header", SDK)
def _(probe: Probe) -> None:
    replies = [probe.send(ask(HELLO)), probe.send(ask("Say goodbye."))]
    first, second = [(reply.response.headers or {}).get("request-id") for reply in replies]
    if first and first != second:
        probe.passed(REQUEST_ID)
    else:
        actual = f"{quote(first)} twice" if first else "no such header"
        probe.fail(REQUEST_ID, replies[1], "a new request-id for each request", actual, excerpt="")


@case("headers.beta-query", "`?beta=true` after the path")
def _(probe: Probe) -> None:
    probe.send(ask(HELLO), path="/v1/messages?beta=true")


@case("headers.beta-list", "Several values in `anthropic-beta`", optional=True)
def _(probe: Probe) -> None:
    probe.send(ask(HELLO), headers={"anthropic-beta": "prompt-caching-2024-07-31,interleaved-thinking-2025-05-14"})


@case("headers.beta-field", "A beta field together with its header", CLAUDE_CODE, optional=True)
def _(probe: Probe) -> None:
    body = ask(HELLO, context_management={"edits": [{"type": "clear_tool_uses_20250919"}]})
    try:
        probe.send(body, headers={"anthropic-beta": "context-management-2025-06-27"})
    except Unsupported as refusal:
        # This is what the real API says when the header never reached it.
        if "Extra inputs are not permitted" in refusal.reply.complaint:
            expected = "status 200, with anthropic-beta passed on to the backend"
            probe.fail(BETA_ARRIVES, refusal.reply, expected, status_and_complaint(refusal.reply))
        raise
    probe.passed(BETA_ARRIVES)
