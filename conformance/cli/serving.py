"""The commands that run the reference server."""

import sys
import time
from contextlib import suppress
from dataclasses import replace
from typing import Any

import click

from conformance.cli.judging import finish, run_session, takes
from conformance.errors import NoVerdict
from conformance.options import JUDGING, Options

DEMO_FAULTS = ("block-stop-missing", "system-blocks-dropped", "first-delta-dropped")
DEMO_CASES = ("text.english", "system.blocks", "tools.call")


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8790, show_default=True, metavar="N", help="0 takes a free one."
)
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--latency-ms", type=click.IntRange(0), default=0, metavar="N", help="How long each reply takes.")
@click.option(
    "--fault", "names", multiple=True, metavar="NAME", help="Inject a fault; `wirecheck list faults` shows them."
)
@click.option(
    "--persona",
    default="obedient",
    show_default=True,
    metavar="NAME",
    help="Or an awkward model: newest, stubborn, varied, two-minded.",
)
@click.option("--seed", type=int, default=0, metavar="N", help="For the personas that choose at random.")
def serve(port: int, host: str, latency_ms: int, names: tuple[str, ...], persona: str, seed: int) -> None:
    """Run the reference server."""
    from conformance.reference.faults import FAULTS
    from conformance.reference.personas import PERSONAS
    from conformance.reference.server import serving
    from conformance.reference.service import Service

    if unknown := [name for name in names if name not in FAULTS]:
        raise NoVerdict(f"There is no fault {unknown[0]!a}; `wirecheck list faults` shows them.")
    if persona not in PERSONAS:
        raise NoVerdict(f"There is no persona {persona!a}; there are {', '.join(PERSONAS)}.")
    service = Service([FAULTS[name] for name in names], PERSONAS[persona](seed))
    with serving(service, host, port, latency_ms / 1000) as url, suppress(KeyboardInterrupt):
        click.echo(f"The reference server is at {url}")
        while True:
            time.sleep(3600)


@click.command()
@takes(JUDGING)
def demo(verbose: bool, **given: Any) -> None:
    """Run the cases against the built-in server: with three faults, and then healthy."""
    from conformance.engine.live import LiveSession
    from conformance.gating import open_gate
    from conformance.reference.faults import FAULTS
    from conformance.reference.server import serving
    from conformance.reference.service import Service
    from conformance.reports.gate import Gate

    click.echo(f"1. Three cases against a server with the faults {', '.join(DEMO_FAULTS)}.\n")
    options = Options(model="toy", label="reference server, with faults")
    with serving(Service([FAULTS[name] for name in DEMO_FAULTS])) as url:
        caught = finish(run_session(LiveSession(url, options), DEMO_CASES), Gate(), options, verbose) == 1

    click.echo("\n2. All cases against the same server without them.\n")
    options = replace(options, label="reference server")
    options = replace(options, **{name: value for name, value in given.items() if value})
    gate = open_gate(options, ["wirecheck", *sys.argv[1:], "--update-baseline"])
    with serving(Service()) as url:
        status = finish(run_session(LiveSession(url, options), ()), gate, options, verbose)
    click.echo("\nNow try your own endpoint: wirecheck run URL --model NAME")
    sys.exit(status if caught else 1)


COMMANDS = [serve, demo]
