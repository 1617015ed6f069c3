"""The rules: pure functions of one exchange, a file per topic. Importing a topic declares its rules."""

from conformance.rules import content, errors, framing, http, order, shape, stops, thinking, tools, usage

__all__ = ["content", "errors", "framing", "http", "order", "shape", "stops", "thinking", "tools", "usage"]
