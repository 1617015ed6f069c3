"""A stream's frames, with their data parsed."""

from dataclasses import dataclass

from conformance.protocol import documents, sse
from conformance.protocol.documents import Object, quote


@dataclass(slots=True)
class Event:
    frame: sse.Frame
    type: str  # the data's `type`, or failing that the frame's name
    data: Object | None = None
    unreadable: str | None = None  # why there is data in the frame but none here

    @property
    def is_done_marker(self) -> bool:
        """OpenAI's end of stream, which this API dropped in 2023."""
        return self.data is None and (self.frame.data or b"").strip() == b"[DONE]"


def read(body: bytes) -> list[Event]:
    return [_event(frame) for frame in sse.parse(body)]


def _event(frame: sse.Frame) -> Event:
    name = frame.name or ""
    if not frame.data:
        return Event(frame, name)
    try:
        data = documents.load(frame.data)
    except ValueError as error:
        return Event(frame, name, unreadable=f"not JSON ({error})")
    if type(data) is not dict:
        return Event(frame, name, unreadable=quote(data))
    kind = data.get("type")
    if type(kind) is not str or not kind:
        kind = name or ("error" if data.get("error") else "")  # OpenAI's errors have neither
    return Event(frame, kind, data)
