"""Where a run's cases go, and which of them are run."""

import shlex
from abc import ABC, abstractmethod
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Self

from conformance.cases.case import CASES, Case
from conformance.cases.probe import Terms
from conformance.engine.trial import Trial
from conformance.errors import NoVerdict
from conformance.files import legible
from conformance.options import PROFILES, Options
from conformance.reference.backend.protocols import protocols
from conformance.reports.records import Result
from conformance.reports.report import Run

INTERRUPTED = "The run was interrupted."


class Session(ABC):
    def __init__(self, options: Options) -> None:
        self.options = options
        self.terms = Terms(legible(options.model or ""), options.seed)
        self.label = legible(options.label or "")
        self.jobs = 1
        self.gave_up: str | None = None  # why no further case is tried

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:  # noqa: B027
        pass

    @abstractmethod
    def cases(self) -> list[Case]:
        """All that this session could run."""

    @abstractmethod
    def new_run(self) -> Run: ...

    @abstractmethod
    def attempt(self, case: Case) -> Trial:
        """Run a case. Several threads may call this at once."""

    @abstractmethod
    def conclude(self, trial: Trial) -> Result: ...

    def select(self, patterns: Sequence[str] = ()) -> list[Case]:
        profiles = set(self.options.profile)
        cases = [case for case in self.cases() if not profiles or profiles & set(case.profiles)]
        wanted = [word for pattern in patterns for word in pattern.replace(",", " ").split() if word != "or"]
        for pattern in wanted:
            if not any(_matches(case, pattern) for case in cases):
                raise NoVerdict(f"No case here matches {pattern!a}; `wirecheck list` shows them all.")
        cases = [case for case in cases if not wanted or any(_matches(case, pattern) for pattern in wanted)]
        for feature in self.options.require:
            if not any(feature in (case.id, case.feature) for case in cases):
                raise NoVerdict(f"--require names {feature!a}, which is not a feature or a case of this run.")
        return cases

    def profile_sizes(self) -> dict[str, int]:
        cases = [case for case in CASES.values() if suits(case, self.terms) and not case.costly]
        return {name: sum(name in case.profiles for case in cases) for name in self.options.profile or PROFILES}


def suits(case: Case, terms: Terms) -> bool:
    if terms.backend and case.feature == "delivery":
        return False  # our backend answers at once, so they would time the machine; downstream.paced-* replace them
    if case.backend is None or terms.backend is None:
        return case.backend is None
    protocol = protocols().get(terms.backend)
    return case.backend == "any" or protocol is None or protocol.passes_through


def _matches(case: Case, pattern: str) -> bool:
    """A whole id selects only itself; anything else is a glob, or a part of an id."""
    return case.id == pattern if pattern in CASES else pattern in case.id or fnmatchcase(case.id, pattern)


def command(*words: str | Path) -> str:
    return legible(shlex.join(["wirecheck", *map(str, words)]))


def as_argument(path: str | Path) -> str:
    return f"./{path}" if str(path).startswith("-") and str(path) != "-" else str(path)
