"""The order of a stream's events, as a table. `ping` and unknown events may come anywhere."""

from enum import Enum, auto


class Phase(Enum):
    WAITING = auto()
    BLOCKS = auto()
    CLOSING = auto()
    DONE = auto()
    FAILED = auto()  # clients raise at an error event, so what follows it is not read


class Slip(Enum):
    """A way to break the grammar. Each has one rule."""

    NO_START = auto()
    SECOND_START = auto()
    NO_MESSAGE_DELTA = auto()
    BLOCK_AFTER_MESSAGE_DELTA = auto()
    AFTER_STOP = auto()
    WRONG_INDEX = auto()
    BLOCK_NOT_STARTED = auto()
    BLOCK_ALREADY_STOPPED = auto()
    BLOCK_NOT_STOPPED = auto()
    BLOCKS_OVERLAP = auto()
    DELTA_MISFIT = auto()


# Each event's row in the table.
ROWS = {
    "message_start": "start",
    "content_block_start": "block",
    "content_block_delta": "block",
    "content_block_stop": "block",
    "message_delta": "delta",
    "message_stop": "stop",
    "error": "error",
}

# In this phase, this kind of event leads to that phase, perhaps by a slip from which the walk recovers.
GRAMMAR: dict[Phase, dict[str, tuple[Phase, Slip | None]]] = {
    Phase.WAITING: {
        "start": (Phase.BLOCKS, None),
        "block": (Phase.BLOCKS, Slip.NO_START),
        "delta": (Phase.CLOSING, Slip.NO_START),
        "stop": (Phase.DONE, Slip.NO_START),
        "error": (Phase.FAILED, None),
    },
    Phase.BLOCKS: {
        "start": (Phase.BLOCKS, Slip.SECOND_START),
        "block": (Phase.BLOCKS, None),
        "delta": (Phase.CLOSING, None),
        "stop": (Phase.DONE, Slip.NO_MESSAGE_DELTA),
        "error": (Phase.FAILED, None),
    },
    Phase.CLOSING: {
        "start": (Phase.BLOCKS, Slip.SECOND_START),
        "block": (Phase.CLOSING, Slip.BLOCK_AFTER_MESSAGE_DELTA),
        "delta": (Phase.CLOSING, None),
        "stop": (Phase.DONE, None),
        "error": (Phase.FAILED, None),
    },
    Phase.DONE: {
        "start": (Phase.DONE, Slip.AFTER_STOP),
        "block": (Phase.DONE, Slip.AFTER_STOP),
        "delta": (Phase.DONE, Slip.AFTER_STOP),
        "stop": (Phase.DONE, Slip.AFTER_STOP),
        "error": (Phase.DONE, Slip.AFTER_STOP),
    },
}

CALL_BLOCKS = ("tool_use", "server_tool_use", "mcp_tool_use")
# These can end generation at any token, even inside a tool call.
ABRUPT_STOPS = ("max_tokens", "stop_sequence", "refusal", "model_context_window_exceeded")


def is_server_work(block_type: object) -> bool:
    """Such a block shows that the server ran a tool, or more than one model call. It may be one not yet known."""
    if type(block_type) is not str:
        return False
    return block_type.endswith(("_tool_use", "_tool_result")) or block_type in ("compaction", "fallback")


# For each delta: the field that carries its piece, and the blocks that it may extend.
DELTAS: dict[str, tuple[str, tuple[str, ...]]] = {
    "text_delta": ("text", ("text",)),
    "citations_delta": ("citation", ("text",)),
    "input_json_delta": ("partial_json", CALL_BLOCKS),
    "thinking_delta": ("thinking", ("thinking",)),
    "signature_delta": ("signature", ("thinking",)),
    "compaction_delta": ("content", ("compaction",)),
}
