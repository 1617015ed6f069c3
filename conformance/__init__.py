"""A conformance suite for the Anthropic Messages API."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from conformance.api import Finding, aggregate, assert_conformant, check

__version__ = "0.1.0"
__all__ = ["Finding", "aggregate", "assert_conformant", "check"]


def __getattr__(name: str) -> object:
    """Load the API on first use, since pytest imports this package in every project that has it installed."""
    if name not in __all__:
        raise AttributeError(name)
    from conformance import api

    return getattr(api, name)
