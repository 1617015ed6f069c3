"""Reports side by side: a matrix of any number of endpoints, and what changed between two runs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import cast

import orjson

from conformance.errors import NoVerdict
from conformance.protocol.schemas import explain
from conformance.reports.model import FORMAT, Finding, Outcome, Report, Verdict


@dataclass(frozen=True)
class OutcomeChange:
    case: str
    before: Outcome
    after: Outcome


@dataclass(frozen=True)
class FieldChange:
    """The JSON types seen at one place in the replies. No types means that the field was absent."""

    path: str
    before: list[str]
    after: list[str]
    certain: bool  # False if the run that lacks a type skipped cases which might have shown it


@dataclass(frozen=True)
class Changes:
    new: list[Finding]
    gone: list[Finding]  # the rule applied again, and passed
    first_checked: list[Finding]  # in cases that the earlier run did not run
    not_rechecked: list[Finding]  # absent from the later run, with no proof that the rule applied
    outcomes: list[OutcomeChange]
    fields: list[FieldChange]


@dataclass(frozen=True)
class Comparison:
    """Each list has one entry for each report, in the order given."""

    reports: Sequence[Report]
    profiles: dict[str, list[Verdict | None]]
    features: dict[str, list[Counter[Outcome]]]
    errors: dict[str, list[int]]  # by rule, in how many cases or exchanges
    changes: Changes | None  # only for exactly two reports


def load(path: Path) -> Report:
    try:
        document = orjson.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise NoVerdict(f"Cannot read {path}: {error.strerror}.") from error
    except ValueError as error:
        raise NoVerdict(f"{path} is not a JSON report: {error}.") from error
    match document:
        case {"format": int(number)} if number > FORMAT:
            raise NoVerdict(f"{path} has report format {number}, which needs a newer wirecheck.")
    if violations := explain("report", document):
        first = violations[0]
        raise NoVerdict(
            f"{path} is not a wirecheck report: at {first.pointer or 'the top'}, "
            f"expected {first.expected}, found {first.actual}."
        )
    return cast(Report, document)


def compare(reports: Sequence[Report]) -> Comparison:
    profiles: dict[str, list[Verdict | None]] = {}
    features: dict[str, list[Counter[Outcome]]] = {}
    errors: dict[str, list[int]] = {}
    for column, report in enumerate(reports):
        for _, rule in {_check(finding) for finding in report["findings"] if finding["level"] == "error"}:
            errors.setdefault(rule, [0] * len(reports))[column] += 1
        for profile in report["profiles"]:
            profiles.setdefault(profile["name"], [None] * len(reports))[column] = profile["verdict"]
        if report["command"] != "audit":  # an audit lists exchanges, which belong to no feature
            for case in report["cases"]:
                row = features.setdefault(case["feature"], [Counter() for _ in reports])
                row[column][case["outcome"]] += 1
    changes = _changes(*reports) if len(reports) == 2 else None
    return Comparison(reports, profiles, features, dict(sorted(errors.items())), changes)


def _changes(before: Report, after: Report) -> Changes:
    earlier, later = _outcomes(before), _outcomes(after)
    passed = {(case["id"], rule) for case in after["cases"] for rule in case["passed"]}
    seen = {_identity(finding) for finding in before["findings"]}
    remaining = {_check(finding) for finding in after["findings"]}
    added = [finding for finding in after["findings"] if _identity(finding) not in seen]
    absent = [finding for finding in before["findings"] if _check(finding) not in remaining]

    def ran_before(finding: Finding) -> bool:
        # An audit does not list its clean exchanges.
        return before["command"] == "audit" or earlier.get(finding["subject"], "not-run") != "not-run"

    return Changes(
        new=[finding for finding in added if ran_before(finding)],
        gone=[finding for finding in absent if _check(finding) in passed],
        first_checked=[finding for finding in added if not ran_before(finding)],
        not_rechecked=[finding for finding in absent if _check(finding) not in passed],
        outcomes=[
            OutcomeChange(case, outcome, later[case])
            for case, outcome in earlier.items()
            if later.get(case, outcome) != outcome
        ],
        fields=_field_changes(before, after),
    )


def _field_changes(before: Report, after: Report) -> list[FieldChange]:
    if not before["shape"] or not after["shape"]:
        return []
    may_lose, may_gain = _covers(after, before), _covers(before, after)
    changes = []
    for path in sorted(before["shape"] | after["shape"]):
        old, new = set(before["shape"].get(path, [])), set(after["shape"].get(path, []))
        if old != new:
            replaced = bool(old and new) and old.isdisjoint(new)
            certain = replaced or (may_lose and bool(old - new)) or (may_gain and bool(new - old))
            changes.append(FieldChange(path, sorted(old), sorted(new), certain))
    # An object that came or went stands for its fields.
    whole = tuple(change.path + mark for change in changes if not (change.before and change.after) for mark in ".[")
    return [change for change in changes if not change.path.startswith(whole)]


def _covers(report: Report, other: Report) -> bool:
    """Whether every case of the other run got at least as far in this one."""
    ours = _outcomes(report)
    return all(
        outcome == "not-run" or ours.get(case) in (outcome, "pass", "fail")
        for case, outcome in _outcomes(other).items()
    )


def _outcomes(report: Report) -> dict[str, Outcome]:
    return {case["id"]: case["outcome"] for case in report["cases"]}


def _check(finding: Finding) -> tuple[str, str]:
    return finding["subject"], finding["rule"]


def _identity(finding: Finding) -> tuple[str | None, ...]:
    """Not its wording, which varies with the model's text."""
    return *_check(finding), finding["level"], finding["mode"]
