import pytest

from conformance.reference.faults import FAULTS
from conformance.reference.personas import PERSONAS
from conformance.reference.service import Service
from conformance.reports.profiles import judge_profiles
from tests.harness import run_directly

PROFILES = ("core", "sdk", "claude-code")


def verdicts(service, left_out=0):
    results = list(run_directly(service).values())
    sizes = {name: sum(name in result["case"]["profiles"] for result in results) for name in PROFILES}
    return judge_profiles(results[left_out:], sizes)


@pytest.mark.parametrize(
    ("fault", "expected"),
    [
        ("field-added", "works works works"),
        ("done-marker", "degraded degraded degraded"),
        ("index-gap", "broken broken broken"),
        ("block-stop-twice", "broken degraded broken"),  # the SDKs cope, and Claude Code does not
        ("error-envelope-missing", "broken degraded works"),  # only invalid requests meet it
        ("new-version-rejected", "works broken works"),
        ("system-role-rejected", "works works broken"),
    ],
)
def test_a_fault_breaks_the_profiles_that_meet_it(fault, expected):
    profiles = verdicts(Service([FAULTS[fault]]))
    assert [profile["verdict"] for profile in profiles] == expected.split()
    assert all(min(FAULTS[fault].trips) in each["reason"] for each in profiles if each["verdict"] != "works")


def test_a_weak_model_leaves_the_profiles_undecided():
    assert {profile["verdict"] for profile in verdicts(Service(persona=PERSONAS["stubborn"]()))} == {"undecided"}


def test_a_part_of_the_cases_is_no_verdict():
    assert {profile["verdict"] for profile in verdicts(Service(), left_out=1)} == {"undecided"}
