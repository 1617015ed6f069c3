"""The engine under pytest: an item for each case, and one report and exit status for the session.

Under pytest-xdist the controller agrees terms with the endpoint and writes the report, and the workers run the cases.
"""

import shutil
import tempfile
from collections.abc import Callable, Generator
from contextlib import ExitStack
from dataclasses import asdict, replace
from io import StringIO
from pathlib import Path
from typing import Any, TextIO

import orjson
import pytest

from conformance.cases.case import CASES, Case
from conformance.cases.probe import Terms
from conformance.engine.session import Session, suits
from conformance.errors import NoVerdict
from conformance.gating import open_gate
from conformance.options import Options
from conformance.reports.model import Report
from conformance.reports.records import Result
from conformance.reports.report import Run, write_files
from conformance.reports.views import terminal

RESULT = pytest.StashKey[Result]()


def marks_of(case: Case) -> list[str]:
    names = [*case.profiles, case.feature, "optional" if case.optional else "required"]
    return [name.replace("-", "_") for name in names]


def _text(show: Callable[[Report, TextIO], None], report: Report) -> str:
    show(report, out := StringIO())
    return out.getvalue()


class Driver:
    def __init__(self, config: pytest.Config, given: dict[str, Any]) -> None:
        self.config = config
        self.from_controller: dict[str, Any] | None = getattr(config, "workerinput", {}).get("wirecheck")
        self.is_controller = self.from_controller is None and config.getoption("dist", "no") != "no"
        self.resources = ExitStack()
        self.is_open = False
        self.run: Run | None = None
        self.report: Report | None = None
        self.trouble: str | None = None
        config.add_cleanup(self.resources.close)
        try:
            self.options = Options.gather(given, config.invocation_params.dir)
            self.session = self._new_session()
            conceal = getattr(getattr(self.session, "endpoint", None), "conceal", str)
            self.gate = open_gate(
                self.options, ["pytest", *config.invocation_params.args, "--wirecheck-update-baseline"], conceal
            )
            self.cases = self.session.select()
        except NoVerdict as problem:
            pytest.exit(f"wirecheck: {problem}", 2)
        for name in sorted({name for case in [*CASES.values(), *self.cases] for name in marks_of(case)}):
            config.addinivalue_line("markers", f"{name}: the wirecheck cases of this profile, feature or need")
        if self.is_controller and self.options.upstream_port:
            config.option.dist = "loadfile"  # one worker, since only one backend can have the port

    def _new_session(self) -> Session:
        url, folder = self.config.getoption("wirecheck_url"), self.config.getoption("wirecheck_replay")
        if url and folder:
            raise NoVerdict("Give --wirecheck-url or --wirecheck-replay, not both.")
        if folder:
            from conformance.engine.replay import ReplaySession

            return ReplaySession(Path(folder), self.options)
        from conformance.engine.live import LiveSession

        if self.from_controller:
            return LiveSession(
                url, self.options, Terms(**self.from_controller["terms"]), Path(self.from_controller["ledger"])
            )
        self.ledger = None
        if self.is_controller:
            self.ledger = Path(tempfile.mkdtemp(prefix="wirecheck-")) / "budget"
            self.resources.callback(shutil.rmtree, self.ledger.parent)
        return LiveSession(url, self.options, ledger=self.ledger)

    def _open(self) -> None:
        if not self.is_open:
            self.resources.enter_context(self.session)
            self.is_open = True

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self) -> None:
        if self.from_controller or self.config.getoption("collectonly"):
            return
        try:
            with self.session if self.is_controller else ExitStack():
                if not self.is_controller:
                    self._open()
        except NoVerdict as problem:
            pytest.exit(f"wirecheck: {problem}", 2)
        self.cases = [case for case in self.cases if suits(case, self.session.terms) or not self.options.upstream_port]
        self.run = self.session.new_run()

    def pytest_report_header(self) -> str | None:
        budget = getattr(self.session, "budget", None)
        return budget and f"wirecheck: a budget of {budget.limit:,} tokens"

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput["wirecheck"] = {
            "terms": asdict(self.session.terms),
            "ledger": str(getattr(self, "ledger", "")),
        }

    def test(self, case: Case, item: pytest.Item) -> None:
        """Run the case, and end the item as the gate sees it."""
        try:
            self._open()
            result = item.stash[RESULT] = self.session.conclude(self.session.attempt(case))
        except NoVerdict as problem:
            self.session.gave_up = str(problem).removesuffix(".")
            result = item.stash[RESULT] = self.session.conclude(self.session.attempt(case))
        gate = (
            replace(self.gate, baseline=self.gate.baseline.updated([result]))
            if self.options.update_baseline
            else self.gate
        )
        record = result["case"]
        if any(gate.objections(result)):
            pytest.fail(
                _text(terminal.show_findings, replace(self.session.new_run(), results=[result]).report(gate)),
                pytrace=False,
            )
        known = sorted(
            {finding["rule"] for finding in result["findings"] if finding["level"] in ("error", gate.fail_on)}
        )
        if known and record["outcome"] != "not-run":
            pytest.xfail("known: " + ", ".join(known))
        if record["outcome"] != "pass":
            pytest.skip(f"{record['outcome']}: {ascii(record['reason'])[1:-1]}")

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if report.when == "call" and RESULT in item.stash:
            report.wirecheck = orjson.dumps(item.stash[RESULT])  # type: ignore[attr-defined]
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if self.run and hasattr(report, "wirecheck"):
            self.run.results.append(orjson.loads(report.wirecheck))

    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        if self.run is None:
            return
        order = {case.id: at for at, case in enumerate(self.cases)}
        self.run.results.sort(key=lambda result: order[result["case"]["id"]])
        if exitstatus == pytest.ExitCode.INTERRUPTED or session.shouldfail or session.shouldstop:
            self.run.problems.append("pytest stopped before the last case.")
        try:
            self.report = self.run.report(self.gate, self.options.update_baseline)
            write_files(self.report, self.options)
            status = self.report["gate"]["status"]
        except NoVerdict as problem:
            self.trouble, status = str(problem), 2
        # Other tests in the same session keep their say.
        if status and exitstatus != pytest.ExitCode.TESTS_FAILED:
            session.exitstatus = status

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        terminalreporter.ensure_newline()
        if self.report:
            terminalreporter.section("wirecheck")
            terminalreporter.write(_text(terminal.show_verdict, self.report))
        if self.trouble:
            terminalreporter.write_line(f"wirecheck: {self.trouble}")
