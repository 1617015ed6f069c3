"""From results to the report, and from the report to files."""

import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from importlib import import_module
from typing import Literal

import orjson

from conformance import __version__
from conformance.files import legible, replace_file
from conformance.options import Options
from conformance.reports.gate import Gate
from conformance.reports.model import FORMAT, Report, RuleRecord, Shape, Summary, Target
from conformance.reports.profiles import judge_profiles
from conformance.reports.records import Result
from conformance.rules.clients import effects_of
from conformance.rules.evidence import Has
from conformance.rules.rule import LEVELS, RULES

LARGEST_COUNT = 2**53  # a server's counts may be absurd, and JSON readers have limits


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


@dataclass
class Run:
    """What a judging command gathers."""

    command: Literal["run", "replay", "audit", "gateway"]
    target: Target
    results: list[Result] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    profile_sizes: Mapping[str, int] = field(default_factory=dict)
    clean_exchanges: int = 0  # an audit keeps no result for these
    skipped: int = 0
    started: str = field(default_factory=now)
    _clock: float = field(default_factory=time.monotonic)

    def report(self, gate: Gate, update_baseline: bool = False) -> Report:
        results, problems = self.results, self._all_problems()
        if update_baseline and gate.path and problems:
            problems.append("The baseline was left as it is, because the run is not complete.")
        elif update_baseline and gate.path:
            baseline = gate.baseline.updated(results)
            baseline.write(gate.path)
            gate = replace(gate, baseline=baseline)
        for result in results:
            gate.mark_known(result)
        findings = [finding for result in results for finding in result["findings"]]
        findings.sort(key=lambda finding: (LEVELS.index(finding["level"]), finding["rule"]))
        return {
            "format": FORMAT,
            "version": __version__,
            "command": self.command,
            "target": self.target,
            "started": self.started,
            "seconds": round(time.monotonic() - self._clock, 3),
            "complete": not problems,
            "problems": problems,
            "summary": self._summary(),
            "gate": gate.verdict(results, problems),
            "profiles": judge_profiles(results, self.profile_sizes),
            "cases": [result["case"] for result in results],
            "findings": findings,
            "rules": {id: rule_record(id) for id in sorted({finding["rule"] for finding in findings})},
            "exchanges": {key: record for result in results for key, record in result["exchanges"].items()},
            "shape": self._shape(),
        }

    def _all_problems(self) -> list[str]:
        cases = [result["case"] for result in self.results]
        not_run = [case for case in cases if "not-run" in case["modes"].values()]
        problems = list(map(legible, self.problems))
        if not_run and not problems:
            problems.append(
                f"{len(not_run)} of {len(cases)} cases could not be run to their end: {not_run[0]['reason']}."
            )
        if not problems and not self.clean_exchanges and not any(case["outcome"] in ("pass", "fail") for case in cases):
            nothing = "no Messages exchange was found" if self.command == "audit" else "no case came to a verdict"
            problems.append(f"Nothing was judged: {nothing}.")
        return problems

    def _summary(self) -> Summary:
        results = self.results
        findings = [finding for result in results for finding in result["findings"]]
        levels = Counter(finding["level"] for finding in findings)
        delays = sorted(delay for result in results for delay in result["first_events"])
        is_audit = self.command == "audit"
        return {
            "cases": 0 if is_audit else len(results),
            "exchanges": self.clean_exchanges + sum(result["case"]["exchanges"] for result in results),
            "errors": levels["error"],
            "warnings": levels["warning"],
            "notes": levels["note"],
            "known": sum(finding["known"] for finding in findings),
            "skipped": self.skipped,
            "outcomes": {} if is_audit else dict(Counter(result["case"]["outcome"] for result in results)),
            "input_tokens": min(LARGEST_COUNT, sum(result["input_tokens"] for result in results)),
            "output_tokens": min(LARGEST_COUNT, sum(result["output_tokens"] for result in results)),
            "first_event_ms": round(1000 * delays[len(delays) // 2]) if delays else None,
        }

    def _shape(self) -> Shape:
        shape: dict[str, set[str]] = {}
        for result in self.results:
            for path, types in result["shape"].items():
                shape.setdefault(path, set()).update(types)
        return {path: sorted(types) for path, types in sorted(shape.items())}


def rule_record(id: str) -> RuleRecord:
    rule = RULES[id]
    return {
        "requirement": rule.requirement,
        "level": rule.level,
        "basis": rule.source.basis,
        "source": rule.source.url,
        "clients": effects_of(id),
        "needs_request": rule.check is None or Has.REQUEST in rule.needs,
    }


def write_files(report: Report, options: Options) -> None:
    if options.json:
        replace_file(options.json, orjson.dumps(report, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE))
    for view in ("junit", "markdown", "html"):
        if path := getattr(options, view):
            replace_file(path, import_module(f"conformance.reports.views.{view}").render(report).encode())
