"""The gate: what in a result fails it, and the exit status that follows."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from conformance.files import legible
from conformance.reports import model
from conformance.reports.baseline import Baseline
from conformance.reports.records import Result


@dataclass
class Gate:
    baseline: Baseline = field(default_factory=Baseline)
    path: Path | None = None
    fail_on: str = "error"
    require: tuple[str, ...] = ()  # features and case ids
    remedy: str = ""  # the command that updates the baseline

    def mark_known(self, result: Result) -> None:
        for finding in result["findings"]:
            if self.baseline.covers(finding):
                finding["known"], finding["reason"] = True, self.baseline.reason(finding)

    def serious(self, result: Result) -> list[model.Finding]:
        """The findings that fail the gate unless they are known."""
        return [finding for finding in result["findings"] if finding["level"] in ("error", self.fail_on)]

    def objections(self, result: Result) -> Iterator[model.Objection]:
        case = result["case"]
        id, outcomes = case["id"], set(case["modes"].values())

        def objection(
            kind: Literal["new", "regressed", "fixed", "required"], rule: str | None, message: str
        ) -> model.Objection:
            return {"kind": kind, "subject": id, "rule": rule, "message": message}

        new = {found["rule"]: found["level"] for found in self.serious(result) if not self.baseline.covers(found)}
        for rule, level in new.items():
            yield objection("new", rule, f"{id} has the {'new ' if self.path else ''}{level} {rule}.")
        for rule in self.baseline.fixed(case):
            yield objection("fixed", rule, f"{rule} is fixed in {id}, but is still in the baseline.")
        if "unsupported" in outcomes and id in self.baseline.passed:
            message = f"{id} passed in the baseline, and is now unsupported: {case['reason']}."
            yield objection("regressed", None, message)
        if (undecided := outcomes & {"unsupported", "inconclusive"}) and {id, case["feature"]} & set(self.require):
            yield objection("required", None, f"{id} is required, but is {max(undecided)}: {case['reason']}.")

    def verdict(self, results: list[Result], problems: list[str]) -> model.Gate:
        objections = [objection for result in results for objection in self.objections(result)]
        is_outdated = self.path and any(objection["kind"] != "required" for objection in objections)
        return {
            "status": 1 if objections else 2 if problems else 0,
            "objections": objections,
            "baseline": legible(self.path) if self.path else None,
            "remedy": legible(self.remedy) if is_outdated else None,
        }
