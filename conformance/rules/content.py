"""What the text blocks hold."""

import re

from conformance.protocol import documents
from conformance.protocol.documents import Object, as_count, as_object, as_objects, as_text, quote
from conformance.protocol.foreign_schemas import mismatch
from conformance.protocol.grammar import is_server_work
from conformance.protocol.reply import Reply
from conformance.rules.evidence import Has
from conformance.rules.rule import ERROR, WARNING, Breach, Breaches, rule
from conformance.rules.sources import CITATIONS, MESSAGES, STREAMING, STRUCTURED_OUTPUT, observed
from conformance.rules.thinking import THINKING_BLOCKS

# Chat-template tokens of open models, which a server is meant to parse away.
_TEMPLATE_MARKUP = re.compile(
    r"</?(?:\w{1,12}:)?(?:tool_calls?|tool_response|think|start_of_turn|end_of_turn|arg_key)>"
    r"|<(?:function|parameter)=[\w.-]{1,128}>|<[|｜][\w▁|｜]{2,40}>|<\w{2,40}\|>"
    r"|\[(?:TOOL_CALLS|TOOL_REQUEST|/?INST|/?THINK)\]"
)
# A few blocks in a row may be chance; a block for each delta makes many.
_MOST_UNEXPLAINED_TEXTS = 9
# The blocks of a history whose documents are all in plain sight.
_PLAIN_BLOCKS = ("text", "image", "document", "search_result", "tool_use", "tool_result", *THINKING_BLOCKS)


def _texts(reply: Reply) -> list[tuple[str, str]]:
    return [(f"/content/{at}/text", as_text(block.get("text"))) for at, block in reply.blocks_of("text")]


def _was_prompted(reply: Reply, *spellings: str) -> bool:
    return reply.asked is not None and any(map(reply.asked.mentions, spellings))


@rule("text.no-markup", WARNING, "The model's template markup does not reach the text.", observed(MESSAGES), {Has.TEXT})
def _(reply: Reply) -> Breaches:
    for pointer, text in _texts(reply) if "<" in reply.text or "[" in reply.text else ():
        if markup := _TEMPLATE_MARKUP.search(text):
            name = markup[0].strip("<[/]>")
            if not _was_prompted(reply, f"{name}>", f"{name}]", f"{name} tag"):
                yield Breach("text alone", f"the markup {quote(markup[0])}", pointer)


@rule("text.whole-characters", WARNING, "No character is replaced by U+FFFD.", observed(MESSAGES), {Has.INTACT})
def _(reply: Reply) -> Breaches:
    if not reply.calls and "\ufffd" not in reply.text:
        return
    inputs = [(f"/content/{at}/input", str(call.get("input"))) for at, call in reply.calls.items()]
    for pointer, text in _texts(reply) + inputs:
        if "\ufffd" in text and not reply.used_server_tools and not _was_prompted(reply, "\ufffd"):
            yield Breach("whole characters", "U+FFFD, left where one was split or dropped", pointer)


@rule(
    "text.not-empty",
    WARNING,
    "No empty text block comes with a tool call, since the API refuses one in the history.",
    observed(MESSAGES),
    {Has.TOOL_CALL, Has.INTACT},
)
def _(reply: Reply) -> Breaches:
    for pointer, text in _texts(reply):
        if not text and not reply.used_server_tools:
            yield Breach("no text block", "one with no text", pointer)


@rule(
    "text.one-block",
    WARNING,
    "Text is one block, unless citations or other blocks divide it.",
    observed(STREAMING),
    {Has.SEVERAL_BLOCKS, Has.TEXT},
)
def _(reply: Reply) -> Breaches:
    texts = reply.blocks_of("text")
    others = len(reply.blocks) - len(texts)
    has_cause = reply.used_server_tools or any(block.get("citations") for _, block in texts)
    if len(texts) > others + _MOST_UNEXPLAINED_TEXTS and not has_cause:
        yield Breach("one block, with a delta for each piece", f"{len(texts)} text blocks", "/content")


@rule("prefill.not-repeated", WARNING, "The reply to a prefill does not repeat it.", MESSAGES, {Has.REQUEST, Has.TEXT})
def _(reply: Reply) -> Breaches:
    assert reply.asked
    # A prefill of a character or two may well be what comes next, too.
    if len(prefill := reply.asked.prefill) > 3 and reply.text.startswith(prefill):
        yield Breach("only what follows the prefill", f"it starts with {quote(prefill)}", _texts(reply)[0][0])


@rule(
    "output.follows-schema",
    ERROR,
    "With an output format, a reply that ends normally is JSON that fits the schema.",
    STRUCTURED_OUTPUT,
    {Has.REQUEST, Has.INTACT},
)
def _(reply: Reply) -> Breaches:
    assert reply.asked
    if not (schema := reply.asked.output_schema) or reply.stop_reason != "end_turn" or not reply.text:
        return
    # A server tool's work may come between remarks and the answer, and citations split the answer.
    last = _texts(reply)[-1][0]
    start = max([at for at, block in enumerate(reply.blocks) if is_server_work(block.get("type"))], default=0)
    text = "".join([as_text(block.get("text")) for block in reply.blocks[start:]])
    try:
        failure = mismatch(schema, documents.load(text))
    except ValueError:
        yield Breach("JSON", quote(text), last)
    else:
        if failure:
            yield Breach("JSON that fits the schema", f"at {failure[0] or 'the root'}: {failure[1]}", last)


def _documents(reply: Reply) -> list[Object] | None:
    """The documents that citations count, or None if the server may know of others or have dropped some."""
    asked = reply.asked
    assert asked
    if reply.used_server_tools or asked.body.get("thread") or asked.body.get("context_management"):
        return None
    if any(block.get("type") not in _PLAIN_BLOCKS for block in asked.history):
        return None
    blocks = [inner for block in asked.history for inner in [block, *as_objects(block.get("content"))]]
    return [block for block in blocks if block.get("type") == "document"]


@rule(
    "citation.matches",
    ERROR,
    "A citation of a text document quotes the characters that it points at.",
    CITATIONS,
    {Has.REQUEST, Has.TEXT},
)
def _(reply: Reply) -> Breaches:
    citing = [(at, block) for at, block in enumerate(reply.blocks) if block.get("citations")]
    if not citing or (sent := _documents(reply)) is None:
        return
    for at, block in citing:
        for number, citation in enumerate(as_objects(block.get("citations"))):
            index = as_count(citation.get("document_index"))
            if citation.get("type") != "char_location" or index is None:
                continue
            pointer = f"/content/{at}/citations/{number}"
            if index >= len(sent):
                yield Breach(f"an index below {len(sent)}", str(index), f"{pointer}/document_index")
            elif (source := as_object(sent[index].get("source"))).get("type") == "text":
                start, end = (as_count(citation.get(f"{edge}_char_index")) for edge in ("start", "end"))
                passage, cited = as_text(source.get("data"))[start:end], as_text(citation.get("cited_text"))
                if "".join(passage.split()) != "".join(cited.split()):
                    yield Breach(quote(passage), quote(cited), f"{pointer}/cited_text")
