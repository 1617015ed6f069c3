"""One request and its response, as bytes. Everything that wirecheck judges takes this form."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

Headers = dict[str, str]  # names in lower case


class Ending(StrEnum):
    """How the response's body came to an end."""

    COMPLETE = "complete"
    BROKEN = "broken"  # the connection dropped, or the content encoding was damaged
    TOO_LARGE = "too-large"  # we stopped reading at the size limit
    DEADLINE = "deadline"  # we stopped reading at the deadline
    HUNG_UP = "hung-up"  # we left on purpose


@dataclass(slots=True)
class Request:
    body: bytes = b""
    headers: Headers = field(default_factory=dict)
    url: str = "/v1/messages"
    method: str = "POST"

    @property
    def is_padded(self) -> bool:
        return self.body.endswith(b" ")

    def unpadded(self) -> "Request":
        """Spaces after the JSON only test a limit on size. They cost no tokens, and are not worth storing."""
        return replace(self, body=self.body.rstrip(b" ")) if self.is_padded else self


@dataclass(slots=True)
class Response:
    """The body is already decompressed. A status or headers of None were not captured."""

    body: bytes
    status: int | None = None
    headers: Headers | None = None
    ending: Ending = Ending.COMPLETE
    # For each read: seconds since the request was sent, and the bytes received so far.
    arrivals: list[tuple[float, int]] = field(default_factory=list)


@dataclass(slots=True)
class Exchange:
    request: Request | None
    response: Response
    # True if we captured it ourselves. Other recorders filter headers, replace ids and trim bodies.
    faithful: bool = False
    # In gateway mode, the calls that this request caused on our backend.
    backend: list["Exchange"] = field(default_factory=list)
