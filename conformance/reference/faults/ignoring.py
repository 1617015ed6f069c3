"""A setting of the request is accepted, and then ignored or overruled."""

from conformance.reference.faults.fault import choice, fault, sent
from conformance.reference.prompt import blocks
from conformance.reference.service import Job, Stage

REQUEST = Stage.REQUEST


def ignores(name: str, field: str, *trips: str) -> None:
    fault(name, f"Ignores `{field}`", REQUEST, *trips)(lambda job: job.body.pop(field, None))


ignores("stop-sequences-ignored", "stop_sequences", "stop.sequence-enforced")
ignores("output-format-ignored", "output_config", "output.follows-schema")
ignores("thinking-ignored", "thinking", "thinking.honoured", "thinking.on")


def misreads_choice(name: str, kind: str, meant: str, *trips: str) -> None:
    @fault(name, f"Takes `tool_choice: {kind}` for `{meant}`", REQUEST, *trips)
    def _(job: Job) -> None:
        if job.body.get("tool_choice", {}).get("type") == kind:
            job.body["tool_choice"]["type"] = meant


misreads_choice("tool-choice-any-ignored", "any", "auto", "tool.choice-forced", "tool.forced-first")
misreads_choice("tool-choice-named-ignored", "tool", "auto", "tool.choice-named")
misreads_choice("tool-choice-none-ignored", "none", "auto", "tool.choice-none")
misreads_choice("tool-choice-auto-forced", "auto", "any", "tool.choice-auto")


@fault("parallel-ban-ignored", "Ignores `disable_parallel_tool_use`", REQUEST, "tool.single-call")
def _(job: Job) -> None:
    choice(job).pop("disable_parallel_tool_use", None)


@fault("strict-ignored", "Ignores `strict`", REQUEST, "tool.strict-input")
def _(job: Job) -> None:
    for tool in job.body.get("tools", []):
        tool.pop("strict", None)


@fault("stop-sequences-first-only", "Keeps only the first stop sequence", REQUEST, "stop.sequence-enforced")
def _(job: Job) -> None:
    job.body["stop_sequences"] = job.body.get("stop_sequences", [])[:1]


@fault("max-tokens-ignored", "Ignores `max_tokens`", REQUEST, "stop.cap-kept", "stop.cap-reported")
def _(job: Job) -> None:
    job.body["max_tokens"] = 4096


@fault("max-tokens-clamped", "Lowers `max_tokens` to 100", REQUEST, "stop.reason-true", "stop.cap-matches")
def _(job: Job) -> None:
    job.body["max_tokens"] = min(job.body.get("max_tokens", 0), 100)


@fault("thinking-forced", "Thinks although thinking is disabled", REQUEST, "thinking.off")
def _(job: Job) -> None:
    if job.body.get("thinking") == {"type": "disabled"}:
        job.body["thinking"] = {"type": "adaptive"}


@fault("prefill-ignored", "Answers afresh after a prefill", REQUEST, "prefill.continued")
def _(job: Job) -> None:
    if job.body["messages"][-1]["role"] == "assistant":
        job.body["messages"].pop()


@fault("citations-ignored", "Answers from a document without citing it", Stage.MESSAGE, "citation.given")
def _(job: Job) -> None:
    for block in job.message["content"] if sent(job, "document") else ():
        block.pop("citations", None)


@fault("cache-markers-ignored", "Ignores `cache_control`", REQUEST, "cache.read")
def _(job: Job) -> None:
    for block in blocks(job.body.get("system")):
        block.pop("cache_control", None)


@fault("models-unpaged", "Ignores `limit` in the model list", Stage.CALL, "models.pages")
def _(job: Job) -> None:
    job.call.query.pop("limit", None)
