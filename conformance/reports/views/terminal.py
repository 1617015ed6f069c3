"""The report as text, for a terminal or a CI log."""

from dataclasses import dataclass
from typing import TextIO

from conformance.reports.compare import Comparison
from conformance.reports.model import Finding, Report
from conformance.reports.views import comparing, wording
from conformance.reports.views.folding import Fold, fold_findings, fold_undecided
from conformance.reports.views.screen import Screen
from conformance.reports.views.sides import gateway_facts


@dataclass(frozen=True)
class Limits:
    """How much to show of each thing. None is all of it."""

    examples: int | None = None
    names: int | None = None
    characters: int | None = None


BRIEF = Limits(examples=3, names=10, characters=300)


def show(report: Report, out: TextIO, *, verbose: bool = False) -> None:
    screen, limits = Screen(out), Limits() if verbose else BRIEF
    _heading(screen, report)
    folds = fold_findings(report["findings"])
    notes = [] if verbose else [fold for fold in folds if fold.level == "note"]
    for fold in folds[: len(folds) - len(notes)]:
        _fold(screen, fold, report, limits)
    _notes(screen, notes, report, limits)
    _undecided(screen, report, limits)
    _ending(screen, report, limits)


def show_findings(report: Report, out: TextIO) -> None:
    """What fails one case, for a test runner that has a heading and a summary of its own."""
    screen = Screen(out)
    for fold in fold_findings(report["findings"]):
        if fold.level != "note" and not fold.known:
            _fold(screen, fold, report, BRIEF)
    screen.gap()
    for objection in report["gate"]["objections"]:
        screen.cells([(objection["message"], "")])


def show_verdict(report: Report, out: TextIO) -> None:
    """All but the findings, for a test runner that has shown them."""
    screen = Screen(out)
    _heading(screen, report)
    _undecided(screen, report, BRIEF)
    _ending(screen, report, BRIEF)


def show_comparison(comparison: Comparison, out: TextIO) -> None:
    screen = Screen(out)
    screen.line("wirecheck comparison", "strong")
    table = [[("", ""), *((name, "strong") for name in comparing.column_names(comparison))]]
    for heading, rows in comparing.matrix(comparison).items():
        table.append([(heading, "strong")])
        table += [[(f"  {row.label}", ""), *row.cells] for row in rows]
    screen.table(table)
    if comparison.changes:
        screen.gap()
        screen.line(comparing.changes_title(comparison), "strong")
        sections = comparing.change_sections(comparison.changes, BRIEF.names)
        for title, tone, entries in sections:
            screen.gap()
            screen.line(title, tone)
            for label, value in entries:
                screen.labelled(f"{label}:", value, "strong", indent=2)
        if not sections:
            screen.line(comparing.UNCHANGED)


def _heading(screen: Screen, report: Report) -> None:
    screen.line(f"wirecheck {report['command']}: {report['target']['name']}", "strong")
    for label, value in wording.target_facts(report):
        screen.unbroken(label, value)
    if report["profiles"]:
        screen.gap()
    width = max((len(profile["name"]) for profile in report["profiles"]), default=0)
    for profile in report["profiles"]:
        verdict = profile["verdict"]
        screen.labelled(f"{profile['name']:{width}}  {verdict:9}", profile["reason"], wording.TONES[verdict])


def _fold(screen: Screen, fold: Fold, report: Report, limits: Limits) -> None:
    rule = report["rules"][fold.rule]
    screen.gap()
    screen.labelled(
        wording.standing(fold.findings[0]).upper(),
        f"{fold.rule} ({wording.extent(fold, report)})",
        "quiet" if fold.known else wording.TONES[fold.level],
    )
    screen.line(rule["requirement"], "strong", indent=2)
    screen.facts([("reason", reason) for reason in fold.reasons], indent=2)
    screen.facts(wording.rule_facts(rule), indent=2)
    screen.unbroken("source", f"{rule['source']} ({rule['basis']})", indent=2)
    shown = fold.examples[: 1 if fold.known else limits.examples] if limits.examples else fold.findings
    if len(fold.subjects) > len({finding["subject"] for finding in shown}):
        screen.facts([("seen in", wording.listed(fold.subjects, limits.names))], indent=2)
    for finding in shown:
        _finding(screen, finding, report, limits)
    if (hidden := len(fold.examples) - len(shown)) > 0:
        screen.line(f"--verbose shows {wording.counted(hidden, 'more variant')}.", "quiet", indent=2)


def _finding(screen: Screen, finding: Finding, report: Report, limits: Limits) -> None:
    screen.labelled(">", wording.place(finding), "strong", indent=2)
    for facts in wording.finding_facts(finding), gateway_facts(finding, report):
        screen.facts([(label, wording.shortened(text, limits.characters)) for label, text in facts], indent=4)
    screen.unbroken("repeat", finding["repeat"], indent=4)


def _notes(screen: Screen, notes: list[Fold], report: Report, limits: Limits) -> None:
    if notes:
        screen.gap()
    for fold in notes:
        seen = wording.listed(fold.actuals, limits.examples)
        screen.labelled(
            wording.standing(fold.findings[0]).upper(),
            f"{fold.rule} ({wording.extent(fold, report)}): {wording.shortened(seen, limits.characters)}",
        )


def _undecided(screen: Screen, report: Report, limits: Limits) -> None:
    groups = fold_undecided(report)
    if groups:
        screen.gap()
    for outcome, reason, cases in groups:
        screen.labelled(wording.OUTCOMES[outcome].upper(), wording.listed(cases, limits.names), "doubtful")
        screen.line(wording.shortened(reason, limits.characters), indent=2)


def _ending(screen: Screen, report: Report, limits: Limits) -> None:
    objections = wording.objections(report, limits.names)
    if report["problems"] or objections:
        screen.gap()
    for problem in report["problems"]:
        screen.labelled("PROBLEM", problem, "doubtful")
    for objection in objections:
        screen.cells([("GATE ", "bad"), (objection, "")])  # not wrapped, as its remedy may be a command
    screen.gap()
    screen.facts(wording.summary_facts(report))
    gate = wording.GATE[report["gate"]["status"]]
    screen.line(f"{gate}.", wording.TONES[gate])
