"""The baseline: the findings that a team knows of, and the cases that passed."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import orjson

from conformance.errors import NoVerdict
from conformance.files import replace_file
from conformance.protocol import documents, schemas
from conformance.reports.model import CaseRecord, Finding
from conformance.reports.records import Result

FORMAT = 1


class Known(NamedTuple):
    level: str
    reason: str


def _is_audited(subject: str) -> bool:
    return re.search(r"#\d+$", subject) is not None  # FILE#N


@dataclass
class Baseline:
    known: dict[str, dict[str, Known]] = field(default_factory=dict)  # by case, then by rule
    passed: set[str] = field(default_factory=set)  # the cases that passed, known findings aside
    undecided: set[str] = field(default_factory=set)  # the cases in which the model let nothing be proven

    @classmethod
    def read(cls, path: Path, cases: Container[str], rules: Container[str]) -> "Baseline":
        try:
            content = documents.load(path.read_text("utf-8-sig"))
        except FileNotFoundError:
            raise NoVerdict(f"There is no baseline at {path}; create it with --update-baseline.") from None
        except (OSError, ValueError) as error:
            raise NoVerdict(f"Cannot read the baseline {path}: {getattr(error, 'strerror', error)}.") from None
        if (version := documents.as_object(content).get("format", FORMAT)) != FORMAT:
            raise NoVerdict(f"The baseline {path} has format {version!a}, and this wirecheck reads format {FORMAT}.")
        for violation in schemas.explain("baseline", content):
            raise NoVerdict(
                f"{path} is not a baseline: at {violation.pointer or 'its root'}, "
                f"expected {violation.expected}, but found {violation.actual}."
            )
        baseline = cls(passed=set(content["passed"]), undecided=set(content.get("undecided", ())))
        for entry in content["known"]:
            if entry["rule"] not in rules:
                raise NoVerdict(f"The baseline {path} names the rule {entry['rule']!a}, which does not exist.")
            for case in entry["cases"]:
                baseline.known.setdefault(case, {})[entry["rule"]] = Known(entry["level"], entry.get("reason", ""))
        for case in sorted(baseline.known.keys() | baseline.passed | baseline.undecided):
            if case not in cases and not _is_audited(case):
                raise NoVerdict(f"The baseline {path} names the case {case!a}, which does not exist.")
        return baseline

    def _entry(self, finding: Finding) -> Known | None:
        """Where the model gave a known defect no chance to show, it is not new when it does show."""
        case, rule = finding["subject"], finding["rule"]
        places = [case, *self.known] if case in self.undecided else [case]
        return next((self.known[place][rule] for place in places if rule in self.known.get(place, {})), None)

    def covers(self, finding: Finding) -> bool:
        """A known warning is no excuse for an error."""
        entry = self._entry(finding)
        return entry is not None and entry.level in ("error", finding["level"])

    def reason(self, finding: Finding) -> str:
        return entry.reason if (entry := self._entry(finding)) else ""

    def fixed(self, case: CaseRecord) -> list[str]:
        """The known errors whose rule applied in this case, and passed."""
        entries = self.known.get(case["id"], {})
        return [rule for rule, entry in entries.items() if entry.level == "error" and rule in case["passed"]]

    def updated(self, results: Iterable[Result]) -> "Baseline":
        """Add what was found and drop what is proven fixed. What this run cannot speak for stays."""
        known, passed, undecided = dict(self.known), set(self.passed), set(self.undecided)
        for result in results:
            case = result["case"]
            id, before = case["id"], self.known.get(case["id"], {})
            known[id] = {rule: entry for rule, entry in before.items() if rule not in case["passed"]} | {
                finding["rule"]: Known(finding["level"], self.reason(finding))
                for finding in result["findings"]
                if finding["level"] != "note"
            }
            if _is_audited(id):
                continue
            if "unsupported" in case["modes"].values():
                passed.discard(id)
            # One known error in every stream must not stop the gate from noticing a feature that goes.
            elif case["outcome"] == "pass" or "request.accepted" in case["passed"]:
                passed.add(id)
            if case["passed"]:
                undecided.discard(id)
            elif id not in passed:
                undecided.add(id)
        return Baseline(known, passed, undecided)

    def write(self, path: Path) -> None:
        """One entry for each rule and reason, since one defect shows in many cases."""
        groups: dict[tuple[str, Known], list[str]] = defaultdict(list)
        for case, entries in sorted(self.known.items()):
            for rule, entry in entries.items():
                groups[rule, entry].append(case)
        known = [{"rule": rule, **entry._asdict(), "cases": cases} for (rule, entry), cases in sorted(groups.items())]
        content = {"format": FORMAT, "known": known, "passed": sorted(self.passed), "undecided": sorted(self.undecided)}
        replace_file(path, orjson.dumps(content, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE))
