"""Messages, for gateways that pass requests through."""

from conformance.reference import streaming, validation
from conformance.reference.backend.protocols import Protocol
from conformance.reference.backend.script import Chunking
from conformance.reference.service import error_body
from conformance.reference.web import Call, Json, Object

_SPLITTERS: dict[Chunking, streaming.Splitter] = {
    Chunking.CHARACTERS: list,
    Chunking.ONE_CHUNK: lambda text: [text] if text else [],
    Chunking.EMPTY_CHUNKS: lambda text: [piece for word in streaming.fragments(text) for piece in ("", word)],
}


def read(body: Json) -> Object:
    validation.require(isinstance(body, dict), "The body: Input should be an object")
    return {name: value for name, value in body.items() if value is not None}


def vet(request: Object, call: Call) -> None:
    validation.check_headers(call)
    validation.check_body(request, call)


def frames(message: Object, _: Object, chunking: Chunking) -> list[bytes]:
    events = streaming.events(message, _SPLITTERS.get(chunking, streaming.fragments))
    return [streaming.frame(event) for event in events]


PROTOCOL = Protocol(
    name="messages",
    path="/messages",
    read=read,
    vet=vet,
    reply=lambda message: message,
    frames=frames,
    error=lambda status, message, _: error_body(status, message),
    error_frame=streaming.frame,
    passes_through=True,
    # A plain proxy can only pass a dropped connection on.
    excuses={"failure.announced": ("failure.dropped",)},
)
