"""The committed cassettes, and what they show of each server."""

from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from conformance.cases.case import CASES
from conformance.engine.replay import ReplaySession
from conformance.engine.runner import run_cases
from conformance.options import Options
from conformance.reports.gate import Gate

CHECKOUT = Path(__file__).parents[1]

# How many findings each rule has. Each error was checked against the cassette's bytes.
ERRORS = {
    "reference": {},
    "llama.cpp": {
        "block.tool-use": 33,
        "error.envelope": 5,
        "input.arrives": 10,
        "output.follows-schema": 2,
        "prefill.continued": 1,
        "request.no-server-error": 5,
        "stop.cap-reported": 1,
        "stop.sequence-named": 6,
        "stream.starts": 5,
        "thinking.honoured": 2,
        "tool.choice-named": 2,
        "tool.choice-none": 2,
        "tool.single-call": 4,
    },
    "ollama": {
        "input.arrives": 9,
        "message.shape": 18,
        "output.follows-schema": 2,
        "stop.sequence-reported": 6,
        "stream.complete": 1,
        "thinking.honoured": 2,
        "tool.choice-forced": 2,
        "tool.choice-named": 2,
        "tool.choice-none": 2,
        "tool.single-call": 4,
        "tool.strict-input": 2,
    },
    "litellm": {
        "error.envelope": 5,
        "input.arrives": 9,
        "invalid.status": 2,
        "request.no-server-error": 6,
        "stop.cap-reported": 1,
        "stop.sequence-enforced": 2,
        "stop.sequence-reported": 4,
        "tool.choice-forced": 2,
        "tool.choice-named": 2,
        "tool.choice-none": 2,
        "tool.single-call": 4,
        "tool.strict-input": 2,
    },
}
WARNINGS = {
    "reference": {},
    "llama.cpp": {
        "http.request-id": 2,
        "invalid.refused": 28,
        "models.format": 1,
        "stop.cap-matches": 4,
        "stream.blocks-in-turn": 13,
        "text.no-markup": 14,
        "text.whole-characters": 1,
        "thinking.on": 2,
        "tool.forced-first": 2,
    },
    "ollama": {
        "cache.read": 2,
        "http.request-id": 2,
        "invalid.refused": 18,
        "message.usual-keys": 323,
        "models.format": 1,
        "stop.cap-matches": 2,
        "thinking.on": 2,
        "usage.input-at-start": 103,
        "usage.input-counted": 1,
        "usage.output-counted": 1,
        "usage.output-delivered": 5,
    },
    "litellm": {
        "cache.read": 2,
        "count-tokens.close": 1,
        "http.request-id": 2,
        "input.usable": 1,
        "invalid.refused": 12,
        "invalid.usual-status": 2,
        "message.usual-keys": 102,
        "stop.cap-matches": 2,
        "text.not-empty": 23,
        "usage.input-at-start": 102,
        "usage.input-counted": 1,
        "usage.output-counted": 1,
        "usage.output-delivered": 10,
    },
}


@cache
def replayed(target):
    session = ReplaySession(CHECKOUT / "cassettes" / target, Options())
    return run_cases(session, session.select()).report(Gate())


def counts(target, level):
    return Counter(finding["rule"] for finding in replayed(target)["findings"] if finding["level"] == level)


@pytest.mark.parametrize("target", ERRORS)
def test_every_case_has_a_current_cassette(target):
    assert replayed(target)["problems"] == []
    assert {case["id"] for case in replayed(target)["cases"]} == {
        case.id for case in CASES.values() if not case.backend and not case.costly
    }


@pytest.mark.parametrize("target", ERRORS)
def test_the_findings_are_pinned(target):
    assert (counts(target, "error"), counts(target, "warning")) == (ERRORS[target], WARNINGS[target])


@pytest.mark.parametrize("target", ["llama.cpp", "ollama", "litellm"])
def test_the_weak_model_is_inconclusive_where_it_cannot_copy(target):
    assert {case["id"]: case["outcome"] for case in replayed(target)["cases"]}["text.special"] == "inconclusive"


@pytest.mark.parametrize("target", ERRORS)
def test_no_cassette_could_pass_for_one_of_anthropics_api(target):
    assert replayed(target)["target"]["url"].startswith("http://127.0.0.1:")
    assert not any(b"api.anthropic.com" in path.read_bytes() for path in (CHECKOUT / "cassettes" / target).iterdir())


def test_the_cassettes_stay_under_ten_megabytes():
    assert sum(path.stat().st_size for path in CHECKOUT.glob("cassettes/*/*")) < 10_000_000
