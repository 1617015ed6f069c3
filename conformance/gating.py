"""The gate that a set of options describes."""

import shlex
from collections.abc import Callable, Sequence

from conformance.options import Options
from conformance.reports.baseline import Baseline
from conformance.reports.gate import Gate


def open_gate(options: Options, remedy: Sequence[str], conceal: Callable[[str], str] = str) -> Gate:
    """`remedy` is the command that would update the baseline. `conceal` takes the secrets out of its words."""
    path, baseline = options.baseline, Baseline()
    if path and (path.exists() or not options.update_baseline):
        from conformance.cases.case import CASES
        from conformance.rules.rule import RULES

        baseline = Baseline.read(path, CASES, RULES)
    return Gate(baseline, path, options.fail_on, options.require, shlex.join(map(conceal, remedy)))


def with_option(words: Sequence[str], option: str) -> list[str]:
    """A command line with one more option, which after `--` would be taken for a path."""
    end = words.index("--") if "--" in words else len(words)
    return [*words[:end], option, *words[end:]]
