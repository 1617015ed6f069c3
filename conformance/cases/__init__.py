"""The cases: what to send and what to expect, a file per topic. Importing a topic declares its cases."""

from importlib import import_module

from conformance.cases.case import CASES

# In the order of the report.
TOPICS = [
    *("text", "conversation", "limits", "stop_sequences", "headers", "tools", "tool_choice", "tool_results"),
    *("thinking", "media", "output", "usage", "endpoints", "claude_code", "invalid", "delivery"),
    *("gateway.upstream", "gateway.downstream", "gateway.pacing", "gateway.failures"),
]

for topic in TOPICS:
    module = import_module(f"{__name__}.{topic}")
    # One topic may have imported another before its turn.
    for id in [id for id, case in CASES.items() if case.steps.__module__ == module.__name__]:
        CASES[id] = CASES.pop(id)
