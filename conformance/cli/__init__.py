"""The command line. Each command imports what it needs only when it runs, so that `--help` is instant."""

import signal
import sys
from typing import Any

import click

from conformance import __version__
from conformance.cli import browsing, judging, serving
from conformance.errors import NoVerdict


class Wirecheck(click.Group):
    def invoke(self, context: click.Context) -> Any:
        # A CI runner that cancels a job gets a report, as Ctrl-C does.
        before = signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            return super().invoke(context)
        except (NoVerdict, KeyboardInterrupt) as problem:
            from conformance.reports.views.screen import Screen

            Screen(sys.stderr).cells([("wirecheck: ", "bad"), (str(problem) or "Interrupted.", "")])
            context.exit(2)
        except click.UsageError as misuse:
            # The stray words of an unquoted --header are likely to be a key.
            if misuse.message.startswith("Got unexpected extra argument"):
                raise click.UsageError("Too many arguments; a value with spaces needs quotes.", misuse.ctx) from None
            raise
        finally:
            signal.signal(signal.SIGTERM, before)

    def list_commands(self, _: click.Context) -> list[str]:
        return list(self.commands)


@click.group(
    cls=Wirecheck,
    commands=[*judging.COMMANDS, *serving.COMMANDS, *browsing.COMMANDS],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    epilog="Exit status: 0 the gate passed, 1 it failed, 2 no verdict. The key comes from WIRECHECK_API_KEY.",
)
@click.version_option(__version__, prog_name="wirecheck")
def main() -> None:
    """Check whether an endpoint really speaks the Anthropic Messages API."""
