import re

import pytest
from markdown_it import MarkdownIt

from conformance.reports.compare import compare
from conformance.reports.views import markdown
from tests import sample_report as sample

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def structure(document):
    """The blocks, and whatever inside them is more than text or code."""
    tokens = PARSER.parse(document)
    inline = [child for token in tokens for child in token.children or []]
    return (
        [(token.type, token.content if token.type == "html_block" else "") for token in tokens],
        [(child.type, child.attrs) for child in inline if child.type not in ("text", "code_inline")],
    )


def text_outside_code(document):
    inline = [child for token in PARSER.parse(document) for child in token.children or []]
    return " ".join(child.content for child in inline if child.type == "text")


def both_views(text):
    report = sample.saying(text)
    return markdown.render(report) + "\n" + markdown.render_comparison(compare([sample.typical(), report]))


def test_a_report():
    assert markdown.render(sample.next_day()) == REPORT


def test_known_findings_notes_and_undecided_cases_stay_visible():
    document = markdown.render(sample.typical())
    assert "➖ **`stream.block-closed`**, known error in 1 case" in document
    assert "- reason: Fixed in the next release.\n" in document
    assert '➖ **`drift.unknown-field`**, note in 1 case: `field "timings"`\n' in document
    assert "| unsupported | `image.png`, `image.jpeg` | `400: no images` |\n" in document


def test_backticks_in_a_requirement_mark_code():
    report = sample.next_day()
    report["rules"]["stream.block-closed"]["requirement"] = "`tool_choice: auto` needs a `text`, and no `id`."
    assert ": `tool_choice: auto` needs a `text`, and no `id`.\n" in markdown.render(report)


def test_a_comparison():
    document = markdown.render_comparison(compare([sample.typical(), sample.next_day()]))
    assert "| Feature | `localhost:4000 (1)` | `localhost:4000 (2)` |\n| --- | --- | --- |\n" in document
    assert "| image | ➖ unsupported | - |\n" in document
    assert "#### New findings\n\n- `stream.block-closed`: error in `text.short`\n" in document


@pytest.mark.parametrize("text", [*sample.HOSTILE, "1. a", "- - -", "```"], ids=lambda text: ascii(text[:12]))
def test_a_servers_text_changes_only_the_text(text):
    document = both_views(text)
    assert structure(document) == structure(both_views("harmless"))
    # GitHub makes links, mentions, emoji and formulas of plain text too, which a CommonMark parser does not.
    assert not re.search(r"[@#$<]|://|www\.|:\w+:", text_outside_code(document))
    assert document.replace("\n", "").isprintable()
    assert not re.search(r"^\s*::|##\w*\[", document, re.MULTILINE)


def test_a_long_report_fits_a_comment_and_says_what_is_left_out():
    report = sample.typical()
    rules = [f"rule.number-{number}" for number in range(300)]
    report["findings"] = [sample.finding(excerpt="你" * 5000) | {"rule": rule} for rule in rules]
    report["rules"] = dict.fromkeys(rules, report["rules"]["stream.block-closed"])
    document = markdown.render(report)
    kept = document.count("```text")
    assert 60_000 < len(document.encode()) < 65_536
    assert f"**Left out to fit a comment:** `rule.number-{kept}`, " in document
    assert f" and {300 - kept - 10} more." in document


def test_huge_strings_cannot_overflow_a_comment():
    document = markdown.render(sample.saying("😀`\x00 " * 20_000))
    assert len(document.encode()) < 65_536
    assert document.startswith("## ❌ wirecheck on ")


REPORT = """\
## ❌ wirecheck on `localhost:4000`: gate failed

| Profile | Verdict | Why |
| --- | --- | --- |
| core | ❌ broken | Because of its streams. |
| sdk | ⚠️ degraded | One feature is unsupported. |

- **url:** `http://localhost:4000`
- **model:** toy
- **cases:** 1 passed, 1 failed
- **findings:** 1 error, 0 warnings, 0 notes
- **traffic:** 4 exchanges in 3.2 s, 1,200 tokens in and 340 out, first event after 120 ms (median)

### Why the gate fails

- 1 rule failed, with no baseline of known findings.

### Findings

❌ **`stream.block-closed`**, error in 1 case: Every block that starts is stopped before `message_delta`.

<details><summary>1 of 1 finding</summary>

- clients: Python SDK: loses the block
- seen in: `text.short`
- source: [documentation](https://docs.example/streaming)

```text
place    text.short, streamed, event 5
expected content_block_stop for block 0
actual   message_delta
bytes    event: message_delta\\ndata: {}
repeat   wirecheck run http://localhost:4000 --model toy -k text.short
```

</details>
"""
