"""Tool results: each one arrives, attached to its own call."""

from conformance.cases.bodies import (
    ONE_CITY,
    STRING,
    TIME,
    TWO_CITIES,
    WEATHER,
    ask,
    assistant,
    chat,
    document,
    echo,
    filler,
    text,
    tool,
    tool_result,
    tool_use,
    user,
)
from conformance.cases.case import CLAUDE_CODE, CORE, EVERY_PROFILE, case
from conformance.cases.probe import Abandoned, Probe
from conformance.cases.tools import LIST_FROM_TOOLS
from conformance.cases.witnesses.arrival import expect_arrival
from conformance.cases.witnesses.dictation import get_calls
from conformance.cases.witnesses.facts import LIST_COLOURS, PADDING, Fact, chinese_word, code_words, pictures
from conformance.protocol.documents import Json, Object
from conformance.protocol.reply import Reply

LOOKUP = tool("lookup", "Look up what is stored under a label.", label=STRING)
QUESTION = "Look them up. List every code word that you then have, one per line, as `label: word`."
# Without its label, so that only the result's id can say whose word it is.
BARE = "Code word: {}."
LABELS = ("north", "east", "south", "west")


def lookup(label: str, **more: Json) -> Object:
    return tool_use(f"toolu_01{label}", "lookup", label=label, **more)


def result(label: str, content: Json, **fields: Json) -> Object:
    return tool_result(f"toolu_01{label}", content, **fields)


def after_lookups(*blocks: Object, question: str = QUESTION) -> Object:
    """A history in which a lookup was called for each of these results."""
    calls = [lookup(label) for label in LABELS[: sum(block["type"] == "tool_result" for block in blocks)]]
    return chat(user(question), assistant(calls), user(list(blocks)), tools=[LOOKUP])


def answered(probe: Probe, body: Object, reply: Reply, *contents: str) -> Object:
    """The next round: the reply as the server gave it, and a result for each of its calls."""
    ids = [call.get("id") for call in reply.calls.values()]
    is_whole = all(
        call.get("id") and call.get("name") and type(call.get("input")) is dict for call in reply.calls.values()
    )
    if not is_whole or probe.record.blames(reply, "tool.id-"):
        raise Abandoned  # its refusal would only repeat what a rule has found
    padded = [*contents, *["Unknown."] * len(ids)]
    results = [tool_result(str(id), content) for id, content in zip(ids, padded, strict=False)]
    return body | {"messages": [*body["messages"], echo(reply), user(results)]}


def temperatures(probe: Probe, count: int) -> list[Fact]:
    degrees = [f"{11 + 7 * at + probe.number('degrees', 7)}.{1 + probe.number('tenths', 9)}" for at in range(count)]
    return [
        Fact(
            "temperature",
            each,
            f"The code word for heat is {each}.",
            f'{{"celsius": {each}}}',
            f'{{"celsius": {each}, "note": "{PADDING}"}}',
        )
        for each in degrees
    ]


@case("tool-loop.two-rounds", "A result goes back under the id that the server gave", EVERY_PROFILE)
def _(probe: Probe) -> None:
    body = ask(ONE_CITY, tools=[WEATHER])
    reply = get_calls(probe, body)
    expect_arrival(probe, temperatures(probe, 1), lambda weather: answered(probe, body, reply, weather), question=None)


@case("tool-loop.parallel", "Two results go back in one turn, under the server's ids", EVERY_PROFILE)
def _(probe: Probe) -> None:
    body = ask(TWO_CITIES, tools=[WEATHER])
    reply = get_calls(probe, body, at_least=2)
    expect_arrival(
        probe, temperatures(probe, 2), lambda *weather: answered(probe, body, reply, *weather), question=None
    )


@case("tool-loop.three-rounds", "Several rounds, with new ids in each", EVERY_PROFILE)
def _(probe: Probe) -> None:
    body = ask("Get the weather and the time in Paris, with one tool at a time.", tools=[WEATHER, TIME])
    for content in ('{"celsius": 18}', '{"time": "09:30"}'):
        body = answered(probe, body, get_calls(probe, body), content)
    probe.send(body)


@case("tool-result.several", "Several results in one turn, as strings", EVERY_PROFILE)
def _(probe: Probe) -> None:
    facts = code_words(probe, *LABELS[:3], phrase=BARE)
    expect_arrival(probe, facts, lambda *words: after_lookups(*map(result, LABELS, words)))


@case("tool-result.out-of-order", "Results in another order than their calls")
def _(probe: Probe) -> None:
    facts = code_words(probe, "north", "east", phrase=BARE)
    expect_arrival(probe, facts, lambda north, east: after_lookups(result("east", east), result("north", north)))


@case("tool-result.blocks", "A result made of several text blocks")
def _(probe: Probe) -> None:
    facts = code_words(probe, "north", "up", "down")
    expect_arrival(probe, facts, lambda *words: after_lookups(result("north", list(map(text, words)))))


@case("tool-result.then-text", "Results followed by text in the same turn")
def _(probe: Probe) -> None:
    def build(north: str, east: str, remark: str) -> Object:
        return after_lookups(result("north", north), result("east", east), text(f"{remark}\n{QUESTION}"))

    expect_arrival(probe, code_words(probe, "north", "east", "up"), build)


@case("tool-result.empty", "Results with no content, an empty string and an empty list")
def _(probe: Probe) -> None:
    def build(west: str) -> Object:
        absent = {"type": "tool_result", "tool_use_id": lookup("north")["id"]}
        return after_lookups(absent, result("east", ""), result("south", []), result("west", west))

    expect_arrival(probe, code_words(probe, "west"), build)


@case("tool-result.long", "A long result of several lines arrives to its end")
def _(probe: Probe) -> None:
    expect_arrival(
        probe, code_words(probe, "north"), lambda word: after_lookups(result("north", f"{filler(900)}\n\n{word}"))
    )


@case("tool-result.chinese", "A result in Chinese", EVERY_PROFILE)
def _(probe: Probe) -> None:
    expect_arrival(probe, [chinese_word(probe)], lambda word: after_lookups(result("north", word)))


@case("tool-result.error", "`is_error` tells a failure from a success with the same text")
def _(probe: Probe) -> None:
    question = "Look them up. List the status of each lookup, one per line, as `label: failed` or `label: succeeded`."
    facts = [
        Fact("north", "failed", "The lookup for north failed.", True, None),
        Fact("east", "succeeded", "The lookup for east succeeded.", False, None),
    ]

    def build(north: bool, east: bool) -> Object:
        return after_lookups(
            result("north", "Code 7.", is_error=north), result("east", "Code 7.", is_error=east), question=question
        )

    expect_arrival(probe, facts, build, question, weighable=False)


@case("tool-result.error-text", "The text of a failed result arrives")
def _(probe: Probe) -> None:
    expect_arrival(probe, code_words(probe, "north"), lambda word: after_lookups(result("north", word, is_error=True)))


@case("tool-result.image", "An image in a result", optional=True)
def _(probe: Probe) -> None:
    question = f"Look it up. {LIST_COLOURS}"
    expect_arrival(
        probe,
        pictures(probe, 1),
        lambda images: after_lookups(result("north", [text("Found:"), *images]), question=question),
        LIST_COLOURS,
    )


@case("tool-result.document", "A document in a result", optional=True)
def _(probe: Probe) -> None:
    expect_arrival(probe, code_words(probe, "north"), lambda word: after_lookups(result("north", [document(word)])))


@case("tool-result.tool-reference", "A result that only refers to a deferred tool", CLAUDE_CODE, optional=True)
def _(probe: Probe) -> None:
    body = after_lookups(result("north", [{"type": "tool_reference", "tool_name": TIME["name"]}]))
    probe.send(body | {"tools": [LOOKUP, TIME | {"defer_loading": True}]})


@case("tool-history.rounds", "Earlier rounds keep their text, their arguments and their results", EVERY_PROFILE)
def _(probe: Probe) -> None:
    def build(said: str, argument: str, north: str, east: str) -> Object:
        first_round = [
            assistant([text(said), lookup("north", remarks=[{"text": argument}])]),
            user([result("north", north)]),
        ]
        second_round = [assistant([lookup("east")]), user([result("east", east)])]
        return chat(
            user("Look them up."), *first_round, *second_round, assistant("Done."), user(question), tools=[LOOKUP]
        )

    question = "List every code word in our conversation, your own tool input included, one per line, as `label: word`."
    expect_arrival(probe, code_words(probe, "up", "down", "north", "east"), build)


@case("tool-history.tools-kept", "The tools are still offered after a result")
def _(probe: Probe) -> None:
    def build(word: str) -> Object:
        history = after_lookups(result("north", "Nothing."), question=f"Look it up. Then: {LIST_FROM_TOOLS}")
        return history | {"tools": [LOOKUP, tool("open_door", word)]}

    expect_arrival(probe, code_words(probe, "up"), build)


@case("tool-history.no-tools", "Calls and results in the history of a request that offers no tools")
def _(probe: Probe) -> None:
    def build(word: str) -> Object:
        return chat(*after_lookups(result("north", word))["messages"])

    expect_arrival(probe, code_words(probe, "north"), build)


@case("tool-history.interleaved", "Text between the calls of an earlier turn", CORE, optional=True)
def _(probe: Probe) -> None:
    def build(before: str, between: str) -> Object:
        turn = assistant([text(before), lookup("north"), text(between), lookup("east")])
        results = user([result("north", "Nothing."), result("east", "Nothing.")])
        return chat(user(QUESTION), turn, results, tools=[LOOKUP])

    expect_arrival(probe, code_words(probe, "up", "down"), build)


@case("tool-history.foreign-ids", "Ids from another provider, short or long and nearly alike")
def _(probe: Probe) -> None:
    ids = ["0usajhl5", "call-" + "a1B2" * 12 + "x", "call-" + "a1B2" * 12 + "y"]

    def build(*words: str) -> Object:
        calls = [tool_use(id, "lookup", label=label) for id, label in zip(ids, LABELS, strict=False)]
        return chat(user(QUESTION), assistant(calls), user(list(map(tool_result, ids, words))), tools=[LOOKUP])

    expect_arrival(probe, code_words(probe, *LABELS[:3], phrase=BARE), build)
