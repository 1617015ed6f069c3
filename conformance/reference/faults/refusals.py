"""A valid request is refused, an invalid one is accepted, or an error takes the wrong form."""

from collections.abc import Callable

from conformance.reference.faults.fault import choice, contents, fault, of_type, sent
from conformance.reference.prompt import blocks
from conformance.reference.service import Job, Stage, error_body
from conformance.reference.web import Answer, Refusal

REFUSED, CRASHES = "request.accepted", "request.no-server-error"


def refuses(
    name: str, what: str, when: Callable[[Job], object], *trips: str, status: int = 400, stage: Stage = Stage.REQUEST
) -> None:
    @fault(name, f"Answers {status} to {what}", stage, *trips)
    def _(job: Job) -> None:
        if when(job):
            raise Refusal("The request could not be processed.", status)


refuses(
    "x-api-key-rejected",
    "a key in `x-api-key`",
    lambda job: "x-api-key" in job.call.headers,
    REFUSED,
    status=401,
    stage=Stage.CALL,
)
refuses(
    "bearer-rejected",
    "a Bearer token",
    lambda job: "authorization" in job.call.headers,
    REFUSED,
    status=401,
    stage=Stage.CALL,
)
refuses(
    "new-version-rejected",
    "API version 2026-10-21",
    lambda job: job.call.headers["anthropic-version"] == "2026-10-21",
    REFUSED,
)
refuses(
    "count-tokens-missing",
    "count_tokens with `?beta=true`",
    lambda job: job.call.path.endswith("count_tokens") and job.call.query,
    REFUSED,
    status=404,
)
refuses(
    "system-role-rejected",
    "a system-role message, without saying why",
    lambda job: any(turn["role"] == "system" for turn in job.body["messages"]),
    "error.names-cause",
)
refuses(
    "body-limit-low", "a body over 1 MB", lambda job: len(job.call.body) > 2**20, "request.size-accepted", status=413
)
refuses(
    "null-field-rejected",
    "`citations: null` in a text block",
    lambda job: any(block.get("citations", []) is None for block in sent(job, "text")),
    REFUSED,
)
refuses("tool-choice-rejected", "`tool_choice: none`", lambda job: choice(job)["type"] == "none", CRASHES, status=500)
refuses(
    "tool-definition-rejected",
    "a tool with no `type`",
    lambda job: any("type" not in tool for tool in job.body.get("tools", [])),
    REFUSED,
)
refuses("schema-refs-rejected", "a tool schema with `$ref`", lambda job: b'"$ref"' in job.call.body, REFUSED)
refuses(
    "tool-name-too-long",
    "a tool name of over 64 characters",
    lambda job: any(len(tool.get("name", "")) > 64 for tool in job.body.get("tools", [])),
    REFUSED,
)
refuses(
    "tool-result-empty-rejected",
    "a result with no `content`",
    lambda job: any("content" not in result for result in sent(job, "tool_result")),
    REFUSED,
)
refuses(
    "tool-result-with-text",
    "results and text in one turn",
    lambda job: any(of_type(each, "tool_result") and of_type(each, "text") for each in contents(job)),
    REFUSED,
)


@fault("tool-result-nontext-dropped", "Drops a result that has no text, and then misses it", Stage.BODY, REFUSED)
def _(job: Job) -> None:
    match job.body.get("messages"):
        case [*_, {"content": [{"type": "tool_result"}, *_] as content}]:
            content[:] = [
                block
                for block in content
                if not isinstance(block.get("content"), list) or of_type(blocks(block["content"]), "text")
            ]


@fault("beta-header-dropped", "Does not pass `anthropic-beta` on", Stage.CALL, "beta.arrives")
def _(job: Job) -> None:
    job.call.headers.pop("anthropic-beta", None)


@fault("first-try-fails", "Answers 500 to the first try of each request", Stage.REQUEST, "request.steady")
def _(job: Job) -> None:
    if job.call.body not in job.memory:
        job.memory.add(job.call.body)
        raise Refusal("Internal server error", 500)


@fault("retry-after-fractional", "Sends retry-after with a fraction", Stage.ANSWER, "error.retry-after")
def _(job: Job) -> None:
    if job.status >= 400:
        job.answer.headers["retry-after"] = "0.5"


@fault("max-tokens-optional", "Accepts a request with no `max_tokens`", Stage.BODY, "invalid.refused")
def _(job: Job) -> None:
    job.body.setdefault("max_tokens", 4096)


def restates(name: str, status: int, instead: int, *trips: str) -> None:
    @fault(name, f"Answers {instead} where {status} belongs", Stage.DOCUMENT, *trips)
    def _(job: Job) -> None:
        if job.status == status:
            job.status = instead
            job.document |= error_body(instead, job.document["error"]["message"])


restates("client-error-as-500", 400, 500, CRASHES)
restates("client-error-as-422", 400, 422, "invalid.status", "invalid.usual-status")
restates("client-error-as-429", 400, 429, "invalid.status", "invalid.usual-status")
restates("wrong-key-as-403", 401, 403, "invalid.status")
restates("unknown-model-as-400", 404, 400, "invalid.usual-status")


@fault("error-with-200", "Sends errors with status 200", Stage.DOCUMENT, "http.status")
def _(job: Job) -> None:
    job.status = 200


@fault("error-envelope-missing", 'Leaves out an error\'s `"type": "error"`', Stage.DOCUMENT, "error.envelope")
def _(job: Job) -> None:
    if job.status >= 400:
        del job.document["type"]


@fault("error-as-text", "Sends errors as plain text", Stage.ANSWER, "error.envelope")
def _(job: Job) -> None:
    if job.status >= 400:
        job.answer = Answer(job.status, {"content-type": "text/plain"}, [b"Bad Request"])


def mislabels_errors(name: str, label: str, *trips: str) -> None:
    @fault(name, f"Gives every error the type {label}", Stage.DOCUMENT, *trips)
    def _(job: Job) -> None:
        if job.status >= 400:
            job.document["error"]["type"] = label


mislabels_errors("error-type-generic", "api_error", "error.type-fits")
mislabels_errors("error-type-foreign", "BadRequestError", "error.type-known")


@fault("error-request-id-differs", "Puts another request id in an error's body", Stage.DOCUMENT, "error.request-id")
def _(job: Job) -> None:
    if job.status >= 400:
        job.document["request_id"] = "req_from_the_backend"
