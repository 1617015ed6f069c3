"""An exchange, parsed once for all the rules. Malformed traffic is described here, and never raises."""

import re

from conformance.protocol import documents, events, schemas
from conformance.protocol.asked import Asked
from conformance.protocol.documents import Json, Object, as_count, as_object, as_objects, as_text
from conformance.protocol.events import Event
from conformance.protocol.exchange import Ending, Exchange
from conformance.protocol.grammar import Phase, Slip, is_server_work
from conformance.protocol.schemas import Novelty, Violation
from conformance.protocol.stream import Stream

_SSE_FIELD = re.compile(rb"(?:\A(?:\xef\xbb\xbf)?|[\r\n])(?:event:|data:)")
_SCHEMAS = {"messages": "message", "count_tokens": "token-count", "models": "model-list"}
_INPUT_COUNTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
# After these, what we rebuilt may not be what the model said.
_LOSSY_SLIPS = {Slip.BLOCK_NOT_STARTED, Slip.DELTA_MISFIT}
# A stream that is wrong in every event is explained by its first few.
_MAX_EXPLAINED_EVENTS = 100


def total_input(usage: Object) -> int:
    """`input_tokens` leaves out what the cache wrote or read."""
    return sum([count for count in map(usage.get, _INPUT_COUNTS) if type(count) is int and count > 0])


class Reply:
    def __init__(self, exchange: Exchange) -> None:
        self.exchange = exchange
        self.response = response = exchange.response
        self.status = response.status
        self.succeeded = self.status is None or 200 <= self.status < 300
        self.asked = Asked.read(exchange.request)
        path = exchange.request.url.partition("?")[0] if exchange.request else ""
        last_step = path.rpartition("/")[2]
        self.endpoint = last_step if last_step in _SCHEMAS else "messages"
        self.schema = _SCHEMAS[self.endpoint]
        self.body, self.not_utf8 = _as_utf8(response.body)

        self.document: Json = None  # a JSON body
        self.not_json: str | None = None  # why a body that is not a stream is not JSON either
        self.stream: Stream | None = None
        self.message: Object | None = None
        self.odd_events: list[Event] = []  # those with anything wrong or new in their frame or their data
        self.violations: list[tuple[Event | None, Violation]] = []
        self.novelties: list[tuple[Event | None, Novelty]] = []
        self._read_body()

        message: Object = self.message or {}
        self.blocks = as_objects(message.get("content"))
        self.calls = {at: block for at, block in enumerate(self.blocks) if block.get("type") == "tool_use"}
        self.text = "".join([as_text(b.get("text")) for b in self.blocks if b.get("type") == "text"])
        self.stop_reason = as_text(message.get("stop_reason"))
        self.usage = as_object(message.get("usage"))
        self.input_tokens = total_input(self.usage)
        # The count in message_start is only a placeholder.
        is_counted = not self.stream or self.stream.has_output_count
        self.output_tokens = as_count(self.usage.get("output_tokens")) if is_counted else None
        self.intact = self._is_intact()
        # Server tools and compaction call the model several times, which the counts add up.
        self.used_server_tools = bool(self.usage.get("iterations")) or any(map(_shows_server_work, self.blocks))

    def _read_body(self) -> None:
        if self.body.startswith(b"event:"):  # it cannot be JSON, and a failed parse is slow
            self._read_stream()
            return
        try:
            self.document = documents.load(self.body)
        except ValueError as error:
            wanted_stream = self.asked is not None and self.asked.stream and self.succeeded
            if _SSE_FIELD.search(self.body) or (wanted_stream and self.body.lstrip()[:1] in b":"):
                self._read_stream()
            else:
                self.not_json = str(error) if self.body.strip() else "the body is empty"
            return
        if self.is_error:
            self.schema = "error"
        elif self.schema == "message" and "content" in as_object(self.document):
            self.message = self.document
        if not schemas.familiar(self.schema)(self.document):
            self._explain(self.schema, None, self.document)

    def _read_stream(self) -> None:
        self.stream = stream = Stream(events.read(self.body))
        if stream.start or stream.blocks or stream.deltas:
            self.message = stream.message
        familiar = schemas.familiar_by_type("stream-event")
        self.odd_events = [
            event
            for event in stream.events
            if event.is_misframed or not (event.type in familiar and familiar[event.type](event.data))
        ]
        if self.odd_events:
            self._explain_events()

    def _explain_events(self) -> None:
        is_familiar = schemas.familiar("stream-event")
        unfamiliar = [event for event in self.odd_events if event.data is not None and not is_familiar(event.data)]
        explained = 0
        for number, event in enumerate(unfamiliar):
            is_valid = schemas.is_valid("stream-event", event.data)
            if (number if is_valid else explained) < _MAX_EXPLAINED_EVENTS:
                self._explain("stream-event", event, event.data)
                explained += not is_valid

    def _explain(self, schema: str, event: Event | None, document: Json) -> None:
        self.violations += [(event, violation) for violation in schemas.explain(schema, document)]
        self.novelties += [(event, novelty) for novelty in schemas.novelties(schema, document)]

    @property
    def is_error(self) -> bool:
        """The status or the body says that the request failed."""
        if type(body := self.document) is not dict:
            return not self.succeeded
        return not self.succeeded or body.get("type") == "error" or (bool(body.get("error")) and not body.get("id"))

    @property
    def error(self) -> Object:
        """The `error` object of an error body or event."""
        envelope = self.stream.error.data if self.stream and self.stream.error else self.document
        return as_object(as_object(envelope).get("error"))

    @property
    def complaint(self) -> str:
        """What the server says went wrong, in whatever form it said it."""
        return as_text(self.error.get("message")) or " ".join(self.body[:2000].decode(errors="replace").split())

    def _is_intact(self) -> bool:
        """There is a finished message, and no part of it was lost on the way."""
        if self.message is None or not self.succeeded or not all(as_text(block.get("type")) for block in self.blocks):
            return False
        if (stream := self.stream) is None:
            return type(self.message["content"]) is list
        finished = stream.phase in (Phase.CLOSING, Phase.DONE) and bool(stream.deltas or self.stop_reason)
        lost = (
            stream.slips.keys() & _LOSSY_SLIPS
            or [event for event in self.odd_events if event.unreadable and not event.is_done_marker]
            or [event for event, _ in self.violations if event and event.type == "content_block_delta"]
        )
        return finished and not lost

    @property
    def was_read_to_the_end(self) -> bool:
        return self.response.ending is Ending.COMPLETE

    def blocks_of(self, *types: str) -> list[tuple[int, Object]]:
        return [(at, block) for at, block in enumerate(self.blocks) if block.get("type") in types]


def is_programmatic(block: Object) -> bool:
    """The call was made by code that the model wrote, not by the model."""
    return as_object(block.get("caller")).get("type") not in (None, "direct")


def _shows_server_work(block: Object) -> bool:
    return is_server_work(block.get("type")) or ("caller" in block and is_programmatic(block))


def _as_utf8(body: bytes) -> tuple[bytes, UnicodeDecodeError | None]:
    try:
        body.decode()
    except UnicodeDecodeError as error:
        return body.decode(errors="replace").encode(), error
    return body, None
