"""Server-sent events, by the WHATWG standard, on bytes.

It takes the whole body, so where the network split it cannot matter. Unlike a client's parser it keeps
what the standard tells clients to drop: frames with no data, stray lines and an unfinished last frame.
"""

from codecs import BOM_UTF8
from dataclasses import dataclass


@dataclass(slots=True)
class Frame:
    number: int  # from 1
    name: str | None
    data: bytes | None
    start: int  # byte offsets into the body
    end: int
    stray: bytes | None = None  # the first line that is neither a field nor a comment
    renamed: bool = False  # it has several `event:` lines, as when the blank lines are missing
    terminated: bool = True


def parse(body: bytes) -> list[Frame]:
    frames: list[Frame] = []
    start = len(BOM_UTF8) if body.startswith(BOM_UTF8) else 0
    name = stray = None
    data: list[bytes] = []
    renamed = False
    end = start
    # On bytes, splitlines knows exactly SSE's three line ends. The empty last line flushes what is left.
    for raw in [*body[start:].splitlines(keepends=True), b""]:
        end += len(raw)
        if line := raw.rstrip(b"\r\n"):
            field, _, value = line.partition(b":")
            if field == b"data":
                data.append(value.removeprefix(b" "))
            elif field == b"event":
                renamed = name is not None
                name = value.removeprefix(b" ").decode(errors="replace")
            elif field not in (b"", b"id", b"retry"):
                stray = stray or line
            continue
        if data or name or stray:
            joined = b"\n".join(data) if data else None
            frames.append(Frame(len(frames) + 1, name or None, joined, start, end, stray, renamed, bool(raw)))
        name = stray = None
        data, renamed, start = [], False, end
    return frames
