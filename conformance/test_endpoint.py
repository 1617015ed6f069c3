"""The cases as pytest items: `pytest --pyargs conformance --wirecheck-url URL --wirecheck-model NAME`."""

import pytest

from conformance.cases.case import Case
from conformance.options import NO_ENDPOINT
from conformance.pytest_driver import DRIVER


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if DRIVER not in metafunc.config.stash:
        raise pytest.Collector.CollectError(NO_ENDPOINT)
    metafunc.parametrize("case", metafunc.config.stash[DRIVER].parameters())


def test_case(case: Case, request: pytest.FixtureRequest) -> None:
    request.config.stash[DRIVER].test(case, request.node)
