"""The report as GitHub-flavoured Markdown that fits a pull request comment.

Text that is not ours goes into code, the one place where GitHub links, mentions and embeds nothing.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from conformance.reports.compare import Comparison
from conformance.reports.model import Finding, Report
from conformance.reports.views import comparing, wording
from conformance.reports.views.escaping import inert
from conformance.reports.views.evidence import evidence
from conformance.reports.views.folding import Fold, fold_findings, fold_undecided

Part = tuple[str, str]  # its name, in case it has to be left out, and its Markdown

COMMENT_LIMIT = 65_536
CLOSING_ROOM = 4_000  # for the line that says what was left out
EXAMPLES, NAMES, CHARACTERS = 2, 10, 300
MARKS = {"good": "✅", "bad": "❌", "doubtful": "⚠️", "quiet": "➖"}
PLAIN_WORD = re.compile(r"\(?(?:[A-Za-z]+(?:['-][A-Za-z]+)*|\d{1,3}(?:[,./]\d{1,3})*)\)?")
LIST_NUMBER = re.compile(r"^\d+(?=[.)])")
PLAIN_URL = re.compile(r"https://[\w./-]+(?:#[\w.-]+)?", re.ASCII)


def render(report: Report) -> str:
    return _fitted(_report_parts(report))


def render_comparison(comparison: Comparison) -> str:
    return _fitted(_comparison_parts(comparison))


def _fitted(parts: Iterable[Part]) -> str:
    """Bytes are counted, so that the result fits however a character is defined."""
    room, kept, left_out = COMMENT_LIMIT - CLOSING_ROOM, [], []
    for name, text in parts:
        size = len(text.encode()) + 2
        if size <= room:
            kept.append(text)
            room -= size
        else:
            left_out.append(wording.shortened(inert(name), 40))
    if left_out:
        names = _prose(wording.listed(left_out, NAMES))
        kept.append(f"**Left out to fit a comment:** {names}. The HTML and JSON reports have everything.")
    return "\n\n".join(kept) + "\n"


def _report_parts(report: Report) -> Iterator[Part]:
    gate = wording.GATE[report["gate"]["status"]]
    yield "the verdict", f"## {_mark(gate)} wirecheck on {_code(report['target']['name'])}: {gate.lower()}"
    if report["profiles"]:
        rows = [
            [_prose(row["name"]), f"{_mark(row['verdict'])} {row['verdict']}", _prose(row["reason"])]
            for row in report["profiles"]
        ]
        yield "the profiles", _table(["Profile", "Verdict", "Why"], rows)
    facts = wording.target_facts(report) + wording.summary_facts(report)
    yield "the summary", _bullets(f"**{label}:** {_prose(value)}" for label, value in facts)
    for title, lines in (("Problems", report["problems"]), ("Why the gate fails", wording.objections(report, NAMES))):
        if lines:
            yield title.lower(), f"### {title}\n\n{_bullets(map(_prose, lines))}"
    if remedy := report["gate"]["remedy"]:
        yield "the remedy", f"{wording.remedy_lead(report)}\n\n    {inert(remedy)}"
    if undecided := fold_undecided(report):
        rows = [
            [wording.OUTCOMES[outcome], _prose(wording.listed(cases, NAMES)), _code(reason)]
            for outcome, reason, cases in undecided
        ]
        table = _table(["Outcome", "Cases", "Reason"], rows)
        total = wording.counted(sum(len(cases) for *_, cases in undecided), "case")
        yield "the undecided cases", _details(f"{total} neither passed nor failed", table)
    if report["findings"]:
        yield "the findings", "### Findings"
    for fold in fold_findings(report["findings"]):
        yield fold.rule, _fold(fold, report)


def _fold(fold: Fold, report: Report) -> str:
    rule = report["rules"][fold.rule]
    mark = MARKS["quiet"] if fold.known else _mark(fold.level)
    standing = wording.standing(fold.findings[0])
    title = f"{mark} **{_code(fold.rule)}**, {standing} in {wording.extent(fold, report)}"
    if fold.level == "note":
        return f"{title}: {_code(wording.gists(fold, NAMES))}"
    source = f"[{_prose(rule['basis'])}]({rule['source']})" if PLAIN_URL.fullmatch(rule["source"]) else None
    facts = [("reason", reason) for reason in fold.reasons] + wording.rule_facts(rule)
    facts.append(("seen in", wording.listed(fold.subjects, NAMES)))
    lines = [f"{label}: {_prose(value)}" for label, value in facts]
    lines.append(f"source: {source or _code(rule['source'])}")
    examples = [_example(finding, report) for finding in fold.examples[:EXAMPLES]]
    summary = f"{len(examples)} of {wording.counted(len(fold.findings), 'finding')}"
    details = _details(summary, "\n\n".join([_bullets(lines), *examples]))
    return f"{title}: {_sentence(rule['requirement'])}\n\n{details}"


def _example(finding: Finding, report: Report) -> str:
    place = wording.shortened(wording.place(finding), CHARACTERS)
    facts = [("place", place), *evidence(finding, report, CHARACTERS), ("repeat", finding["repeat"])]
    width = max(len(label) for label, _ in facts)
    # Each line starts with a label of ours, so none can close the fence.
    return "\n".join(["```text", *(f"{label:{width}} {inert(value)}" for label, value in facts), "```"])


def _comparison_parts(comparison: Comparison) -> Iterator[Part]:
    yield "the title", "## wirecheck comparison"
    names = [_code(name) for name in comparing.column_names(comparison)]
    for heading, rows in comparing.matrix(comparison).items():
        cells = [[_prose(row.label), *map(_cell, row.cells)] for row in rows]
        yield f"the {heading.lower()} table", _table([heading, *names], cells)
    if comparison.changes:
        yield "the changes", f"### {_prose(comparing.changes_title(comparison))}"
        sections = comparing.change_sections(comparison.changes, NAMES)
        for title, _, entries in sections:
            lines = _bullets(f"{_prose(label)}: {_prose(value)}" for label, value in entries)
            yield title.lower(), f"#### {title}\n\n{lines}"
        if not sections:
            yield "the changes", comparing.UNCHANGED


def _cell(cell: comparing.Cell) -> str:
    if cell == comparing.NOTHING:
        return cell.text
    return f"{MARKS[cell.tone]} {_prose(cell.text)}" if cell.tone else _code(cell.text)


def _mark(word: str) -> str:
    return MARKS[wording.TONES[word]]


def _code(text: str) -> str:
    text = inert(wording.shortened(text, CHARACTERS))
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    padding = " " if "`" in text else ""
    return f"{fence}{padding}{text}{padding}{fence}" if text else ""


def _prose(text: str) -> str:
    """Plain words stay as they are, and any other word becomes code."""
    words = []
    for word in inert(wording.shortened(text, 3 * CHARACTERS)).split():
        stem = word.rstrip(".,;:") or word
        words.append((stem if PLAIN_WORD.fullmatch(stem) else _code(stem)) + word[len(stem) :])
    return " ".join(words)


def _sentence(text: str) -> str:
    """One of ours, in which backticks mark code."""
    words = re.findall(r"`([^`]+)`([.,;:]?)(?!\S)|(\S+)", text)
    return " ".join(_code(code) + stop if code else _prose(word.replace("`", "")) for code, stop, word in words)


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join("- " + LIST_NUMBER.sub(r"\g<0>\\", line) for line in lines)


def _details(summary: str, body: str) -> str:
    return f"<details><summary>{summary}</summary>\n\n{body}\n\n</details>"


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    # A bar ends a cell even inside code, and parsers disagree on a backslash before an escaped bar.
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", r"\x7c") for cell in line) + " |" for line in lines)
