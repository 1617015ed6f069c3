"""Images, documents and citations."""

from conformance.cases.bodies import ask, assistant, chat, document, text, user
from conformance.cases.case import SDK, case
from conformance.cases.probe import Inconclusive, Probe, persists
from conformance.cases.witnesses.arrival import expect_arrival
from conformance.cases.witnesses.facts import LIST_COLOURS, LIST_WORDS, code_words, pdf, pictures
from conformance.protocol.documents import Object
from conformance.protocol.reply import Reply
from conformance.rules.rule import ERROR, expectation
from conformance.rules.sources import CITATIONS

CITED = expectation("citation.given", ERROR, "With citations enabled, an answer from a document cites it.", CITATIONS)


@case("image.base64", "Two inline images, in order", optional=True)
def _(probe: Probe) -> None:
    expect_arrival(
        probe,
        pictures(probe, 2),
        lambda first, second: ask([*first, *second, text(LIST_COLOURS)]),
        LIST_COLOURS,
        ordered=True,
    )


@case("image.history", "An image in an earlier turn", optional=True)
def _(probe: Probe) -> None:
    def build(images: list[Object]) -> Object:
        return chat(user([*images, text("Keep this in mind.")]), assistant("Noted."), user(LIST_COLOURS))

    expect_arrival(probe, pictures(probe, 1), build, LIST_COLOURS)


@case("document.text", "A plain-text document", SDK, optional=True)
def _(probe: Probe) -> None:
    expect_arrival(
        probe, code_words(probe, "north"), lambda fact: ask([document(fact, title="Notes"), text(LIST_WORDS)])
    )


@case("document.context", "A document's title and context", SDK, optional=True)
def _(probe: Probe) -> None:
    def build(title: str, context: str) -> Object:
        return ask([document("The gate opens at nine.", title=title, context=context), text(LIST_WORDS)])

    expect_arrival(probe, code_words(probe, "north", "east"), build)


@case("document.pdf", "A PDF document", optional=True)
def _(probe: Probe) -> None:
    expect_arrival(probe, code_words(probe, "north"), lambda fact: ask([pdf(fact), text(LIST_WORDS)]))


@case("document.citations", "Citations of a document", SDK, optional=True)
def _(probe: Probe) -> None:
    [fact] = code_words(probe, "north")
    source = document(f"{fact.statement} The gate opens at nine.", title="Notes", citations={"enabled": True})
    body = ask([source, text("According to the document, what is the code word for north? Cite it.")])

    def answers_without_citing(reply: Reply) -> bool:
        return fact.word in reply.text and not any(block.get("citations") for block in reply.blocks)

    reply = probe.send(body)
    if answers_without_citing(reply) and persists(lambda: answers_without_citing(probe.send(body))):
        probe.fail(CITED, reply, "a text block with citations, or a 400", "the answer alone, every time", "/content")
    elif fact.word in reply.text:
        probe.passed(CITED)
    else:
        raise Inconclusive("the model did not answer from the document")
