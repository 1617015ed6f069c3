"""What an exchange can show. A rule that lacks its evidence neither passes nor fails."""

import re
from enum import StrEnum, auto
from itertools import compress

from conformance.protocol.reply import Reply

_PLACEHOLDER = re.compile(
    r"[<\[{].{0,80}[>\]}]|^\$|^[A-Z_]{4,}$|\*\*\*|\.\.\.|(?i:redact|filtered|scrub|mask|hidden|placeholder|xxxx)"
)


class Has(StrEnum):
    STATUS = auto()
    HEADERS = auto()
    REQUEST = auto()
    FAITHFUL = auto()  # our own capture, which nothing has filtered or trimmed
    SUCCESS = auto()
    ERROR = auto()
    STREAM = auto()
    PLAIN = auto()  # a body that is not a stream
    MESSAGE = auto()
    INTACT = auto()  # the message is finished, and none of it was lost
    TEXT = auto()
    THINKING = auto()
    TOOL_CALL = auto()
    SEVERAL_CALLS = auto()
    SEVERAL_BLOCKS = auto()
    TOOL_TURN = auto()  # a tool call, or a stop reason that claims one


def was_replaced(reply: Reply, value: str) -> bool:
    """A recorder has put a placeholder where the server's value was."""
    return not reply.exchange.faithful and _PLACEHOLDER.search(value) is not None


def evidence_in(reply: Reply) -> frozenset[Has]:
    stream, failed = reply.stream, reply.is_error
    types = [block.get("type") for block in reply.blocks]
    present = {
        Has.STATUS: reply.status is not None,
        Has.HEADERS: reply.response.headers is not None,
        Has.REQUEST: reply.asked is not None,
        Has.FAITHFUL: reply.exchange.faithful,
        Has.SUCCESS: not failed,
        Has.ERROR: failed or bool(stream and stream.error),
        Has.STREAM: stream is not None and not failed,
        Has.PLAIN: stream is None,
        Has.MESSAGE: reply.message is not None and not failed,
        Has.INTACT: reply.intact,
        Has.TEXT: "text" in types,
        Has.THINKING: "thinking" in types,
        Has.TOOL_CALL: bool(reply.calls),
        Has.SEVERAL_CALLS: len(reply.calls) > 1,
        Has.SEVERAL_BLOCKS: len(types) > 1,
        Has.TOOL_TURN: bool(reply.calls) or reply.stop_reason == "tool_use",
    }
    return frozenset(compress(present, present.values()))
