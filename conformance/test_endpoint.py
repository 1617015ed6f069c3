"""The cases as pytest items: `pytest --pyargs conformance --wirecheck-url URL --wirecheck-model NAME`."""

import pytest

from conformance.cases.case import Case
from conformance.pytest_driver import Driver, marks_of


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    driver = metafunc.config.pluginmanager.get_plugin("wirecheck-driver")
    if not isinstance(driver, Driver):
        raise pytest.Collector.CollectError(
            "wirecheck has nothing to judge: "
            "give --wirecheck-url URL and --wirecheck-model NAME, or --wirecheck-replay DIR."
        )
    marks = {case.id: [getattr(pytest.mark, name) for name in marks_of(case)] for case in driver.cases}
    metafunc.parametrize("case", [pytest.param(case, id=case.id, marks=marks[case.id]) for case in driver.cases])


def test_case(case: Case, request: pytest.FixtureRequest) -> None:
    driver = request.config.pluginmanager.get_plugin("wirecheck-driver")
    assert isinstance(driver, Driver)
    driver.test(case, request.node)
