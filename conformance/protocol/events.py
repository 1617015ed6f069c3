"""A stream's frames, with their data parsed."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import count, repeat
from operator import eq

from conformance.protocol import documents, sse
from conformance.protocol.documents import Object, as_text, quote

# As the real API frames an event: a name, and one line of data.
_USUAL_FRAME = re.compile(rb"event: ([a-z_]++)\ndata: (.*+)\n\n")


@dataclass
class _Body:
    content: bytes

    @cached_property
    def frames(self) -> list[sse.Frame]:
        return sse.parse(self.content)


@dataclass(slots=True)
class Event:
    type: str  # the data's `type`, or failing that the frame's name
    data: Object | None
    _position: int
    _body: _Body
    unreadable: str | None = None  # why there is data in the frame but none here
    is_misframed: bool = False

    @property
    def frame(self) -> sse.Frame:
        return self._body.frames[self._position]

    @property
    def is_done_marker(self) -> bool:
        """OpenAI's end of stream, which this API dropped in 2023."""
        return self.data is None and (self.frame.data or b"").strip() == b"[DONE]"


def read(content: bytes) -> list[Event]:
    body = _Body(content)
    return _usual_events(body) or [_event(frame, body) for frame in body.frames]


def _usual_events(body: _Body) -> list[Event]:
    """All the events, if all are usual. Their frames are then parsed only when someone asks for one."""
    parts = _USUAL_FRAME.split(body.content)
    between, names, texts = parts[::3], parts[1::3], parts[2::3]
    if any(between) or b"\r" in body.content:
        return []
    try:
        data = documents.load_each(texts)
        types = [each["type"] for each in data]
        is_usual = all(map(eq, map(str.encode, types), names))
    except (ValueError, TypeError, KeyError):
        return []
    return list(map(Event, types, data, count(), repeat(body))) if is_usual else []


def _event(frame: sse.Frame, body: _Body) -> Event:
    event = Event(frame.name or "", None, frame.number - 1, body)
    if frame.data:
        try:
            data = documents.load(frame.data)
        except ValueError as error:
            event.unreadable = f"not JSON ({error})"
        else:
            if type(data) is dict:
                # OpenAI's errors have neither a type nor a name.
                event.type = as_text(data.get("type")) or event.type or ("error" if data.get("error") else "")
                event.data = data
            else:
                event.unreadable = quote(data)
    event.is_misframed = frame.name != event.type or bool(frame.stray) or not frame.terminated
    return event
