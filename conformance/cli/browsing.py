"""The commands that show the cases, the rules and the faults."""

import sys
from difflib import get_close_matches

import click

from conformance.errors import NoVerdict


@click.command("list")
@click.argument("kind", type=click.Choice(["cases", "rules", "faults"]), required=False)
def list_(kind: str | None) -> None:
    """List the cases, the rules and the reference server's faults."""
    from conformance.catalogue import TABLES
    from conformance.reports.views.screen import Screen

    screen = Screen(sys.stdout)
    for name in [kind] if kind else TABLES:
        heading, *rows = TABLES[name]()
        widths = [max(len(row[column]) for row in [heading, *rows]) for column in range(len(heading) - 1)]
        for row in [[cell.upper() for cell in heading], *rows, []][: None if not kind else -1]:
            padded = [cell.ljust(width) for cell, width in zip(row, widths, strict=False)]
            screen.cells([("  ".join([*padded, *row[-1:]]), "")])


@click.command()
@click.argument("id")
def explain(id: str) -> None:
    """Explain a case, a rule or a fault."""
    from conformance.catalogue import all_ids, explanation
    from conformance.reports.views.screen import Screen

    if not (facts := explanation(id)):
        similar = get_close_matches(id, all_ids(), n=3)
        hint = f"did you mean {' or '.join(similar)}?" if similar else "`wirecheck list` shows them."
        raise NoVerdict(f"There is no case, rule or fault {id!a}; {hint}")
    screen = Screen(sys.stdout)
    screen.line(id, "strong")
    screen.facts(facts, indent=2)


COMMANDS = [list_, explain]
