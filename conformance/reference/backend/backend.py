"""The backend itself: it answers each call by its case's script, and keeps what passed for the case to see."""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import orjson

from conformance.reference import validation
from conformance.reference.backend.names import aliases, renamed
from conformance.reference.backend.protocols import Protocol, protocol_at
from conformance.reference.backend.script import Failure, Form, Script, marker_in
from conformance.reference.generation import message, new_id, sign
from conformance.reference.model import Reading
from conformance.reference.service import Service
from conformance.reference.web import Answer, Call, Json, Object, Refusal

RESPONSES_ADVICE = (
    "The gateway called /v1/responses, which wirecheck's backend does not speak; make it use Chat Completions "
    "(in LiteLLM: the model prefix hosted_vllm/, or LITELLM_USE_CHAT_COMPLETIONS_URL_FOR_ANTHROPIC_MESSAGES=true)."
)
DEFAULT_CAP = 4096
MODELS = {"object": "list", "data": [{"id": "toy", "object": "model", "created": 0, "owned_by": "wirecheck"}]}


@dataclass
class Visit:
    call: Call
    answer: Answer
    written: int = 0
    hung_up: bool = False
    ended: threading.Event = field(default_factory=threading.Event)

    def end(self, written: int, hung_up: bool) -> None:
        self.written, self.hung_up = written, hung_up
        self.ended.set()


@dataclass
class Expected:
    """A client's request that is under way."""

    script: Script | None = None
    tools: Json = None
    visits: list[Visit] = field(default_factory=list)


class Backend:
    def __init__(self) -> None:
        self._service = Service()
        self._expected: dict[int | None, Expected] = {}

    @contextmanager
    def expecting(self, body: bytes, script: Script | None) -> Iterator[list[Visit]]:
        """While the request with this body is under way, answer by the script. A gateway's retries get it too."""
        expected = Expected(script)
        if (marker := marker_in(body)) is not None:
            expected.tools = orjson.loads(body).get("tools")
            self._expected[marker] = expected
        try:
            yield expected.visits
        finally:
            self._expected.pop(marker, None)

    def __call__(self, call: Call) -> Answer:
        expected = self._expected.get(marker_in(call.body)) or Expected()
        protocol = protocol_at(call.path) if call.method == "POST" else None
        visit = Visit(call, self._complete(protocol, call, expected) if protocol else self._answer_aside(call))
        visit.answer.on_end = visit.end
        expected.visits.append(visit)
        return visit.answer

    def _answer_aside(self, call: Call) -> Answer:
        """All that is not a request for a message: token counts, the model list and health checks."""
        if call.path.endswith("/responses"):
            return Answer.json({"error": {"message": RESPONSES_ADVICE, "type": "invalid_request_error"}}, 404)
        if call.path.endswith("/models") and "anthropic-version" not in call.headers:
            return Answer.json(MODELS)
        if re.fullmatch(r"(/v1)?/?(healthz?)?", call.path):
            return Answer.json({"status": "ok"})
        return self._service(call)

    def _complete(self, protocol: Protocol, call: Call, expected: Expected) -> Answer:
        try:
            request = protocol.read(validation.parse(call))
            names = aliases(expected.tools, request.get("tools"))
            if expected.script:
                said = _recite(expected.script, request)
            else:
                protocol.vet(request, call)
                reading = Reading({"max_tokens": DEFAULT_CAP} | renamed(request, names))
                said = self._service.generator.generate(reading)
            answer = _deliver(protocol, request, renamed(said, names), expected.script or Script([]))
        except Refusal as refusal:
            answer = Answer.json(protocol.error(refusal.status, refusal.message, None), refusal.status)
        answer.headers["request-id"] = new_id("req")
        return answer


def _recite(script: Script, request: Object) -> Object:
    def finished(block: Object) -> Object:
        if block["type"] == "thinking":
            return block | {"signature": sign(block["thinking"])}
        return block | {"id": new_id("toolu")} if block["type"] == "tool_use" else block

    cap = request.get("max_tokens")
    usage = {
        "input_tokens": script.input_tokens,
        "cache_creation_input_tokens": script.written_tokens,
        "cache_read_input_tokens": script.cached_tokens,
        "output_tokens": cap if script.stop_reason == "max_tokens" and type(cap) is int else script.output_tokens,
    }
    return message(str(request.get("model")), list(map(finished, script.content)), script.stop_reason, usage)


def _deliver(protocol: Protocol, request: Object, said: Object, script: Script) -> Answer:
    if request.get("stream"):
        answer = _stream(protocol.frames(said, request, script.form), script)
    else:
        answer = Answer.json(protocol.reply(said, script.form))
    return _spoil(protocol, answer, script.failure) if script.failure else answer


def _stream(chunks: list[bytes], script: Script) -> Answer:
    pace = script.pace
    if script.form is Form.CRLF:
        chunks = [chunk.replace(b"\n", b"\r\n") for chunk in chunks]
    elif script.form is Form.NO_SPACE:
        chunks = [re.sub(rb"(?m)^(data|event): ", rb"\1:", chunk) for chunk in chunks]
    elif script.form is Form.SPLIT_BYTES:
        # The pause keeps the network from joining the pieces again.
        chunks, pace = [piece for chunk in chunks for piece in _split_awkwardly(chunk)], 0.005
    answer = Answer.stream(chunks)
    answer.pauses = dict.fromkeys(range(len(chunks)), pace) | {len(chunks) // 2: pace + script.pause}
    return answer


def _split_awkwardly(frame: bytes) -> list[bytes]:
    """Inside its first multi-byte character, or else in its middle; and between its two last line ends."""
    cut = next((at + 1 for at, byte in enumerate(frame) if byte >= 0xC0), len(frame) // 2)
    return [frame[:cut], frame[cut:-1], frame[-1:]]


def _spoil(protocol: Protocol, answer: Answer, failure: Failure) -> Answer:
    status, complaint = failure.value
    error, is_stream = protocol.error(status, complaint, failure), len(answer.chunks) > 1
    half = answer.chunks[: len(answer.chunks) // 2] if is_stream else [answer.chunks[0][:40]]
    if failure is Failure.DROPPED:
        answer.chunks, answer.drops = [*half, b""], True
    elif failure is Failure.UNFINISHED:
        answer.chunks = [*half, b""]
    elif failure is Failure.MID_STREAM and is_stream:
        answer.chunks = [*half, protocol.error_frame(error)]
    else:
        answer = Answer.json(error, status)
        answer.headers |= {"retry-after": "1"} if failure is Failure.RATE_LIMIT else {}
        return answer
    answer.pauses = {len(half): 0.1}  # so that the gateway has begun its own reply
    return answer
