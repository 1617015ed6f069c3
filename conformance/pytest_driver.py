"""The engine under pytest: an item for each case, and one report and exit status for the session.

Every process has a Driver, which runs items. Only the process that the user started has a Reporter, which agrees terms
with the endpoint and gathers the results, whether its own Driver or those of pytest-xdist's workers produce them.
"""

import re
from collections.abc import Callable, Generator
from contextlib import ExitStack
from dataclasses import asdict, replace
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NoReturn, TextIO

import orjson
import pytest

from conformance.cases.case import CASES, Case
from conformance.cases.probe import Terms
from conformance.engine.replay import ReplaySession
from conformance.engine.session import Session
from conformance.engine.wary import WarySession
from conformance.errors import NoVerdict
from conformance.gating import open_gate, with_option
from conformance.options import SPECS, Options, flag
from conformance.reports.model import Report
from conformance.reports.records import Result
from conformance.reports.report import write_files
from conformance.reports.views import terminal, wording
from conformance.reports.views.escaping import inert

DRIVER = pytest.StashKey["Driver"]()
RESULT = pytest.StashKey[Result]()
OUR_ITEM = "test_endpoint.py::test_case["
# An option in one of the engine's messages, unless it is part of a command.
OPTION = re.compile(rf"(?<!run )--(?=(?:{'|'.join(map(flag, SPECS))})\b)")


def start(config: pytest.Config, given: dict[str, Any]) -> None:
    try:
        driver = config.stash[DRIVER] = Driver(config, given)
    except NoVerdict as problem:
        _give_up(config, problem)
    config.pluginmanager.register(driver)
    if not driver.briefing and not config.getoption("collectonly"):
        config.pluginmanager.register(Reporter(config, driver, given["require"] or []))
    for name in sorted({name for case in [*CASES.values(), *driver.cases] for name in _marks_of(case)}):
        config.addinivalue_line("markers", f"{name}: the wirecheck cases of this profile, feature or need")


def _give_up(config: pytest.Config, problem: NoVerdict) -> NoReturn:
    if reporter := config.pluginmanager.get_plugin("terminalreporter"):
        config.pluginmanager.unregister(reporter)  # it would say it a second time
    pytest.exit(_sentence(problem), 2)


def _sentence(problem: NoVerdict) -> str:
    return "wirecheck: " + inert(OPTION.sub("--wirecheck-", str(problem)))


def _marks_of(case: Case) -> list[str]:
    names = [*case.profiles, case.feature, "optional" if case.optional else "required"]
    return [re.sub(r"\W", "_", name) for name in names]


def _text(show: Callable[[Report, TextIO], None], report: Report) -> str:
    show(report, out := StringIO())
    return out.getvalue()


class Driver:
    def __init__(self, config: pytest.Config, given: dict[str, Any]) -> None:
        # In a worker, what the controller has agreed.
        self.briefing: dict[str, Any] = getattr(config, "workerinput", {}).get("wirecheck", {})
        self.is_controller = not self.briefing and config.getoption("dist", "no") != "no" and bool(config.option.tx)
        self.options = Options.gather(given, config.invocation_params.dir)
        self.ledger: Path | None = None  # the file in which the workers share one budget
        self._resources = ExitStack()
        self._is_open = False
        config.add_cleanup(self._resources.close)

        url, folder = config.getoption("wirecheck_url"), config.getoption("wirecheck_replay")
        remedy = with_option(["pytest", *config.invocation_params.args], "--wirecheck-update-baseline")
        self.session: Session
        if url and folder:
            raise NoVerdict("Give --wirecheck-url or --wirecheck-replay, not both.")
        if folder:
            self.session = ReplaySession(Path(folder), self.options)
            self.gate = open_gate(self.options, remedy)
        else:
            self.session = live = self._live_session(url)
            self.gate = open_gate(self.options, remedy, live.endpoint.conceal)
            live.baseline = self.gate.baseline
        self.cases = self.session.select()

    def _live_session(self, url: str) -> WarySession:
        if self.briefing:
            return WarySession(url, self.options, Terms(**self.briefing["terms"]), Path(self.briefing["ledger"]))
        if self.is_controller:
            self.ledger = Path(self._resources.enter_context(TemporaryDirectory(prefix="wirecheck-")), "budget")
        return WarySession(url, self.options, ledger=self.ledger)

    def _open(self) -> None:
        if not self._is_open:
            self._resources.enter_context(self.session)
            self._is_open = True

    def agree_terms(self) -> None:
        if self.is_controller:
            with self.session:  # closed again, since a worker will need the backend's port
                pass
        else:
            self._open()
        self.cases = self.session.select()  # a gateway's cases depend on the protocol that it speaks

    def parameters(self) -> list[Any]:
        return [
            pytest.param(case, id=case.id, marks=[getattr(pytest.mark, name) for name in _marks_of(case)])
            for case in sorted(self.cases, key=lambda case: case.alone)
        ]

    def test(self, case: Case, item: pytest.Item) -> None:
        """Run the case, and end the item as the gate sees it."""
        __tracebackhide__ = True
        result = item.stash[RESULT] = self._result(case)
        gate, outcome = self.gate, result["case"]["outcome"]
        if self.options.update_baseline:
            gate = replace(gate, baseline=gate.baseline.updated([result]))
        if any(gate.objections(result)):
            report = replace(self.session.new_run(), results=[result]).report(gate)
            pytest.fail(_text(terminal.show_findings, report), pytrace=False)
        gate.mark_known(result)
        if outcome != "not-run" and (known := gate.serious(result)):
            pytest.xfail(inert(wording.known(known)))
        if outcome != "pass":
            pytest.skip(inert(f"{wording.OUTCOMES[outcome]}: {result['case']['reason']}"))

    def _result(self, case: Case) -> Result:
        try:
            self._open()
            return self.session.conclude(self.session.attempt(case))
        except NoVerdict as problem:  # such as a port that is taken, or a cassette that cannot be written
            self.session.gave_up = str(problem).removesuffix(".")
            return self.session.conclude(self.session.attempt(case))

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        """The result rides on the item's report, which pytest-xdist carries to the controller."""
        report = yield
        if report.when == "call" and RESULT in item.stash:
            vars(report)["wirecheck"] = orjson.dumps(item.stash[RESULT]).decode()
        return report


class Reporter:
    def __init__(self, config: pytest.Config, driver: Driver, required: list[str]) -> None:
        self.config, self.driver, self.required = config, driver, required
        self.summary = ""

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self) -> None:
        try:
            self.driver.agree_terms()
        except NoVerdict as problem:
            _give_up(self.config, problem)
        self.run = self.driver.session.new_run()
        if self.driver.is_controller and self.driver.options.upstream_port:
            self.config.option.dist = "loadfile"  # one worker, since only one backend can have the port

    def pytest_report_header(self) -> list[str]:
        session = self.driver.session
        return [f"wirecheck: a budget of {session.budget.limit:,} tokens"] if isinstance(session, WarySession) else []

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput["wirecheck"] = {"terms": asdict(self.driver.session.terms), "ledger": str(self.driver.ledger)}

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if result := vars(report).get("wirecheck"):
            self.run.results.append(orjson.loads(result))
        elif report.failed and OUR_ITEM in report.nodeid:
            self.run.problems.append(f"{report.nodeid} crashed, and has no result.")

    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        order = [case.id for case in self.driver.cases]
        self.run.results.sort(key=lambda result: order.index(result["case"]["id"]))
        if exitstatus == pytest.ExitCode.INTERRUPTED or session.shouldfail or session.shouldstop:
            self.run.problems.append("pytest stopped before the last case.")
        ran = {name for result in self.run.results for name in (result["case"]["id"], result["case"]["feature"])}
        self.run.problems += [f"{name} is required, but was not run." for name in self.required if name not in ran]
        status = self._report()
        # Other tests in the same session keep their say.
        if status and exitstatus != pytest.ExitCode.TESTS_FAILED:
            session.exitstatus = status

    def _report(self) -> int:
        try:
            report = self.run.report(self.driver.gate, self.driver.options.update_baseline)
            self.summary = _text(terminal.show_verdict, report)
            write_files(report, self.driver.options)
        except NoVerdict as problem:
            self.summary += _sentence(problem) + "\n"
            return 2
        return report["gate"]["status"]

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        terminalreporter.section("wirecheck")
        terminalreporter.write(self.summary)
