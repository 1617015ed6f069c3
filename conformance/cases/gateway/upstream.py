"""Toward the backend: the request keeps its meaning, in any legal translation."""

from conformance.cases.bodies import CACHED, HELLO, STRING, TIME, WEATHER, ask, assistant, chat, text, tool, user
from conformance.cases.case import CLAUDE_CODE, SDK, case
from conformance.cases.gateway import meaning
from conformance.cases.gateway.received import REQUEST, SAYS_OK, Received, forward
from conformance.cases.gateway.samples import LONG_NAMED, REDACTED_THINKING, call
from conformance.cases.probe import VERSIONS, Probe
from conformance.cases.thinking import ENABLED
from conformance.cases.tool_results import LOOKUP, after_lookups, lookup, result
from conformance.cases.witnesses.facts import image
from conformance.protocol.documents import Json, Object, as_list, as_object, as_objects, as_text, quote
from conformance.reference.backend.script import Script
from conformance.reference.generation import sign
from conformance.rules.rule import ERROR, WARNING, Level, Rule, expectation
from conformance.rules.sources import CLAUDE_CODE as GATEWAY_GUIDE
from conformance.rules.sources import MESSAGES, Source


def forwarded(name: str, what: str, *hides: str, level: Level = ERROR, source: Source = MESSAGES) -> Rule:
    return expectation(f"upstream.{name}", level, f"The backend receives {what}.", source, hides)


CONVERSATION = forwarded("conversation", "each text, image, call and result, in order and in its role", REQUEST.id)
TOOLS = forwarded("tools", "each tool with its description and its whole schema", REQUEST.id)
TOOL_CHOICE = forwarded("tool-choice", "the tool choice, in its own protocol's words", REQUEST.id)
PARALLEL = forwarded("parallel-calls", "a ban on parallel calls exactly when the client sent one")
STOPS = forwarded("stop-sequences", "each stop sequence that the gateway does not apply", "stop.sequence-enforced")
CAP = forwarded("max-tokens", "the token cap", REQUEST.id)
SAMPLING = forwarded("sampling", "the sampling values", level=WARNING)
RESULT_TEXT = forwarded("result-text", "a result's text as text, not as the JSON of its blocks", level=WARNING)
ERROR_FLAG = forwarded("error-flag", "some sign that a result is an error")
RESULT_IMAGE = forwarded("result-image", "an image that is in a result")
THINKING = forwarded("thinking", "the thinking that precedes a call")
SIGNATURES = forwarded("signatures", "signatures and redacted thinking untouched", REQUEST.id)
BETAS = forwarded("betas", "every value of anthropic-beta", source=GATEWAY_GUIDE)
CACHE_MARKERS = forwarded("cache-markers", "every cache marker, and the system prompt's blocks", source=GATEWAY_GUIDE)

CALLS_TIME = Script([call("get_time", city="Paris")], "tool_use")
THOUGHT = "I should look north first."
SIGNED = {"type": "thinking", "thinking": THOUGHT, "signature": sign(THOUGHT)}


def expect_conversation(probe: Probe, body: Object) -> Received:
    received = forward(probe, body)
    loss = meaning.first_loss(body, received.body)
    received.expect(CONVERSATION, not loss, *loss or ("", ""))
    return received


@case("upstream.system", "System blocks", backend="any")
def _(probe: Probe) -> None:
    system = [text("First rule."), text("Second rule: 简短.", **CACHED), text("Third rule.")]
    expect_conversation(probe, ask(HELLO, system=system))


@case("upstream.turns", "Turns, their blocks and their order", backend="any")
def _(probe: Probe) -> None:
    turns = [
        user('One 🌏, "quoted" & <tagged>,\n\n    and indented.'),
        user([text("Two."), text("Three.")]),
        assistant([text("Four."), text("Five.")]),
        assistant("Six."),
        user("Seven."),
    ]
    expect_conversation(probe, chat(*turns, system="Be brief."))


def expect_tools(received: Received, tools: list[Object]) -> None:
    got = {as_text(each.get("name")): meaning.definition(each) for each in as_objects(received.body.get("tools"))}
    lost = list(meaning.losses({each["name"]: meaning.definition(each) for each in tools}, got))
    received.expect(TOOLS, not lost, "each definition as it was sent", "; ".join(lost))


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
        format=STRING,  # named like a keyword that gateways strip
    )
    plan["input_schema"] |= {"$defs": {"stop": stop}, "additionalProperties": False}
    expect_tools(forward(probe, ask(HELLO, tools=[WEATHER, plan])), [WEATHER, plan])


@case("upstream.long-names", "Long tool names that differ only at the end, one of them called before", backend="any")
def _(probe: Probe) -> None:
    earlier = assistant([lookup("north") | {"name": LONG_NAMED[0]["name"]}])
    body = chat(user("Look it up."), earlier, user([result("north", "Nothing.")]), tools=LONG_NAMED)
    expect_tools(expect_conversation(probe, body), LONG_NAMED)


def expect_parallel_calls(probe: Probe, choice: Object, script: Script) -> None:
    for ban in (True, False):
        body = ask(HELLO, tools=[WEATHER, TIME], tool_choice=choice | {"disable_parallel_tool_use": ban})
        _expect_ban(forward(probe, body, script), ban)


def _expect_ban(received: Received, ban: bool) -> None:
    is_banned = as_object(received.body.get("tool_choice")).get("disable_parallel_tool_use") is True
    expected = "parallel calls switched off" if ban else "parallel calls left on"
    received.expect(PARALLEL, is_banned == ban, expected, "they are off" if is_banned else "they are on")


def forwards_choice(name: str, choice: Object | None, script: Script) -> None:
    title = f"`tool_choice: {choice['type']}`" if choice else "Tools with no `tool_choice`"

    @case(f"upstream.choice-{name}", title, SDK, optional=script is CALLS_TIME, backend="any")
    def _(probe: Probe) -> None:
        body = ask(HELLO, tools=[WEATHER, TIME], tool_choice=choice)
        received, wanted = forward(probe, body, script), meaning.choice(body)
        holds = meaning.choice(received.body) == wanted
        received.expect(TOOL_CHOICE, holds, f"the equivalent of {quote(wanted)}", received.raw("tool_choice"))
        if name in ("absent", "auto"):
            _expect_ban(received, False)


forwards_choice("absent", None, SAYS_OK)
forwards_choice("auto", {"type": "auto"}, SAYS_OK)
forwards_choice("any", {"type": "any"}, CALLS_TIME)
forwards_choice("named", {"type": "tool", "name": "get_time"}, CALLS_TIME)
forwards_choice("none", {"type": "none"}, SAYS_OK)


@case("upstream.no-parallel", "`disable_parallel_tool_use`, true and false", SDK, backend="any")
def _(probe: Probe) -> None:
    expect_parallel_calls(probe, {"type": "auto"}, SAYS_OK)


@case("upstream.no-parallel-forced", "`disable_parallel_tool_use` with `any`", SDK, optional=True, backend="any")
def _(probe: Probe) -> None:
    expect_parallel_calls(probe, {"type": "any"}, CALLS_TIME)


@case("upstream.limits", "Stop sequences and the token cap", backend="any")
def _(probe: Probe) -> None:
    stops = ["HALT", "\n\nEnd:", "终点"]
    body = ask(HELLO, stop_sequences=stops, max_tokens=777)
    received = forward(probe, body)
    got, cap = as_list(received.body.get("stop_sequences")), received.body.get("max_tokens")
    received.expect(CAP, cap == 777, "777", quote(cap))

    def is_applied(stop: str) -> bool:
        """A gateway that keeps them to itself can tell the client which one matched."""
        return forward(probe, body, Script([text(f"Before{stop} and after.")])).reply.text == "Before"

    holds = all(stop in got or is_applied(stop) for stop in stops)
    received.expect(STOPS, holds, quote(stops), quote(got) if got else "none")


@case("upstream.sampling", "`temperature: 0` and `top_p`", SDK, optional=True, backend="any")
def _(probe: Probe) -> None:
    # One at a time, since some models refuse the two together.
    for name, value in {"temperature": 0, "top_p": 0.5}.items():
        received = forward(probe, ask(HELLO, **{name: value}), headers={"anthropic-version": VERSIONS[0]})
        received.expect(SAMPLING, received.body.get(name) == value, f"{name}: {value}", received.raw(name))


@case("upstream.results", "Each result with its call: a string, blocks, nothing, then text", backend="any")
def _(probe: Probe) -> None:
    hints = {"city": "杭州", "near": [1.5, None, False], "say": '"a"\nb'}
    calls = [text("I will look."), lookup("north", hints=hints), lookup("east"), lookup("south")]
    blocks = [text("Second result."), text("Its second block.")]
    results = [result("north", "First result."), result("east", blocks), result("south", ""), text("Go on.")]
    received = expect_conversation(probe, chat(user("Look them up."), assistant(calls), user(results), tools=[LOOKUP]))
    texts = [content for place, content in meaning.items(received.body) if place.startswith("result")]
    as_source = next((each for each in texts if '"text"' in each or "'text'" in each), None)
    received.expect(RESULT_TEXT, not as_source, "the blocks' text", quote(as_source))


@case("upstream.error-flag", "`is_error` on a result", backend="any")
def _(probe: Probe) -> None:
    received = forward(probe, after_lookups(result("north", "Code 7.", is_error=True), result("east", "Code 7.")))
    results = [
        (block.get("is_error") is True, block.get("content"))
        for block in meaning.turn_blocks(received.body)
        if block.get("type") == "tool_result"
    ]
    is_told_apart = len(results) == 2 and results[0] != results[1] and not results[1][0]
    expected = "the failed result marked, by a flag or in its text"
    received.expect(ERROR_FLAG, is_told_apart, expected, "the two results look alike")


@case("upstream.image", "An image between texts", optional=True, backend="any")
def _(probe: Probe) -> None:
    expect_conversation(probe, ask([text("Look:"), image("red"), text("What is it?")]))


@case("upstream.result-image", "An image in a result", optional=True, backend="any")
def _(probe: Probe) -> None:
    picture = image("blue")
    received = forward(probe, after_lookups(result("north", [text("Found:"), picture])))
    outer = meaning.turn_blocks(received.body)
    sources = [inner.get("source") for block in outer for inner in [block, *as_objects(block.get("content"))]]
    expected = "the image, in the result or in a turn after it"
    received.expect(RESULT_IMAGE, picture["source"] in sources, expected, "no such image")


def forward_thinking(probe: Probe, *blocks: Object) -> Received:
    turns = [user("Look it up."), assistant([*blocks, lookup("north")]), user([result("north", "Nothing.")])]
    return forward(probe, chat(*turns, tools=[LOOKUP], **ENABLED))


@case("upstream.thinking", "Earlier thinking in a tool loop", optional=True, backend="any")
def _(probe: Probe) -> None:
    received = forward_thinking(probe, SIGNED)
    received.expect(THINKING, THOUGHT.encode() in received.request.body, quote(THOUGHT), "it is missing")


@case("upstream.signatures", "A signature and redacted thinking", optional=True, backend="pass-through")
def _(probe: Probe) -> None:
    blocks = [SIGNED, REDACTED_THINKING]
    received = forward_thinking(probe, *blocks)
    sent, got = meaning.sealed(blocks), meaning.sealed(meaning.turn_blocks(received.body))
    received.expect(SIGNATURES, got == sent, quote(sent, 200), quote(got, 200))


@case("upstream.betas", "Beta headers", CLAUDE_CODE, optional=True, backend="pass-through")
def _(probe: Probe) -> None:
    betas = ["context-management-2025-06-27", "interleaved-thinking-2025-05-14"]
    received = forward(probe, ask(HELLO), headers={"anthropic-beta": ",".join(betas)})
    got = received.request.headers.get("anthropic-beta", "")
    received.expect(BETAS, all(beta in got for beta in betas), ",".join(betas), got or "no such header")


def _markers(body: Object) -> list[tuple[str, Json]]:
    """Each marker, by the start of the text or the description that bears it."""
    blocks = [*as_objects(body.get("tools")), *as_objects(body.get("system")), *meaning.turn_blocks(body)]
    return [
        (as_text(block.get("text") or block.get("description"))[:10], block["cache_control"])
        for block in blocks
        if block.get("cache_control")
    ]


@case("upstream.cache-markers", "Cache markers on a tool, the system prompt and a turn", backend="pass-through")
def _(probe: Probe) -> None:
    hour = {"cache_control": {"type": "ephemeral", "ttl": "1h"}}
    system = [text("First rule."), text("Second rule.", **hour)]
    body = ask([text(HELLO, **CACHED)], system=system, tools=[WEATHER | hour])
    received = forward(probe, body)
    sent, got = _markers(body), _markers(received.body)
    received.expect(CACHE_MARKERS, all(marker in got for marker in sent), quote(sent, 300), quote(got, 300))
