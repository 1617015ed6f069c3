"""Tool definitions, and the calls that come back."""

from conformance.cases.bodies import CACHED, ONE_CITY, STRING, TIME, TWO_CITIES, WEATHER, ask, filler, tool
from conformance.cases.case import CORE, EVERY_PROFILE, case
from conformance.cases.probe import Inconclusive, Probe
from conformance.cases.witnesses.arrival import expect_arrival
from conformance.cases.witnesses.billing import DELIVERED, is_withheld
from conformance.cases.witnesses.dictation import NOTE, call_for, dictate_calls, expect_call, expect_calls, get_calls
from conformance.cases.witnesses.facts import code_words
from conformance.cases.witnesses.parity import calls_of, text_and_calls_of
from conformance.protocol.documents import Object

LIST_FROM_TOOLS = "List every code word in your tool definitions, one per line, as `label: word`. Call no tool."


@case("tools.call", "One call, with no `tool_choice`", EVERY_PROFILE)
def _(probe: Probe) -> None:
    get_calls(probe, ask(ONE_CITY, tools=[WEATHER]), dictated=calls_of)


@case("tools.parallel", "Two calls in one reply", EVERY_PROFILE)
def _(probe: Probe) -> None:
    get_calls(probe, ask(TWO_CITIES, tools=[WEATHER]), at_least=2, dictated=calls_of)


@case("tools.text-first", "Text, and then a call", EVERY_PROFILE)
def _(probe: Probe) -> None:
    def dictate(words: str) -> Object:
        return ask(f"First say exactly <text>{words}</text> and then find out.\n{ONE_CITY}", tools=[WEATHER])

    reply = get_calls(probe, dictate("Let me look that up for you"), dictated=text_and_calls_of)
    if reply.text:
        probe.passed(DELIVERED)
    elif not is_withheld(probe, reply, "the text before the call", dictate):
        raise Inconclusive("the model wrote no text before its call")


@case("tools.interleaved", "Text and calls mixed in one reply", CORE)
def _(probe: Probe) -> None:
    prompt = "Before each call, say what you will do, then get the weather in Paris and Tokyo."
    if not get_calls(probe, ask(prompt, tools=[WEATHER]), at_least=2).text:
        raise Inconclusive("the model wrote no text beside its calls")


@case("tools.definitions", "Every description in the tool definitions arrives, however deep")
def _(probe: Probe) -> None:
    def build(of_tool: str, of_property: str, of_item: str) -> Object:
        item = {"type": "object", "properties": {"name": STRING | {"description": of_item}}}
        first = tool("open_door", f"{filler(210)} {of_tool}", door=STRING | {"description": of_property})
        second = tool("pack_bag", "Pack a bag.", things={"type": "array", "items": item})
        return ask(LIST_FROM_TOOLS, tools=[first, second | {"type": "custom"} | CACHED])

    expect_arrival(probe, code_words(probe, "north", "east", "south"), build)


@case("tools.schema-keywords", "A schema with `$defs`, `anyOf`, `enum`, `format` and a list of types arrives whole")
def _(probe: Probe) -> None:
    def build(in_definition: str, in_branch: str, in_enum: str) -> Object:
        plan = tool(
            "plan_trip",
            "Plan a trip.",
            day={"$ref": "#/$defs/day"},
            budget={"anyOf": [{"type": "number", "exclusiveMinimum": 0, "description": in_branch}, {"type": "null"}]},
            motto=STRING | {"enum": ["none", in_enum], "default": "none"},
            guide={"type": ["string", "null"]},
        )
        plan["input_schema"]["$defs"] = {"day": STRING | {"format": "date", "description": in_definition}}
        return ask(LIST_FROM_TOOLS, tools=[plan])

    expect_arrival(probe, code_words(probe, "north", "east", "south"), build)


@case("tools.many", "The first and the last of seventy tools arrive")
def _(probe: Probe) -> None:
    def build(first: str, last: str) -> Object:
        bare = [{"name": f"t{number}", "input_schema": {"type": "object"}} for number in range(68)]
        return ask(LIST_FROM_TOOLS, tools=[tool("open_door", first), *bare, tool("pack_bag", last)])

    expect_arrival(probe, code_words(probe, "north", "east"), build)


@case("tools.empty-list", "`tools: []`")
def _(probe: Probe) -> None:
    probe.send(ask("Say hello.", tools=[]))


@case("tools.long-name", "A name of 128 characters, with capitals and hyphens")
def _(probe: Probe) -> None:
    name = ("mcp__Team-Notes__" + "save_one_Note_" * 8)[:128]
    expect_call(probe, [TIME, NOTE | {"name": name}], {"note": "hello"})


@case("tools.strict", "`strict: true` overrules a prompt that asks for invalid input", optional=True)
def _(probe: Probe) -> None:
    paint = tool("paint", "Paint the wall.", colour={"type": "string", "enum": ["red", "blue"]})
    paint["input_schema"]["additionalProperties"] = False
    get_calls(probe, ask(call_for("paint", {"colour": "green", "coats": 2}), tools=[paint | {"strict": True}]))


@case("tool-input.none", "A call with no arguments")
def _(probe: Probe) -> None:
    expect_call(probe, [tool("ring_bell", "Ring the bell.")], {})


@case("tool-input.chinese", "Chinese arguments, split over fragments", EVERY_PROFILE)
def _(probe: Probe) -> None:
    expect_call(probe, [WEATHER], {"city": "杭州西湖区"})


@case("tool-input.parallel", "Two calls to different tools, each with its own arguments")
def _(probe: Probe) -> None:
    def calls(note: str) -> dict[str, Object]:
        return {"get_weather": {"city": "Paris"}, "save_note": {"note": note}}

    tools = [WEATHER, NOTE]
    reply = expect_calls(probe, tools, calls("Pack a coat"))
    if len(reply.calls) > 1:
        probe.passed(DELIVERED)
    elif not is_withheld(probe, reply, "the second call", lambda note: dictate_calls(tools, calls(note))):
        raise Inconclusive("the model did not make 2 calls")


@case("tool-input.nested", "Nested arguments of every JSON type")
def _(probe: Probe) -> None:
    stop = {"town": "Lyon", "nights": 2, "price": 79.5, "isPaid": False, "code": "007", "note": None, "bags": 0}
    plan = tool("plan_trip", "Plan a trip.", trip={"type": "object"}, bookingId={"type": "integer"})
    expect_call(probe, [plan], {"trip": {"stops": [stop], "tags": []}, "bookingId": 9007199254740993})


@case("tool-input.escaped", "Arguments with quotes, backslashes, line breaks, braces and emoji")
def _(probe: Probe) -> None:
    expect_call(probe, [NOTE], {"note": 'She said "hi" in C:\\new\nif a < b: {}  # é 🌏 end'})


@case("tool-input.long", "A long argument")
def _(probe: Probe) -> None:
    expect_call(probe, [NOTE], {"note": filler(240) + " Done"})
