"""The JSON report as a format: valid, repeatable, and open to every later version."""

import shutil
from pathlib import Path

import jsonschema
import pytest

from conformance.reports.compare import load
from conformance.reports.views import html, junit, markdown
from tests.gate.conftest import execute, read, timeless

# Written by wirecheck 0.1.0. Users keep such files, so never write these again.
FORMAT_1 = Path(__file__).parent / "formats"
SCHEMA = jsonschema.Draft202012Validator(read(Path(__file__).parents[2] / "schemas/report.json"))
CASES = "text.english system.blocks tools.call sampling.top-p invalid.json headers.request-id"


@pytest.fixture
def recorded(server, run):
    faults = ["first-delta-dropped", "system-blocks-dropped", "request-id-missing", "field-added", "block-stop-missing"]
    server.become(*faults, persona="newest")
    run(CASES, "--record=cassettes", "--json=run.json")


def test_every_commands_report_fits_the_schema(recorded, server, wirecheck, free_port):
    wirecheck("audit", "cassettes", "--json=audit.json")
    wirecheck("replay", "cassettes", "-k", "text.english", "--baseline=b.json", "--update-baseline")
    wirecheck("replay", "cassettes", "--baseline=b.json", "--json=replay.json")
    server.become_gateway(free_port, lambda frames: [frame for frame in frames if b"block_stop" not in frame])
    through = [server.url, "--model=toy", f"--upstream-port={free_port}"]
    wirecheck("gateway", *through, "-k", "upstream.system", "--json=gateway.json")
    for command in "run", "audit", "replay", "gateway":
        report = read(f"{command}.json")
        SCHEMA.validate(report)
        assert (report["command"], report["gate"]["status"]) == (command, 1)


def test_two_replays_differ_only_in_their_times(recorded, monkeypatch):
    for seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", seed)  # so that the order of a set would show
        execute("wirecheck", "replay", "cassettes", f"--json={seed}.json")
    assert read("1.json")["findings"]
    assert repr(timeless(read("1.json"))) == repr(timeless(read("2.json")))


def test_a_finding_about_the_request_shows_the_request(recorded, wirecheck):
    output = wirecheck("replay", "cassettes", "-k", "system.blocks").output
    (request,) = [line for line in output.splitlines() if line.startswith("    request ")][:1]
    assert '"system":[{"type":"text","text":' in request
    assert "\n    case     `system` as text blocks" in output
    assert 'NOTE drift.field (1 case): field "' in output


def test_a_format_1_baseline_still_gates(server, run):
    shutil.copy(FORMAT_1 / "baseline-1.json", "b.json")
    server.become("block-stop-missing", "request-id-missing")
    status, output = run("text.english headers.request-id", "--baseline=b.json", "--fail-on=warning")
    assert (status, "Waits for the next release." in output) == (0, True)
    server.become()
    assert run("text.english", "--baseline=b.json").status == 1


def test_a_format_1_report_still_opens(wirecheck, run):
    run("text.english", "--json=now.json")
    status, output = wirecheck("compare", FORMAT_1 / "report-1.json", "now.json")
    assert (status, "Findings that are gone\n  stream.block-closed: error in text.english" in output) == (0, True)
    for view in html, junit, markdown:
        assert "stream.block-closed" in view.render(load(FORMAT_1 / "report-1.json"))
