"""The blocks and tools that gateway cases share."""

from conformance.cases.bodies import STRING, tool
from conformance.protocol.documents import Json, Object

# Alike in their first 64 characters, which is all that OpenAI allows.
LONG_NAMED = [
    tool("mcp__team-archive__" + "look_up_what_is_stored_" * 3 + age, f"Look among the {age} records.", label=STRING)
    for age in ("old", "new")
]
REDACTED_THINKING = {"type": "redacted_thinking", "data": "VG95TW9kZWwga2VlcHMgdGhpcyB0byBpdHNlbGYu"}


def call(name: str, **arguments: Json) -> Object:
    """A call in a script. The backend gives it an id."""
    return {"type": "tool_use", "name": name, "input": arguments}
