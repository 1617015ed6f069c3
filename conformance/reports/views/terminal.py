"""The report as text, for a terminal or a CI log."""

from dataclasses import dataclass
from typing import TextIO

from conformance.reports.compare import Comparison
from conformance.reports.model import Finding, Report
from conformance.reports.views import comparing, wording
from conformance.reports.views.evidence import evidence
from conformance.reports.views.folding import Fold, fold_findings, fold_undecided
from conformance.reports.views.screen import Screen


@dataclass(frozen=True)
class Limits:
    """How much to show of each thing. None is all of it."""

    examples: int | None = None
    names: int | None = None
    characters: int | None = None


BRIEF = Limits(examples=3, names=10, characters=300)


def show(report: Report, out: TextIO, *, verbose: bool = False) -> None:
    _whole(Screen(out), report, fold_findings(report["findings"]), Limits() if verbose else BRIEF)


def show_findings(report: Report, out: TextIO) -> None:
    """What fails one case, for a test runner that has a heading and a summary of its own."""
    screen = Screen(out)
    for objection in report["gate"]["objections"]:
        screen.cells([(objection["message"], "")])
    for fold in fold_findings(report["findings"]):
        if _fails_the_gate(fold, report):
            _fold(screen, fold, report, BRIEF)
    _remedy(screen, report)


def show_verdict(report: Report, out: TextIO) -> None:
    """All but the findings that fail the gate, for a test runner that has shown those."""
    folds = [fold for fold in fold_findings(report["findings"]) if not _fails_the_gate(fold, report)]
    _whole(Screen(out), report, folds, BRIEF)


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


def _fails_the_gate(fold: Fold, report: Report) -> bool:
    objections = report["gate"]["objections"]
    return not fold.known and any((each["kind"], each["rule"]) == ("new", fold.rule) for each in objections)


def _whole(screen: Screen, report: Report, folds: list[Fold], limits: Limits) -> None:
    _heading(screen, report)
    # What needs no action gets one line, so that what is new stands out. Such folds come last.
    minor = [fold for fold in folds if limits.examples and (fold.known or fold.level == "note")]
    for fold in folds[: len(folds) - len(minor)]:
        _fold(screen, fold, report, limits)
    _mentions(screen, minor, report, limits)
    _undecided(screen, report, limits)
    _ending(screen, report, limits)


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
    shown = fold.examples[: limits.examples] if limits.examples else fold.findings
    if len(fold.subjects) > len({finding["subject"] for finding in shown}):
        screen.facts([("seen in", wording.listed(fold.subjects, limits.names))], indent=2)
    for finding in shown:
        _finding(screen, finding, report, limits)
    if (hidden := len(fold.examples) - len(shown)) > 0:
        screen.line(f"--verbose shows {wording.counted(hidden, 'more variant')}.", "quiet", indent=2)


def _finding(screen: Screen, finding: Finding, report: Report, limits: Limits) -> None:
    screen.labelled(">", wording.place(finding), "strong", indent=2)
    screen.facts(evidence(finding, report, limits.characters), indent=4)
    screen.unbroken("repeat", finding["repeat"], indent=4)


def _mentions(screen: Screen, folds: list[Fold], report: Report, limits: Limits) -> None:
    if folds:
        screen.gap()
    for fold in folds:
        about = " ".join(fold.reasons) or report["rules"][fold.rule]["requirement"]
        if fold.level == "note":
            about = wording.gists(fold, limits.names)
        screen.labelled(
            wording.standing(fold.findings[0]).upper(),
            f"{fold.rule} ({wording.extent(fold, report)}): {wording.shortened(about, limits.characters)}",
        )


def _undecided(screen: Screen, report: Report, limits: Limits) -> None:
    groups = fold_undecided(report)
    if groups:
        screen.gap()
    for outcome, reason, cases in groups:
        screen.labelled(wording.OUTCOMES[outcome].upper(), wording.listed(cases, limits.names), "doubtful")
        screen.line(wording.shortened(reason, limits.characters), indent=2)


def _remedy(screen: Screen, report: Report) -> None:
    if command := report["gate"]["remedy"]:
        screen.gap()
        screen.line(wording.remedy_lead(report))
        screen.cells([("  ", ""), (command, "strong")])  # unwrapped, so that it can be pasted


def _ending(screen: Screen, report: Report, limits: Limits) -> None:
    objections = wording.objections(report, limits.names)
    if report["problems"] or objections:
        screen.gap()
    for problem in report["problems"]:
        screen.labelled("PROBLEM", problem, "doubtful")
    for objection in objections:
        screen.labelled("GATE", objection, "bad")
    _remedy(screen, report)
    screen.gap()
    screen.facts(wording.summary_facts(report))
    gate = wording.GATE[report["gate"]["status"]]
    screen.line(f"{gate}.", wording.TONES[gate])
