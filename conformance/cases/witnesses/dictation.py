"""Proving that output comes back intact, by dictating it.

Text and tool input travel separately, so each is the control for the other. Where the damage is of a kind that a
model might do, the output count must also show that the model wrote something else than what arrived.
"""

import json
from difflib import SequenceMatcher

from conformance.cases.bodies import STRING, ask, repeat, tool
from conformance.cases.probe import Inconclusive, Probe, View, persists
from conformance.cases.witnesses import damage
from conformance.cases.witnesses.parity import calls_of, text_of
from conformance.protocol.documents import Object, as_object, quote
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
    said = reply.text.strip()
    if said and (words.startswith(said) or said.endswith(words.strip())):
        expect_true_stop(probe, reply, body)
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
    is_close = SequenceMatcher(None, words, reply.text[: 2 * len(words)], autojunk=False).quick_ratio() > 0.8

    def was_altered() -> bool:
        if not said:
            return True
        again = probe.send(ask(repeat(said)))
        if again.text.strip() != said:
            return loss is not None and damage.loss(said, again.text) == loss
        return _is_billed_otherwise(reply, again, slack=len(reply.text) - len(said))

    if not reply.blocks and persists(same_again):
        probe.fail(PRESENT, reply, "the dictated text", "no content, every time", "/content")
    elif mishap and (persists(copies_easy_text, same_again) or persists(copies_it_into_a_call, same_again)):
        probe.fail(INTACT, reply, quote(words), f"{mishap}: {quote(reply.text)}", "/content")
    elif (loss or is_close) and was_altered() and persists(copies_it_into_a_call, same_again):
        actual = ": ".join(filter(None, [loss, quote(reply.text)]))
        probe.fail(INTACT if loss else AS_DICTATED, reply, quote(words), actual, "/content")
    else:
        raise Inconclusive("the model did not repeat the dictated text")
    return reply


def _is_billed_otherwise(reply: Reply, again: Reply, slack: int = 0) -> bool:
    """`again` is what `reply` holds, dictated. If the model wrote just that the first time too, it cost the same."""
    return abs((reply.output_tokens or 0) - (again.output_tokens or 0)) > slack


def expect_true_stop(probe: Probe, reply: Reply, body: Object) -> bool:
    """For a reply that ends in what was dictated."""
    used, cap, reason = reply.output_tokens, body["max_tokens"], reply.stop_reason
    claims_a_limit = reason in ("max_tokens", "model_context_window_exceeded", "pause_turn")
    is_false = bool(claims_a_limit and used and used < cap // 2)
    is_false |= reason == "refusal" and persists(lambda: text_of(probe.send(body)) == text_of(reply))
    actual = f"{quote(reason)} after {used} of {cap} tokens"
    probe.expect(
        STOP_IS_TRUE, reply, not is_false, "the dictated reply, and its true stop reason", actual, "/stop_reason"
    )
    return not is_false


def get_calls(probe: Probe, body: Object, at_least: int = 1, dictated: View | None = None) -> Reply:
    """A reply with tool calls, which a model is free not to make."""
    for _ in range(CALL_TRIES):
        reply = probe.send(body, dictated=dictated)
        if len(reply.calls) >= at_least:
            return reply
    raise Inconclusive("the model made no tool call" if at_least == 1 else f"the model did not make {at_least} calls")


def expect_call(probe: Probe, tools: list[Object], arguments: Object) -> Reply:
    """Dictate a call to the last of the tools."""
    return expect_calls(probe, tools, {tools[-1]["name"]: arguments})


def dictate_calls(tools: list[Object], calls: dict[str, Object]) -> Object:
    lines = [call_for(name, arguments) for name, arguments in calls.items()]
    together = ["Make these calls together, in one reply."] * (len(calls) > 1)
    return ask("\n".join([*lines, *together, "Write no text."]), tools=tools)


def expect_calls(probe: Probe, tools: list[Object], calls: dict[str, Object]) -> Reply:
    """Dictate the arguments for each named tool. A model may make fewer calls, so the caller counts them."""
    body = dictate_calls(tools, calls)
    reply = get_calls(probe, body, dictated=calls_of)
    if probe.record.blames(reply, "tool.input-json", "tool.declared", "block.tool-use", "http.utf8"):
        return reply
    made = [(call.get("name"), call.get("input")) for call in reply.calls.values()]
    stray = [at for at, each in enumerate(made) if each not in calls.items() or each in made[:at]]
    if not stray:
        probe.passed(INTACT, AS_DICTATED)
        expect_true_stop(probe, reply, body)
        return reply
    (name, got), position = made[stray[0]], list(reply.calls)[stray[0]]
    if type(name) is not str or name not in calls or reply.stop_reason != "tool_use":
        raise Inconclusive("the model did not make the dictated call")
    if got == calls[name]:
        harm: str | None = damage.DOUBLED
    else:
        harm = "it has another call's input" if got in calls.values() else damage.harm_to_json(calls[name], got)

    def was_altered() -> bool:
        return harm in damage.MECHANICAL or _is_billed_otherwise(
            reply, probe.send(dictate_calls(tools, calls | {name: as_object(got)}))
        )

    def copies_them_as_text() -> bool:
        as_text = json.dumps(calls, ensure_ascii=False)
        return as_text in probe.send(ask(repeat(as_text))).text

    if not (was_altered() and persists(copies_them_as_text, lambda: calls_of(probe.send(body)) == calls_of(reply))):
        raise Inconclusive("the model did not make the dictated call")
    actual = ": ".join(filter(None, [harm, quote(got)]))
    probe.fail(INTACT if harm else AS_DICTATED, reply, quote(calls[name]), actual, f"/content/{position}/input")
    return reply
