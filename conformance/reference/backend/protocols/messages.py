"""Messages, for gateways that pass requests through."""

from conformance.reference import streaming, validation
from conformance.reference.backend.protocols import UNUSUAL_FRAMING, Protocol
from conformance.reference.backend.script import Form
from conformance.reference.service import error_body
from conformance.reference.web import Call, Json, Object

_SPLITTERS: dict[Form, streaming.Splitter] = {
    Form.CHARACTERS: list,
    Form.ONE_CHUNK: lambda text: [text] if text else [],
    Form.EMPTY_CHUNKS: lambda text: [piece for word in streaming.fragments(text) for piece in ("", word)],
}


def read(body: Json) -> Object:
    validation.require(isinstance(body, dict), "The body: Input should be an object")
    return {name: value for name, value in body.items() if value is not None}


def vet(request: Object, call: Call) -> None:
    validation.check_headers(call)
    validation.check_body(request, call)


def frames(message: Object, _: Object, form: Form) -> list[bytes]:
    events = streaming.events(message, _SPLITTERS.get(form, streaming.fragments))
    return [streaming.frame(event) for event in events]


PROTOCOL = Protocol(
    name="messages",
    path="/messages",
    read=read,
    vet=vet,
    reply=lambda message, _: message,
    frames=frames,
    error=lambda status, message, _: error_body(status, message),
    error_frame=streaming.frame,
    passes_through=True,
    # A plain proxy can only pass a cut stream on.
    excuses={"failure.announced": ("failure.dropped", "failure.unfinished"), "*": UNUSUAL_FRAMING},
)
