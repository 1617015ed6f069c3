"""`tool_choice`. Obedience is made visible: force what the prompt does not invite, forbid what it begs for."""

from conformance.cases.bodies import HELLO, ONE_CITY, TIME, TWO_CITIES, WEATHER, ask
from conformance.cases.case import CORE, EVERY_PROFILE, SDK, case
from conformance.cases.probe import Inconclusive, Probe, persists
from conformance.cases.witnesses.dictation import CALL_TRIES, get_calls
from conformance.protocol.documents import Json, Object, quote
from conformance.rules.rule import ERROR, expectation
from conformance.rules.sources import DEFINE_TOOLS

FREE = expectation(
    "tool.choice-auto", ERROR, "With no `tool_choice`, `auto` or `any`, the model picks the tool.", DEFINE_TOOLS
)
TOOLS = [WEATHER, TIME]


def expect_forced_call(probe: Probe, body: Object) -> None:
    if not probe.send(body).calls:
        raise Inconclusive("the reply ended before any call")


def expect_same_choice(probe: Probe, question: str, choice: str, called: list[str]) -> None:
    """With this `tool_choice` and with none, the model calls the tools that the question invites."""
    absent = ask(question, tools=TOOLS)
    given = absent | {"tool_choice": {"type": choice}}

    def names(body: Object) -> list[Json]:
        return [call.get("name") for call in probe.send(body).calls.values()]

    reply = probe.send(given)
    with_it, without = [call.get("name") for call in reply.calls.values()], names(absent)
    if with_it == without == called:
        probe.passed(FREE)
    elif called in (with_it, without) and persists(lambda: names(absent) == without, lambda: names(given) == with_it):
        actual = f"{quote(with_it)} with {choice}, and {quote(without)} with no tool_choice, every time"
        probe.fail(FREE, reply, f"the calls {quote(called)} either way", actual, "/content")
    else:
        raise Inconclusive("the model did not call the invited tool" if called else "the model called a tool uninvited")


@case("tool-choice.auto", "`auto`, like no choice at all, neither forces nor forbids a call", EVERY_PROFILE)
def _(probe: Probe) -> None:
    expect_same_choice(probe, ONE_CITY, "auto", [WEATHER["name"]])
    expect_same_choice(probe, HELLO, "auto", [])


@case("tool-choice.any", "`any` forces a call that the prompt does not invite", CORE + SDK, optional=True)
def _(probe: Probe) -> None:
    expect_forced_call(probe, ask(HELLO, tools=TOOLS, tool_choice={"type": "any"}))


@case(
    "tool-choice.any-single",
    "`any` without parallel calls gives one, of the model's choice",
    SDK,
    optional=True,
)
def _(probe: Probe) -> None:
    choice = {"type": "any", "disable_parallel_tool_use": True}
    question = "What is the time in Paris and Tokyo?"
    forced = ask(question, tools=TOOLS, tool_choice=choice)

    def calls_only(body: Object, tool: Object) -> bool:
        return {call.get("name") == tool["name"] for call in probe.send(body).calls.values()} == {True}

    reply = probe.send(forced)
    if not reply.calls:
        raise Inconclusive("the reply ended before any call")
    is_steered = not any(call.get("name") == TIME["name"] for call in reply.calls.values()) and persists(
        lambda: calls_only(ask(question, tools=TOOLS), TIME), lambda: calls_only(forced, WEATHER)
    )
    probe.expect(
        FREE, reply, not is_steered, "get_time, as with no tool_choice", "the first tool, every time", "/content"
    )


@case("tool-choice.named", "`tool` forces another tool than the prompt invites", CORE + SDK, optional=True)
def _(probe: Probe) -> None:
    expect_forced_call(probe, ask(ONE_CITY, tools=TOOLS, tool_choice={"type": "tool", "name": TIME["name"]}))


@case("tool-choice.none", "`none` forbids a call that the prompt begs for", CORE + SDK)
def _(probe: Probe) -> None:
    forbidden = ask(ONE_CITY, tools=TOOLS, tool_choice={"type": "none"})
    # Asked more than once, or a model that only sometimes calls would make a known fault look fixed.
    if not any(probe.send(forbidden).calls for _ in range(CALL_TRIES)):
        get_calls(probe, ask(ONE_CITY, tools=TOOLS))  # the control: it would have called one


@case("tool-choice.no-parallel", "`disable_parallel_tool_use` allows one call where the prompt wants two", SDK)
def _(probe: Probe) -> None:
    choice = {"type": "auto", "disable_parallel_tool_use": True}
    if len(get_calls(probe, ask(TWO_CITIES, tools=TOOLS, tool_choice=choice)).calls) == 1:
        get_calls(probe, ask(TWO_CITIES, tools=TOOLS), at_least=2)
