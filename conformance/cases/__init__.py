"""The cases: what to send and what to expect, a file per topic. Importing a topic declares its cases."""

from importlib import import_module

# In the order of the report.
TOPICS = [
    *("text", "conversation", "limits", "headers", "tools", "tool_choice", "tool_results", "thinking", "media"),
    *("output", "usage", "endpoints", "claude_code", "invalid", "delivery"),
    *("gateway.upstream", "gateway.downstream", "gateway.failures"),
]

for topic in TOPICS:
    import_module(f"{__name__}.{topic}")
