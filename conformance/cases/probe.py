"""A case's hands: it sends requests in one mode, has each reply judged, and notes what only it can know."""

import hashlib
import re
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from types import MappingProxyType
from typing import NoReturn, Protocol

import orjson

from conformance import __version__
from conformance.cases.bodies import GREETING
from conformance.cases.case import Case, Mode
from conformance.cases.record import Observation, Record
from conformance.errors import Unavailable
from conformance.protocol.documents import Json, Object, quote, shorten
from conformance.protocol.exchange import Ending, Request
from conformance.protocol.reply import Reply
from conformance.reference.backend.script import Script, marked
from conformance.rules.judge import describe
from conformance.rules.rule import ERROR, WARNING, Breach, Rule, expectation
from conformance.rules.sources import ERRORS, MESSAGES
from conformance.traffic.redaction import REDACTED

ACCEPTED = expectation("request.accepted", ERROR, "A valid request is accepted.", MESSAGES)
NO_SERVER_ERROR = expectation(
    "request.no-server-error",
    ERROR,
    "No request, valid or not, gets a server error again and again.",
    ERRORS,
    hides=("request.steady",),
)
STEADY = expectation("request.steady", WARNING, "A request succeeds at the first try.", ERRORS)

# How often a mismatch must recur, while its control holds, before the server is blamed for it.
# A model that picks between two answers at random gets that far once in a million times.
TRIES = 10
SERVER_ERROR_TRIES = 3
BUSY_TRIES = 6
FIRST_PAUSE = 0.25  # seconds; it doubles with each try
LONGEST_PAUSE = 60
# The real API says so with status 400, and gateways copy it.
OUT_OF_FUNDS = re.compile(r"credit balance|usage limits|spend(ing)? limit|budget has been exceeded", re.IGNORECASE)

API_KEY = {"x-api-key": REDACTED, "authorization": None}
BEARER = {"x-api-key": None, "authorization": f"Bearer {REDACTED}"}
AUTH_FORMS = {"x-api-key": API_KEY, "bearer": BEARER}
VERSIONS = ("2023-06-01", "2026-10-21")

HeaderChanges = Mapping[str, str | None]  # None removes a header
UNCHANGED: HeaderChanges = MappingProxyType({})
View = Callable[[Reply], Json]


class Line(Protocol):
    """A way to an endpoint: live, from a cassette, or straight to the reference."""

    def send(self, request: Request, script: Script | None) -> Reply: ...
    def back_off(self, seconds: float) -> None: ...


@dataclass(frozen=True)
class Terms:
    """All that decides what the cases send. A cassette keeps it."""

    model: str
    seed: int = 0
    auth: str = "x-api-key"
    version: str = VERSIONS[0]
    backend: str | None = None  # in gateway mode, the protocol in which the gateway calls us


class Unsupported(Exception):
    """An optional feature was cleanly refused."""

    def __init__(self, reply: Reply) -> None:
        super().__init__(f"refused with {status_and_complaint(reply)}")
        self.reply = reply


class Inconclusive(Exception):
    """The model did not do what the check needs."""


class Abandoned(Exception):
    """A finding has been made, and the case cannot go on from it."""


@dataclass
class Sent:
    """A request that was accepted, and its replies so far."""

    again: Callable[[], Reply]
    replies: list[Reply]
    dictated: View | None  # the part of the answer that the prompt leaves no choice about


def status_and_complaint(reply: Reply) -> str:
    return f"{reply.status} {quote(shorten(reply.complaint, 200), 250)}"


def persists(*observations: Callable[[], object]) -> bool:
    """Whether each holds every time. They alternate, so that a change of mood cannot favour one."""
    return all(observe() for _ in range(TRIES) for observe in observations)


class Probe:
    def __init__(self, case: Case, mode: Mode, terms: Terms, line: Line, record: Record) -> None:
        self.case, self.mode, self.terms, self.line, self.record = case, mode, terms, line, record
        self.sent: dict[bytes, Sent] = {}

    def number(self, purpose: str, below: int) -> int:
        """A number that looks random, but is the same in both modes and in a replay."""
        digest = hashlib.sha256(f"{self.terms.seed}/{self.case.id}/{purpose}".encode()).digest()
        return int.from_bytes(digest[:8]) % below

    def send(
        self,
        body: Object,
        *,
        dictated: View | None = None,
        headers: HeaderChanges = UNCHANGED,
        path: str = "/v1/messages",
        script: Script | None = None,
    ) -> Reply:
        """Send a valid request, and return a whole reply or end the case."""
        reply = self.attempt(body, headers=headers, path=path, script=script)
        # An optional feature may be refused at first, but not once it has been accepted.
        self.require_success(reply, self.case.optional and not self.sent)
        if reply.endpoint == "messages":
            key = orjson.dumps([body, dict(headers), path])
            sent = Sent(lambda: self.send(body, headers=headers, path=path, script=script), [], dictated)
            self.sent.setdefault(key, sent).replies.append(reply)
        return reply

    def require_success(self, reply: Reply, optional: bool = False) -> None:
        if (reply.status or 0) >= 400:
            self._refused(reply, optional)
        self.passed(ACCEPTED)
        if not (reply.intact if reply.endpoint == "messages" else reply.document is not None):
            raise Abandoned

    def _refused(self, reply: Reply, optional: bool) -> NoReturn:
        if not self._is_serving():
            raise Unavailable(f"even a minimal request is now refused: {status_and_complaint(reply)}")
        if optional:
            raise Unsupported(reply)
        self.fail(ACCEPTED, reply, "status 200", status_and_complaint(reply))
        raise Abandoned

    def _is_serving(self) -> bool:
        """A control, which tells a fault in handling one request from a revoked key or a dead backend.

        Other cases judge such a request. Its faults here would turn a clean "unsupported" into a failure.
        """
        for flag in (False, True):
            reply = self.line.send(self.request(GREETING | {"stream": flag}), None)
            self.record.replies.append(reply)
            if reply.succeeded:
                return True
        return False

    def attempt(
        self,
        body: Object | bytes | None,
        *,
        headers: HeaderChanges = UNCHANGED,
        path: str = "/v1/messages",
        script: Script | None = None,
    ) -> Reply:
        """Send any request, waiting out a busy server. It returns whatever is not a server error."""
        request, failures = self.request(body, headers, path), 0
        for waits in range(BUSY_TRIES):
            reply = self.once(request, script)
            if reply.status == 402 or (reply.status == 400 and OUT_OF_FUNDS.search(reply.complaint)):
                raise Unavailable(f"the account has no funds left: {status_and_complaint(reply)}")
            if _is_busy(reply):
                if (asked := _retry_after(reply)) > LONGEST_PAUSE:
                    raise Unavailable(f"the endpoint asks for a pause of {asked:.0f} s: {status_and_complaint(reply)}")
                pause = max(asked, FIRST_PAUSE * 2**waits)
                self.line.back_off(pause if waits < BUSY_TRIES - 1 else 0)
            elif not _is_server_error(reply):
                self.passed(NO_SERVER_ERROR, STEADY)
                return reply
            else:
                failures += 1
                if failures == SERVER_ERROR_TRIES:
                    self._keeps_failing(reply)
                self.fail(STEADY, reply, "no server error", status_and_complaint(reply))
        raise Unavailable(f"the endpoint stayed busy: {status_and_complaint(reply)}")

    def _keeps_failing(self, reply: Reply) -> NoReturn:
        if reply.status in (502, 504) and not self._is_serving():
            raise Unavailable(f"what is behind the endpoint is down: {status_and_complaint(reply)}")
        actual = f"{SERVER_ERROR_TRIES} times {status_and_complaint(reply)}"
        self.fail(NO_SERVER_ERROR, reply, "a reply, or a 4xx that says what is wrong", actual)
        raise Abandoned

    def once(self, request: Request, script: Script | None = None) -> Reply:
        # A late reply may have queued behind our other requests. It is judged, and the line then gives it a turn alone.
        for _ in range(2):
            reply = self.line.send(request, script)
            self.record.judge(reply, self.mode)
            if reply.response.ending is Ending.TOO_LARGE:
                raise Unavailable("the reply went on past the size limit")
            if reply.response.ending is not Ending.DEADLINE:
                return reply
        raise Unavailable("the reply did not end within the deadline; raise --timeout if it is only slow")

    def request(
        self, body: Object | bytes | None, changes: HeaderChanges = UNCHANGED, path: str = "/v1/messages"
    ) -> Request:
        headers = {
            "content-type": None if body is None else "application/json",
            "accept": "application/json",  # as the SDKs send it, even for a stream
            "user-agent": f"wirecheck/{__version__}",
            "anthropic-version": self.terms.version,
            **AUTH_FORMS[self.terms.auth],
            **changes,
        }
        if isinstance(body, dict):
            whole = {"model": self.terms.model} | ({"stream": True} if self.mode == "streamed" else {}) | body
            whole = marked(whole, self.number("marker", 10**9)) if self.terms.backend else whole
            body = orjson.dumps({name: value for name, value in whole.items() if value is not None})
        present = {name: value for name, value in headers.items() if value is not None}
        return Request(body or b"", present, path, "GET" if body is None else "POST")

    def passed(self, *rules: Rule) -> None:
        self.record.passed[self.mode].update(rule.id for rule in rules)

    def fail(
        self,
        rule: Rule,
        reply: Reply,
        expected: str,
        actual: str,
        pointer: str | None = None,
        excerpt: str | None = None,
    ) -> None:
        finding = describe(reply, rule, Breach(expected, actual, pointer, excerpt=excerpt))
        self.record.add(Observation(finding, self.mode, reply))

    def expect(
        self, rule: Rule, reply: Reply, holds: object, expected: str, actual: str, pointer: str | None = None
    ) -> None:
        if holds:
            self.passed(rule)
        else:
            self.fail(rule, reply, expected, actual, pointer)


def _is_busy(reply: Reply) -> bool:
    overloaded = (
        reply.succeeded and reply.stream and reply.error.get("type") in ("overloaded_error", "rate_limit_error")
    )
    return reply.status in (408, 429, 503, 529) or bool(overloaded)


def _is_server_error(reply: Reply) -> bool:
    if reply.status == 501 and reply.endpoint != "messages":
        return False
    failed_midway = reply.succeeded and reply.stream and reply.stream.error
    return (reply.status or 0) >= 500 or bool(failed_midway and reply.error.get("type") != "invalid_request_error")


def _retry_after(reply: Reply) -> float:
    from email.utils import parsedate_to_datetime

    value = (reply.response.headers or {}).get("retry-after", "")
    with suppress(ValueError):
        return max(0, float(value))
    with suppress(ValueError, OverflowError):
        return parsedate_to_datetime(value).timestamp() - time.time()
    return 0
