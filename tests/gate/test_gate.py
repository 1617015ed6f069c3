"""What fails the gate and what does not, against real servers."""

import codecs
from pathlib import Path

import pytest

from conformance.cases.probe import TRIES
from conformance.protocol.schemas import explain
from conformance.reference.web import Answer
from tests.gate.conftest import read, write

GATED, UPDATE = ["--baseline=b.json"], ["--baseline=b.json", "--update-baseline"]


def baseline(rule="stream.block-closed", level="error", cases=("text.english",), **more):
    return {"format": 1, "known": [{"rule": rule, "level": level, "cases": list(cases)}], "passed": []} | more


def test_without_a_baseline_errors_fail_and_warnings_do_not(server, run):
    server.become("block-stop-missing")
    assert run("text.english").status == 1
    server.become("request-id-missing")
    assert run("headers.request-id").status == 0


def test_a_new_warning_is_shown_and_fails_only_on_request(server, run):
    run("headers.request-id", *UPDATE)
    server.become("request-id-missing")
    status, output = run("headers.request-id", *GATED)
    assert (status, "WARNING http.request-id" in output) == (0, True)
    assert run("headers.request-id", *GATED, "--fail-on=warning").status == 1
    run("headers.request-id", *UPDATE)
    assert run("headers.request-id", *GATED, "--fail-on=warning").status == 0
    server.become()
    assert run("headers.request-id", *GATED, "--fail-on=warning").status == 0  # only a fixed error must be removed


def test_a_known_warning_is_no_excuse_for_an_error(server, run):
    server.become("block-stop-missing")
    write("b.json", baseline(level="warning"))
    assert run("text.english", *GATED).status == 1


def test_a_known_rule_is_new_in_a_case_that_kept_it(server, run):
    server.become("system-blocks-dropped")
    run("system.string system.blocks", *UPDATE)
    server.become("system-dropped")
    status, output = run("system.string system.blocks", *GATED)
    assert (status, "GATE New: input.arrives in system.string.\n" in output) == (1, True)


def test_a_known_rule_is_not_new_in_a_case_that_the_model_had_left_open(server, run):
    cases = "tools.call tool-choice.any"
    server.become("input-missing-at-start", persona="stubborn")  # it calls a tool only when forced to
    run(cases, *UPDATE)
    assert read("b.json")["undecided"] == ["tools.call"]
    server.become("input-missing-at-start")
    assert run(cases, *GATED).status == 0
    server.become("input-missing-at-start", "last-fragment-dropped")
    assert "GATE New: tool.input-json in tools.call" in run(cases, *GATED).output
    run(cases, *UPDATE)
    assert read("b.json")["undecided"] == []


@pytest.mark.parametrize("faults", [[], ["block-stop-missing"]], ids=["healthy", "with a known error"])
def test_a_case_that_passed_may_not_become_unsupported(server, run, faults):
    cases = "sampling.top-p text.english"
    server.become(*faults)
    run(cases, *UPDATE)
    server.become(*faults, persona="newest")
    status, output = run(cases, *GATED)
    assert (status, "GATE sampling.top-p passed in the baseline, and is now unsupported" in output) == (1, True)
    assert run(cases, *UPDATE).status == run(cases, *GATED).status == 0


@pytest.mark.parametrize(
    ("persona", "name", "complaint"),
    [
        ("newest", "sampling", "sampling.top-p is required, but is unsupported"),
        ("stubborn", "tools.call", "tools.call is required, but is inconclusive"),
    ],
)
def test_no_baseline_excuses_what_is_required(server, run, persona, name, complaint):
    cases = "sampling.top-p tools.call headers.bearer"
    assert run(cases, "--require", name).status == 0
    server.become(persona=persona)
    assert run(cases).status == 0
    status, output = run(cases, "--require", name, *UPDATE)
    assert (status, complaint in output, "the baseline, run" in output) == (1, True, False)


def test_an_entry_that_was_not_checked_is_left_alone(server, run):
    server.become("input-missing-at-start")
    run("tools.call", *UPDATE)
    known = read("b.json")["known"]
    server.become(persona="stubborn")
    for cases in "headers.bearer", "headers.bearer tools.call":
        assert run(cases, *GATED).status == run(cases, *UPDATE).status == 0
        assert read("b.json")["known"] == known != []


def test_nothing_excuses_an_incomplete_run(server, run):
    server.become("block-stop-missing")
    run("text.english tools.call", *UPDATE)
    before, healthy = Path("b.json").read_bytes(), server.handler
    busy = Answer.json({"type": "error", "error": {"type": "rate_limit_error", "message": "Later."}}, 429)
    busy.headers["retry-after"] = "3600"
    server.handler = lambda call: busy if b'"tools"' in call.body else healthy(call)
    assert run("text.english tools.call", *GATED).status == 2
    status, output = run("text.english tools.call", *UPDATE)
    assert (status, "The baseline was left as it is" in output) == (2, True)
    assert Path("b.json").read_bytes() == before


@pytest.mark.parametrize(
    ("faults", "persona", "cases"),
    [
        (
            ["block-stop-missing", "system-blocks-dropped", "stop-sequence-unreported", "text-mojibake"],
            "varied",
            "text.chinese system.blocks stop-sequences.one",
        ),
        (["first-delta-dropped", "tool-choice-none-ignored"], "varied", "text.english tool-choice.none"),
        (["input-missing-at-start"], "two-minded", "tool-choice.any tool-choice.auto tool-input.escaped"),
    ],
)
def test_twenty_runs_on_a_model_that_varies_are_green(server, run, faults, persona, cases):
    server.become(*faults, persona=persona)
    run(cases, "-j1", *UPDATE)  # one at a time, so that the seeded model's luck is the same in every test run
    assert any(entry["level"] == "error" for entry in read("b.json")["known"])
    assert [run(cases, "-j1", *GATED).status for _ in range(20)] == [0] * 20


def test_a_lucky_reply_is_no_fix_but_a_fix_is(server, run):
    server.become("tool-choice-none-ignored")
    run("tool-choice.none", *UPDATE)
    server.become("tool-choice-none-ignored", persona="two-minded")
    assert [run("tool-choice.none headers.bearer", *GATED).status for _ in range(20)] == [0] * 20
    server.become(persona="varied")
    assert "Fixed, but still in the baseline: tool.choice-none" in run("tool-choice.none", *GATED).output


def test_a_fix_is_confirmed_in_one_case_only_and_its_tokens_are_counted(server, run):
    cases = "text.english text.chinese text.emoji"
    server.become("block-stop-missing")
    run(cases, *UPDATE)
    server.become()
    start = server.calls
    run(cases, "-j1", "--json=once.json")
    usual = server.calls - start
    run(cases, "-j1", *GATED, "--json=wary.json")
    assert server.calls - start == 2 * usual + 2 * TRIES
    assert read("wary.json")["summary"]["input_tokens"] > 3 * read("once.json")["summary"]["input_tokens"]


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (None, "There is no baseline at b.json; create it with --update-baseline."),
        (baseline(rule="stream.blok-closed"), "names the rule 'stream.blok-closed', which does not exist."),
        (baseline(cases=["text.englsh"]), "names the case 'text.englsh', which does not exist."),
        (baseline(cases=["text.english#"]), "names the case 'text.english#', which does not exist."),
        (baseline(passed=["text.gone"]), "names the case 'text.gone', which does not exist."),
        (baseline(undecided=["text.gone"]), "names the case 'text.gone', which does not exist."),
        (baseline(level="fatal"), "b.json is not a baseline: at /known/0/level"),
        (baseline(format=2), "has format 2, and this wirecheck reads format 1."),
        ([], "b.json is not a baseline: at its root"),
    ],
)
def test_a_bad_baseline_is_one_sentence_before_anything_is_sent(server, run, content, complaint):
    if content is not None:
        write("b.json", content)
    status, output = run("text.english", *GATED)
    assert (status, output.count("\n"), server.calls) == (2, 1, 0)
    assert complaint in output


def test_an_update_does_not_overwrite_what_it_cannot_read(run):
    Path("b.json").write_text("<<<<<<< HEAD\n")
    assert run("text.english", *UPDATE).status == 2
    assert Path("b.json").read_text() == "<<<<<<< HEAD\n"


def test_the_file_is_sorted_and_survives_a_windows_editor(server, run):
    server.become("block-stop-missing", "request-id-missing")
    cases = "text.english text.chinese headers.request-id"
    run(cases, *UPDATE)
    content, written = read("b.json"), Path("b.json").read_bytes()
    assert explain("baseline", content) == []
    assert [entry["rule"] for entry in content["known"]] == ["http.request-id", "stream.block-closed"]
    assert content["passed"] == ["headers.request-id", "text.chinese", "text.english"]
    Path("b.json").write_bytes(codecs.BOM_UTF8 + written.replace(b"\n", b"\r\n"))
    assert run(cases, *GATED).status == run(cases, *UPDATE).status == 0
    assert Path("b.json").read_bytes() == written


def test_the_remedy_holds_no_secret(server, run):
    run("text.english", *UPDATE)
    server.become("block-stop-missing")
    output = run("text.english", *GATED, "--header", "X-Token: a-long-secret-value").output
    assert "run, with your own values for REDACTED:" in output
    assert "--header 'X-Token: REDACTED' --update-baseline" in output
    assert "secret-value" not in output
