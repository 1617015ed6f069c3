"""A conformance suite for the Anthropic Messages API."""

__version__ = "0.1.0"
