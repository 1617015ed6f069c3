"""The commands that judge traffic, and `compare`."""

import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from conformance.errors import NoVerdict
from conformance.options import CASES, GATEWAY, JUDGING, LIVE, SPECS, Options, flag, help_for

if TYPE_CHECKING:
    from conformance.engine.session import Session
    from conformance.reports.gate import Gate
    from conformance.reports.report import Run

F = TypeVar("F", bound=Callable[..., None])
PATH = click.Path(path_type=Path, readable=False)


def takes(*groups: str) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        function = click.option("-v", "--verbose", is_flag=True, help="Show every finding in full.")(function)
        for name, spec in reversed(SPECS.items()):
            if spec.group in groups:
                flags = ["-j", "--jobs"] if name == "jobs" else [f"--{flag(name)}"]
                kind = click.Choice(spec.choices) if spec.choices else PATH if spec.kind is Path else spec.kind
                shape: dict[str, Any] = (
                    {"is_flag": True} if spec.kind is bool else {"type": kind, "metavar": spec.metavar}
                )
                function = click.option(*flags, multiple=spec.many, help=help_for(name), **shape)(function)
        if CASES in groups:
            about = "Only the cases whose id holds this text or matches this glob."
            function = click.option("-k", "patterns", multiple=True, metavar="PATTERN", help=about)(function)
        return function

    return decorate


def _gate(options: Options, conceal: Callable[[str], str] = str) -> "Gate":
    from conformance.gating import open_gate, with_option

    return open_gate(options, with_option(["wirecheck", *sys.argv[1:]], "--update-baseline"), conceal)


def _for_session(options: Options, patterns: tuple[str, ...], given: dict[str, Any]) -> Options:
    """`-k` may leave out what pyproject.toml requires, or a finding's repeat command would be refused."""
    return replace(options, require=given["require"]) if patterns else options


def finish(run: "Run", gate: "Gate", options: Options, verbose: bool) -> int:
    from conformance.reports.report import write_files
    from conformance.reports.views import terminal

    report = run.report(gate, options.update_baseline)
    try:
        write_files(report, options)
    finally:  # a file that cannot be written must not cost the verdict
        terminal.show(report, sys.stdout, verbose=verbose)
    return report["gate"]["status"]


def run_session(session: "Session", patterns: tuple[str, ...]) -> "Run":
    from conformance.engine.runner import run_cases

    session.select(patterns)  # a mistyped name should fail before anything is sent
    with session:
        cases = session.select(patterns)
        with click.progressbar(
            length=len(cases), show_pos=True, file=sys.stderr, hidden=not sys.stderr.isatty()
        ) as bar:
            return run_cases(session, cases, lambda: bar.update(1))


def _live(url: str, patterns: tuple[str, ...], verbose: bool, dry_run: bool, given: dict[str, Any]) -> None:
    from conformance.engine.wary import WarySession

    options = Options.gather(given, Path.cwd())
    session = WarySession(url, _for_session(options, patterns, given))
    gate = _gate(options, session.endpoint.conceal)
    session.baseline = gate.baseline
    if dry_run:
        from conformance.cli.planning import show_plan

        return show_plan(session, session.select(patterns), verbose)
    click.echo(f"Testing {session.endpoint.url} within a budget of {session.budget.limit:,} tokens.", err=True)
    sys.exit(finish(run_session(session, patterns), gate, options, verbose))


@click.command()
@click.argument("url")
@click.option("--dry-run", is_flag=True, help="List what would be sent and the most it could use, and send nothing.")
@takes(LIVE, CASES, JUDGING)
def run(url: str, patterns: tuple[str, ...], verbose: bool, dry_run: bool, **given: Any) -> None:
    """Run the cases against a live endpoint."""
    _live(url, patterns, verbose, dry_run, given)


@click.command()
@click.argument("folder", type=PATH)
@takes(CASES, JUDGING)
def replay(folder: Path, patterns: tuple[str, ...], verbose: bool, **given: Any) -> None:
    """Run the cases from a folder of cassettes, offline."""
    from conformance.engine.replay import ReplaySession

    options = Options.gather(given, Path.cwd())
    gate = _gate(options)
    session = ReplaySession(folder, _for_session(options, patterns, given))
    sys.exit(finish(run_session(session, patterns), gate, options, verbose))


@click.command()
@click.argument("paths", nargs=-1, required=True)
@click.option(
    "--request", type=PATH, metavar="FILE", help="The request's JSON body, for replies that come without one."
)
@takes(JUDGING)
def audit(paths: tuple[str, ...], request: Path | None, verbose: bool, **given: Any) -> None:
    """Apply the rules to captured traffic: files, folders, or - for standard input."""
    from conformance.audit import audit

    options = Options.gather(given, Path.cwd())
    if {Path(path).resolve() for path in (*paths, request) if path} & set(options.files):
        raise NoVerdict("A report or the baseline would overwrite a file that is being audited.")
    gate = _gate(options)
    sys.exit(finish(audit(paths, request, gate.baseline.known, options.label), gate, options, verbose))


@click.command()
@click.argument("url")
@takes(LIVE, GATEWAY, CASES, JUDGING)
def gateway(url: str, patterns: tuple[str, ...], verbose: bool, **given: Any) -> None:
    """Run the cases through a gateway, with wirecheck as its backend too."""
    if given["upstream_port"] is None:
        raise NoVerdict("Name the port on which the gateway expects its backend, with --upstream-port.")
    _live(url, patterns, verbose, False, given)


@click.command()
@click.argument("reports", nargs=-1, required=True, type=PATH)
@click.option("--markdown", type=PATH, metavar="FILE", help="Write the comparison as Markdown.")
@click.option("--html", type=PATH, metavar="FILE", help="Write the comparison as one HTML page.")
def compare(reports: tuple[Path, ...], **files: Path | None) -> None:
    """Show JSON reports side by side, and for two of them what changed."""
    from importlib import import_module

    from conformance.files import replace_file
    from conformance.reports.compare import compare, load
    from conformance.reports.views import terminal

    if {path.resolve() for path in reports} & {path.resolve() for path in files.values() if path}:
        raise NoVerdict("The comparison would overwrite one of its reports.")
    comparison = compare([load(path) for path in reports])
    for view, path in files.items():
        if path:
            replace_file(
                path, import_module(f"conformance.reports.views.{view}").render_comparison(comparison).encode()
            )
    terminal.show_comparison(comparison, sys.stdout)


COMMANDS = [run, replay, audit, gateway, compare]
