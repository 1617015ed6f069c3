"""One defect usually shows in most cases. These functions gather the repeats, so that a view says it once."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar, get_args

from conformance.reports.model import Finding, Level, Outcome, Report

Item = TypeVar("Item")
Key = TypeVar("Key")

LEVELS: tuple[Level, ...] = get_args(Level)
UNDECIDED: tuple[Outcome, ...] = ("not-run", "unsupported", "inconclusive")
NUMBER = re.compile(r"\d+")


def group_by(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def distinct(items: Iterable[Item]) -> list[Item]:
    return list(dict.fromkeys(items))


@dataclass(frozen=True)
class Fold:
    """The findings of one rule at one level, either all known or all new."""

    known: bool
    level: Level
    rule: str
    findings: list[Finding]

    @property
    def subjects(self) -> list[str]:
        return distinct(finding["subject"] for finding in self.findings)

    @property
    def reasons(self) -> list[str]:
        return distinct(finding["reason"] for finding in self.findings if finding["reason"])

    @property
    def examples(self) -> list[Finding]:
        """One finding for each way in which the rule was broken. Other numbers are not another way."""
        ways = group_by(
            self.findings, lambda found: NUMBER.sub("0", f"{found['expected']}\n{found['actual']}\n{found['pointer']}")
        )
        return [findings[0] for findings in ways.values()]


def fold_findings(findings: Iterable[Finding]) -> list[Fold]:
    """New before known, then worst first. Notes come last, known or not."""
    groups = group_by(findings, lambda finding: (finding["known"], finding["level"], finding["rule"]))
    folds = [Fold(*key, members) for key, members in groups.items()]
    return sorted(folds, key=lambda fold: (fold.level == "note", fold.known, LEVELS.index(fold.level)))


def fold_undecided(report: Report) -> list[tuple[Outcome, str, list[str]]]:
    """The outcome, the reason and the ids of the cases that neither passed nor failed."""
    cases = [case for outcome in UNDECIDED for case in report["cases"] if case["outcome"] == outcome]
    groups = group_by(cases, lambda case: (case["outcome"], case["reason"]))
    return [(*key, [case["id"] for case in members]) for key, members in groups.items()]
