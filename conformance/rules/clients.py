"""What a broken rule does to clients."""

from enum import StrEnum


class Effect(StrEnum):
    COPES = "copes"
    RAISES = "raises an exception"
    WRONG = "silently returns a wrong result"


SDK_EFFECTS: dict[str, tuple[str, Effect, Effect]] = {}
CLAUDE_CODE_EFFECTS: dict[str, str] = {}


def effects_of(rule: str) -> dict[str, str]:
    effects = {}
    if rule in SDK_EFFECTS:
        _, python, typescript = SDK_EFFECTS[rule]
        effects = {"Python SDK": str(python), "TypeScript SDK": str(typescript)}
    if rule in CLAUDE_CODE_EFFECTS:
        effects["Claude Code, by its documentation"] = CLAUDE_CODE_EFFECTS[rule]
    return effects
