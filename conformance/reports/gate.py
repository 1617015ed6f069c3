"""The gate: what in a result fails it, and the exit status that follows."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from conformance.reports.baseline import Baseline
from conformance.reports.model import Objection
from conformance.reports.records import Result


@dataclass
class Gate:
    baseline: Baseline = field(default_factory=Baseline)
    path: Path | None = None
    fail_on: str = "error"
    require: tuple[str, ...] = ()  # features and case ids
    remedy: str = ""  # the command that updates the baseline

    def mark_known(self, result: Result) -> None:
        known = self.baseline.known.get(result["case"]["id"], {})
        for finding in result["findings"]:
            if entry := known.get(finding["rule"]):
                finding["known"], finding["reason"] = True, entry.reason

    def objections(self, result: Result) -> Iterator[Objection]:
        case = result["case"]
        id, known = case["id"], self.baseline.known.get(case["id"], {})

        def objection(
            kind: Literal["new", "regressed", "fixed", "required"], rule: str | None, message: str
        ) -> Objection:
            return {"kind": kind, "subject": id, "rule": rule, "message": message}

        failing = {f["rule"]: f["level"] for f in result["findings"] if f["level"] in ("error", self.fail_on)}
        for rule, level in failing.items():
            if rule not in known:
                yield objection("new", rule, f"{id} has the {'new ' if self.path else ''}{level} {rule}.")
        for rule, entry in known.items():
            if entry.level == "error" and rule in case["passed"]:
                yield objection(
                    "fixed", rule, f"{rule} is fixed in {id}; remove it from the baseline with: {self.remedy}"
                )
        outcomes = set(case["modes"].values())
        if "unsupported" in outcomes and id in self.baseline.passed:
            yield objection(
                "regressed", None, f"{id} passed in the baseline, and is now unsupported: {case['reason']}."
            )
        if (undecided := outcomes & {"unsupported", "inconclusive"}) and {id, case["feature"]} & set(self.require):
            yield objection("required", None, f"{id} is required, but is {max(undecided)}: {case['reason']}.")


def exit_status(objections: list[Objection], problems: list[str]) -> Literal[0, 1, 2]:
    return 1 if objections else 2 if problems else 0
