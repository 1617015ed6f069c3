"""The cases as pytest items: `pytest --pyargs conformance --wirecheck-url URL --wirecheck-model NAME`."""

import pytest

from conformance.cases.case import Case
from conformance.pytest_driver import DRIVER


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if DRIVER not in metafunc.config.stash:
        raise pytest.Collector.CollectError(
            "wirecheck has nothing to judge: "
            "give --wirecheck-url URL and --wirecheck-model NAME, or --wirecheck-replay DIR."
        )
    metafunc.parametrize("case", metafunc.config.stash[DRIVER].parameters())


def test_case(case: Case, request: pytest.FixtureRequest) -> None:
    request.config.stash[DRIVER].test(case, request.node)
