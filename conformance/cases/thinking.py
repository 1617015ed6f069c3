"""Thinking: switched on, left to the model, switched off, and handed back in a tool loop."""

import re
from dataclasses import replace

from conformance.cases.bodies import WEATHER, ask, repeat
from conformance.cases.case import SDK, case
from conformance.cases.claude_code import refusal_must_name
from conformance.cases.probe import Abandoned, Inconclusive, Probe, Unsupported, persists
from conformance.cases.tool_results import answered
from conformance.cases.witnesses.arrival import expect_arrival
from conformance.cases.witnesses.dictation import EASY_TEXT, PRESENT, call_for, get_calls
from conformance.cases.witnesses.facts import stated
from conformance.cases.witnesses.parity import thinking_of
from conformance.protocol.documents import as_text
from conformance.protocol.reply import Reply
from conformance.rules.rule import ERROR, expectation
from conformance.rules.sources import THINKING
from conformance.rules.thinking import THINKING_BLOCKS

HONOURED = expectation(
    "thinking.honoured",
    ERROR,
    "A server that accepts `thinking: enabled` returns thinking.",
    THINKING,
    hides=("thinking.on",),
)
FIRST = expectation("thinking.first", ERROR, "Thinking comes before the answer that it leads to.", THINKING)
ENABLED = {"thinking": {"type": "enabled", "budget_tokens": 1024}, "max_tokens": 2048}
ADAPTIVE = {"thinking": {"type": "adaptive"}, "max_tokens": 2048}


def thinks(reply: Reply) -> bool:
    return bool(reply.blocks_of(*THINKING_BLOCKS))


@case("thinking.enabled", "Thinking with a budget", optional=True)
def _(probe: Probe) -> None:
    body = ask(repeat(EASY_TEXT), **ENABLED)
    with refusal_must_name(probe, "thinking"):
        reply = probe.send(body, dictated=thinking_of)
    ignored = not thinks(reply) and persists(lambda: not thinks(probe.send(body)))
    probe.expect(HONOURED, reply, not ignored, "a thinking block, or a 400", "none, every time", "/content")
    if thinks(reply) and EASY_TEXT in reply.text:
        is_late = reply.blocks_of("text")[-1][0] < reply.blocks_of(*THINKING_BLOCKS)[0][0]
        probe.expect(FIRST, reply, not is_late, "thinking, then text", "all the text, then thinking", "/content")


@case("thinking.adaptive", "Adaptive thinking, which need not give a block", optional=True)
def _(probe: Probe) -> None:
    plain = ask(repeat(EASY_TEXT))
    with refusal_must_name(probe, "thinking"):
        reply = probe.send(plain | ADAPTIVE)
    if reply.text:
        probe.passed(PRESENT)
    elif reply.stop_reason == "end_turn" and persists(
        lambda: probe.send(plain).text, lambda: not probe.send(plain | ADAPTIVE).text
    ):
        probe.fail(PRESENT, reply, "text, as without `thinking`", "none, every time", "/content")
    else:
        raise Inconclusive("the reply has no text")


@case("thinking.disabled", "Thinking switched off", SDK, optional=True)
def _(probe: Probe) -> None:
    probe.send(ask("Think it through: what is 17 times 23?", thinking={"type": "disabled"}))


@case("thinking.tool-loop", "Thinking is handed back with a tool result, signature and all", optional=True)
def _(probe: Probe) -> None:
    prompt = (
        "While you think, make up a code word and note it, only in your thinking, as "
        '"The code word for thought is <word>".\n'
        f"{call_for(WEATHER['name'], {'city': 'Paris'})}\n"
        "List every code word that you made up once the result is in, as `label: word`."
    )
    try:
        reply = get_calls(probe, body := ask(prompt, tools=[WEATHER], **ENABLED))
    except Unsupported:
        reply = get_calls(probe, body := ask(prompt, tools=[WEATHER], **ADAPTIVE))
    if not thinks(reply):
        raise Inconclusive("the model did not think before its call")
    if probe.record.blames(reply, "thinking.sign", "block.thinking"):
        if not probe.attempt(answered(probe, body, reply, "Sunny.")).succeeded:
            raise Abandoned  # the refusal only repeats what a rule has found
    thought = " ".join(as_text(block.get("thinking")) for _, block in reply.blocks_of("thinking"))
    word = re.search(r"code word for thought is \W{0,3}([A-Za-z0-9]{4,})", thought)
    next_round = answered(probe, body, reply, "Sunny.")
    if word and word[1] not in reply.text + prompt:
        # Servers need not count earlier thinking, so only the model can vouch for it.
        fact = replace(stated("thought", word[1]), is_planted=False)
        expect_arrival(probe, [fact], lambda _: next_round, weighable=False)
    else:
        probe.send(next_round)
