from contextlib import ExitStack

import pytest

from conformance.cases import probe
from tests.live.servers import healthy, raw_serving


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "10000")  # no sentence is wrapped


@pytest.fixture
def short_pauses(monkeypatch):
    monkeypatch.setattr(probe, "FIRST_PAUSE", 0.01)


@pytest.fixture
def start():
    """Starts raw servers, which stop with the test."""
    with ExitStack() as servers:
        yield lambda behave=healthy, tls=None: servers.enter_context(raw_serving(behave, tls))
