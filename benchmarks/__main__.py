"""Prints the benchmarks as a Markdown table. Name `judging` or `running` to get only those rows."""

import sys

from benchmarks import judging, running

GROUPS = {"judging": judging.rows, "running": running.rows}

print("| Work | wirecheck | Baseline | Ratio | Target |\n| --- | --- | --- | --- | --- |")
for name in sys.argv[1:] or GROUPS:
    for row in GROUPS[name]():
        print("|", " | ".join(row), "|", flush=True)
