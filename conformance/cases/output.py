"""Structured output, and the effort setting."""

from conformance.cases.bodies import HELLO, STRING, ask
from conformance.cases.case import case
from conformance.cases.claude_code import refusal_must_name
from conformance.cases.probe import Inconclusive, Probe


@case("output.json-schema", "An output format overrules a prompt that invites prose", optional=True)
def _(probe: Probe) -> None:
    properties = {"city": STRING, "mood": {"type": "string", "enum": ["calm", "busy"]}}
    schema = {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}
    body = ask(
        "Describe an evening in Paris in one sentence.",
        output_config={"format": {"type": "json_schema", "schema": schema}},
    )
    if probe.send(body).stop_reason != "end_turn":
        raise Inconclusive("the reply did not end normally, so the format does not bind it")


@case("output.effort", "`output_config.effort`", optional=True)
def _(probe: Probe) -> None:
    with refusal_must_name(probe, "effort|output_config"):
        probe.send(ask(HELLO, output_config={"effort": "low"}))
