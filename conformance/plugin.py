"""The pytest plugin's entry point. Without its options it does nothing, and imports nothing heavy."""

from typing import Any

import pytest

from conformance.options import NO_ENDPOINT, SPECS, flag, help_for

# pytest-xdist decides how many cases run at once.
OFFERED = [name for name in SPECS if name != "jobs"]


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("wirecheck", "wirecheck, with --pyargs conformance")
    group.addoption("--wirecheck-url", metavar="URL", help="The endpoint to test.")
    group.addoption("--wirecheck-replay", metavar="DIR", help="Play this folder of cassettes instead.")
    for name in OFFERED:
        spec = SPECS[name]
        valued = {
            "action": "append" if spec.many else "store",
            "type": spec.kind,
            "metavar": spec.metavar,
            "choices": spec.choices or None,
        }
        shape: dict[str, Any] = {"action": "store_true"} if spec.kind is bool else valued
        group.addoption(f"--wirecheck-{flag(name)}", help=help_for(name), **shape)


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("wirecheck_url") or config.getoption("wirecheck_replay"):
        from conformance.pytest_driver import start

        start(config, {name: config.getoption(f"wirecheck_{name}") for name in OFFERED})
    elif config.getoption("pyargs") and "conformance" in config.getoption("file_or_dir") and not config.option.help:
        pytest.exit(NO_ENDPOINT, 2)  # before pytest-xdist can take it for a failed test
