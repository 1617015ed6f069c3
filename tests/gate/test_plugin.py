"""The pytest plugin, in a process of its own."""

import re
from pathlib import Path

import pytest

import conformance
from tests.gate.conftest import PYTEST, execute, post, read, timeless

SPREADS = pytest.mark.parametrize("spread", [[], ["-n", "2"]], ids=["alone", "xdist"])


def ids(output):
    return re.findall(r"test_case\[(.*?)\]", output)


def test_it_is_inert_in_other_projects():
    Path("pyproject.toml").write_text("[tool.wirecheck]\nnonsense = 1\n")
    Path("test_own.py").write_text(
        "import sys\n"
        "def test_nothing_is_loaded():\n"
        "    ours = {name for name in sys.modules if name.startswith('conformance.')}\n"
        "    assert ours == {'conformance.plugin', 'conformance.options', 'conformance.errors'}\n"
    )
    status, output = execute("pytest", "-q")
    assert (status, "wirecheck" in output) == (0, False)


def test_markers_select_and_collecting_sends_nothing(server, run_pytest):
    status, output = run_pytest(
        "", "--collect-only", "-q", "--strict-markers", "-m", "tool_choice and core and optional"
    )
    assert (status, server.calls) == (0, 0)
    assert {"tool-choice.any", "tool-choice.named"} <= set(ids(output))
    assert not {"tool-choice.none", "sampling.top-p"} & set(ids(output))


@SPREADS
def test_it_gives_the_report_of_the_command_line(server, wirecheck, run, spread):
    server.become("first-delta-dropped", "request-id-missing", "field-added", persona="newest")
    run("text.english tools.call sampling.top-p headers.request-id", "--record=cassettes")
    assert wirecheck("replay", "cassettes", "--json=cli.json").status == 1
    status, output = execute(*PYTEST, *spread, "--wirecheck-replay=cassettes", "--wirecheck-json=pytest.json")
    assert status == 1
    assert timeless(read("pytest.json")) == timeless(read("cli.json"))
    assert "1 failed, 2 passed, 1 skipped" in output
    assert re.search(r"FAILED .*\[text.english\] - Failed: text.english has the error parity.content", output)
    assert "WARNING http.request-id" in output  # its item passes, so the summary has to show it


def test_a_run_in_which_every_item_skips_is_not_green(server, run_pytest):
    server.become(persona="newest")
    status, output = run_pytest("[sampling.top-p] or [tool-choice.any]", "-n1")
    assert (status, "2 skipped" in output, "Nothing was judged" in output) == (2, True, True)


def test_a_run_that_selects_nothing_is_not_green(run_pytest):
    assert run_pytest("no_such_case").status == 2


def test_a_required_feature_may_not_be_deselected(run_pytest):
    status, output = run_pytest("text.english", "--wirecheck-require=thinking")
    assert (status, "thinking is required, but was not run." in output) == (2, True)


def test_stopping_early_leaves_the_baseline_alone(run_pytest):
    Path("test_own.py").write_text("def test_text():\n    assert False\n")
    update = ["--wirecheck-baseline=b.json", "--wirecheck-update-baseline"]
    status, output = run_pytest("english or test_text", "test_own.py", "-x", *update)
    assert (status, "1 failed, 1 passed" in output, Path("b.json").exists()) == (1, True, False)


def test_an_item_that_crashes_leaves_the_report_incomplete(run_pytest):
    Path("saboteur.py").write_text("def pytest_runtest_setup(item):\n    assert 'english' not in item.name\n")
    status, _ = run_pytest("text.english or text.emoji", "-o", "pythonpath=.", "-p", "saboteur", "--wirecheck-json=r")
    assert (status, read("r")["complete"], read("r")["gate"]["status"]) == (1, False, 2)


@pytest.mark.parametrize(
    ("options", "sentence"),
    [
        (["-n2"], "give --wirecheck-url URL"),
        (["--wirecheck-url={url}"], "Name the model to ask for, with --wirecheck-model."),
        (["--wirecheck-url={url}", "--wirecheck-replay=."], "Give --wirecheck-url or --wirecheck-replay, not both."),
        (["--wirecheck-replay=."], "`wirecheck run --record` makes one"),
        (["--wirecheck-url={url}", "--wirecheck-model=wirecheck-invalid"], "check --wirecheck-model."),
        (["--wirecheck-url={url}", "--wirecheck-model=wirecheck-invalid", "-n2"], "check --wirecheck-model."),
    ],
)
def test_no_verdict_is_one_sentence(server, options, sentence):
    status, output = execute(*PYTEST, *(option.format(url=server.url) for option in options))
    assert (status, output.count("\n")) == (2, 1)
    assert sentence in output


def test_without_an_endpoint_the_module_itself_says_what_to_give():
    status, output = execute("pytest", "-p", "no:cacheprovider", Path(conformance.__file__).parent / "test_endpoint.py")
    assert (status, "give --wirecheck-url URL" in output) == (2, True)


def test_workers_share_one_budget(run_pytest):
    status, output = run_pytest("text or system or turns", "-n2", "--wirecheck-budget=6000", "--wirecheck-json=r.json")
    summary = read("r.json")["summary"]
    assert (status, "the budget of 6,000 tokens does not cover it" in output) == (2, True)
    assert 3000 < summary["input_tokens"] + summary["output_tokens"] <= 6000


def test_workers_collect_only_the_cases_of_a_gateways_protocol(server, run_pytest, free_port):
    answer = server.handler

    def calls_a_chat_backend(call):
        chat = {"model": "toy", "messages": [{"role": "user", "content": call.body.decode()}]}
        post(f"http://127.0.0.1:{free_port}/v1/chat/completions", json=chat)
        return answer(call)

    server.handler = calls_a_chat_backend
    options = ["-n2", f"--wirecheck-upstream-port={free_port}", "--wirecheck-json=r.json"]
    status, _ = run_pytest("[upstream.cache-markers] or [headers.bearer]", *options)
    assert (status, [case["id"] for case in read("r.json")["cases"]]) == (0, ["headers.bearer"])


@SPREADS
def test_gateway_mode(server, run_pytest, free_port, spread):
    server.become_gateway(free_port)
    cases = "[upstream.system] or [upstream.cache-markers] or [downstream.crlf] or [failure.bad-request]"
    status, output = run_pytest(cases, *spread, f"--wirecheck-upstream-port={free_port}", "--wirecheck-json=r.json")
    assert (status, "4 passed" in output, read("r.json")["command"]) == (0, True, "gateway")
