"""One case, run in each of its modes and then compared across them."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from conformance.cases.case import Case, Mode
from conformance.cases.probe import Abandoned, Inconclusive, Line, Probe, Terms, Unsupported
from conformance.cases.record import Observation, Record
from conformance.cases.witnesses.parity import check_parity
from conformance.errors import NotRun, Unavailable
from conformance.protocol.reply import Reply
from conformance.reference.backend.protocols import protocols
from conformance.reports.model import Finding, Outcome
from conformance.reports.records import Result, exchange_record, finding_record, shape_of
from conformance.reports.report import LARGEST_COUNT
from conformance.rules.evidence import Has
from conformance.rules.rule import RULES

# A case has the first of these that any of its modes has.
OUTCOMES: tuple[Outcome, ...] = ("fail", "not-run", "unsupported", "inconclusive", "pass")
_ENDINGS: dict[type[Exception], Outcome] = {NotRun: "not-run", Unsupported: "unsupported", Inconclusive: "inconclusive"}


@dataclass
class Trial:
    case: Case
    terms: Terms
    record: Record = field(default_factory=Record)
    stops: dict[Mode, Exception] = field(default_factory=dict)  # what ended a mode early
    seconds: float = 0

    def run(self, line: Line) -> "Trial":
        began = time.monotonic()
        probes = [Probe(self.case, mode, self.terms, line, self.record) for mode in self.case.modes]
        for probe in probes:
            self._try(probe.mode, lambda: self.case.steps(probe))  # noqa: B023
        if len(probes) == 2:
            self._try("streamed", lambda: check_parity(*probes))
        self.seconds = time.monotonic() - began
        return self

    def _try(self, mode: Mode, step: Callable[[], object]) -> None:
        try:
            if interruption := self.interruption:
                raise interruption
            step()
        except NotRun as stop:
            self.stops[mode] = stop
        except (Unsupported, Inconclusive, Abandoned) as stop:
            self.stops.setdefault(mode, stop)

    def skip(self, reason: str) -> "Trial":
        self.stops = dict.fromkeys(self.case.modes, NotRun(reason))
        return self

    @property
    def interruption(self) -> NotRun | None:
        return next((stop for stop in self.stops.values() if isinstance(stop, NotRun)), None)

    @property
    def found_no_one(self) -> bool:
        return isinstance(self.interruption, Unavailable)

    def result(self, repeat: str) -> Result:
        case, replies = self.case, self.record.replies
        keys = {reply: f"{case.id}#{number}" for number, reply in enumerate(replies)}
        observations = self.record.observations
        findings = [self._finding(each, keys[each.reply], repeat) for each in observations]
        modes = {mode: self._outcome(mode, findings) for mode in case.modes}
        reasons = [str(stop) for mode, stop in self.stops.items() if modes[mode] != "fail" and str(stop)]
        return {
            "case": {
                "id": case.id,
                "title": case.title,
                "feature": case.feature,
                "profiles": list(case.profiles),
                "required": not case.optional,
                "outcome": min(modes.values(), key=OUTCOMES.index),
                "reason": str(self.interruption or next(iter(reasons), "")),
                "modes": modes,
                "passed": sorted(self._passed()),
                "exchanges": len(replies),
                "seconds": round(self.seconds, 3),
            },
            "findings": findings,
            "exchanges": {keys[each.reply]: exchange_record(each.reply.exchange) for each in observations},
            "shape": shape_of({(reply.status, reply.stream is None): reply for reply in replies}.values()),
            "input_tokens": min(LARGEST_COUNT, sum(reply.input_tokens for reply in replies)),
            "output_tokens": min(LARGEST_COUNT, sum(reply.output_tokens or 0 for reply in replies)),
            "first_events": [delay for reply in replies if (delay := _first_event(reply)) is not None],
        }

    def _finding(self, observation: Observation, exchange: str, repeat: str) -> Finding:
        finding = finding_record(observation.finding, self.case.id, observation.mode, exchange, repeat)
        finding["diff"] = [{"pointer": at, "plain": one, "streamed": other} for at, one, other in observation.diff]
        backend = protocols().get(self.terms.backend) if self.terms.backend else None
        if finding["level"] == "error" and backend and backend.is_excused(finding["rule"], self.case.id):
            finding["level"] = "warning"
        return finding

    def _outcome(self, mode: Mode, findings: list[Finding]) -> Outcome:
        stop = self.stops.get(mode)
        errors = [finding["mode"] or "streamed" for finding in findings if finding["level"] == "error"]
        if mode in errors and not isinstance(stop, NotRun):
            return "fail"
        if isinstance(stop, Abandoned):
            return "inconclusive"  # the error that ended it is in the other mode, or is excused
        return next((outcome for kind, outcome in _ENDINGS.items() if isinstance(stop, kind)), "pass")

    def _passed(self) -> set[str]:
        """The rules that this run proves kept. A rule for both modes must have held in both, by design or luck."""
        if any(isinstance(stop, NotRun | Inconclusive) for stop in self.stops.values()):
            return set()
        by_mode = [self.record.passed[mode] for mode in self.case.modes]
        one_sided = {id for passed in by_mode for id in passed if RULES[id].needs & {Has.STREAM, Has.PLAIN}}
        hidden = {id for rule in self.record.broken for id in RULES[rule].hides}
        passed = set.intersection(*by_mode) | one_sided | self.record.passed[None]
        return passed - self.record.broken - hidden


def _first_event(reply: Reply) -> float | None:
    if not (reply.stream and reply.stream.events):
        return None
    end = reply.stream.events[0].frame.end
    return next((seconds for seconds, received in reply.response.arrivals if received >= end), None)
