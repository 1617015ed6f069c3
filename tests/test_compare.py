import json
from collections import Counter
from typing import get_type_hints

import jsonschema
import pytest

from conformance.errors import NoVerdict
from conformance.protocol import schemas
from conformance.reports import model
from conformance.reports.compare import FieldChange, OutcomeChange, compare, load
from conformance.reports.views.comparing import tally
from tests import sample_report as sample
from tests.sample_report import case, finding, report

RECORDS = {
    "target": model.Target,
    "summary": model.Summary,
    "gate": model.Gate,
    "objection": model.Objection,
    "profile": model.ProfileRecord,
    "case": model.CaseRecord,
    "finding": model.Finding,
    "rule": model.RuleRecord,
    "request": model.RequestRecord,
    "response": model.ResponseRecord,
    "exchange": model.ExchangeRecord,
    "backend": model.ExchangeRecord,
}
FAILING = report([case("text.chinese", "fail")], [finding()])


def changes(before, after):
    return compare([before, after]).changes


def test_the_schema_names_the_fields_of_the_model():
    schema = schemas.source("report")
    jsonschema.Draft202012Validator.check_schema(schema)
    for part, record in [(schema, model.Report), *((schema["$defs"][name], RECORDS[name]) for name in RECORDS)]:
        assert set(part["properties"]) == set(get_type_hints(record))
        assert set(part["required"]) == record.__required_keys__


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("original", [sample.typical(), sample.through_gateway()], ids=["run", "gateway"])
def test_a_report_loads(tmp_path, original, encoding):
    path = tmp_path / "report.json"
    path.write_text(json.dumps(original, ensure_ascii=False), encoding=encoding)
    assert load(path) == original


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (None, "Cannot read .*report.json: No such file"),
        (b"", "is not a JSON report"),
        (b'{"format": 1', "is not a JSON report"),
        (b"\xff\xfe", "is not a JSON report"),
        (b"[]", "is not a wirecheck report: at the top, expected an object"),
        (b'{"format": 2}', "has report format 2, which needs a newer wirecheck"),
        (json.dumps(report(findings=[finding(level="grave")])).encode(), "at /findings/0/level, expected one"),
    ],
    ids=["missing", "empty", "cut", "binary", "array", "newer", "damaged"],
)
def test_a_bad_file_gives_no_verdict(tmp_path, content, complaint):
    path = tmp_path / "report.json"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(NoVerdict, match=complaint):
        load(path)


def test_the_matrix_takes_any_number_of_reports():
    audit = report([case("a.har#1", "fail")], command="audit", profiles=[])
    comparison = compare([FAILING, report([case("text.short"), case("image.png", "unsupported")]), audit])
    assert comparison.profiles["core"] == ["broken", "works", None]
    assert comparison.features == {"text": [{"fail": 1}, {"pass": 1}, {}], "image": [{}, {"unsupported": 1}, {}]}
    assert comparison.changes is None


@pytest.mark.parametrize(
    ("outcomes", "cell"),
    [
        ({}, ("-", "quiet")),
        ({"pass": 4}, ("4/4 passed", "good")),
        ({"fail": 2}, ("0/2 passed", "bad")),
        ({"unsupported": 2}, ("unsupported", "quiet")),
        ({"pass": 1, "not-run": 1}, ("1/2 passed, 1 not run", "doubtful")),
        ({"pass": 1, "fail": 1, "unsupported": 2}, ("1/4 passed, 2 unsupported", "bad")),
    ],
)
def test_a_cell_takes_the_tone_of_its_worst_case(outcomes, cell):
    assert tally(Counter(outcomes)) == cell


def test_a_finding_comes_and_goes():
    passing = report([case("text.chinese", passed=["stream.block-closed"])])
    assert changes(passing, FAILING).new == changes(FAILING, passing).gone == [finding()]
    assert changes(passing, FAILING).outcomes == [OutcomeChange("text.chinese", "pass", "fail")]


def test_other_wording_is_no_change():
    reworded = report([case("text.chinese", "fail")], [finding(actual="something else", event=9)])
    assert not any(vars(changes(FAILING, reworded)).values())


@pytest.mark.parametrize("cases", [[], [case("text.chinese", "not-run")]], ids=["unselected", "not run"])
def test_what_a_run_skipped_is_neither_gone_nor_new(cases):
    forward, backward = changes(FAILING, report(cases)), changes(report(cases), FAILING)
    assert forward.gone == backward.new == []
    assert forward.not_rechecked == backward.first_checked == [finding()]


def test_a_finding_in_an_exchange_that_an_audit_found_clean_is_new():
    assert changes(report(command="audit"), FAILING | {"command": "audit"}).new == [finding()]


def test_fields_appear_go_and_change_type():
    before = FAILING | {"shape": {"a": ["string"], "b": ["integer"], "c": ["null", "string"]}}
    after = FAILING | {"shape": {"b": ["integer", "null"], "c": ["string", "null"], "d": ["object"]}}
    assert changes(before, after).fields == [
        FieldChange("a", ["string"], [], certain=True),
        FieldChange("b", ["integer"], ["integer", "null"], certain=True),
        FieldChange("d", [], ["object"], certain=True),
    ]


def test_an_object_that_appears_stands_for_its_fields():
    before = FAILING | {"shape": {"a": ["object"]}}
    paths = ["a", "a.b", "a.b.c", "a.b[text]", "a.bb"]
    after = FAILING | {"shape": {path: ["object"] for path in paths}}
    assert [field.path for field in changes(before, after).fields] == ["a.b", "a.bb"]


@pytest.mark.parametrize("outcome", ["not-run", "inconclusive", "unsupported"])
def test_a_field_did_not_go_if_its_case_may_be_what_went(outcome):
    before = report([case("thinking.on")], shape={"id": ["string"], "signature": ["string"]})
    after = report([case("thinking.on", outcome)], shape={"id": ["integer"]})
    for pair in (before, after), (after, before):
        assert {field.path: field.certain for field in changes(*pair).fields} == {"id": True, "signature": False}


def test_a_report_without_a_shape_shows_no_drift():
    assert changes(FAILING, FAILING | {"shape": {}}).fields == []
