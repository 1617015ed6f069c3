"""What a broken rule does to clients."""

from enum import StrEnum


class Effect(StrEnum):
    """From the mildest to the worst."""

    COPES = "still builds the right message"
    RAISES = "can raise an exception"
    WRONG = "can silently pass on a wrong or missing value"


COPES, RAISES, WRONG = Effect

# The Python SDK, and the TypeScript SDK. The tests feed both the reference server's faults for each rule.
SDK_EFFECTS = {
    "block.shape": (WRONG, WRONG),
    "block.text": (RAISES, COPES),
    "block.thinking": (RAISES, WRONG),
    "block.tool-use": (WRONG, WRONG),
    "error.envelope": (WRONG, WRONG),
    "event.shape": (RAISES, WRONG),
    "http.body-complete": (RAISES, RAISES),
    "http.body-json": (RAISES, RAISES),
    "http.content-type": (COPES, WRONG),
    "http.status": (WRONG, WRONG),
    "http.stream-as-asked": (RAISES, RAISES),
    "http.utf8": (RAISES, WRONG),
    "message.not-openai": (WRONG, WRONG),
    "message.shape": (WRONG, WRONG),
    "message.usual-keys": (COPES, COPES),
    "sse.data-json": (RAISES, RAISES),
    "sse.event-name": (RAISES, RAISES),
    "sse.fields": (COPES, COPES),
    "sse.has-data": (COPES, COPES),
    "sse.no-done-marker": (COPES, COPES),
    "sse.terminated": (COPES, RAISES),
    "stop.reason-given": (WRONG, WRONG),
    "stop.reason-translated": (WRONG, WRONG),
    "stream.block-closed": (COPES, COPES),
    "stream.block-index": (WRONG, WRONG),
    "stream.block-open": (COPES, COPES),
    "stream.block-started": (RAISES, RAISES),
    "stream.blocks-first": (COPES, COPES),
    "stream.blocks-in-turn": (COPES, COPES),
    "stream.complete": (WRONG, RAISES),
    "stream.delta-fits": (WRONG, WRONG),
    "stream.ends-at-stop": (COPES, COPES),
    "stream.message-delta": (WRONG, WRONG),
    "stream.one-start": (COPES, RAISES),
    "stream.opens-empty": (COPES, COPES),
    "stream.starts": (RAISES, RAISES),
    "tool.input-json": (WRONG, WRONG),
    "tool.input-streamed": (COPES, COPES),
    "usage.shape": (RAISES, RAISES),
}

# We have not run it. These rest on its gateway guide and its list of errors.
CLAUDE_CODE_EFFECTS = {
    **dict.fromkeys(
        ["event.shape", "sse.data-json", "stream.block-open", "stream.delta-fits"], "reports a malformed stream"
    ),
    **dict.fromkeys(
        ["http.body-complete", "stream.complete", "stream.message-delta"], "takes it for a lost connection"
    ),
    **dict.fromkeys(["stream.incremental", "downstream.unbuffered"], "shows nothing until the reply is finished"),
    "stream.block-started": "reports that part of the reply never arrived",
    "http.keep-alive": "gives up on a stream after 300 silent seconds",
    "error.names-cause": "recovers only from a refusal whose wording it knows",
}


def effects_of(rule: str) -> dict[str, str]:
    effects = dict(zip(["Python SDK", "TypeScript SDK"], map(str, SDK_EFFECTS.get(rule, ())), strict=False))
    if rule in CLAUDE_CODE_EFFECTS:
        effects["Claude Code, by its documentation"] = CLAUDE_CODE_EFFECTS[rule]
    return effects
