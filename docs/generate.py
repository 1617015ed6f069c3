"""Writes the pages that list the rules, the cases and the faults. With --check, fails if they are out of date."""

import sys
from pathlib import Path

from conformance.catalogue import Table, cases_table, faults_table, rules_table
from conformance.rules.rule import RULES

NOTICE = "<!-- `make docs` writes this page from the code. -->"

RULES_PAGE = """\
# Rules

`wirecheck explain ID` adds what a rule needs, what breaking it does to clients, and a fault that shows it.

| Level | Meaning |
| --- | --- |
| error | It breaks the documented protocol in a way that the real API does not, or a request is refused or altered. |
| warning | It differs from the real API, but the docs are silent, clients cope, or it may be the model's doing. |
| note | An unknown field or type. The versioning policy allows these, so they only show drift. |

A rule that needs an *exchange* runs on all traffic, in `audit` too. Where its evidence is absent, such as the request
of a bare stream, it neither passes nor fails. A rule that needs a *case* is checked by the cases that provoke it.
"""

CASES_PAGE = """\
# Cases

A case is sent plain and streamed wherever both apply. `wirecheck explain ID` shows its requests.

A case is *optional* if a current Anthropic model refuses it, or if it is a capability of its own. A clean refusal
then makes it unsupported; accepting and ignoring it is still a failure.

| Outcome | Meaning |
| --- | --- |
| pass, fail | Decided. A case fails if it has an error. |
| unsupported | An optional feature was refused with a clean 4xx. |
| inconclusive | The model did not do what the check needs. It is neither a pass nor the server's failure. |
| not run | The network, a rate limit, the budget or a stale cassette stopped it. |

The profile `core` has the basic shapes of text and tool use; `sdk` and `claude-code` have what those clients send.

| Verdict | Meaning |
| --- | --- |
| works | Every case passes, with no error or warning. |
| degraded | There are warnings, unsupported cases, or errors that this client survives or meets only on bad input. |
| broken | There is an error that this client meets. For `core`, any error. |
| undecided | Some cases were not run, or the model left some open and nothing else is wrong. |
"""

FAULTS_PAGE = """\
# Faults

`wirecheck serve --fault NAME` makes the reference server commit one of these. `wirecheck explain NAME` lists the rules
that it trips.
"""


def markdown(table: Table) -> str:
    heading, *rows = table
    lines = [heading, ["---"] * len(heading), *([f"`{id}`", *rest] for id, *rest in rows)]
    return "".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |\n" for line in lines)


def with_sources(table: Table) -> Table:
    heading, *rows = table
    sources = [RULES[id].source for id, *_ in rows]
    return [
        [*heading, "Source"],
        *([*row, f"[{basis}]({url})"] for row, (basis, url) in zip(rows, sources, strict=True)),
    ]


PAGES = {
    "rules.md": (RULES_PAGE, with_sources(rules_table())),
    "cases.md": (CASES_PAGE, cases_table()),
    "faults.md": (FAULTS_PAGE, faults_table()),
}

for name, (introduction, table) in PAGES.items():
    path, page = Path(__file__).with_name(name), f"{NOTICE}\n{introduction}\n{markdown(table)}"
    if "--check" not in sys.argv:
        path.write_text(page, "utf-8")
    elif path.read_text("utf-8") != page:
        sys.exit(f"docs/{name} is out of date; run `make docs`.")
