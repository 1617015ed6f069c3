"""Toward the backend: the request keeps its meaning, in any legal translation.

The backend's protocol reads what it received back into a Messages request, and the two are compared.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from conformance.cases.bodies import CACHED, HELLO, STRING, TIME, WEATHER, ask, assistant, chat, text, tool, user
from conformance.cases.case import CLAUDE_CODE, CLIENTS, SDK, case
from conformance.cases.probe import UNCHANGED, VERSIONS, Abandoned, HeaderChanges, Probe
from conformance.cases.thinking import ENABLED
from conformance.cases.tool_results import LOOKUP, after_lookups, lookup, result
from conformance.cases.witnesses.facts import image
from conformance.protocol import documents
from conformance.protocol.documents import Json, Object, as_list, as_object, as_objects, as_text, quote
from conformance.protocol.exchange import Request
from conformance.protocol.reply import Reply
from conformance.reference.backend.protocols import protocol_at
from conformance.reference.backend.script import Script
from conformance.reference.generation import sign
from conformance.reference.web import Refusal
from conformance.rules.rule import ERROR, WARNING, Level, Rule, expectation
from conformance.rules.sources import CLAUDE_CODE as GATEWAY_GUIDE
from conformance.rules.sources import MESSAGES, Source


def forwarded(name: str, what: str, level: Level = ERROR, source: Source = MESSAGES) -> Rule:
    return expectation(f"upstream.{name}", level, f"The backend receives {what}.", source)


REQUEST = forwarded("request", "a request that is valid in its own protocol")
CONVERSATION = forwarded("conversation", "each text, image, call and result, in order and in its role")
TOOLS = forwarded("tools", "each tool with its description and its whole schema")
TOOL_CHOICE = forwarded("tool-choice", "the tool choice, in its own protocol's words")
PARALLEL = forwarded("parallel-calls", "the ban on parallel calls")
STOPS = forwarded("stop-sequences", "every stop sequence")
CAP = forwarded("max-tokens", "the token cap")
SAMPLING = forwarded("sampling", "the sampling values", WARNING)
RESULT_TEXT = forwarded("result-text", "a result's text as text, not as the JSON of its blocks", WARNING)
ERROR_FLAG = forwarded("error-flag", "some sign that a result is an error")
RESULT_IMAGE = forwarded("result-image", "an image that is in a result")
THINKING = forwarded("thinking", "the thinking that precedes a call")
BETAS = forwarded("betas", "every value of anthropic-beta", source=GATEWAY_GUIDE)
CACHE_MARKERS = forwarded("cache-markers", "every cache marker, and the system prompt's blocks", source=GATEWAY_GUIDE)

SAYS_OK = Script([text("OK.")])
CALLS_TIME = Script([{"type": "tool_use", "name": "get_time", "input": {"city": "Paris"}}], "tool_use")


@dataclass
class Received:
    """What the backend got for one request."""

    probe: Probe
    reply: Reply
    request: Request
    body: Object  # as a Messages request

    def expect(self, rule: Rule, holds: object, expected: str, actual: str) -> None:
        if holds:
            self.probe.passed(rule)
        else:
            self.probe.fail(rule, self.reply, expected, actual, excerpt=self.request.body.decode(errors="replace"))

    def raw(self, name: str) -> str:
        sent = as_object(documents.load(self.request.body))
        return f"{name}: {quote(sent[name])}" if name in sent else "nothing of the kind"


def forward(probe: Probe, body: Object, script: Script = SAYS_OK, headers: HeaderChanges = UNCHANGED) -> Received:
    reply = probe.attempt(body, script=script, headers=headers)
    if not reply.exchange.backend:
        probe.require_success(reply, probe.case.optional)
        probe.fail(REQUEST, reply, "a call with this request's text", "none")
        raise Abandoned
    request = reply.exchange.backend[-1].request or Request()
    protocol = protocol_at(request.url)
    try:
        received = protocol.read(documents.load(request.body)) if protocol else {}
    except (Refusal, ValueError) as refusal:
        Received(probe, reply, request, {}).expect(REQUEST, False, "a valid request", str(refusal))
        raise Abandoned from None
    probe.passed(REQUEST)
    with suppress(Abandoned):  # what became of the reply is the rules' business
        probe.require_success(reply)
    return Received(probe, reply, request, received)


def _blocks(content: Json) -> list[Object]:
    return [text(content)] if type(content) is str else as_objects(content)


def _items(body: Object) -> Iterator[tuple[str, str]]:
    """The conversation as a sequence of (place, content), free of ids and of block boundaries."""
    calls = {}
    for turn in [{"role": "system", "content": body.get("system")}, *as_objects(body.get("messages"))]:
        for block in _blocks(turn.get("content")):
            match block.get("type"):
                case "text":
                    yield f"{turn.get('role')} text", as_text(block.get("text"))
                case "image":
                    yield f"{turn.get('role')} image", as_text(as_object(block.get("source")).get("data"))
                case "tool_use":
                    calls[as_text(block.get("id"))] = call = f"{block.get('name')} {quote(block.get('input'), 1000)}"
                    yield "call", call
                case "tool_result":
                    place = f"result of {calls.get(as_text(block.get('tool_use_id')), 'an unknown call')}"
                    yield from ((place, as_text(inner.get("text"))) for inner in _blocks(block.get("content")) or [{}])


def expect_conversation(probe: Probe, body: Object) -> Received:
    """Each item must be found after the one before it. Texts may be joined, and a gateway may add its own."""
    received = forward(probe, body)
    rest = list(_items(received.body))
    for place, content in _items(body):
        at = next((at for at, item in enumerate(rest) if item[0] == place and content in item[1]), None)
        if at is None:
            elsewhere = [where for where, had in _items(received.body) if content and content in had]
            actual = (
                "it is missing"
                if not elsewhere
                else "it is out of order"
                if place in elsewhere
                else f"it is {elsewhere[0]}"
            )
            received.expect(CONVERSATION, False, f"as {place}: {quote(content, 60)}", actual)
            return received
        rest[: at + 1] = [(place, rest[at][1].partition(content)[2] if content else rest[at][1])]
    probe.passed(CONVERSATION)
    return received


def _lost(sent: Json, received: Json, pointer: str = "") -> Iterator[str]:
    if type(sent) is dict and type(received) is dict:
        for key in sent:
            yield from _lost(sent[key], received.get(key), f"{pointer}/{key}")
    elif sent != received:
        yield f"{pointer or 'the tool'} is {'missing' if received is None else quote(received)}"


@case("upstream.system", "System blocks", backend="any")
def _(probe: Probe) -> None:
    expect_conversation(
        probe, ask(HELLO, system=[text("First rule."), text("Second rule: 简短.", **CACHED), text("Third rule.")])
    )


@case("upstream.turns", "Turns, their blocks and their order", backend="any")
def _(probe: Probe) -> None:
    turns = [
        user("One 🌏."),
        user([text("Two."), text("Three.")]),
        assistant([text("Four."), text("Five.")]),
        assistant("Six."),
        user("Seven."),
    ]
    expect_conversation(probe, chat(*turns, system="Be brief."))


@case("upstream.tools", "Tool definitions with their whole schemas", backend="any")
def _(probe: Probe) -> None:
    stop = {
        "type": "object",
        "properties": {"town": STRING | {"pattern": "^[A-Z]"}, "day": STRING | {"format": "date"}},
        "required": ["town"],
    }
    plan = tool(
        "plan_trip",
        "Plan a trip.",
        stops={"type": "array", "items": {"$ref": "#/$defs/stop"}, "minItems": 1},
        pace={"type": "string", "enum": ["slow", "fast"], "default": "slow", "description": "How hurried."},
        budget={"anyOf": [{"type": "number", "minimum": 0}, {"type": "null"}]},
    )
    plan["input_schema"] |= {"$defs": {"stop": stop}, "additionalProperties": False}
    received = forward(probe, ask(HELLO, tools=[WEATHER, plan]))
    tools = {as_text(each.get("name")): each for each in as_objects(received.body.get("tools"))}
    lost = [f"{each['name']}: {loss}" for each in (WEATHER, plan) for loss in _lost(each, tools.get(each["name"]))]
    received.expect(TOOLS, not lost, "each definition as it was sent", "; ".join(lost))


def forwards_choice(name: str, choice: Object, script: Script) -> None:
    @case(
        f"upstream.choice-{name}",
        f"`tool_choice: {choice['type']}`",
        SDK,
        optional=name in ("any", "named"),
        backend="any",
    )
    def _(probe: Probe) -> None:
        received = forward(probe, ask(HELLO, tools=[WEATHER, TIME], tool_choice=choice), script)
        got = as_object(received.body.get("tool_choice")) or {"type": "auto"}
        names = [each.get("name") for each in as_objects(received.body.get("tools"))]
        # Withholding the tools also forbids a call, and offering only one also names it.
        meaning = (
            {"type": "none"}
            if not names
            else {"type": "tool", "name": names[0]}
            if got["type"] == "any" and len(names) == 1
            else got
        )
        holds = all(meaning.get(key) == value for key, value in choice.items())
        received.expect(TOOL_CHOICE, holds, f"the equivalent of {quote(choice)}", received.raw("tool_choice"))


forwards_choice("auto", {"type": "auto"}, SAYS_OK)
forwards_choice("any", {"type": "any"}, CALLS_TIME)
forwards_choice("named", {"type": "tool", "name": "get_time"}, CALLS_TIME)
forwards_choice("none", {"type": "none"}, SAYS_OK)


@case("upstream.no-parallel", "`disable_parallel_tool_use`", SDK, backend="any")
def _(probe: Probe) -> None:
    received = forward(
        probe, ask(HELLO, tools=[WEATHER], tool_choice={"type": "auto", "disable_parallel_tool_use": True})
    )
    holds = as_object(received.body.get("tool_choice")).get("disable_parallel_tool_use")
    received.expect(PARALLEL, holds, "parallel calls switched off", received.raw("parallel_tool_calls"))


@case("upstream.limits", "Stop sequences and the token cap", backend="any")
def _(probe: Probe) -> None:
    stops = ["HALT", "\n\nEnd:", "终点"]
    received = forward(probe, ask(HELLO, stop_sequences=stops, max_tokens=777))
    got, cap = as_list(received.body.get("stop_sequences")), received.body.get("max_tokens")
    received.expect(STOPS, all(stop in got for stop in stops), quote(stops), quote(got) if got else "none")
    received.expect(CAP, cap == 777, "777", quote(cap))


@case("upstream.sampling", "`temperature: 0` and `top_p`", SDK, optional=True, backend="any")
def _(probe: Probe) -> None:
    values = {"temperature": 0, "top_p": 0.5}
    received = forward(probe, ask(HELLO, **values), headers={"anthropic-version": VERSIONS[0]})
    got = {name: received.body.get(name) for name in values}
    received.expect(SAMPLING, got == values, quote(values), quote(got))


@case("upstream.results", "Each result with its call: a string, blocks, nothing, then text", backend="any")
def _(probe: Probe) -> None:
    blocks = [text("Second result."), text("Its second block.")]
    body = after_lookups(result("north", "First result."), result("east", blocks), result("south", ""), text("Go on."))
    received = expect_conversation(probe, body)
    as_json = [
        content for place, content in _items(received.body) if place.startswith("result") and '"text"' in content
    ]
    received.expect(RESULT_TEXT, not as_json, "the blocks' text", quote(as_json[:1]))


@case("upstream.error-flag", "`is_error` on a result", backend="any")
def _(probe: Probe) -> None:
    received = forward(probe, after_lookups(result("north", "Code 7.", is_error=True), result("east", "Code 7.")))
    blocks = [block for turn in as_objects(received.body.get("messages")) for block in _blocks(turn.get("content"))]
    results = [
        (block.get("is_error") is True, block.get("content")) for block in blocks if block.get("type") == "tool_result"
    ]
    is_told_apart = len(results) == 2 and results[0] != results[1] and not results[1][0]
    received.expect(
        ERROR_FLAG, is_told_apart, "the failed result marked, by a flag or in its text", "the two results look alike"
    )


@case("upstream.image", "An image between texts", optional=True, backend="any")
def _(probe: Probe) -> None:
    expect_conversation(probe, ask([text("Look:"), image("red"), text("What is it?")]))


@case("upstream.result-image", "An image in a result", optional=True, backend="any")
def _(probe: Probe) -> None:
    picture = image("blue")
    received = forward(probe, after_lookups(result("north", [text("Found:"), picture])))
    outer = [block for turn in as_objects(received.body.get("messages")) for block in _blocks(turn.get("content"))]
    sources = [inner.get("source") for block in outer for inner in [block, *as_objects(block.get("content"))]]
    received.expect(
        RESULT_IMAGE, picture["source"] in sources, "the image, in the result or in a turn after it", "no such image"
    )


@case("upstream.thinking", "Earlier thinking in a tool loop", optional=True, backend="any")
def _(probe: Probe) -> None:
    thought = "I should look north first."
    turn = assistant([{"type": "thinking", "thinking": thought, "signature": sign(thought)}, lookup("north")])
    received = forward(
        probe, chat(user("Look it up."), turn, user([result("north", "Nothing.")]), tools=[LOOKUP], **ENABLED)
    )
    received.expect(THINKING, thought.encode() in received.request.body, quote(thought), "it is missing")


@case("upstream.betas", "Beta headers", CLAUDE_CODE, optional=True, backend="pass-through")
def _(probe: Probe) -> None:
    betas = ["context-management-2025-06-27", "interleaved-thinking-2025-05-14"]
    received = forward(probe, ask(HELLO), headers={"anthropic-beta": ",".join(betas)})
    got = received.request.headers.get("anthropic-beta", "")
    received.expect(BETAS, all(beta in got for beta in betas), ",".join(betas), got or "no such header")


@case(
    "upstream.cache-markers", "Cache markers on a tool, the system prompt and a turn", CLIENTS, backend="pass-through"
)
def _(probe: Probe) -> None:
    hour = {"cache_control": {"type": "ephemeral", "ttl": "1h"}}
    body = ask(
        [text(HELLO, **CACHED)], system=[text("First rule."), text("Second rule.", **hour)], tools=[WEATHER | hour]
    )
    received = forward(probe, body)

    def markers(body: Object) -> list[Json]:
        places = [
            body.get("tools"),
            body.get("system"),
            *(turn.get("content") for turn in as_objects(body.get("messages"))),
        ]
        return [block["cache_control"] for place in places for block in as_objects(place) if block.get("cache_control")]

    holds = markers(received.body) == markers(body) and len(as_list(received.body.get("system"))) >= 2
    received.expect(
        CACHE_MARKERS, holds, f"two system blocks, and {quote(markers(body))}", quote(markers(received.body))
    )
