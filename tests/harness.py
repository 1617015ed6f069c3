"""Ways to run the cases in a test."""

from conformance.cases.case import CASES
from conformance.cases.probe import Terms
from conformance.engine.lines import Direct
from conformance.engine.preflight import negotiate
from conformance.engine.session import suits
from conformance.engine.trial import Trial
from conformance.traffic.endpoint import Endpoint


def run_directly(handler, seed=0, only=None):
    """Each case's result against a handler in this process, with no socket and no waiting."""
    line = Direct(handler)
    terms = negotiate(line, Endpoint("http://127.0.0.1"), Terms("toy", seed), None)
    cases = [case for case in CASES.values() if suits(case, terms) and not case.costly]
    return {case.id: Trial(case, terms).run(line).result("") for case in cases if only is None or case.id in only}


def findings_of(results, *levels):
    findings = [finding for result in results.values() for finding in result["findings"]]
    return [finding for finding in findings if not levels or finding["level"] in levels]
