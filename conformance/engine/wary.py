"""A live session that does not take one lucky reply for a fix."""

from collections import defaultdict
from typing import Any

from conformance.cases.case import Case
from conformance.cases.probe import TRIES
from conformance.engine.live import LiveSession
from conformance.engine.trial import Trial
from conformance.reports.baseline import Baseline
from conformance.reports.records import Result


class WarySession(LiveSession):
    """A server that ignores `tool_choice: none` looks fixed whenever its model happens not to call a tool.

    So a case in which a known error seems fixed is repeated, and a try that shows the error again stands for it.
    """

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self.baseline = Baseline()
        self._confirmed: set[str] = set()  # one case is proof enough, so a fix seen in all of them stays cheap
        self._set_aside: dict[str, list[Result]] = defaultdict(list)

    def attempt(self, case: Case) -> Trial:
        first = super().attempt(case)
        if self.terms.backend or not self.baseline.known.get(case.id):  # our own backend has no moods
            return first
        result = first.result("")
        doubted = set(self.baseline.fixed(result["case"]))
        for _ in range(TRIES):
            if doubted <= self._confirmed:
                return first
            again = super().attempt(case)
            if again.interruption or doubted & again.record.broken:
                self._set_aside[case.id].append(result)
                return again
            self._set_aside[case.id].append(again.result(""))
        self._confirmed |= doubted
        return first

    def conclude(self, trial: Trial) -> Result:
        result = super().conclude(trial)
        for spent in self._set_aside.pop(trial.case.id, []):
            result["input_tokens"] += spent["input_tokens"]
            result["output_tokens"] += spent["output_tokens"]
        return result
