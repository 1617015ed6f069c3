"""HTTP as plain values, so that the reference can be driven with or without a socket."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

import orjson

Json = Any
Object = dict[str, Any]

# A paced stream is written in this many bursts, which keeps a long one cheap.
BURSTS = 8


@dataclass
class Call:
    method: str
    path: str
    query: dict[str, str]
    headers: dict[str, str]  # names in lower case
    body: bytes


@dataclass
class Answer:
    status: int
    headers: dict[str, str]
    chunks: list[bytes]
    pauses: dict[int, float] = field(default_factory=dict)  # seconds to wait before a chunk, by its position
    drops: bool = False  # the connection is cut after the last chunk
    # Told how many bytes were written, and whether the client left before the end.
    on_end: Callable[[int, bool], None] | None = None

    @classmethod
    def json(cls, document: Json, status: int = 200) -> "Answer":
        return cls(status, {"content-type": "application/json"}, [orjson.dumps(document)])

    @classmethod
    def stream(cls, frames: list[bytes]) -> "Answer":
        return cls(200, {"content-type": "text/event-stream; charset=utf-8", "cache-control": "no-cache"}, frames)

    def timeline(self, latency: float) -> list[tuple[float, bytes]]:
        """When each write is due. A stream begins halfway through the latency and is spread over the rest."""
        last = len(self.chunks) - 1
        due, paused = [], 0.0
        for position, chunk in enumerate(self.chunks):
            paused += self.pauses.get(position, 0)
            share = (1 + position * BURSTS // last / BURSTS) / 2 if last else 1
            due.append((paused + latency * share, chunk))
        return [(at, b"".join(chunk for _, chunk in burst)) for at, burst in groupby(due, lambda write: write[0])]


Handler = Callable[[Call], Answer]


class Refusal(Exception):
    """A request that gets an error reply."""

    def __init__(self, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.message, self.status = message, status
