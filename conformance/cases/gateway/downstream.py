"""Toward the client: the message is exactly what the backend said, however the backend chunked it."""

from contextlib import nullcontext
from dataclasses import replace

from conformance.cases.bodies import HELLO, TIME, WEATHER, ask, filler, text, tool
from conformance.cases.case import BOTH, STREAMED, Mode, case
from conformance.cases.gateway import meaning
from conformance.cases.gateway.samples import LONG_NAMED, REDACTED_THINKING, call
from conformance.cases.gateway.stalls import stall_breaks
from conformance.cases.probe import Probe
from conformance.cases.thinking import ENABLED
from conformance.cases.witnesses.dictation import NOTE
from conformance.cases.witnesses.parity import differences
from conformance.protocol.documents import Json, Object, quote
from conformance.protocol.reply import Reply
from conformance.reference.backend.script import Form, Script
from conformance.reference.generation import CutInput, sign
from conformance.rules.rule import ERROR, WARNING, expectation
from conformance.rules.sources import CACHING, MESSAGES, STOP_REASONS, STREAMING, THINKING

CONTENT = expectation(
    "downstream.content",
    ERROR,
    "The client receives exactly the text and the calls that the backend sent.",
    MESSAGES,
    hides=("tool.input-valid", "tool.declared", "text.whole-characters", "usage.output-delivered", "stop.tool-use"),
)
REASONING = expectation(
    "downstream.reasoning",
    ERROR,
    "With thinking enabled, the backend's reasoning reaches the client as thinking.",
    THINKING,
    hides=("thinking.on",),
)
SIGNATURES = expectation(
    "downstream.signatures",
    ERROR,
    "The backend's signatures and redacted thinking reach the client untouched.",
    THINKING,
    hides=("thinking.signed",),
)
STOP_REASON = expectation(
    "downstream.stop-reason",
    ERROR,
    "The stop reason means what the backend's did.",
    STOP_REASONS,
    hides=("stop.cap-matches", "stop.tool-use", "stop.sequence-named", "tool.input-json", "tool.input-valid"),
)
USAGE = expectation(
    "downstream.usage",
    ERROR,
    "The counts are the backend's, with cached tokens counted once.",
    CACHING,
    hides=("usage.input-counted", "usage.output-counted", "downstream.cached", "parity.input"),
)
CACHE_SHOWN = expectation(
    "downstream.cached", WARNING, "Tokens that the backend read from its cache are reported so.", CACHING
)
ENDS = expectation("downstream.ends", ERROR, "The reply ends when the backend's has ended.", STREAMING)

TOOLS = [WEATHER, TIME, NOTE, tool("ring_bell", "Ring the bell.")]
TEXT = text(' 你好, "world" 🌏\n\n  0 and  two spaces ')
PREAMBLE = text("Let me check.")
THOUGHT = {"type": "thinking", "thinking": "The user wants 两 things.\n"}
CALLS = [
    call("get_weather", city="杭州 West Lake"),
    call("get_time", city='Tokyo "Bay" Area'),
    call("get_weather", city="Oslo {north}"),
]
BELL = call("ring_bell")


def expect_message(probe: Probe, script: Script, **fields: Json) -> Reply:
    with nullcontext() if script.pause else stall_breaks(probe, ENDS, "the end of the reply"):
        reply = probe.send(ask(HELLO, **{"tools": TOOLS} | fields), script=script)
    said, got = meaning.answer(script.content), meaning.answer(reply.blocks)
    if script.content and isinstance(script.content[-1].get("input"), CutInput):
        said, got = said[:-1], got[: len(said) - 1]  # what is left of a cut call is the gateway's choice
    if not probe.record.blames(reply, "tool.input-json"):
        pointer, sent, received = (differences(said, got) or [("", "", "")])[0]
        probe.expect(CONTENT, reply, said == got, f"{sent} at {pointer}, as the backend sent it", received, "/content")
    reasoning, shown = meaning.thought(script.content), meaning.thought(reply.blocks)
    if reasoning:
        probe.expect(REASONING, reply, shown == reasoning, quote(reasoning), quote(shown or None), "/content")
    if not probe.record.blames(reply, "stop.reason-"):
        wanted, given = script.stop_reason, reply.stop_reason
        probe.expect(STOP_REASON, reply, given == wanted, quote(wanted), quote(given), "/stop_reason")
    return reply


def relays(name: str, title: str, script: Script, modes: tuple[Mode, ...] = STREAMED, **fields: Json) -> None:
    declare = case(f"downstream.{name}", title, optional="thinking" in fields, modes=modes, backend="any")
    declare(lambda probe: expect_message(probe, script, **fields))


def saying(form: Form, *content: Object) -> Script:
    has_call = any(block["type"] == "tool_use" for block in content)
    return Script(list(content), "tool_use" if has_call else "end_turn", form)


relays("text", "Text, a word at a time", Script([TEXT]), BOTH)
relays("characters", "A character at a time", saying(Form.CHARACTERS, TEXT, *CALLS[:2]))
relays("one-chunk", "All the text in one chunk", saying(Form.ONE_CHUNK, TEXT))
relays("split-bytes", "Writes that split characters and lines", saying(Form.SPLIT_BYTES, TEXT, CALLS[0]))
relays("empty-chunks", "Empty and role-only chunks, and comments", saying(Form.EMPTY_CHUNKS, TEXT, CALLS[0]))
relays("crlf", "CRLF line ends", saying(Form.CRLF, TEXT))
relays("no-space", "No space after `data:`", saying(Form.NO_SPACE, TEXT))
relays("sentinel", "Text that holds `data: [DONE]`", Script([text("A stream ends with\n\ndata: [DONE]\n\nas here.")]))
relays("separators", "Text with Unicode's other line ends", Script([text("One\u2028two\u2029three\x85four.")]))
relays("no-content", "A reply with no content", Script([], output_tokens=1), BOTH)
relays("finish-with-text", "The last text and the finish reason in one chunk", saying(Form.FINISH_WITH_CONTENT, TEXT))
relays(
    "finish-with-call", "A call's end and the finish reason in one chunk", saying(Form.FINISH_WITH_CONTENT, CALLS[0])
)
relays("text-with-call", "Text and a call in one chunk", saying(Form.ONE_CHUNK, PREAMBLE, CALLS[0]))
relays("calls-together", "Parallel calls in one chunk", saying(Form.ONE_CHUNK, *CALLS))
relays("calls-in-turn", "Parallel calls, one after the other", saying(Form.WORDS, PREAMBLE, *CALLS), BOTH)
relays("calls-alternating", "Parallel calls whose fragments alternate", saying(Form.ALTERNATING, *CALLS))
relays("no-arguments", "A call with no arguments", saying(Form.WORDS, BELL), BOTH)
relays("empty-arguments", "A call whose arguments are an empty string", saying(Form.EMPTY_ARGUMENTS, BELL), BOTH)
relays("stop-after-call", "A call, and the finish reason for text", saying(Form.STOP_AFTER_CALL, CALLS[0]), BOTH)
relays(
    "long-name",
    "A call to a tool whose name the gateway may have shortened",
    saying(Form.WORDS, call(LONG_NAMED[0]["name"], label="north")),
    BOTH,
    tools=LONG_NAMED[:1],
)
relays(
    "long-line",
    "A call of more than 64 KiB in one chunk",
    Script([call("save_note", note=filler(13_000))], "tool_use", Form.ONE_CHUNK, output_tokens=15_000),
    max_tokens=16_000,
)
relays("reasoning", "Reasoning, text, then calls", saying(Form.WORDS, THOUGHT, PREAMBLE, *CALLS[:2]), BOTH, **ENABLED)
relays(
    "reasoning-with-text", "Reasoning and text in one chunk", saying(Form.ONE_CHUNK, THOUGHT, TEXT), STREAMED, **ENABLED
)
relays("length", "The finish reason for the token cap", Script([PREAMBLE], "max_tokens"), BOTH, max_tokens=64)
relays("filtered", "The finish reason for a content filter", Script([PREAMBLE], "refusal"), BOTH)
relays(
    "cut-call",
    "A call cut by the token cap",
    Script([PREAMBLE, call("get_weather") | {"input": CutInput('{"city": "Par')}], "max_tokens"),
    BOTH,
    max_tokens=64,
)


@case("downstream.signatures", "A signature and redacted thinking", optional=True, backend="pass-through")
def _(probe: Probe) -> None:
    reply = expect_message(probe, Script([THOUGHT, REDACTED_THINKING, PREAMBLE]), **ENABLED)
    sent, got = [sign(THOUGHT["thinking"]), REDACTED_THINKING["data"]], meaning.sealed(reply.blocks)
    probe.expect(SIGNATURES, reply, got == sent, quote(sent, 200), quote(got, 200), "/content")


def counts(name: str, title: str, form: Form, content: Object, modes: tuple[Mode, ...]) -> None:
    script = replace(saying(form, content), input_tokens=204, written_tokens=30, cached_tokens=1000, output_tokens=56)

    @case(f"downstream.{name}", title, modes=modes, backend="any")
    def _(probe: Probe) -> None:
        reply = expect_message(probe, script)
        holds = (reply.input_tokens, reply.output_tokens) == (1234, 56)
        actual = f"{reply.input_tokens} in all, and {reply.output_tokens} out"
        if not any(b'"usage"' in each.response.body for each in reply.exchange.backend):
            actual += "; the gateway did not ask its backend for them"
        probe.expect(USAGE, reply, holds, "1234 in all, and 56 out", actual, "/usage")
        cached = reply.usage.get("cache_read_input_tokens")
        probe.expect(CACHE_SHOWN, reply, cached == 1000, "cache_read_input_tokens: 1000", quote(cached), "/usage")


counts("usage", "Usage in a last chunk of its own, with cached tokens", Form.WORDS, PREAMBLE, BOTH)
counts("usage-after-call", "The same usage after a call", Form.WORDS, CALLS[0], STREAMED)
counts("usage-with-finish", "Usage and the finish reason in one chunk", Form.USAGE_WITH_FINISH, PREAMBLE, STREAMED)
