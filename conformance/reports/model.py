"""The JSON report, which every view reads. `schemas/report.json` states the same for other languages.

Every string in it may hold a server's text, so a view escapes all of them.
"""

from typing import Literal, NotRequired, TypedDict

FORMAT = 1

Level = Literal["error", "warning", "note"]
Mode = Literal["plain", "streamed"]
Outcome = Literal["pass", "fail", "unsupported", "inconclusive", "not-run"]
Verdict = Literal["works", "degraded", "broken", "undecided"]

# For each place in a reply, such as "message.usage.input_tokens", the JSON types seen there.
Shape = dict[str, list[str]]


class Difference(TypedDict):
    """One line of a parity diff. The values are JSON text, or "absent"."""

    pointer: str
    plain: str
    streamed: str


class Finding(TypedDict):
    rule: str  # a key of Report.rules
    level: Level
    subject: str  # a case id, or FILE#N
    mode: Mode | None  # None if it is about both, as parity is
    expected: str
    actual: str
    event: int | None  # the number of the offending SSE event, from 1
    pointer: str | None  # a JSON pointer into that event's data, or else into the message
    excerpt: str  # the offending bytes, shortened; may be empty
    count: int  # how often it occurred in this subject and mode
    diff: list[Difference]
    exchange: str | None  # a key of Report.exchanges
    repeat: str  # a shell command that repeats it
    known: bool  # it is in the baseline
    reason: str  # the baseline's reason, or empty


class RequestRecord(TypedDict):
    method: str
    url: str
    headers: dict[str, str]  # a secret's value is "REDACTED"
    body: str
    truncated: bool  # the body was too long to keep whole


class ResponseRecord(TypedDict):
    status: int | None
    headers: dict[str, str]
    body: str
    truncated: bool
    ending: str  # a protocol.exchange.Ending
    arrivals: list[tuple[float, int]]  # seconds since the request, bytes so far; may be empty


class ExchangeRecord(TypedDict):
    request: RequestRecord | None
    response: ResponseRecord
    backend: list["ExchangeRecord"]  # gateway mode: what our backend received and sent


class CaseRecord(TypedDict):
    """A case. In an audit: an exchange that has findings or is named in the baseline."""

    id: str
    title: str
    feature: str
    profiles: list[str]
    required: bool
    outcome: Outcome
    reason: str  # why it is unsupported, inconclusive or not run
    modes: dict[Mode, Outcome]  # only the modes that apply
    passed: list[str]  # the rules that applied and found nothing
    exchanges: int
    seconds: float


class RuleRecord(TypedDict):
    requirement: str
    level: Level
    basis: str  # "documentation", "standard", "SDK types" or "observation"
    source: str  # a URL
    clients: dict[str, str]  # what the fault does to each named client; may be empty
    needs_request: bool  # the reply alone does not show the fault


class ProfileRecord(TypedDict):
    name: str
    verdict: Verdict
    reason: str


class Objection(TypedDict):
    """One reason for which the gate fails."""

    kind: Literal["new", "regressed", "fixed", "required"]
    subject: str
    rule: str | None
    message: str  # a whole sentence


class Gate(TypedDict):
    status: Literal[0, 1, 2]
    objections: list[Objection]
    baseline: str | None  # its path
    remedy: str | None  # the command that updates the baseline, if that would answer an objection


class Summary(TypedDict):
    cases: int  # 0 in an audit
    exchanges: int
    errors: int  # these three count findings, known ones included
    warnings: int
    notes: int
    known: int
    skipped: int  # an audit's unrelated exchanges and files
    outcomes: dict[Outcome, int]
    input_tokens: int
    output_tokens: int
    first_event_ms: int | None  # the median time to a stream's first event


class Target(TypedDict):
    name: str  # for headings: the user's --label, else the host, else the audited paths
    url: NotRequired[str]
    model: NotRequired[str]
    recorded: NotRequired[str]  # a replay: when its first cassette was recorded


class Report(TypedDict):
    format: int
    version: str  # wirecheck's
    command: Literal["run", "replay", "audit", "gateway"]
    target: Target
    started: str  # RFC 3339
    seconds: float
    complete: bool
    problems: list[str]  # why it is incomplete, a sentence each
    summary: Summary
    gate: Gate
    profiles: list[ProfileRecord]  # empty in an audit
    cases: list[CaseRecord]
    findings: list[Finding]  # worst first, then by rule and subject
    rules: dict[str, RuleRecord]  # those that the findings name
    exchanges: dict[str, ExchangeRecord]  # those that the findings name
    shape: Shape  # empty in an audit
