"""The rules against public recordings: silent on the real API, and right about other servers."""

import csv
from collections import Counter, defaultdict

import pytest

from conformance.audit import audit
from conformance.cases.witnesses.parity import mismatches
from conformance.engine.lines import Direct
from conformance.protocol import schemas
from conformance.protocol.exchange import Request
from conformance.reference.service import Service
from conformance.rules.rule import LEVELS
from tests.exchanges import broken_rules, real_replies
from tests.fault_kinds import KINDS


def table(path):
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def findings_in(path, request=None):
    run = audit([str(path)], request)
    assert not run.problems
    assert run.clean_exchanges or run.results
    return [finding for result in run.results for finding in result["findings"]]


def test_real_traffic_has_no_error_and_two_warnings_that_the_model_earned(shared):
    run = audit([str(shared / "real-traffic/anthropic")])
    assert (run.clean_exchanges + len(run.results), run.problems) == (1827, [])
    assert [(finding["rule"], finding["actual"]) for result in run.results for finding in result["findings"]] == [
        ("tool.input-valid", '"<UNKNOWN>" is not of type "number"'),
        ("tool.input-valid", '"symbol" is a required property'),
    ]


def test_rare_replies_are_clean(shared):
    assert findings_in(shared / "real-traffic/rare") == []


def test_real_replies_are_clean_without_their_request_and_headers(shared):
    assert [name for name, reply in real_replies(shared).items() if reply.succeeded and broken_rules(reply.body)] == []


def test_real_pairs_agree(shared):
    replies, pairs = real_replies(shared), table(shared / "real-traffic/pairs.tsv")
    assert len(pairs) == 196
    for pair in pairs:
        plain, streamed = replies[pair["plain"]], replies[pair["streamed"]]
        assert plain.intact
        assert streamed.intact
        assert [rule.id for rule, _ in mismatches(plain, streamed)] == [], pair


def accepted_requests(shared):
    return {name: reply.asked for name, reply in real_replies(shared).items() if reply.status == 200 and reply.asked}


def test_the_request_schema_accepts_what_the_real_api_accepted(shared):
    requests = accepted_requests(shared)
    assert len(requests) == 1773  # with those of rare/
    assert [name for name, asked in requests.items() if not schemas.is_valid("request", asked.body)] == []


def reason_to_set_aside(asked):
    """Ways in which a recording cannot be the request that the real API saw."""
    if "context_management" in asked.body and "anthropic-beta" not in asked.request.headers:
        return "the recorder dropped the beta header"
    calls = {block["id"] for block in asked.history if block.get("type") == "tool_use"}
    if any(block["tool_use_id"] not in calls for block in asked.history if block.get("type") == "tool_result"):
        return "an id was edited, so a result has no call"
    return None


def test_the_reference_server_accepts_what_the_real_api_accepted(shared):
    line, refusals = Direct(Service()), Counter()
    for name, asked in accepted_requests(shared).items():
        beta = {key: value for key, value in asked.request.headers.items() if key == "anthropic-beta"}
        headers = {"x-api-key": "k", "anthropic-version": "2023-06-01", "content-type": "application/json"} | beta
        reply = line.send(Request(asked.request.body, headers), None)
        if reply.status != 200:
            refusals[reason_to_set_aside(asked) or f"{name}: {reply.complaint}"] += 1
    assert refusals == {"the recorder dropped the beta header": 3, "an id was edited, so a result has no call": 2}


def test_every_fault_sample_is_of_a_kind_that_is_tested(shared):
    kinds = [row["kind"] for row in table(shared / "fault-samples/index.tsv")]
    assert sorted(kinds) == sorted(KINDS)
    assert len(kinds) == 47


@pytest.mark.parametrize("kind", KINDS)
def test_a_fault_sample_breaks_its_one_rule_and_its_twin_none(shared, kind):
    folder = shared / "fault-samples"
    [least] = [row["least_level"] for row in table(folder / "index.tsv") if row["kind"] == kind]
    findings = findings_in(folder / f"{kind}.bad.har")
    assert {finding["rule"] for finding in findings} == {KINDS[kind].rule}
    assert len(findings) == (2 if kind == "thinking-start-null" else 1)  # that one has two null fields
    assert LEVELS.index(findings[0]["level"]) <= LEVELS.index(least)
    assert findings_in(folder / f"{kind}.good.har") == []


def test_openrouter(shared):
    findings = findings_in(shared / "real-traffic/other-servers/0xPlaygrounds+rig")
    assert [(finding["rule"], finding["actual"]) for finding in findings if finding["level"] != "note"] == [
        ("sse.data-json", "[DONE] as a named event"),
        ("usage.input-at-start", "0 at the start, and 32 at the end"),
    ]
    assert {'no field "provider"', 'no field "cost"'} <= {finding["expected"] for finding in findings}


def test_ollama(shared):
    """Its unreported stop sequence is not among them: the bytes look like a model that never got there."""
    subjects = defaultdict(set)
    for finding in findings_in(shared / "real-traffic/other-servers/llamastack+llama-stack"):
        subjects[finding["rule"]].add(finding["subject"])
    counts = {rule: len(found) for rule, found in subjects.items()}
    assert counts == {"message.usual-keys": 12, "block.thinking": 11, "usage.input-at-start": 2, "stop.cap-matches": 1}


CAPTURES = {
    "claude-code-router/tool_interleave.stream": {"stream.block-open", "usage.input-counted", "usage.output-counted"},
    "litellm-llama/tool_cut": set(),  # a well-formed 500; that it recurs takes a live run to show
    "litellm-mock/tool_interleave.stream": {"tool.input-json", "message.usual-keys", "usage.input-at-start"},
    "llama-server/chinese.stream": {"stream.starts"},
    "llama-server-parallel/tool_parallel.stream": {"block.tool-use", "stream.blocks-in-turn"},
    "ollama-primed/tool_cut": {"message.shape", "message.usual-keys"},
    "ollama-primed/utf8_cut_1": {"message.shape", "message.usual-keys"},
}


@pytest.mark.parametrize("name", CAPTURES)
def test_a_capture_of_a_third_party_server(shared, name):
    folder = shared / "real-servers/captures"
    findings = findings_in(folder / f"{name}.response.txt", folder / f"{name}.request.json")
    assert {finding["rule"] for finding in findings} == CAPTURES[name]
