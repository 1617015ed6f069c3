"""What is the user's doing, or the shell's, never becomes the server's fault."""

import subprocess
from pathlib import Path

import pytest

from tests.live.commands import GENEROUS, WIRECHECK, run, wirecheck
from tests.live.servers import after, refusal

CASSETTES = Path(__file__).parents[2] / "cassettes"


@pytest.mark.parametrize(
    "words",
    [
        ("--extra-body", '{"temperature": 0}'),
        ("--header", "x-api-key: made-up-key-123456"),
        ("--header", "Authorization: Bearer made-up-key-123456"),
        ("--header", "x-accept: text/event-stream", "--header", "x-version: v1", "--header", "x-kind: messages"),
    ],
    ids=lambda words: words[1],
)
def test_an_addition_changes_no_verdict(start, words):
    live = run(start().url, *words, "--record", "tapes", k="headers.,invalid.no-key,thinking.enabled,sampling.")
    for ended in live, wirecheck("replay", "tapes"):
        assert (ended.status, ended.findings, set(ended.outcomes.values())) == (0, [], {"pass"})
        assert ended.report["target"]["url"].endswith("/v1/messages")


def test_the_version_is_the_cases_own(start):
    assert "cannot set anthropic-version" in run(start().url, "--header", "anthropic-version: 2023-06-01").sentence


@pytest.mark.parametrize(
    ("message", "cases"),
    [("Your credit balance is too low.", "thinking.enabled,invalid.role"), ("No.", "thinking.enabled")],
)
def test_an_account_that_runs_dry_leaves_cases_not_run(start, message, cases):
    ended = run(start(after(1, lambda visit: visit.send(refusal(400, message)))).url, "--record", "tapes", k=cases)
    assert (ended.status, set(ended.outcomes.values()), Path("tapes").exists()) == (2, {"not-run"}, False)


def test_replay_names_each_server_that_it_played(start):
    run(start().url, "--label", "old", "--record", "tapes", k="text.english")
    run(start().url, "--label", "new", "--record", "tapes", k="text.emoji")
    assert wirecheck("replay", "tapes").report["target"]["name"] == "old and new"
    assert wirecheck("replay", "tapes", "-k", "text.emoji").report["target"]["name"] == "new"


@pytest.mark.parametrize(
    ("words", "status"), [(["replay", CASSETTES / "reference"], 0), (["audit", "nothing"], 2), (["list"], 0)]
)
def test_a_reader_that_leaves_does_not_change_the_status(words, status):
    with subprocess.Popen([*WIRECHECK, *words], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait(GENEROUS)) == (b"", status)


@pytest.mark.skipif(not Path("/dev/stdout").exists(), reason="there is no /dev/stdout")
def test_a_report_on_standard_output_adds_to_a_log():
    Path("log").write_text("earlier\n")
    with Path("log").open("a") as log:
        words = ["replay", CASSETTES / "reference", "-k", "text.english", "--junit", "/dev/stdout"]
        subprocess.run([*WIRECHECK, *words], stdout=log, check=True, timeout=GENEROUS)
    assert Path("log").read_text().startswith("earlier\n<?xml")
    assert Path("log").read_text().endswith("Gate passed.\n")


def test_another_projects_tool_key_is_none_of_our_business(start):
    Path("pyproject.toml").write_text('tool = "wirecheck"')
    assert run(start().url).status == 0
