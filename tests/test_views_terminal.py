import io
import re
import subprocess
import sys

import click
import pytest

from conformance.reports.compare import compare
from conformance.reports.views import terminal
from tests import sample_report as sample


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def window(monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)


def shown(report, kind=io.StringIO, **options):
    out = kind()
    terminal.show(report, out, **options)
    return out.getvalue()


def compared(*reports):
    out = io.StringIO()
    terminal.show_comparison(compare(reports), out)
    return out.getvalue()


def test_a_typical_report():
    assert shown(sample.typical()) == TYPICAL


def test_colour_is_all_that_a_terminal_adds():
    coloured = shown(sample.typical(), Terminal)
    assert click.style("Gate failed.", fg="red", bold=True) in coloured
    assert click.unstyle(coloured) == TYPICAL


@pytest.mark.parametrize(("name", "value"), [("NO_COLOR", "1"), ("TERM", "dumb")])
def test_colour_can_be_refused(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    assert shown(sample.typical(), Terminal) == TYPICAL


def test_a_narrow_window_wraps_all_but_commands_and_urls(monkeypatch):
    monkeypatch.setenv("COLUMNS", "32")
    lines = shown(sample.typical()).splitlines()
    assert {line.split()[0] for line in lines if len(line) > 32} == {"repeat", "source", "wirecheck"}
    assert "    repeat   wirecheck run http://localhost:4000 --model toy -k text.chinese" in lines


def test_an_output_that_is_not_utf8_gets_escapes():
    out = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    terminal.show(sample.report(findings=[sample.finding(actual="é你")]), out)
    out.seek(0)
    assert "actual   é\\u4f60\n" in out.read()


def test_repeats_are_folded_unless_verbose():
    report = sample.large(200)
    brief = shown(report)
    assert brief.count("repeat   ") == 3
    assert "feature-9.case-9 and 190 more" in " ".join(brief.split())
    assert "--verbose shows 197 more variants." in brief
    assert shown(report, verbose=True).count("repeat   ") == 200


def test_new_findings_are_not_named_twice_without_a_baseline():
    lines = shown(sample.large(5)).splitlines()
    assert [line for line in lines if line.startswith("GATE")] == [
        "GATE 1 rule failed, with no baseline of known findings."
    ]


def test_a_gateway_finding_shows_where_the_sides_part():
    assert """\
    client sent ... it's me.","role":"user"}],"model":"toy","system":"Be brief."}
    backend got ... it's me.","role":"user"}],"model":"toy"}
    client got  the body that the backend sent
""" in shown(sample.through_gateway())


@pytest.mark.parametrize(
    ("body", "line"),
    [
        ('{"tools":[1],"messages":[1,2,3],"top_p":1}', '{"top_p":1,"messages":[1,2,3],"tools":[1]}'),
        ('{"messages":[1,2,3,4,5,6,7,8]}', '{"messages":[1,2,3,"... 2 more ...",6,7,8]}'),
        (f'{{"system":"{"a" * 100}{"z" * 100}"}}', f'{{"system":"{"a" * 40} ... {"z" * 40}"}}'),
        ('{"cut', '{"cut'),
        ("[1]", "[1]"),
    ],
)
def test_a_request_is_shown_in_brief_unless_verbose(monkeypatch, body, line):
    monkeypatch.setenv("COLUMNS", "1000")
    report = sample.report(findings=[sample.finding("parity.content")])
    report["exchanges"]["1"]["request"]["body"] = body
    assert f"request  POST /v1/messages {line}\n" in shown(report)
    assert f"request  POST /v1/messages {body}\n" in shown(report, verbose=True)


def test_a_run_without_a_verdict_says_why():
    gate = {"status": 2, "objections": [], "baseline": None, "remedy": None}
    text = shown(sample.report(problems=["The key was refused."], gate=gate))
    assert "\nPROBLEM The key was refused.\n" in text
    assert text.endswith("\nNo verdict.\n")


@pytest.mark.parametrize("columns", [20, 37, 100])
@pytest.mark.parametrize("text", sample.HOSTILE, ids=range(len(sample.HOSTILE)))
def test_a_servers_text_controls_neither_the_terminal_nor_ci(monkeypatch, text, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    report = sample.saying(text)
    output = shown(report) + shown(report, verbose=True) + compared(sample.typical(), report)
    assert output.replace("\n", "").isprintable()
    assert not re.search(r"^\s*::|##\w*\[", output, re.MULTILINE)


def test_invisible_characters_are_spelled_out():
    report = sample.report(findings=[sample.finding(actual="a\x1b[2J\u202eb\r\n##[error]")])
    assert r"actual   a\x1b[2J\u202eb\r\n#\x23[error]" in shown(report)


def test_a_comparison():
    assert compared(sample.typical(), sample.next_day()) == COMPARISON


def test_a_wide_matrix_continues_below(monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    reports = [sample.report([sample.case("text.short")], name=f"endpoint-number-{n}") for n in range(5)]
    lines = compared(*reports).splitlines()
    assert max(map(len, lines)) <= 60
    assert [line.count("1/1 passed") for line in lines if line.startswith("  text")] == [2, 2, 1]


def test_the_other_views_libraries_stay_unloaded():
    script = "import sys, conformance.reports.views.terminal; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert not {"jinja2", "junitparser", "jsonschema", "rich"} & set(loaded.split())


TYPICAL = """\
wirecheck run: localhost:4000
url      http://localhost:4000
model    toy

core  broken    Because of its streams.
sdk   degraded  One feature is unsupported.

ERROR parity.content (1 case)
  A stream adds up to the same content as the plain reply.
  source   https://docs.example/streaming (documentation)
  > tool-choice.named
    expected the same tool input
    actual   another one
    diff     /content/0/input/city: plain "Oslo", streamed absent
    repeat   wirecheck run http://localhost:4000 --model toy -k tool-choice.named

ERROR stream.block-closed (2 cases)
  Every block that starts is stopped before message_delta.
  clients  Python SDK: loses the block
  source   https://docs.example/streaming (documentation)
  seen in  text.chinese, text.emoji
  > text.chinese, streamed, event 5, 2 times
    expected content_block_stop for block 0
    actual   message_delta
    bytes    event: message_delta\\ndata: {}
    repeat   wirecheck run http://localhost:4000 --model toy -k text.chinese

WARNING headers.request-id (1 case)
  A reply names its request in a request-id header.
  source   https://docs.example/streaming (documentation)
  > text.short, streamed
    expected a request-id
    actual   none
    repeat   wirecheck run http://localhost:4000 --model toy -k text.short

KNOWN ERROR stream.block-closed (1 case): Fixed in the next release.
NOTE drift.unknown-field (1 case): field "timings"

NOT RUN usage.cached
  Rate limited.
UNSUPPORTED image.png, image.jpeg
  400: no images
INCONCLUSIVE stop.sequence
  The model never reached the stop string.

GATE New: parity.content in tool-choice.named.
GATE New: stream.block-closed in text.chinese, text.emoji.
GATE Fixed, but still in the baseline: parity.content in text.short.

To accept all this into the baseline, run:
  wirecheck replay cassettes --baseline baseline.json --update-baseline

cases    1 passed, 4 failed, 2 unsupported, 1 inconclusive, 1 not run
findings 4 errors, 1 warning, 1 note; 1 of all these known
traffic  18 exchanges in 3.2 s, 1,200 tokens in and 340 out, first event after 120 ms (median)
baseline baseline.json
Gate failed.
"""

COMPARISON = """\
wirecheck comparison

                       localhost:4000 (1)  localhost:4000 (2)
Profile
  core                 broken              broken
  sdk                  degraded            degraded
Feature
  text                 1/3 passed          1/2 passed
  system               0/1 passed          -
  tool-choice          0/1 passed          -
  image                unsupported         -
  stop                 inconclusive        -
  usage                not run             -
Error
  parity.content       1 case              -
  stream.block-closed  3 cases             1 case
Run
  model                toy                 toy
  date                 2026-03-01          2026-03-01
  complete             yes                 yes
  errors               4                   1
  warnings             1                   0

From localhost:4000 (1) to localhost:4000 (2)

New findings
  stream.block-closed: error in text.short

Findings that are gone
  stream.block-closed: error in text.chinese

Changed outcomes
  failed, now passed: text.chinese
  passed, now failed: text.short

Drift in the replies
  message.id: was string, now integer
  message.timings: appeared (object)

Findings that the second run may not have checked
  parity.content: error in tool-choice.named
  stream.block-closed: error in system.blocks, text.emoji
  headers.request-id: warning in text.short
  drift.unknown-field: note in text.short

Fields that may differ only because the cases do
  message.usage.input_tokens: integer in the first run, not seen in the second
"""
