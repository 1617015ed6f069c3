"""The GitHub Action's check step, run as a runner would run it, and the recipes."""

import os
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest
import yaml

from tests.conftest import lacking
from tests.gate.conftest import execute, read

ROOT = Path(__file__).parents[2]
ACTION = yaml.safe_load((ROOT / "action.yml").read_text("utf-8"))
RECIPES = ROOT / "examples/ci"


@pytest.fixture
def action(server):
    """Gives the step's status, its outputs and the job summary."""
    if not shutil.which("bash"):
        lacking("there is no bash on PATH")

    def action(**given):
        inputs = {name: spec.get("default", "") for name, spec in ACTION["inputs"].items()}
        inputs |= {"url": server.url, "model": "toy", "args": "-k 'text.english headers.request-id'"}
        inputs |= {name.replace("_", "-"): str(value) for name, value in given.items()}
        context = {f"inputs.{name}": value for name, value in inputs.items()}
        context["steps.install.outputs.python"] = sys.executable
        step = ACTION["runs"]["steps"][-1]
        env = {name: context[expression.split()[1]] for name, expression in step["env"].items()}
        env |= {"GITHUB_ACTION_PATH": str(ROOT), "GITHUB_OUTPUT": "outputs", "GITHUB_STEP_SUMMARY": "summary"}
        for name in "outputs", "summary":
            Path(name).write_text("")
        status, _ = execute("bash", "-eo", "pipefail", "-c", step["run"], env=os.environ | env)
        outputs = dict(line.split("=", 1) for line in Path("outputs").read_text().splitlines())
        assert outputs["status"] == str(status)
        return status, outputs, Path("summary").read_text("utf-8")

    return action


def test_a_failed_gate_gives_every_output_and_a_summary(server, action):
    server.become("block-stop-missing")
    status, outputs, summary = action(report="out/a report")
    assert (status, outputs.keys()) == (1, ACTION["outputs"].keys())
    assert int(outputs["errors"]) == read("out/a report.json")["summary"]["errors"] > 0
    assert all(Path(outputs[view]).is_file() for view in ("json", "html", "junit", "markdown"))
    assert "stream.block-closed" in summary


def test_a_baseline_and_last_nights_report(server, action, run):
    server.become("block-stop-missing")
    run("text.english headers.request-id", "--baseline=b.json", "--update-baseline", "--json=before.json")
    server.become("block-stop-missing", "request-id-missing")
    status, _, summary = action(baseline="b.json", compare_with="before.json")
    assert (status, "#### New findings\n\n- `http.request-id`" in summary) == (0, True)
    assert action(baseline="b.json", compare_with="absent.json", fail_on="warning")[0] == 1


def test_a_port_makes_it_test_a_gateway(server, action, free_port):
    server.become_gateway(free_port)
    status, outputs, _ = action(upstream_port=free_port, args="-k upstream.system")
    assert (status, read(outputs["json"])["command"]) == (0, "gateway")


def test_the_key_is_sent(action):
    status, _, summary = action(api_key="wirecheck-invalid-key-of-ours")
    assert (status, "refuses the key" in summary, "key-of-ours" in summary) == (2, True, False)


@pytest.mark.parametrize("inputs", [{"args": "--no-such-option"}, {"args": "'unclosed"}, {"baseline": "absent.json"}])
def test_an_earlier_report_does_not_pass_for_this_runs(action, inputs):
    shutil.copy(Path(__file__).parent / "formats/report-1.json", "wirecheck-report.json")
    status, outputs, summary = action(**inputs)
    assert (status, list(outputs), "no verdict" in summary) == (2, ["status"], True)
    assert not Path("wirecheck-report.json").exists()


def test_an_input_is_never_run_as_a_command(action):
    assert not any("${{" in step.get("run", "") for step in ACTION["runs"]["steps"])
    words = '$(touch ran) `touch ran`"; touch ran #'
    status, outputs, _ = action(model=words, args=f"-k text.english --label '{words}'")
    target = read(outputs["json"])["target"]
    assert (status, target["model"], target["name"], Path("ran").exists()) == (0, words, words, False)


@pytest.mark.parametrize("name", ["github-live.yml", "github-nightly.yml"])
def test_the_github_recipes_use_the_action_as_it_is(name):
    text = (RECIPES / name).read_text("utf-8")
    steps = yaml.safe_load(text)["jobs"]["conformance"]["steps"]
    (ours,) = [step for step in steps if step.get("uses", "").startswith("OWNER/wirecheck@")]
    assert {"url"} <= ours["with"].keys() <= ACTION["inputs"].keys()
    assert set(re.findall(r"steps\.wirecheck\.outputs\.(\w+)", text)) <= ACTION["outputs"].keys()


@pytest.mark.parametrize("job", ["conformance", "provider"])
def test_the_gitlab_recipes_run(server, wirecheck, job):
    recipe = yaml.safe_load((RECIPES / "gitlab-ci.yml").read_text("utf-8"))
    _, command, _, *options = shlex.split(recipe[job]["script"][-1])
    assert wirecheck(command, server.url, *options, "-k", "text.english", "--update-baseline").status == 0
    assert Path(recipe[".wirecheck"]["artifacts"]["reports"]["junit"]).is_file()
