"""Tool calls come back wrong."""

from collections.abc import Callable

import orjson

from conformance.reference.faults.fault import choice, deltas, drop, fault, openings, said, without
from conformance.reference.service import Job, Stage
from conformance.reference.web import Json, Object

MESSAGE, EVENTS = Stage.MESSAGE, Stage.EVENTS


def changes(name: str, description: str, key: str, change: Callable[[int, Json], Json], *trips: str) -> None:
    @fault(name, description, MESSAGE, *trips)
    def _(job: Job) -> None:
        for position, call in enumerate(said(job, "tool_use") if job.message["stop_reason"] == "tool_use" else []):
            call[key] = change(position, call[key])


def _as_strings(arguments: Object) -> Object:
    return {key: value if isinstance(value, str) else orjson.dumps(value).decode() for key, value in arguments.items()}


def _as_floats(arguments: Object) -> Object:
    return {key: int(float(value)) if type(value) is int else value for key, value in arguments.items()}


changes("tool-id-with-colon", "Gives calls ids with a colon", "id", lambda _, id: f"functions:{id}", "tool.id-format")
changes("tool-id-by-position", "Numbers calls from 0 in each turn", "id", lambda at, _: f"call_{at}", "tool.id-fresh")
changes("tool-name-lowered", "Lower-cases tool names", "name", lambda _, name: name.lower(), "tool.declared")
changes(
    "arguments-stringified", "Makes each argument a string", "input", lambda _, it: _as_strings(it), "output.intact"
)
changes("arguments-rounded", "Passes integers through floats", "input", lambda _, it: _as_floats(it), "output.intact")
changes(
    "arguments-lost",
    "Empties each call's input",
    "input",
    lambda *_: {},
    "output.intact",
    "tool.input-valid",
    "tool.strict-input",
)


@fault("tool-id-shared", "Gives parallel calls one id", MESSAGE, "tool.id-unique")
def _(job: Job) -> None:
    for call in said(job, "tool_use"):
        call["id"] = said(job, "tool_use")[0]["id"]


@fault("second-call-dropped", "Delivers only the first of parallel calls", MESSAGE, "output.delivered")
def _(job: Job) -> None:
    for call in said(job, "tool_use")[1:]:
        job.message["content"].remove(call)


@fault("text-before-call-dropped", "Delivers a call without the text before it", MESSAGE, "output.delivered")
def _(job: Job) -> None:
    job.message["content"] = (
        without(job.message["content"], "text") if said(job, "tool_use") else job.message["content"]
    )


@fault("arguments-shared", "Gives parallel calls the first one's input", MESSAGE, "output.intact")
def _(job: Job) -> None:
    for call in said(job, "tool_use"):
        call["input"] = said(job, "tool_use")[0]["input"]


@fault("text-before-forced-call", "Writes text before a forced call", MESSAGE, "tool.forced-first")
def _(job: Job) -> None:
    if choice(job)["type"] in ("any", "tool"):
        job.message["content"].insert(0, {"type": "text", "text": "Sure."})


@fault("empty-text-before-call", "Puts an empty text block before a call", MESSAGE, "text.not-empty")
def _(job: Job) -> None:
    if said(job, "tool_use"):
        job.message["content"].insert(0, {"type": "text", "text": ""})


@fault("input-as-string", "Leaves a plain reply's arguments as JSON text", Stage.DOCUMENT, "block.tool-use")
def _(job: Job) -> None:
    for call in said(job, "tool_use") if job.message else ():
        call["input"] = orjson.dumps(call["input"]).decode()


@fault("input-missing-at-start", "Opens a call without `input`", EVENTS, "block.tool-use")
def _(job: Job) -> None:
    for opening in openings(job, "tool_use"):
        del opening["input"]


@fault("input-whole-at-start", "Sends a call's whole input in its start event", EVENTS, "tool.input-streamed")
def _(job: Job) -> None:
    for opening, call in zip(openings(job, "tool_use"), said(job, "tool_use"), strict=True):
        opening["input"] = call["input"]
    drop(job, deltas(job, "input_json_delta"))


@fault("arguments-after-braces", "Sends `{}` before a call's real arguments", EVENTS, "tool.input-json")
def _(job: Job) -> None:
    for each in deltas(job, "input_json_delta"):
        each["delta"]["partial_json"] = each["delta"]["partial_json"] or "{}"


@fault("last-fragment-dropped", "Loses the last fragment of a call", EVENTS, "tool.input-json")
def _(job: Job) -> None:
    drop(job, deltas(job, "input_json_delta")[-1:])
