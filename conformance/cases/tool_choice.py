"""`tool_choice`. Obedience is made visible: force what the prompt does not invite, forbid what it begs for."""

from conformance.cases.bodies import HELLO, ONE_CITY, TIME, TWO_CITIES, WEATHER, ask
from conformance.cases.case import CORE, EVERY_PROFILE, SDK, case
from conformance.cases.probe import Inconclusive, Probe, persists
from conformance.cases.witnesses.dictation import get_calls
from conformance.protocol.documents import Object
from conformance.rules.rule import ERROR, expectation
from conformance.rules.sources import DEFINE_TOOLS

FREE = expectation(
    "tool.choice-auto", ERROR, "`tool_choice: auto` leaves the model as free as no choice does.", DEFINE_TOOLS
)
TOOLS = [WEATHER, TIME]


def expect_forced_call(probe: Probe, body: Object) -> None:
    if not probe.send(body).calls:
        raise Inconclusive("the reply ended before any call")


@case("tool-choice.auto", "`auto` neither forces nor forbids a call", EVERY_PROFILE)
def _(probe: Probe) -> None:
    def expect_free(question: str, invited: bool) -> None:
        absent = ask(question, tools=TOOLS)
        auto = absent | {"tool_choice": {"type": "auto"}}
        reply = probe.send(auto)
        if bool(reply.calls) == invited:
            probe.passed(FREE)
        elif persists(
            lambda: bool(probe.send(absent).calls) == invited, lambda: bool(probe.send(auto).calls) != invited
        ):
            expected, actual = ("a call", "none") if invited else ("no call", "a call")
            probe.fail(FREE, reply, f"{expected}, as without tool_choice", f"{actual}, every time", "/content")
        else:
            raise Inconclusive("the model made no tool call" if invited else "the model called a tool for no reason")

    expect_free(ONE_CITY, invited=True)
    expect_free(HELLO, invited=False)


@case("tool-choice.any", "`any` forces a call that the prompt does not invite", CORE + SDK, optional=True)
def _(probe: Probe) -> None:
    expect_forced_call(probe, ask(HELLO, tools=TOOLS, tool_choice={"type": "any"}))


@case("tool-choice.named", "`tool` forces another tool than the prompt invites", CORE + SDK, optional=True)
def _(probe: Probe) -> None:
    expect_forced_call(probe, ask(ONE_CITY, tools=TOOLS, tool_choice={"type": "tool", "name": TIME["name"]}))


@case("tool-choice.none", "`none` forbids a call that the prompt begs for", CORE + SDK)
def _(probe: Probe) -> None:
    if not probe.send(ask(ONE_CITY, tools=TOOLS, tool_choice={"type": "none"})).calls:
        get_calls(probe, ask(ONE_CITY, tools=TOOLS))  # the control: it would have called one


@case("tool-choice.no-parallel", "`disable_parallel_tool_use` allows one call where the prompt wants two", SDK)
def _(probe: Probe) -> None:
    choice = {"type": "auto", "disable_parallel_tool_use": True}
    if len(get_calls(probe, ask(TWO_CITIES, tools=TOOLS, tool_choice=choice)).calls) == 1:
        get_calls(probe, ask(TWO_CITIES, tools=TOOLS), at_least=2)
