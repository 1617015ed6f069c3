"""A backend that fails: the client gets a fitting error. These run last and alone, the mildest first."""

from conformance.cases.bodies import HELLO, ask, text
from conformance.cases.case import BOTH, PLAIN, STREAMED, Mode, case
from conformance.cases.gateway.received import last_call
from conformance.cases.gateway.stalls import stall_breaks
from conformance.cases.invalid import expect_overflow_wording
from conformance.cases.probe import Probe, status_and_complaint
from conformance.errors import NotRun
from conformance.protocol.documents import quote
from conformance.protocol.reply import Reply
from conformance.reference.backend.script import Failure, Script
from conformance.rules.errors import TYPES_BY_STATUS
from conformance.rules.rule import ERROR, WARNING, expectation
from conformance.rules.sources import CLAUDE_CODE, ERRORS, STREAMING

NOT_HIDDEN = expectation(
    "failure.not-hidden",
    ERROR,
    "A backend's failure never reaches the client as a finished message.",
    ERRORS,
    hides=("usage.input-counted", "usage.output-counted", "usage.input-at-start"),
)
ANNOUNCED = expectation(
    "failure.announced",
    ERROR,
    "A backend's failure reaches the client as an error reply or an error event.",
    STREAMING,
    hides=(
        "http.body-complete",
        "stream.complete",
        "http.body-json",
        "stream.message-delta",
        "stream.block-closed",
        "http.stream-as-asked",
        "stop.reason-given",
    ),
)
FITS = expectation("failure.fits", ERROR, "The client's error is of the same kind as the backend's.", ERRORS)
RETRY_AFTER = expectation("failure.retry-after", WARNING, "The backend's retry-after reaches the client.", CLAUDE_CODE)
EXPLAINED = expectation("failure.explained", WARNING, "The backend's reason for a 400 reaches the client.", CLAUDE_CODE)

TOLD = "an error reply, or an error event"
SERVER_ERRORS = (500, 502, 503, 504, 529)
# Seconds to wait for a gateway that has put its backend on hold after an earlier failure.
COOL_DOWNS = (1, 2, 4, 8, 16, 32)


def provoke(probe: Probe, failure: Failure) -> Reply:
    script = Script([text("This reply will never be finished, as you will see.")], failure=failure)
    for pause in (*COOL_DOWNS, 0):
        with stall_breaks(probe, ANNOUNCED, TOLD):
            reply = probe.once(probe.request(ask(HELLO)), script)
        if last_call(reply):
            return reply
        probe.line.back_off(pause)
    raise NotRun(f"the gateway would not call the backend again: {status_and_complaint(reply)}")


def expect_failure(probe: Probe, failure: Failure, fitting: tuple[int, ...]) -> Reply:
    reply = provoke(probe, failure)
    is_told = reply.is_error or bool(reply.stream and reply.stream.error)
    is_hidden = not is_told and bool(reply.stop_reason)
    probe.expect(
        NOT_HIDDEN,
        reply,
        not is_hidden,
        "an error",
        f"a message that stops with {quote(reply.stop_reason)}",
        "/stop_reason",
    )
    if is_hidden:
        return reply
    probe.expect(ANNOUNCED, reply, is_told, TOLD, "the reply just ends")
    if not reply.succeeded:
        probe.expect(
            FITS,
            reply,
            reply.status in fitting,
            "status " + " or ".join(map(str, fitting)),
            status_and_complaint(reply),
        )
    elif reply.error and fitting != SERVER_ERRORS:
        types = [kind for status in fitting for kind in TYPES_BY_STATUS.get(status, ())]
        probe.expect(
            FITS,
            reply,
            reply.error.get("type") in types,
            f"an error of type {types[0]}",
            quote(reply.error.get("type")),
        )
    return reply


def passes_on(
    name: str, title: str, failure: Failure, fitting: tuple[int, ...], modes: tuple[Mode, ...] = BOTH
) -> None:
    case(f"failure.{name}", title, modes=modes, backend="any", alone=True)(
        lambda probe: expect_failure(probe, failure, fitting)
    )


@case("failure.bad-request", "The backend answers 400", backend="any", alone=True)
def _(probe: Probe) -> None:
    reply = expect_failure(probe, Failure.BAD_REQUEST, (400,))
    status, reason = Failure.BAD_REQUEST.value
    if reply.status == status:
        probe.expect(EXPLAINED, reply, reason.encode() in reply.body, quote(reason), status_and_complaint(reply))


@case("failure.overflow", "The prompt overflows the backend's context", backend="any", alone=True)
def _(probe: Probe) -> None:
    reply = expect_failure(probe, Failure.OVERFLOW, (400, 413))
    if reply.status == 400:
        expect_overflow_wording(probe, reply)


passes_on("mid-stream", "The backend sends an error in mid-stream", Failure.MID_STREAM, SERVER_ERRORS)
passes_on(
    "unfinished", "The backend ends its stream with no finish reason", Failure.UNFINISHED, SERVER_ERRORS, STREAMED
)
passes_on("dropped", "The backend drops the connection", Failure.DROPPED, SERVER_ERRORS)
passes_on("server-error", "The backend answers 500", Failure.SERVER_ERROR, SERVER_ERRORS)


@case("failure.rate-limit", "The backend answers 429 with retry-after", backend="any", alone=True)
def _(probe: Probe) -> None:
    reply = expect_failure(probe, Failure.RATE_LIMIT, (429,))
    if reply.status == 429:
        probe.expect(
            RETRY_AFTER, reply, "retry-after" in (reply.response.headers or {}), "a retry-after header", "none"
        )


# The refused key is the gateway's, not the client's, so a server error is as true as a 401.
# A gateway may never use that key again, so this is the last request of a run.
passes_on("unauthorized", "The backend answers 401", Failure.UNAUTHORIZED, (401, 403, 500, 502, 503), PLAIN)
