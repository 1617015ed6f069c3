"""`list`, `explain`, `serve` and `demo`."""

import pytest
from click.testing import CliRunner

from conformance.catalogue import all_ids, explanation
from conformance.cli import main


def wirecheck(*words):
    return CliRunner().invoke(main, words, catch_exceptions=False)


def test_list_names_every_id_once():
    named = [line.split()[0] for line in wirecheck("list").output.splitlines() if line[:1].islower()]
    assert sorted(named) == sorted(all_ids())


def test_every_id_has_an_explanation():
    assert [id for id in all_ids() if not explanation(id)] == []


@pytest.mark.parametrize(
    ("id", "shown"),
    [
        ("tool-choice.none", '"tool_choice":{"type":"none"}'),
        ("stream.block-index", "wirecheck serve --fault index-gap"),
        ("stream.block-started", "Claude Code, by its documentation"),
        ("index-gap", "stream.block-index"),
    ],
)
def test_explain(id, shown):
    assert shown in " ".join(wirecheck("explain", id).output.split())


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        (["explain", "stream.block-indx"], "did you mean stream.block-index"),
        (["serve", "--fault", "nonsense"], "wirecheck list faults"),
        (["serve", "--persona", "nonsense"], "two-minded"),
    ],
)
def test_an_unknown_name_is_a_usage_error(words, advice):
    result = wirecheck(*words)
    assert (result.exit_code, advice in " ".join(result.output.split())) == (2, True)


def test_demo_finds_its_faults_and_then_passes():
    result = wirecheck("demo")
    faulty, healthy = result.output.split("\n2. ")
    assert "ERROR stream.block-closed" in faulty
    assert "0 errors, 0 warnings" in healthy
    assert result.exit_code == 0
