"""The message is wrong: its fields, its text, its thinking or its stop reason."""

import html
import re
from collections.abc import Callable

from conformance.reference.faults.fault import fault, said, without
from conformance.reference.model import Reading
from conformance.reference.service import Job, Stage

MESSAGE, DOCUMENT = Stage.MESSAGE, Stage.DOCUMENT


def rewrites(name: str, description: str, change: Callable[[str], str], *trips: str) -> None:
    @fault(name, description, MESSAGE, *trips)
    def _(job: Job) -> None:
        for block in said(job, "text"):
            block["text"] = change(block["text"])


rewrites("text-mojibake", "Decodes the text as Latin-1", lambda text: text.encode().decode("latin-1"), "output.intact")
rewrites("text-html-escaped", "Escapes angle brackets", lambda text: html.escape(text, quote=False), "output.intact")
rewrites("text-tabs-expanded", "Turns tabs into spaces", str.expandtabs, "output.as-dictated")
rewrites(
    "markup-leaked",
    "Lets the template's end token through",
    lambda text: text + "<|im_end|>",
    "text.no-markup",
    "output.follows-schema",
)


@fault("thinking-copied", "Puts the thinking in the text too", MESSAGE, "thinking.apart")
def _(job: Job) -> None:
    for thought, block in zip(said(job, "thinking"), said(job, "text"), strict=False):
        block["text"] = thought["thinking"] + block["text"]


@fault("block-per-delta", "Opens a new text block for each word", MESSAGE, "text.one-block")
def _(job: Job) -> None:
    match job.message["content"]:
        case [{"type": "text", "text": text} as block] if "citations" not in block:
            job.message["content"] = [block | {"text": word} for word in re.findall(r"\S+\s*|\s+", text)]


@fault("cut-character", "Ends a cut reply with half a character", MESSAGE, "text.whole-characters")
def _(job: Job) -> None:
    for block in said(job, "text") if job.body["max_tokens"] == 1 else ():
        block["text"] = "\ufffd"


@fault("prefill-repeated", "Repeats a prefill in a plain reply", DOCUMENT, "prefill.continued")
def _(job: Job) -> None:
    for block in said(job, "text")[:1] if job.message else ():
        block["text"] = Reading(job.body).prefill + block["text"]


@fault("prefill-sometimes-repeated", "Repeats a prefill at the first try", MESSAGE, "prefill.not-repeated")
def _(job: Job) -> None:
    if (prefill := Reading(job.body).prefill) and job.call.body not in job.memory:
        job.memory.add(job.call.body)
        job.message["content"].insert(0, {"type": "text", "text": prefill})


@fault(
    "adaptive-thinking-fails",
    "Gives an empty reply with adaptive thinking",
    MESSAGE,
    "output.present",
    "usage.output-delivered",
    "input.usable",
)
def _(job: Job) -> None:
    if job.body.get("thinking") == {"type": "adaptive"}:
        job.message["content"] = []


@fault(
    "unparsed-call-swallowed",
    "Bills a call, but sends nothing",
    MESSAGE,
    "usage.output-delivered",
    "tool.choice-forced",
)
def _(job: Job) -> None:
    if said(job, "tool_use") and job.message["stop_reason"] == "tool_use":
        job.message |= {"content": [], "stop_reason": "end_turn"}


@fault("citation-misplaced", "Shifts a citation's range", MESSAGE, "citation.matches")
def _(job: Job) -> None:
    for citation in (citation for block in said(job, "text") for citation in block.get("citations", [])):
        citation["start_char_index"] += 4


@fault("signature-empty", "Leaves thinking unsigned", MESSAGE, "thinking.signed")
def _(job: Job) -> None:
    for block in said(job, "thinking"):
        block["signature"] = ""


@fault("signature-corrupted", "Sends a signature that it later refuses", MESSAGE, "request.accepted")
def _(job: Job) -> None:
    for block in said(job, "thinking"):
        block["signature"] = block["signature"][:-4]


@fault("thinking-lost-in-stream", "Leaves thinking out of a stream", MESSAGE, "parity.content", "thinking.on")
def _(job: Job) -> None:
    if job.body.get("stream"):
        job.message["content"] = without(job.message["content"], "thinking")


@fault("thinking-last", "Puts the thinking after the text", MESSAGE, "thinking.first")
def _(job: Job) -> None:
    if not said(job, "tool_use"):
        job.message["content"] = without(job.message["content"], "thinking") + said(job, "thinking")


@fault("message-id-reused", "Gives every message the same id", MESSAGE, "message.id-unique")
def _(job: Job) -> None:
    job.message["id"] = "msg_0"


@fault("model-renamed-in-stream", "Names the backend's model in a stream", MESSAGE, "parity.details")
def _(job: Job) -> None:
    if job.body.get("stream"):
        job.message["model"] = "backend/model"


@fault("role-missing", "Leaves out `role`", MESSAGE, "message.shape")
def _(job: Job) -> None:
    del job.message["role"]


@fault("content-null", "Sends `content: null` for an empty reply", DOCUMENT, "message.shape")
def _(job: Job) -> None:
    if job.document.get("content") == []:
        job.document["content"] = None


@fault("null-keys-omitted", "Leaves out a null `stop_sequence`", DOCUMENT, "message.usual-keys")
def _(job: Job) -> None:
    if job.message and job.message["stop_sequence"] is None:
        del job.message["stop_sequence"]


@fault("block-untyped", "Adds a block with no `type`", DOCUMENT, "block.shape")
def _(job: Job) -> None:
    if job.message and job.message["stop_reason"] == "end_turn":
        job.message["content"].append({})


@fault("field-added", "Adds a field of its own, which is legal", MESSAGE, "drift.field")
def _(job: Job) -> None:
    job.message["provider"] = "toy"


@fault("reply-untranslated", "Passes OpenAI's reply on as it is", DOCUMENT, "message.not-openai")
def _(job: Job) -> None:
    if job.message:
        job.document = {"object": "chat.completion", "choices": [{"message": {"content": "Hello"}}]}


@fault("models-openai", "Lists models in OpenAI's format", DOCUMENT, "models.format")
def _(job: Job) -> None:
    if "data" in job.document:
        job.document = {"object": "list", "data": [{"id": "toy", "object": "model"}]}


@fault("models-untyped", "Lists models with only an id", DOCUMENT, "models.shape")
def _(job: Job) -> None:
    if "data" in job.document:
        job.document["data"] = [{"id": model["id"]} for model in job.document["data"]]


def misreports(name: str, reason: str, instead: str, *trips: str) -> None:
    @fault(name, f"Says {instead} for {reason}", MESSAGE, *trips)
    def _(job: Job) -> None:
        if job.message["stop_reason"] == reason:
            job.message |= {"stop_reason": instead, "stop_sequence": None}


misreports("stop-reason-openai", "end_turn", "stop", "stop.reason-translated")
misreports("stop-reason-invented", "end_turn", "finished", "stop.reason-known")
misreports("stop-sequence-unreported", "stop_sequence", "end_turn", "stop.sequence-reported")
misreports("cap-unreported", "max_tokens", "end_turn", "stop.cap-reported", "stop.cap-matches")
misreports("call-as-end-turn", "tool_use", "end_turn", "stop.tool-use")
misreports("end-as-refusal", "end_turn", "refusal", "stop.reason-true")
misreports("end-as-cap", "end_turn", "max_tokens", "stop.reason-true", "stop.cap-matches")


@fault("stop-sequence-unnamed", "Does not say which stop sequence matched", MESSAGE, "stop.sequence-named")
def _(job: Job) -> None:
    job.message["stop_sequence"] = None


@fault("stop-sequence-misnamed", "Names the first stop sequence, whichever matched", MESSAGE, "stop.sequence-reported")
def _(job: Job) -> None:
    if job.message["stop_sequence"]:
        job.message["stop_sequence"] = job.body["stop_sequences"][0]


@fault("stop-sequence-included", "Leaves the stop sequence in the text", MESSAGE, "stop.sequence-enforced")
def _(job: Job) -> None:
    for block in said(job, "text")[-1:]:
        block["text"] += job.message["stop_sequence"] or ""
