"""`[tool.wirecheck]` in pyproject.toml."""

from pathlib import Path

import pytest

from tests.gate.conftest import PYTEST, execute, read


def settle(text, **how):
    Path("pyproject.toml").write_text(f"[tool.wirecheck]\n{text}\n", **how)


def test_paths_are_relative_to_the_file_and_pytest_reads_it_too(server, wirecheck, tmp_path, monkeypatch):
    settle('model = "from-file"\nbaseline = "ci/b.json"\njson = "r.json"')
    server.become("block-stop-missing")
    Path("below").mkdir()
    monkeypatch.chdir("below")
    assert wirecheck("run", server.url, "-k", "text.english", "--update-baseline").status == 0
    assert read(tmp_path / "ci/b.json")["known"][0]["cases"] == ["text.english"]
    assert read(tmp_path / "r.json")["target"]["model"] == "from-file"
    status, output = execute(*PYTEST, f"--wirecheck-url={server.url}", "-k", "text.english")
    assert (status, "1 xfailed" in output) == (0, True)


def test_an_option_wins_over_a_setting(server, run):
    settle('fail-on = "warning"', encoding="utf-8-sig", newline="\r\n")  # as a Windows editor saves it
    server.become("request-id-missing")
    assert run("headers.request-id").status == 1
    assert run("headers.request-id", "--fail-on=error").status == 0


def test_a_required_feature_may_be_left_out_by_k_but_not_mistyped(server, wirecheck, run):
    settle('require = ["sampling"]')
    server.become(persona="newest")
    assert run("text.english sampling.top-p").status == 1
    assert run("text.english").status == 0
    assert run("text.english", "--require=sampling").status == 2
    settle('require = ["sampeling"]')
    assert wirecheck("run", server.url, "--model=toy").status == 2


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('modle = "toy"', "has 'modle', but the settings are: model, "),
        ("update-baseline = true", "has 'update-baseline', but the settings are"),
        ('url = "http://localhost"', "has 'url', but the settings are"),
        ('fail-on = "note"', "fail-on must be error or warning."),
        ("jobs = 1.5", "jobs must be a whole number."),
        ("jobs = 0", "jobs must be above 0"),
        ("baseline = 3", "baseline must be a string."),
        ("model = toy", "Cannot read "),
    ],
)
def test_a_bad_setting_is_one_sentence(server, run, text, complaint):
    settle(text)
    status, output = run("text.english")
    assert (status, output.count("\n"), server.calls) == (2, 1, 0)
    assert complaint in output


def test_another_projects_broken_file_is_no_obstacle(run):
    Path("pyproject.toml").write_text("[project\n")
    assert run("text.english").status == 0
