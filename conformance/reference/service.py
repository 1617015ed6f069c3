"""The Messages API, from call to answer. Faults hook in between its stages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from conformance.reference import streaming, validation
from conformance.reference.generation import Generator, input_size, new_id
from conformance.reference.model import Reading
from conformance.reference.personas import Persona
from conformance.reference.prompt import parts
from conformance.reference.web import Answer, Call, Object, Refusal

CONTEXT_WINDOW = 1_000_000
ERROR_TYPES = {
    400: "invalid_request_error",
    401: "authentication_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
    429: "rate_limit_error",
    529: "overloaded_error",
}


class Stage(Enum):
    """Just after which step a fault strikes, and so which part of the job it changes."""

    CALL = auto()  # the HTTP call is in
    BODY = auto()  # its JSON is parsed, but not yet validated
    REQUEST = auto()  # the body is valid, and the model has not seen it
    MESSAGE = auto()  # the message is generated
    EVENTS = auto()  # it is split into events
    DOCUMENT = auto()  # a JSON reply of any kind is ready, errors included
    ANSWER = auto()  # the bytes are ready


@dataclass
class Job:
    call: Call
    memory: set[object]  # what faults remember from one call to the next
    body: Object = field(default_factory=dict)
    message: Object = field(default_factory=dict)
    events: list[Object] = field(default_factory=list)
    status: int = 200
    document: Object = field(default_factory=dict)
    answer: Answer = field(default_factory=lambda: Answer(200, {}, []))


@dataclass(frozen=True)
class Fault:
    name: str
    description: str
    trips: frozenset[str]  # exactly the rules that a whole run then reports
    stage: Stage
    strike: Callable[[Job], object]


def error_body(status: int, message: str) -> Object:
    return {"type": "error", "error": {"type": ERROR_TYPES.get(status, "api_error"), "message": message}}


class Service:
    def __init__(self, faults: Sequence[Fault] = (), persona: Persona | None = None) -> None:
        self.faults = faults
        self.generator = Generator(persona or Persona())
        self._memory: set[object] = set()

    def __call__(self, call: Call) -> Answer:
        job, request_id = Job(call, self._memory), new_id("req")
        try:
            self._route(job)
        except Refusal as refusal:
            job.status, job.events = refusal.status, []
            job.document = error_body(refusal.status, refusal.message) | {"request_id": request_id}
        if job.events:
            job.answer = Answer.stream([streaming.frame(event) for event in job.events])
        else:
            self._reach(Stage.DOCUMENT, job)
            job.answer = Answer.json(job.document, job.status)
        job.answer.headers["request-id"] = request_id
        self._reach(Stage.ANSWER, job)
        return job.answer

    def _reach(self, stage: Stage, job: Job) -> None:
        for fault in self.faults:
            if fault.stage is stage:
                fault.strike(job)

    def _route(self, job: Job) -> None:
        self._reach(Stage.CALL, job)
        routes = {
            ("POST", "/v1/messages"): self._create,
            ("POST", "/v1/messages/count_tokens"): self._count,
            ("GET", "/v1/models"): self._list_models,
        }
        if (route := routes.get((job.call.method, job.call.path))) is None:
            raise Refusal("Not found", 404)
        validation.check_headers(job.call)
        route(job)

    def _accept(self, job: Job) -> None:
        job.body = validation.parse(job.call)
        self._reach(Stage.BODY, job)
        validation.check_body(job.body, job.call)
        self.generator.persona.vet(job.body)
        self._reach(Stage.REQUEST, job)

    def _create(self, job: Job) -> None:
        self._accept(job)
        reading = Reading(job.body)
        if (size := input_size(reading.parts)) > CONTEXT_WINDOW:
            raise Refusal(f"prompt is too long: {size} tokens > {CONTEXT_WINDOW} maximum")
        job.message = self.generator.generate(reading)
        self._reach(Stage.MESSAGE, job)
        if job.body.get("stream"):
            job.events = streaming.events(job.message)
            self._reach(Stage.EVENTS, job)
        else:
            job.document = job.message

    def _count(self, job: Job) -> None:
        self._accept(job)
        job.document = {"input_tokens": input_size(parts(job.body))}

    def _list_models(self, job: Job) -> None:
        limit, after = job.call.query.get("limit", "20"), job.call.query.get("after_id")
        validation.require(limit.isdecimal() and len(limit) < 5 and 1 <= int(limit) <= 1000, "limit: range: 1..1000")
        ids = ["toy", "toy-mini"]
        rest = ids[ids.index(after) + 1 :] if after in ids else ids
        page = rest[: int(limit)]
        about = {
            "type": "model",
            "display_name": "Toy model",
            "created_at": "2027-01-01T00:00:00Z",
            "lifecycle": "active",
        }
        job.document = {
            "data": [{"id": id, **about} for id in page],
            "has_more": len(rest) > len(page),
            "first_id": page[0] if page else None,
            "last_id": page[-1] if page else None,
        }
