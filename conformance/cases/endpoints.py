"""The two other endpoints that clients use: token counting and the model list."""

from urllib.parse import quote as escape

from conformance.cases.bodies import HELLO, ask, filler, tool
from conformance.cases.case import CLAUDE_CODE, PLAIN, SDK, case
from conformance.cases.probe import Abandoned, Probe
from conformance.protocol.documents import Object, as_count, as_object, as_objects, as_text, quote
from conformance.protocol.reply import Reply
from conformance.rules.rule import ERROR, WARNING, expectation
from conformance.rules.sources import MODELS, TOKEN_COUNTING, observed

COUNTS_ALL = expectation(
    "count-tokens.complete",
    ERROR,
    "A token count covers the messages, the system prompt and the tools.",
    TOKEN_COUNTING,
    hides=("count-tokens.close",),
)
COUNT_IS_CLOSE = expectation(
    "count-tokens.close",
    WARNING,
    "A token count is within half of what the same request is billed.",
    observed(TOKEN_COUNTING),
)
PAGES = expectation("models.pages", WARNING, "The model list follows `limit` and `after_id`.", MODELS)
OWN_FORMAT = expectation(
    "models.format",
    WARNING,
    "The model list is in this API's format, not OpenAI's.",
    MODELS,
    hides=("models.shape", "models.pages", "drift.field"),
)
COUNT_PATH = "/v1/messages/count_tokens"


def count(probe: Probe, body: Object, path: str = COUNT_PATH, optional: bool = False) -> tuple[Reply, int]:
    reply = probe.attempt(body | {"max_tokens": None}, path=path)
    probe.require_success(reply, optional)
    if (tokens := as_count(as_object(reply.document).get("input_tokens"))) is None:
        raise Abandoned
    return reply, tokens


@case("count-tokens.parts", "Every part of a request is counted", optional=True, modes=PLAIN)
def _(probe: Probe) -> None:
    words = filler(120)
    _, least = count(probe, ask(HELLO), optional=True)
    longer = {
        "the messages": ask(f"{words} {HELLO}"),
        "the system prompt": ask(HELLO, system=words),
        "a tool": ask(HELLO, tools=[tool("open_door", words)]),
    }
    for part, body in longer.items():
        reply, tokens = count(probe, body)
        probe.expect(
            COUNTS_ALL,
            reply,
            tokens - least >= 60,
            f"a higher count with 120 words in {part}",
            f"{least}, then {tokens}",
        )
    reply, tokens = count(probe, longer["the messages"])
    if billed := probe.send(longer["the messages"] | {"max_tokens": 8}).input_tokens:
        probe.expect(
            COUNT_IS_CLOSE,
            reply,
            abs(tokens - billed) <= billed / 2,
            "about as many as usage reports",
            f"{tokens}, against {billed}",
        )


@case("count-tokens.beta-query", "Token counting with `?beta=true`", CLAUDE_CODE, optional=True, modes=PLAIN)
def _(probe: Probe) -> None:
    count(probe, ask(HELLO), optional=True)
    count(probe, ask(HELLO), f"{COUNT_PATH}?beta=true")


@case("models.list", "The model list, a page at a time", SDK, optional=True, modes=PLAIN)
def _(probe: Probe) -> None:
    def page(query: str, optional: bool = False) -> tuple[Reply, list[str]]:
        reply = probe.attempt(None, path=f"/v1/models?limit=1{query}")
        probe.require_success(reply, optional)
        return reply, [as_text(model.get("id")) for model in as_objects(as_object(reply.document).get("data"))]

    reply, ids = page("", optional=True)
    listing = as_object(reply.document)
    # A server that also speaks OpenAI's API has only this one path for both lists.
    is_openai = listing.get("object") == "list" and bool(reply.violations)
    probe.expect(OWN_FORMAT, reply, not is_openai, "type, display_name, created_at and has_more", "OpenAI's list")
    probe.expect(PAGES, reply, len(ids) <= 1, "one model, with limit=1", f"{len(ids)} models")
    if len(ids) == 1 and listing.get("has_more") is True:
        reply, following = page(f"&after_id={escape(ids[0], safe='')}")
        probe.expect(PAGES, reply, following != ids, "the next model", f"{quote(ids[0])} again")
