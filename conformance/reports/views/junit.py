"""The report as JUnit XML. It follows the gate, so that a CI server and the exit status agree."""

from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import TypeVar

from junitparser import Error, Failure, JUnitXml, Skipped, TestCase, TestSuite

from conformance.reports.model import CaseRecord, Finding, Objection, Report
from conformance.reports.views import wording
from conformance.reports.views.escaping import inert
from conformance.reports.views.evidence import evidence
from conformance.reports.views.folding import distinct, group_by

Result = TypeVar("Result", Error, Failure, Skipped)

LONGEST_VALUE = 1000


def render(report: Report) -> str:
    suite = TestSuite(inert(f"wirecheck {report['command']}: {report['target']['name']}"))
    suite.add_testcases([*_cases(report), *_whole_run(report)])
    suite.time, suite.timestamp = report["seconds"], inert(report["started"])
    document = JUnitXml("wirecheck")
    document.add_testsuite(suite)
    document.tests, document.failures, document.errors = suite.tests, suite.failures, suite.errors
    xml = BytesIO()
    document.write(xml)
    return xml.getvalue().decode() + "\n"


def _cases(report: Report) -> Iterator[TestCase]:
    objections = group_by(report["gate"]["objections"], lambda objection: objection["subject"])
    findings = group_by(report["findings"], lambda finding: finding["subject"])
    for case in report["cases"]:
        result = _case_result(case, objections.pop(case["id"], []), findings.get(case["id"], []), report)
        yield _testcase(case["id"], case["feature"], result, case["seconds"])
    for subject, members in objections.items():  # about something that is not a case
        yield _testcase(subject, "gate", _failure(members, findings.get(subject, []), report))


def _whole_run(report: Report) -> Iterator[TestCase]:
    clean = report["summary"]["exchanges"] - len(report["cases"])
    if report["command"] == "audit" and clean > 0:
        yield _testcase("exchanges without findings", "audit", None)
    problems = report["problems"]
    if report["gate"]["status"] == 2 and not problems:
        problems = [f"{wording.GATE[2]}."]
    for number, problem in enumerate(problems, 1):
        yield _testcase(f"problem {number}", "run", _result(Error, problem, "problem"))


def _case_result(
    case: CaseRecord, objections: list[Objection], findings: list[Finding], report: Report
) -> Error | Failure | Skipped | None:
    outcome = case["outcome"]
    if objections:
        return _failure(objections, findings, report)
    if outcome == "pass":
        return None
    if outcome == "fail":
        known = wording.known([found for found in findings if found["known"]])
        return _result(Skipped, known, "known", _details(findings, report))
    message = f"{wording.OUTCOMES[outcome]}: {case['reason']}"
    return _result(Error, message, outcome) if outcome == "not-run" else _result(Skipped, message, outcome)


def _failure(objections: list[Objection], findings: list[Finding], report: Report) -> Failure:
    message = " ".join(distinct(objection["message"] for objection in objections))
    lines = [message, *_details(findings, report)]
    if remedy := report["gate"]["remedy"]:
        lines += ["", wording.remedy_lead(report), f"  {remedy}"]
    return _result(Failure, message, objections[0]["rule"] or objections[0]["kind"], lines)


def _details(findings: list[Finding], report: Report) -> Iterator[str]:
    for finding in findings:
        rule = report["rules"][finding["rule"]]
        yield ""
        yield f"{wording.standing(finding)} {finding['rule']}: {rule['requirement']}"
        yield f"  place: {wording.shortened(wording.place(finding), LONGEST_VALUE)}"
        for label, value in evidence(finding, report, LONGEST_VALUE) + wording.rule_facts(rule):
            yield f"  {label}: {value}"
        yield f"  source: {rule['source']}"
        yield f"  repeat: {finding['repeat']}"


def _result(kind: type[Result], message: str, label: str, lines: Iterable[str] = ()) -> Result:
    result = kind(inert(wording.shortened(message, LONGEST_VALUE)), inert(label))
    result.text = "\n".join(map(inert, lines))
    return result


def _testcase(name: str, group: str, result: Error | Failure | Skipped | None, seconds: float = 0) -> TestCase:
    testcase = TestCase(inert(name), inert(f"wirecheck.{group}"), seconds)
    if result is not None:
        testcase.result = [result]
    return testcase
