"""The suite tests itself: it finds each fault, says no more than that, and leaves honest servers alone."""

import csv

import pytest

from conformance.reference.faults import FAULTS
from conformance.reference.model import call, text
from conformance.reference.personas import PERSONAS, Persona
from conformance.reference.service import Service
from conformance.rules.rule import RULES
from tests.harness import findings_of, run_directly

# These take control of the backend, so test_gateway*.py has their faults.
GATEWAY_RULES = ("upstream.", "downstream.", "failure.")
GATEWAY_KINDS = {"midstream-error-swallowed"}


def test_the_reference_passes_every_case_with_no_finding():
    results = run_directly(Service())
    assert findings_of(results) == []
    assert {result["case"]["outcome"] for result in results.values()} == {"pass"}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_trips_exactly_what_it_declares(name):
    results = run_directly(Service([FAULTS[name]]))
    assert {finding["rule"] for finding in findings_of(results)} == FAULTS[name].trips != set()
    assert "not-run" not in {result["case"]["outcome"] for result in results.values()}


def test_every_rule_has_a_fault():
    tripped = {id for fault in FAULTS.values() for id in fault.trips}
    assert tripped == {id for id in RULES if not id.startswith(GATEWAY_RULES)}


def test_rules_hide_only_rules_that_exist():
    assert {id for rule in RULES.values() for id in rule.hides} <= RULES.keys()


def test_each_reported_kind_that_needs_a_probe_is_a_fault(shared):
    with (shared / "fault-samples/needs-a-probe.tsv").open(encoding="utf-8") as file:
        kinds = {row["kind"] for row in csv.DictReader(file, delimiter="\t")}
    assert len(kinds) == 26
    assert kinds - FAULTS.keys() == GATEWAY_KINDS


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("persona", PERSONAS)
def test_an_awkward_model_gets_no_finding(persona, seed):
    assert findings_of(run_directly(Service(persona=PERSONAS[persona](seed)), seed)) == []


def test_what_the_newest_models_refuse_is_unsupported():
    results = run_directly(Service(persona=PERSONAS["newest"]()))
    assert {id: result["case"]["outcome"] for id, result in results.items() if result["case"]["outcome"] != "pass"} == (
        dict.fromkeys(
            [
                *("tool-choice.any", "tool-choice.named", "turns.prefill", "sampling.temperature", "sampling.top-p"),
                *("thinking.enabled", "thinking.disabled", "sampling.top-k", "tool-choice.any-single"),
            ],
            "unsupported",
        )
    )


def test_a_model_that_ignores_instructions_leaves_cases_open():
    results = run_directly(
        Service(persona=PERSONAS["stubborn"]()), only={"text.english", "tools.call", "system.string"}
    )
    assert {id: result["case"]["outcome"] for id, result in results.items()} == {
        "text.english": "inconclusive",
        "tools.call": "inconclusive",
        "system.string": "pass",  # the token counts vouch for it
    }


class Careless(Persona):
    """Never varies, like a small model at temperature 0, and makes the slips that faulty servers make too."""

    def rephrase(self, answer):
        for block in answer:
            if block["type"] == "text":
                block["text"] = block["text"].partition("\n\n")[0].replace("🎉 ", "")
            elif "trip" in block["input"]:
                block["input"]["trip"].pop("tags", None)
        return answer


class Evasive(Persona):
    """Does the task on plain text, but is lost once there are tool results."""

    def __init__(self, instead):
        super().__init__()
        self.instead = instead

    def answer(self, reading):
        return [dict(self.instead)] if reading.calls else reading.answer()


@pytest.mark.parametrize("instead", [call("lookup", {"label": "north"}), text("Code 7.")], ids=["call", "text"])
def test_a_model_that_does_not_answer_is_no_witness(instead):
    results = run_directly(Service(persona=Evasive(instead)), only={"tool-result.error", "tool-result.several"})
    assert findings_of(results, "error") == []


def test_a_slip_that_the_model_is_billed_for_is_its_own():
    results = run_directly(Service(persona=Careless()))
    assert findings_of(results) == []
    assert {id for id, result in results.items() if result["case"]["outcome"] == "inconclusive"} == {
        "text.emoji",
        "text.whitespace",
        "text.special",
        "tool-input.nested",
    }
