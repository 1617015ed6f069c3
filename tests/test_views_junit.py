import re
from xml.etree import ElementTree

import pytest

from conformance.reports.views import junit
from tests import sample_report as sample


def parsed(report):
    return ElementTree.fromstring(junit.render(report).encode())


def results(report):
    return {case.get("name"): [child.tag for child in case] for case in parsed(report).iter("testcase")}


def test_each_case_follows_the_gate():
    assert results(sample.typical()) == {
        "text.chinese": ["failure"],
        "text.emoji": ["failure"],
        "text.short": ["failure"],  # it passes, but the baseline still lists an error
        "system.blocks": ["skipped"],  # a known failure
        "tool-choice.named": ["failure"],
        "image.png": ["skipped"],
        "image.jpeg": ["skipped"],
        "stop.sequence": ["skipped"],
        "usage.cached": ["error"],
    }


def test_the_suite_counts_its_results():
    suite = parsed(sample.typical()).find("testsuite")
    assert [suite.get(name) for name in ("tests", "failures", "errors", "skipped")] == ["9", "4", "1", "4"]


def test_a_failure_is_enough_to_act_on():
    failure = parsed(sample.typical()).find(".//testcase[@name='text.chinese']/failure")
    assert failure.get("type") == "stream.block-closed"
    assert failure.text.splitlines()[2:] == [
        "error stream.block-closed: Every block that starts is stopped before message_delta.",
        "  place: text.chinese, streamed, event 5, 2 times",
        "  expected: content_block_stop for block 0",
        "  actual: message_delta",
        r"  bytes: event: message_delta\ndata: {}",
        "  clients: Python SDK: loses the block",
        "  source: https://docs.example/streaming",
        "  repeat: wirecheck run http://localhost:4000 --model toy -k text.chinese",
        "",
        "To accept all this into the baseline, run:",
        "  wirecheck replay cassettes --baseline baseline.json --update-baseline",
    ]


def test_a_known_failure_gives_its_reason():
    skipped = parsed(sample.typical()).find(".//testcase[@name='system.blocks']/skipped")
    assert skipped.get("message") == "known: stream.block-closed (Fixed in the next release.)"


def test_a_warning_that_the_gate_accepts_passes():
    report = sample.report([sample.case("text.short")], [sample.finding("headers.request-id", "text.short")])
    assert results(report) == {"text.short": []}


def test_an_objection_about_something_else_than_a_case_still_fails():
    report = sample.report(objections=[sample.objection("required", "claude-code")])
    assert results(report) == {"claude-code": ["failure"]}


@pytest.mark.parametrize(("exchanges", "rest"), [(50, {"exchanges without findings": []}), (1, {})])
def test_an_audit_has_one_testcase_for_the_clean_rest(exchanges, rest):
    report = sample.report([sample.case("a.har#1", "fail")], [sample.finding(subject="a.har#1")], command="audit")
    report["summary"]["exchanges"] = exchanges
    assert results(report) == {"a.har#1": ["failure"], **rest}


@pytest.mark.parametrize("problems", [[], ["The budget ran out."]])
def test_no_verdict_is_never_green(problems):
    gate = {"status": 2, "objections": [], "baseline": None}
    report = sample.report([sample.case("text.short")], gate=gate, problems=problems)
    assert results(report) == {"text.short": [], "problem 1": ["error"]}


@pytest.mark.parametrize("text", sample.HOSTILE, ids=range(len(sample.HOSTILE)))
def test_a_servers_text_changes_only_the_text(text):
    def structure(report):
        return [(node.tag, list(node.attrib), (node.text or "").count("\n")) for node in parsed(report).iter()]

    assert structure(sample.saying(text)) == structure(sample.saying("harmless"))
    document = junit.render(sample.saying(text))
    assert document.replace("\n", "").isprintable()
    assert not re.search(r"^\s*::|##\w*\[", document, re.MULTILINE)
