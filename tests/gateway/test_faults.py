"""Gateway mode finds each fault, says no more than that, and leaves correct gateways alone."""

from functools import cache

import pytest

from conformance.cases.gateway import pacing
from conformance.rules.rule import RULES
from tests.gateway.faults import FAULTS
from tests.gateway.harness import found, run_through, undecided
from tests.gateway.proxy import Proxy
from tests.gateway.translator import Translator
from tests.gateway.variants import Cautious, Meter, Rewriter
from tests.test_faults import GATEWAY_KINDS, GATEWAY_RULES

BEYOND_CHAT = dict.fromkeys(
    ["max-tokens.zero", "count-tokens.parts", "count-tokens.beta-query", "models.list"], "unsupported"
) | {"document.citations": "inconclusive"}
NEED_A_STREAM = dict.fromkeys(["downstream.paced-text", "downstream.paced-call", "downstream.hang-up"], "inconclusive")
# These never end, so they take the whole deadline.
ENDLESS = ("stream-never-ends", "failure-awaited-for-ever")

whole_run = cache(run_through)


@pytest.mark.parametrize(
    ("kind", "left_open"),
    [
        (Proxy, {}),
        (Meter, {}),
        (Translator, BEYOND_CHAT),
        (Rewriter, BEYOND_CHAT),
        (Cautious, BEYOND_CHAT | NEED_A_STREAM),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_a_correct_gateway_gets_no_error(kind, left_open):
    assert found(whole_run(kind), "error") == set()
    assert undecided(whole_run(kind)) == left_open


def test_a_plain_proxy_is_only_warned_that_it_passes_a_cut_stream_on():
    assert found(whole_run(Proxy)) == {
        (case, "failure.announced") for case in ("failure.dropped", "failure.unfinished")
    }


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_trips_exactly_what_it_declares(name, monkeypatch):
    monkeypatch.setattr(pacing, "PAUSES", (0.2, 0.3))
    fault = FAULTS[name]
    results = run_through(fault.kind, list(fault.trips), timeout=2 if name in ENDLESS else 120)
    declared = set(fault.trips.items())
    assert found(results) - found(whole_run(fault.honest)) == declared
    assert declared <= found(results, fault.level)


def test_every_gateway_rule_has_a_fault():
    tripped = {rule for fault in FAULTS.values() for rule in fault.trips.values()}
    assert {id for id in RULES if id.startswith(GATEWAY_RULES)} - tripped == set()


def test_each_reported_kind_is_a_fault():
    assert FAULTS.keys() >= GATEWAY_KINDS
