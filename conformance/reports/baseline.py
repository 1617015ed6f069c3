"""The baseline: the findings that a team knows of, and the cases that passed."""

from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import orjson

from conformance.errors import NoVerdict
from conformance.files import replace_file
from conformance.protocol import documents, schemas
from conformance.reports.records import Result

FORMAT = 1


class Known(NamedTuple):
    level: str
    reason: str


@dataclass
class Baseline:
    known: dict[str, dict[str, Known]] = field(default_factory=dict)  # by case, then by rule
    passed: set[str] = field(default_factory=set)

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
        baseline = cls(passed=set(content["passed"]))
        for entry in content["known"]:
            if entry["rule"] not in rules:
                raise NoVerdict(f"The baseline {path} names the rule {entry['rule']!a}, which does not exist.")
            for case in entry["cases"]:
                baseline.known.setdefault(case, {})[entry["rule"]] = Known(entry["level"], entry.get("reason", ""))
        for case in sorted(baseline.known.keys() | baseline.passed):
            if case not in cases and "#" not in case:  # FILE#N is an audited exchange
                raise NoVerdict(f"The baseline {path} names the case {case!a}, which does not exist.")
        return baseline

    def updated(self, results: Iterable[Result]) -> "Baseline":
        """Add what was found and drop what is proven fixed. What this run cannot speak for stays."""
        known, passed = dict(self.known), set(self.passed)
        for result in results:
            case = result["case"]
            before = self.known.get(case["id"], {})
            entries = {rule: entry for rule, entry in before.items() if rule not in case["passed"]}
            for finding in result["findings"]:
                if finding["level"] != "note":
                    entries[finding["rule"]] = Known(
                        finding["level"], before.get(finding["rule"], Known("", "")).reason
                    )
            known[case["id"]] = entries
            if case["outcome"] == "pass" and "#" not in case["id"]:
                passed.add(case["id"])
            elif "unsupported" in case["modes"].values() or case["outcome"] == "fail":
                passed.discard(case["id"])
        return Baseline(known, passed)

    def write(self, path: Path) -> None:
        """One entry for each rule and reason, since one defect shows in many cases."""
        groups: dict[tuple[str, Known], list[str]] = defaultdict(list)
        for case, entries in sorted(self.known.items()):
            for rule, entry in entries.items():
                groups[rule, entry].append(case)
        known = [{"rule": rule, **entry._asdict(), "cases": cases} for (rule, entry), cases in sorted(groups.items())]
        content = {"format": FORMAT, "known": known, "passed": sorted(self.passed)}
        replace_file(path, orjson.dumps(content, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE))
