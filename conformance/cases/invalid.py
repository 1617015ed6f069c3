"""Invalid requests: each is refused, with the right status. The rules check the envelope and the type."""

from collections.abc import Callable

from conformance.cases.bodies import HELLO, WEATHER, ask, assistant, chat, tool_result, tool_use, user
from conformance.cases.case import BOTH, CLAUDE_CODE, CORE, PLAIN, SDK, Mode, case
from conformance.cases.claude_code import RECOVERABLE
from conformance.cases.probe import AUTH_FORMS, UNCHANGED, HeaderChanges, Probe, persists, status_and_complaint
from conformance.errors import Unavailable
from conformance.protocol.documents import Object
from conformance.protocol.reply import Reply
from conformance.rules.rule import ERROR, WARNING, Rule, expectation
from conformance.rules.sources import ERRORS, observed
from conformance.traffic.redaction import REDACTED

REFUSED = expectation("invalid.refused", WARNING, "An invalid request is refused.", ERRORS)
STATUS = expectation("invalid.status", ERROR, "An invalid request gets 400, and a wrong key 401.", ERRORS)
USUAL_STATUS = expectation(
    "invalid.usual-status",
    WARNING,
    "An unknown model gets 404, and a missing or unknown version 400.",
    observed(ERRORS),
)
# More than the largest context window, in words of one token.
OVERLONG_WORDS = 1_100_000


def expect_refusal(probe: Probe, reply: Reply, status: int = 400, rule: Rule = STATUS) -> None:
    if reply.succeeded and not reply.error:
        probe.fail(REFUSED, reply, f"status {status}", f"status {reply.status}")
        return
    probe.passed(REFUSED)
    # An error body with status 200 is already a rule's finding.
    if not reply.succeeded or reply.stream:
        probe.expect(rule, reply, reply.status == status, f"status {status}", status_and_complaint(reply))


def attempt(probe: Probe, body: Object | bytes, headers: HeaderChanges = UNCHANGED) -> Reply:
    """A server that is busy only ever for this request, and never for a valid one, is refusing it."""
    try:
        return probe.attempt(body, headers=headers)
    except Unavailable:
        reply = probe.record.replies[-1] if probe.record.replies else None
        if reply is None or reply.status not in (429, 503, 529):
            raise
        valid = probe.request(ask(HELLO, max_tokens=8))
        if not persists(
            lambda: probe.once(valid).succeeded, lambda: probe.once(probe.request(body, headers)).status == reply.status
        ):
            raise
        return reply


def invalid(
    name: str, title: str, body: Object | bytes, profiles: tuple[str, ...] = SDK, modes: tuple[Mode, ...] = BOTH
) -> None:
    case(f"invalid.{name}", title, profiles, modes=modes)(lambda probe: expect_refusal(probe, attempt(probe, body)))


CALL = assistant([tool_use("toolu_01weather", "get_weather", city="Paris")])

invalid("no-max-tokens", "No `max_tokens`", ask(HELLO, max_tokens=None), CORE + SDK)
invalid("max-tokens-type", "`max_tokens` as a word", ask(HELLO, max_tokens="many"))
invalid("no-model", "No `model`", ask(HELLO, model=None))
invalid("no-messages", "An empty `messages`", chat())
invalid("role", "An unknown role", chat({"role": "robot", "content": "Beep."}, user(HELLO)))
invalid("block-type", "An unknown block type", ask([{"type": "wirecheck_unknown"}, {"type": "text", "text": HELLO}]))
invalid("temperature", "`temperature` out of range", ask(HELLO, temperature=-5))
invalid("tool-choice", "An unknown `tool_choice`", ask(HELLO, tools=[WEATHER], tool_choice={"type": "sometimes"}))
invalid(
    "orphan-result",
    "A result that answers no call",
    ask([tool_result("toolu_01weather", "Sunny."), {"type": "text", "text": HELLO}], tools=[WEATHER]),
)
invalid("unanswered-call", "A call with no result", chat(user("Go."), CALL, user(HELLO), tools=[WEATHER]))
invalid("json", "A body that is not JSON", b'{"max_tokens": 16, "messages": [', modes=PLAIN)


@case("invalid.model", "An unknown model", SDK)
def _(probe: Probe) -> None:
    expect_refusal(probe, attempt(probe, ask(HELLO, model="wirecheck-invalid-model")), 404, USUAL_STATUS)


def invalid_headers(
    name: str, title: str, change: Callable[[Probe], dict[str, str | None]], status: int, rule: Rule
) -> None:
    @case(f"invalid.{name}", title, CORE + SDK)
    def _(probe: Probe) -> None:
        expect_refusal(probe, attempt(probe, ask(HELLO), change(probe)), status, rule)


def _wrong_key(probe: Probe) -> dict[str, str | None]:
    form = AUTH_FORMS[probe.terms.auth]
    return {name: value and value.replace(REDACTED, "wirecheck-invalid-key") for name, value in form.items()}


invalid_headers("key", "A wrong key", _wrong_key, 401, STATUS)
invalid_headers("no-key", "No key", lambda _: {"x-api-key": None, "authorization": None}, 401, STATUS)
invalid_headers("no-version", "No `anthropic-version`", lambda _: {"anthropic-version": None}, 400, USUAL_STATUS)


@case("invalid.overlong", "A prompt beyond any context window", SDK + CLAUDE_CODE, costly=True)
def _(probe: Probe) -> None:
    reply = probe.attempt(ask("a " * OVERLONG_WORDS + HELLO, max_tokens=16))
    if reply.status != 413:
        expect_refusal(probe, reply)
    if reply.status == 400:
        expect_overflow_wording(probe, reply)


def expect_overflow_wording(probe: Probe, reply: Reply) -> None:
    is_named = "prompt is too long" in reply.complaint or "prompt_too_long" in reply.complaint
    probe.expect(RECOVERABLE, reply, is_named, 'a message with "prompt is too long"', status_and_complaint(reply))
