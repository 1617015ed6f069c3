"""Tokens are miscounted."""

from conformance.reference.faults.fault import event, fault
from conformance.reference.service import Job, Stage

MESSAGE, EVENTS, DOCUMENT = Stage.MESSAGE, Stage.EVENTS, Stage.DOCUMENT
INPUT_COUNTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


@fault("input-tokens-zero", "Reports no input", MESSAGE, "usage.input-counted", "cache.read")
def _(job: Job) -> None:
    job.message["usage"] |= dict.fromkeys(INPUT_COUNTS, 0)


@fault(
    "input-tokens-placeholder",
    "Reports 100 input tokens in every stream",
    MESSAGE,
    "usage.follows",
    "parity.input",
    "parity.details",
)
def _(job: Job) -> None:
    if job.body.get("stream"):
        job.message["usage"]["input_tokens"] = 100


@fault("output-tokens-zero", "Reports no output", MESSAGE, "usage.output-counted")
def _(job: Job) -> None:
    job.message["usage"]["output_tokens"] = 0


@fault("cache-double-counted", "Counts cached tokens in `input_tokens` too", MESSAGE, "cache.counted-once")
def _(job: Job) -> None:
    usage = job.message["usage"]
    usage["input_tokens"] += usage["cache_read_input_tokens"]


@fault("cache-usage-unreported", "Leaves cache reads out of the usage", MESSAGE, "cache.counted-once")
def _(job: Job) -> None:
    del job.message["usage"]["cache_read_input_tokens"]


@fault("cache-parts-wrong", "Reports cache writes whose parts do not add up", MESSAGE, "usage.cache-adds-up")
def _(job: Job) -> None:
    job.message["usage"]["cache_creation"] = {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0}


@fault("usage-missing", "Leaves the usage out of message_delta", EVENTS, "usage.shape")
def _(job: Job) -> None:
    del event(job, "message_delta")["usage"]


@fault("usage-as-floats", "Streams the output count as a float", EVENTS, "parity.types")
def _(job: Job) -> None:
    event(job, "message_delta")["usage"]["output_tokens"] *= 1.0


@fault("input-tokens-late", "Reports no input until message_delta", EVENTS, "usage.input-at-start")
def _(job: Job) -> None:
    event(job, "message_start")["message"]["usage"] |= dict.fromkeys(INPUT_COUNTS, 0)


@fault(
    "input-tokens-erased",
    "Overwrites the input count with 0 in message_delta",
    EVENTS,
    "usage.cumulative",
    "cache.read",
)
def _(job: Job) -> None:
    event(job, "message_delta")["usage"] |= dict.fromkeys(INPUT_COUNTS, 0)


@fault("count-tokens-undercount", "Counts only the messages", Stage.REQUEST, "count-tokens.complete")
def _(job: Job) -> None:
    if job.call.path.endswith("count_tokens"):
        job.body |= {"system": [], "tools": []}


@fault("count-tokens-inflated", "Counts three tokens for each", DOCUMENT, "count-tokens.close")
def _(job: Job) -> None:
    if "input_tokens" in job.document:
        job.document["input_tokens"] *= 3


@fault("count-tokens-renamed", "Calls the count `total_tokens`", DOCUMENT, "count-tokens.shape", "drift.field")
def _(job: Job) -> None:
    if "input_tokens" in job.document:
        job.document = {"total_tokens": job.document["input_tokens"]}
