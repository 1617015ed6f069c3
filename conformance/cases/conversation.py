"""The system prompt and the turns: all of it arrives, in order."""

from conformance.cases.bodies import CACHED, HELLO, ask, assistant, chat, filler, repeat, text, user
from conformance.cases.case import CLAUDE_CODE, EVERY_PROFILE, SDK, case
from conformance.cases.claude_code import refusal_must_name
from conformance.cases.probe import Inconclusive, Probe, persists
from conformance.cases.witnesses.arrival import expect_arrival
from conformance.cases.witnesses.facts import LIST_WORDS, chinese_word, code_words
from conformance.protocol.documents import Object, quote
from conformance.rules.rule import ERROR, expectation
from conformance.rules.sources import MESSAGES

CONTINUED = expectation(
    "prefill.continued",
    ERROR,
    "A reply continues from a final assistant turn.",
    MESSAGES,
    hides=("prefill.not-repeated",),
)
NOTED = assistant("Noted.")


@case("system.string", "`system` as a string", EVERY_PROFILE)
def _(probe: Probe) -> None:
    expect_arrival(probe, code_words(probe, "north"), lambda fact: ask(LIST_WORDS, system=fact))


@case("system.chinese", "`system` in Chinese", EVERY_PROFILE)
def _(probe: Probe) -> None:
    expect_arrival(probe, [chinese_word(probe)], lambda fact: ask(LIST_WORDS, system=f"请回答得简短一些。{fact}"))


@case("system.blocks", "`system` as text blocks, one with a cache marker")
def _(probe: Probe) -> None:
    def build(first: str, second: str, third: str) -> Object:
        return ask(LIST_WORDS, system=[text(first), text(second, **CACHED), text(third)])

    expect_arrival(probe, code_words(probe, "north", "east", "south"), build, ordered=True)


@case("system.long", "A long system prompt and a long question arrive to their ends")
def _(probe: Probe) -> None:
    def build(in_system: str, in_question: str) -> Object:
        return ask(f"{filler(780)} {in_question}\n{LIST_WORDS}", system=f"{filler(900)} {in_system}")

    expect_arrival(probe, code_words(probe, "north", "east"), build)


@case("system.role", "A system-role message in the conversation", CLAUDE_CODE, optional=True)
def _(probe: Probe) -> None:
    with refusal_must_name(probe, "system", "role"):
        expect_arrival(
            probe, code_words(probe, "north"), lambda fact: chat(user(LIST_WORDS), {"role": "system", "content": fact})
        )


@case("turns.several", "A system prompt and several turns, with content as strings", EVERY_PROFILE)
def _(probe: Probe) -> None:
    def build(system: str, first: str, second: str, third: str) -> Object:
        return chat(user(first), assistant(second), user(third), NOTED, user(LIST_WORDS), system=system)

    expect_arrival(probe, code_words(probe, "north", "east", "south", "west"), build, ordered=True)


@case("turns.blocks", "Content as several text blocks, in both roles", EVERY_PROFILE)
def _(probe: Probe) -> None:
    def build(*facts: str) -> Object:
        a, b, c, d, e = map(text, facts)
        return chat(user([a, b]), assistant([c, d]), user([e | CACHED, text(LIST_WORDS)]))

    expect_arrival(probe, code_words(probe, "north", "east", "south", "west", "centre"), build, ordered=True)


@case("turns.null-fields", "Blocks whose optional fields are null, as the Python SDK dumps a reply's", SDK)
def _(probe: Probe) -> None:
    probe.send(chat(user([text(HELLO, cache_control=None)]), assistant([text("Hello.", citations=None)]), user(HELLO)))


@case("turns.same-role", "Consecutive turns of one role", EVERY_PROFILE)
def _(probe: Probe) -> None:
    def build(a: str, b: str, c: str, d: str) -> Object:
        return chat(user(a), user(b), assistant(c), assistant(d), user(LIST_WORDS))

    expect_arrival(probe, code_words(probe, "north", "east", "south", "west"), build, ordered=True)


@case("turns.speakers", "Each turn keeps its speaker")
def _(probe: Probe) -> None:
    question = "List every code word with who said it, user or assistant, one per line, as `speaker: word`."
    facts = code_words(probe, "user", "assistant", phrase="My code word is {}.")
    expect_arrival(probe, facts, lambda mine, yours: chat(user(mine), assistant(yours), user(question)), question)


@case("turns.assistant-first", "A history that opens with the assistant's turn", SDK)
def _(probe: Probe) -> None:
    expect_arrival(probe, code_words(probe, "north"), lambda fact: chat(assistant(fact), user(LIST_WORDS)))


@case("turns.many", "A history of sixty turns keeps its start and its middle")
def _(probe: Probe) -> None:
    def build(first: str, middle: str) -> Object:
        small_talk = [user("Go on."), NOTED] * 14
        return chat(user(first), NOTED, *small_talk, user(middle), NOTED, *small_talk, user(LIST_WORDS))

    expect_arrival(probe, code_words(probe, "north", "east"), build)


@case("turns.prefill", "The reply continues a final assistant turn", SDK, optional=True)
def _(probe: Probe) -> None:
    opening, rest = "The quick brown fox", " jumps over the lazy dog"
    body = chat(user(repeat(opening + rest)), assistant(opening))
    reply = probe.send(body)
    if opening in reply.text and persists(lambda: opening in probe.send(body).text):
        probe.fail(CONTINUED, reply, f"only what follows {quote(opening)}", quote(reply.text), "/content")
    elif rest.strip() in reply.text and opening not in reply.text:
        probe.passed(CONTINUED)
    else:
        raise Inconclusive("the model did not finish the dictated text")
