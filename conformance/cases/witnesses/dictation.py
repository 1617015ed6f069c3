"""Proving that output comes back intact, by dictating it.

Text and tool input travel separately, so each is the control for the other.
"""

import json
from difflib import SequenceMatcher

from conformance.cases.bodies import STRING, ask, repeat, tool
from conformance.cases.probe import Inconclusive, Probe, View, persists
from conformance.cases.witnesses import damage
from conformance.cases.witnesses.parity import calls_of, text_of
from conformance.protocol.documents import Object, quote
from conformance.protocol.reply import Reply
from conformance.rules.rule import ERROR, WARNING, expectation
from conformance.rules.sources import MESSAGES, STOP_REASONS, observed

INTACT = expectation(
    "output.intact",
    ERROR,
    "The model's text and tool input reach the client unchanged.",
    MESSAGES,
    hides=("text.whole-characters", "tool.input-valid", "usage.output-delivered"),
)
AS_DICTATED = expectation(
    "output.as-dictated", WARNING, "A model that copies other text exactly copies this too.", observed(MESSAGES)
)
PRESENT = expectation(
    "output.present", ERROR, "A simple request gets some content.", MESSAGES, hides=("usage.output-delivered",)
)
STOP_IS_TRUE = expectation(
    "stop.reason-true",
    ERROR,
    "A reply is not stopped, or said to be stopped, by a limit that it has not reached.",
    STOP_REASONS,
    hides=("stop.cap-matches",),
)

EASY_TEXT = "Seven green boats sail past the old harbour wall"
NOTE = tool("save_note", "Save a note.", note=STRING)
CALL_TRIES = 3


def call_for(name: str, arguments: Object) -> str:
    return f"Call `{name}` with exactly these arguments: {json.dumps(arguments, ensure_ascii=False)}"


def _inputs(reply: Reply) -> list[object]:
    return [call.get("input") for call in reply.calls.values()]


def expect_text(probe: Probe, words: str, body: Object | None = None) -> Reply:
    body = body or ask(repeat(words))
    reply = probe.send(body, dictated=text_of)
    _expect_true_stop(probe, reply, words, body["max_tokens"])
    if reply.text.count(words) == 1:
        probe.passed(INTACT, AS_DICTATED, PRESENT)
        return reply
    if probe.record.blames(reply, "http.utf8"):
        return reply

    def same_again() -> bool:
        return probe.send(body).text == reply.text

    def copies_easy_text() -> bool:
        return EASY_TEXT in probe.send(ask(repeat(EASY_TEXT))).text

    def copies_it_into_a_call() -> bool:
        return _inputs(probe.send(ask(call_for("save_note", {"note": words}), tools=[NOTE]))) == [{"note": words}]

    if reply.stop_reason != "end_turn":
        raise Inconclusive(f"the reply stopped with {quote(reply.stop_reason)} before it had the dictated text")
    mishap, loss = damage.mishap(words, reply.text), damage.loss(words, reply.text)
    if not reply.blocks and persists(same_again):
        probe.fail(PRESENT, reply, "the dictated text", "no content, every time", "/content")
    elif (mishap and persists(copies_easy_text, same_again)) or (
        (mishap or loss) and persists(copies_it_into_a_call, same_again)
    ):
        probe.fail(INTACT, reply, quote(words), f"{mishap or loss}: {quote(reply.text)}", "/content")
    elif SequenceMatcher(None, words, reply.text[: 2 * len(words)], autojunk=False).quick_ratio() > 0.8 and persists(
        copies_it_into_a_call, same_again
    ):
        probe.fail(AS_DICTATED, reply, quote(words), quote(reply.text), "/content")
    else:
        raise Inconclusive("the model did not repeat the dictated text")
    return reply


def _expect_true_stop(probe: Probe, reply: Reply, words: str, cap: int) -> None:
    said, used = reply.text.strip(), reply.output_tokens
    if said and words.startswith(said) and used and used < cap // 2:
        claims_a_limit = reply.stop_reason in ("max_tokens", "model_context_window_exceeded", "pause_turn")
        actual = f"{quote(reply.stop_reason)} after {used} of {cap} tokens"
        probe.expect(STOP_IS_TRUE, reply, not claims_a_limit, 'the whole text, then "end_turn"', actual, "/stop_reason")


def get_calls(probe: Probe, body: Object, at_least: int = 1, dictated: View | None = None) -> Reply:
    """A reply with tool calls, which a model is free not to make."""
    for _ in range(CALL_TRIES):
        reply = probe.send(body, dictated=dictated)
        if len(reply.calls) >= at_least:
            return reply
    raise Inconclusive("the model made no tool call" if at_least == 1 else f"the model did not make {at_least} calls")


def expect_call(probe: Probe, tools: list[Object], arguments: Object) -> Reply:
    """Dictate a call to the last of the tools."""
    name = tools[-1]["name"]
    body = ask(call_for(name, arguments), tools=tools)
    reply = get_calls(probe, body, dictated=calls_of)
    if probe.record.blames(reply, "tool.input-json", "block.tool-use", "http.utf8"):
        return reply
    at, call = next(iter(reply.calls.items()))
    if _inputs(reply) == [arguments] and call.get("name") == name:
        probe.passed(INTACT, AS_DICTATED)
        return reply
    as_text = json.dumps(arguments, ensure_ascii=False)
    is_the_call = call.get("name") == name and reply.stop_reason == "tool_use"
    if not is_the_call or not persists(
        lambda: as_text in probe.send(ask(repeat(as_text))).text, lambda: _inputs(probe.send(body)) == _inputs(reply)
    ):
        raise Inconclusive("the model did not make the dictated call")
    repeated = all(each == arguments for each in _inputs(reply))
    harm = "the call was sent more than once" if repeated else damage.harm_to_json(arguments, call.get("input"))
    actual = ": ".join(filter(None, [harm, quote(call.get("input"))]))
    probe.fail(INTACT if harm else AS_DICTATED, reply, quote(arguments), actual, f"/content/{at}/input")
    return reply
