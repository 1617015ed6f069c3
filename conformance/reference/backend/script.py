"""What a case wants the backend to do, and the marker by which the backend knows the case."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from conformance.reference.web import Json, Object

_MARKER = re.compile(rb"wirecheck-ref-(\d{1,12})")


class Form(Enum):
    """Legal ways to put a message on the wire. A protocol that lacks one uses WORDS."""

    WORDS = auto()
    CHARACTERS = auto()
    ONE_CHUNK = auto()
    SPLIT_BYTES = auto()
    EMPTY_CHUNKS = auto()
    CRLF = auto()
    NO_SPACE = auto()  # after the name of an SSE field
    FINISH_WITH_CONTENT = auto()
    ALTERNATING = auto()
    USAGE_WITH_FINISH = auto()
    EMPTY_ARGUMENTS = auto()  # an empty string, where a call has none
    STOP_AFTER_CALL = auto()  # the finish reason does not mention the call


class Failure(Enum):
    BAD_REQUEST = (400, "The scripted backend finds this request invalid.")
    OVERFLOW = (400, "prompt is too long: 250000 tokens > 200000 maximum")
    UNAUTHORIZED = (401, "The scripted backend refuses this key.")
    RATE_LIMIT = (429, "The scripted backend is rate limited.")
    SERVER_ERROR = (500, "The scripted backend failed.")
    MID_STREAM = (500, "The scripted backend failed in mid-stream.")
    DROPPED = (200, "The connection is cut halfway.")
    UNFINISHED = (200, "The body ends in good order, but halfway.")


@dataclass(frozen=True)
class Script:
    content: list[Object]
    stop_reason: str = "end_turn"
    form: Form = Form.WORDS
    input_tokens: int = 100  # besides those written to the cache and read from it
    written_tokens: int = 0
    cached_tokens: int = 0
    output_tokens: int = 11
    failure: Failure | None = None
    pause: float = 0  # seconds, halfway through a stream
    pace: float = 0  # seconds before each chunk
    client_leaves: bool = False  # at the first text


def marked(body: Object, marker: int) -> Object:
    """Add the marker to the first and last user text, the parts that any gateway is surest to pass on."""
    turns: list[Json] = [dict(turn) for turn in body.get("messages", [])]
    places = []
    for turn in (turn for turn in turns if turn["role"] == "user"):
        if isinstance(turn["content"], str):
            places.append((turn, "content"))
        else:
            turn["content"] = [dict(block) for block in turn["content"]]
            places += [(block, "text") for block in turn["content"] if block["type"] == "text"]
    for holder, key in places[:1] + places[1:][-1:]:
        holder[key] += f"\n(wirecheck-ref-{marker})"
    return body | {"messages": turns}


def marker_in(body: bytes) -> int | None:
    found = _MARKER.search(body)
    return int(found[1]) if found else None
