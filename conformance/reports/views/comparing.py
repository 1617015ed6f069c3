"""A comparison as rows and sections of raw text, which the three views only have to lay out."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from conformance.reports.compare import Changes, Comparison, FieldChange
from conformance.reports.model import Finding, Outcome, Report
from conformance.reports.views import wording
from conformance.reports.views.folding import UNDECIDED, fold_findings, group_by

UNCHANGED = "Nothing changed."


class Cell(NamedTuple):
    text: str
    tone: str = ""


class Row(NamedTuple):
    label: str
    cells: list[Cell]


class Section(NamedTuple):
    title: str
    tone: str
    entries: list[wording.Fact]


NOTHING = Cell("-", "quiet")


def column_names(comparison: Comparison) -> list[str]:
    """Two runs on one endpoint have the same name, so their places tell them apart."""
    names = [report["target"]["name"] for report in comparison.reports]
    return [name if names.count(name) == 1 else f"{name} ({place})" for place, name in enumerate(names, 1)]


def matrix(comparison: Comparison) -> dict[str, list[Row]]:
    """The rows under each heading."""
    runs = [_run_cells(report) for report in comparison.reports]
    parts = {
        "Profile": [
            Row(name, [Cell(verdict, wording.TONES[verdict]) if verdict else NOTHING for verdict in verdicts])
            for name, verdicts in comparison.profiles.items()
        ],
        "Feature": [Row(name, [tally(outcomes) for outcomes in row]) for name, row in comparison.features.items()],
        # One defect in every stream fails every feature, and only these rows tell such endpoints apart.
        "Error": [Row(rule, list(map(_extent, row, comparison.reports))) for rule, row in comparison.errors.items()],
        "Run": [Row(label, [run[label] for run in runs]) for label in next(iter(runs), {})],
    }
    return {heading: rows for heading, rows in parts.items() if rows}


def tally(outcomes: Counter[Outcome]) -> Cell:
    """Such as "unsupported" or "1/4 passed, 1 not run", in the tone of the worst outcome."""
    present = [outcome for outcome in wording.WORST_FIRST if outcomes[outcome]]
    if not present:
        return NOTHING
    tone = wording.TONES[present[0]]
    undecided = [outcome for outcome in present if outcome in UNDECIDED]
    if len(present) == len(undecided) == 1:
        return Cell(wording.OUTCOMES[undecided[0]], tone)
    others = (f"{outcomes[outcome]} {wording.OUTCOMES[outcome]}" for outcome in undecided)
    return Cell(", ".join([f"{outcomes['pass']}/{outcomes.total()} passed", *others]), tone)


def _extent(subjects: int, report: Report) -> Cell:
    return Cell(wording.subjects(subjects, report), "bad") if subjects else NOTHING


def _run_cells(report: Report) -> dict[str, Cell]:
    target, summary = report["target"], report["summary"]
    return {
        "model": Cell(target["model"]) if "model" in target else NOTHING,
        "date": Cell(target.get("recorded", report["started"]).partition("T")[0]),
        "complete": Cell("yes") if report["complete"] else Cell("no", "doubtful"),
        "errors": Cell(f"{summary['errors']:,}"),
        "warnings": Cell(f"{summary['warnings']:,}"),
    }


def changes_title(comparison: Comparison) -> str:
    return "From {} to {}".format(*column_names(comparison))


def change_sections(changes: Changes, limit: int | None) -> list[Section]:
    """The limit is on the cases named in one entry."""
    moves = group_by(changes.outcomes, lambda change: (change.before, change.after))
    outcomes = [
        (
            f"{wording.OUTCOMES[before]}, now {wording.OUTCOMES[after]}",
            wording.listed([change.case for change in members], limit),
        )
        for (before, after), members in moves.items()
    ]
    certain = [(field.path, _drift(field)) for field in changes.fields if field.certain]
    uncertain = [(field.path, _sightings(field)) for field in changes.fields if not field.certain]
    sections = [
        Section("New findings", "bad", _by_rule(changes.new, limit)),
        Section("Findings that are gone", "good", _by_rule(changes.gone, limit)),
        Section("Changed outcomes", "strong", outcomes),
        Section("Drift in the replies", "doubtful", certain),
        Section("Findings in cases that the first run skipped", "quiet", _by_rule(changes.first_checked, limit)),
        Section("Findings that the second run may not have checked", "quiet", _by_rule(changes.not_rechecked, limit)),
        Section("Fields that may differ only because the cases do", "quiet", uncertain),
    ]
    return [section for section in sections if section.entries]


def _by_rule(findings: Sequence[Finding], limit: int | None) -> list[wording.Fact]:
    # Each run had a baseline of its own, which says nothing about what changed.
    folds = fold_findings({**finding, "known": False} for finding in findings)
    return [(fold.rule, f"{fold.level} in {wording.listed(fold.subjects, limit)}") for fold in folds]


def _drift(field: FieldChange) -> str:
    before, after = " or ".join(field.before), " or ".join(field.after)
    if before and after:
        return f"was {before}, now {after}"
    return f"appeared ({after})" if after else f"went (was {before})"


def _sightings(field: FieldChange) -> str:
    before, after = (" or ".join(types) or "not seen" for types in (field.before, field.after))
    return f"{before} in the first run, {after} in the second"
