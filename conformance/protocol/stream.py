"""One walk over a stream's events: it notes each slip against the grammar and rebuilds the message."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from operator import attrgetter

from conformance.protocol import documents, schemas
from conformance.protocol.documents import Json, Object, as_count, as_list, as_object, as_text, quote
from conformance.protocol.events import Event
from conformance.protocol.grammar import ABRUPT_STOPS, CALL_BLOCKS, DELTAS, GRAMMAR, ROWS, Phase, Slip

# Fields of the message that message_delta carries beside its `delta`.
_SET_BY_DELTA = ("context_management", "input_transformations")


@dataclass(slots=True)
class Block:
    index: int
    start: Event
    opening: Object  # the block as its start event gave it
    pieces: dict[str, list[Json]] = field(default_factory=dict)  # by delta type
    last_delta: Event | None = None
    stopped: bool = False
    overlapped_by: Event | None = None
    unparsed_input: str | None = None  # why the joined arguments are not a JSON object

    @property
    def last_piece(self) -> Object:
        """The `delta` object of the last delta."""
        return as_object(as_object(self.last_delta and self.last_delta.data).get("delta"))

    def joined(self, delta_type: str) -> str:
        return "".join([piece for piece in self.pieces.get(delta_type, ()) if type(piece) is str])

    def build(self) -> Object:
        block = dict(self.opening)
        for delta_type, pieces in self.pieces.items():
            name = DELTAS[delta_type][0]
            if name == "citation":
                block["citations"] = as_list(block.get("citations")) + pieces
            elif name == "signature":
                block[name] = pieces[-1]
            elif name == "content":  # a compaction arrives whole, perhaps with more fields
                block |= {key: value for key, value in self.last_piece.items() if key != "type"}
            elif name != "partial_json":
                block[name] = as_text(block.get(name)) + self.joined(delta_type)
        if block.get("type") in CALL_BLOCKS:
            block.setdefault("input", {})
            if arguments := self.joined("input_json_delta"):
                self._set_input(block, arguments)
        return block

    def _set_input(self, block: Object, arguments: str) -> None:
        try:
            value = documents.load(arguments)
        except ValueError as error:
            self.unparsed_input = str(error)
        else:
            if type(value) is dict:
                block["input"] = value
            else:
                self.unparsed_input = f"a JSON {documents.type_name(value)}"


@cache
def _known_blocks() -> tuple[str, ...]:
    return tuple(schemas.variants(schemas.source("content-block")))


class Stream:
    def __init__(self, events: list[Event]) -> None:
        self.events = events
        self.phase = Phase.WAITING
        self.slips: dict[Slip, list[tuple[Event, str]]] = defaultdict(list)
        self.start: Event | None = None
        self.opening: Object = {}  # the message as message_start gave it
        self.deltas: list[Event] = []  # the message_delta events
        self.error: Event | None = None
        self.blocks: list[Block] = []
        self._by_index: dict[int, Block] = {}
        self._walk()
        self.blocks.sort(key=attrgetter("index"))
        self.message = self._aggregate()
        self._settle()

    @property
    def has_output_count(self) -> bool:
        counts = [as_object((event.data or {}).get("usage")).get("output_tokens") for event in self.deltas]
        return not counts or counts.count(None) < len(counts)

    def _walk(self) -> None:
        phase, moves = self.phase, GRAMMAR[self.phase]
        for event in self.events:
            kind, data = event.type, event.data
            if data is None or kind not in ROWS:
                continue
            following, slip = moves[ROWS[kind]]
            if slip:
                self.slips[slip].append((event, kind))
            if kind == "content_block_delta":
                self._extend_block(event, data)
            elif kind == "content_block_start":
                self._start_block(event, data)
            elif kind == "content_block_stop":
                self._stop_block(event, data)
            elif kind == "message_delta":
                self.deltas.append(event)
            elif kind == "message_start":
                if self.start is None:
                    self.slips.pop(Slip.SECOND_START, None)  # it is late, which is already noted
                    self.start, self.opening = event, as_object(data.get("message"))
            elif kind == "error":
                self.error = event
            if following is not phase:
                phase = self.phase = following
                if phase is Phase.FAILED:
                    return
                moves = GRAMMAR[phase]

    def _start_block(self, event: Event, data: Object) -> None:
        opening = as_object(data.get("content_block"))
        previous = self.blocks[-1] if self.blocks else None
        position = len(self.blocks) + len(as_list(self.opening.get("content")))
        index = as_count(data.get("index"))
        if index is None:
            index = position
        if earlier := self._by_index.get(index):
            self.slips[Slip.WRONG_INDEX].append((event, f"index {index} is started a second time"))
            if not earlier.stopped and earlier.opening == opening:
                return
            earlier.stopped = True
        # After one gap, counting on from it is not a second fault.
        elif index != position and not (previous and index == previous.index + 1):
            self.slips[Slip.WRONG_INDEX].append((event, f"index {index}, where {position} is next"))
        if previous and not previous.stopped:
            previous.overlapped_by = event
        self._add(Block(index, event, opening))

    def _add(self, block: Block) -> Block:
        self.blocks.append(block)
        self._by_index[block.index] = block
        return block

    def _open_block(self, event: Event, index: Json) -> Block:
        """The block that an event addresses. One that was never started is made up, to carry on."""
        if type(index) is not int:
            index = self.blocks[-1].index if self.blocks else 0
        block = self._by_index.get(index)
        if block is None:
            self.slips[Slip.BLOCK_NOT_STARTED].append((event, f"{event.type} for index {index}"))
            kind = as_text(as_object((event.data or {}).get("delta")).get("type"))
            return self._add(Block(index, event, {"type": DELTAS.get(kind, DELTAS["text_delta"])[1][0]}))
        if block.stopped:
            self.slips[Slip.BLOCK_ALREADY_STOPPED].append((event, f"{event.type} for index {index}"))
        return block

    def _extend_block(self, event: Event, data: Object) -> None:
        block = self._open_block(event, data.get("index"))
        delta = data.get("delta")
        if type(delta) is not dict or type(kind := delta.get("type")) is not str or kind not in DELTAS:
            return
        name, fitting = DELTAS[kind]
        block_type = block.opening.get("type")
        if block_type in fitting:
            block.pieces.setdefault(kind, []).append(delta.get(name))
            block.last_delta = event
        elif block_type in _known_blocks():
            self.slips[Slip.DELTA_MISFIT].append((event, f"{kind} in a block of type {quote(block_type)}"))

    def _stop_block(self, event: Event, data: Object) -> None:
        block = self._open_block(event, data.get("index"))
        block.stopped = True
        # The server withdraws a block that it did not finish, and the next one takes its index.
        if data.get("incomplete") is True and block is self.blocks[-1]:
            del self.blocks[-1], self._by_index[block.index]

    def _aggregate(self) -> Object:
        message = dict(self.opening)
        message["content"] = as_list(message.get("content")) + [block.build() for block in self.blocks]
        for block in self.blocks:
            if block.opening.get("type") == "fallback":
                message["model"] = as_object(block.opening.get("to")).get("model", message.get("model"))
        usage = dict(as_object(message.get("usage")))
        for event in self.deltas:
            data = event.data or {}
            message |= {key: value for key, value in as_object(data.get("delta")).items() if key != "content"}
            for key in _SET_BY_DELTA:
                if data.get(key) is not None:
                    message[key] = data[key]
            # Counts are cumulative, so they replace earlier ones.
            usage |= {key: value for key, value in as_object(data.get("usage")).items() if value is not None}
        return message | {"usage": usage}

    def _settle(self) -> None:
        """Note the slips that only the whole stream shows, and drop those that it explains."""
        # With programmatic tool calls, message_start can already hold the finished message.
        if self.deltas or (self.opening.get("stop_reason") and not self.blocks):
            self.slips.pop(Slip.NO_MESSAGE_DELTA, None)
        for block in self.blocks:
            if block.start.type != "content_block_start":
                continue
            if block.stopped and block.overlapped_by:
                self.slips[Slip.BLOCKS_OVERLAP].append((block.overlapped_by, f"block {block.index} is open"))
            elif not block.stopped and self.phase is Phase.DONE and not self.was_cut(block):
                self.slips[Slip.BLOCK_NOT_STOPPED].append((block.start, f"none for index {block.index}"))

    def was_cut(self, block: Block) -> bool:
        """Generation ended inside this tool call, or a refusal inside any block, so it may be left unfinished."""
        reason = self.message.get("stop_reason")
        is_cut = reason == "refusal" or (reason in ABRUPT_STOPS and block.opening.get("type") in CALL_BLOCKS)
        return is_cut and block is self.blocks[-1]

    def locate(self, pointer: str) -> tuple[Event | None, str]:
        """The event that gave this part of the message, if one did, and the pointer within its data."""
        match pointer.split("/")[1:]:
            case ["stop_reason" | "stop_sequence"] if self.deltas:
                return self.deltas[-1], "/delta" + pointer
            case ["usage", *_] if self.deltas:
                return self.deltas[-1], pointer
            case ["content", position, "id" | "name" | "type" as key]:
                index = int(position) - len(as_list(self.opening.get("content")))
                if index >= 0:
                    return self.blocks[index].start, f"/content_block/{key}"
        return None, pointer
