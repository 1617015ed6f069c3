import os
from pathlib import Path

import pytest
from hypothesis import settings

pytest_plugins = ["pytester"]

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("seeded")

for name in [name for name in os.environ if name.startswith(("ANTHROPIC_", "CLAUDE_", "WIRECHECK_API"))]:
    del os.environ[name]

SHARED = Path(__file__).resolve().parents[2] / "shared"


def lacking(reason):
    """Skip a test that needs more than Python, unless this run is meant to have everything."""
    (pytest.fail if os.environ.get("WIRECHECK_FULL_TESTS") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def shared():
    """The calibration data, which lies beside the checkout and is not ours to ship."""
    if not (SHARED / "real-traffic").is_dir():
        lacking("the calibration data is not in ../shared")
    return SHARED
