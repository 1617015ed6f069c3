"""A part of a valid request is lost, moved or doubled on its way to the model."""

from base64 import b64encode
from itertools import groupby

from conformance.reference.faults.fault import contents, fault, of_type, sent, without
from conformance.reference.prompt import blocks
from conformance.reference.service import Job, Stage

REQUEST = Stage.REQUEST
LOST, MOVED = "input.arrives", "input.in-place"


@fault("system-dropped", "Discards the system prompt", REQUEST, LOST, "count-tokens.complete", "cache.read")
def _(job: Job) -> None:
    job.body.pop("system", None)


@fault("system-blocks-dropped", "Discards a system prompt that is a list of blocks", REQUEST, LOST, "cache.read")
def _(job: Job) -> None:
    if isinstance(job.body.get("system"), list):
        del job.body["system"]


@fault("system-first-block-only", "Keeps only the first system block", REQUEST, LOST)
def _(job: Job) -> None:
    job.body["system"] = blocks(job.body.get("system"))[:1]


@fault("system-blocks-reversed", "Reverses the system blocks", REQUEST, MOVED)
def _(job: Job) -> None:
    job.body["system"] = blocks(job.body.get("system"))[::-1]


@fault("system-doubled", "Gives the model the system prompt twice", REQUEST, "input.once")
def _(job: Job) -> None:
    job.body["system"] = blocks(job.body.get("system")) * 2


@fault("system-truncated", "Cuts a system string at 2,000 characters", REQUEST, LOST)
def _(job: Job) -> None:
    if isinstance(job.body.get("system"), str):
        job.body["system"] = job.body["system"][:2000]


@fault("system-role-dropped", "Discards system-role messages", REQUEST, LOST)
def _(job: Job) -> None:
    job.body["messages"] = [turn for turn in job.body["messages"] if turn["role"] != "system"]


@fault("history-trimmed", "Keeps only the last 20 turns", REQUEST, LOST)
def _(job: Job) -> None:
    job.body["messages"] = job.body["messages"][-20:]


@fault("same-role-turn-dropped", "Keeps only the last of consecutive turns of one role", REQUEST, LOST)
def _(job: Job) -> None:
    job.body["messages"] = [list(run)[-1] for _, run in groupby(job.body["messages"], lambda turn: turn["role"])]


@fault("speakers-flattened", "Presents the assistant's earlier words as the user's", REQUEST, MOVED)
def _(job: Job) -> None:
    for turn in job.body["messages"][:-1]:
        if isinstance(turn["content"], str):
            turn["role"] = "user"


@fault("last-text-block-only", "Keeps only the last of a turn's text blocks", REQUEST, LOST)
def _(job: Job) -> None:
    for content in contents(job):
        if not without(content, "text"):
            del content[:-1]


@fault("image-dropped", "Discards images", REQUEST, LOST)
def _(job: Job) -> None:
    for content in contents(job):
        content[:] = without(content, "image")


@fault("image-as-text", "Gives the model an image's base64 as text", REQUEST, LOST)
def _(job: Job) -> None:
    for image in sent(job, "image"):
        image |= {"type": "text", "text": str(image["source"].get("data"))}


@fault("earlier-image-dropped", "Discards the images of all but the last turn", REQUEST, LOST)
def _(job: Job) -> None:
    for turn in job.body["messages"][:-1]:
        turn["content"] = without(blocks(turn["content"]), "image")


@fault("document-context-dropped", "Discards a document's title and context", REQUEST, LOST)
def _(job: Job) -> None:
    for document in sent(job, "document"):
        document |= {"title": None, "context": None}


@fault("document-dropped", "Discards documents", REQUEST, LOST)
def _(job: Job) -> None:
    for content in contents(job):
        content[:] = without(content, "document")


@fault("thinking-history-dropped", "Discards thinking that is handed back", REQUEST, LOST)
def _(job: Job) -> None:
    for content in contents(job):
        content[:] = without(content, "thinking")


@fault("text-beside-call-dropped", "Discards the text of an earlier turn that has a call", REQUEST, LOST)
def _(job: Job) -> None:
    for content in contents(job):
        content[:] = of_type(content, "tool_use") or content


@fault("tool-description-dropped", "Discards the tools' descriptions", REQUEST, LOST, "count-tokens.complete")
def _(job: Job) -> None:
    for tool in job.body.get("tools", []):
        tool.pop("description", None)


@fault("tools-capped", "Keeps only the first 64 tools", REQUEST, LOST)
def _(job: Job) -> None:
    job.body["tools"] = job.body.get("tools", [])[:64]


@fault("tools-dropped-after-result", "Offers no tools once the history has a result", REQUEST, LOST)
def _(job: Job) -> None:
    if sent(job, "tool_result"):
        job.body.pop("tools", None)


@fault("tool-results-dropped", "Empties every tool result", REQUEST, LOST)
def _(job: Job) -> None:
    for result in sent(job, "tool_result"):
        result["content"] = ""


@fault("tool-result-first-only", "Keeps only the first result of a turn", REQUEST, LOST)
def _(job: Job) -> None:
    for content in contents(job):
        content[:] = of_type(content, "tool_result")[:1] + without(content, "tool_result")


@fault("tool-results-by-position", "Pairs results with calls by position, not by id", REQUEST, MOVED)
def _(job: Job) -> None:
    for call, result in zip(sent(job, "tool_use"), sent(job, "tool_result"), strict=False):
        result["tool_use_id"] = call["id"]


@fault("tool-ids-truncated", "Cuts tool ids at 40 characters, so that two collide", REQUEST, MOVED)
def _(job: Job) -> None:
    for call in sent(job, "tool_use"):
        call["id"] = call["id"][:40]
    for result in sent(job, "tool_result"):
        result["tool_use_id"] = result["tool_use_id"][:40]


@fault("tool-result-first-block-only", "Keeps only the first block of a result", REQUEST, LOST)
def _(job: Job) -> None:
    for result in sent(job, "tool_result"):
        result["content"] = blocks(result.get("content"))[:1]


@fault("tool-result-encoded", "Gives the model a result's text in base64", REQUEST, "input.usable")
def _(job: Job) -> None:
    for result in sent(job, "tool_result"):
        if isinstance(result.get("content"), str) and len(sent(job, "tool_use")) == 1:
            result["content"] = b64encode(result["content"].encode()).decode()


@fault("tool-result-ascii-only", "Drops all but ASCII from a result", REQUEST, LOST)
def _(job: Job) -> None:
    for result in sent(job, "tool_result"):
        if isinstance(result.get("content"), str):
            result["content"] = result["content"].encode("ascii", "ignore").decode()


@fault("tool-result-image-lost", "Discards an image in a result", REQUEST, LOST)
def _(job: Job) -> None:
    for result in sent(job, "tool_result"):
        result["content"] = without(blocks(result.get("content")), "image")


@fault("tool-result-document-lost", "Discards a document in a result", REQUEST, LOST)
def _(job: Job) -> None:
    for result in sent(job, "tool_result"):
        result["content"] = without(blocks(result.get("content")), "document")


@fault("tool-result-is-error-lost", "Discards `is_error`", REQUEST, LOST)
def _(job: Job) -> None:
    for result in sent(job, "tool_result"):
        result.pop("is_error", None)
