"""Text comes back intact."""

from conformance.cases.bodies import HELLO, ask, filler, repeat
from conformance.cases.case import EVERY_PROFILE, PLAIN, SDK, case
from conformance.cases.probe import Probe
from conformance.cases.witnesses.dictation import expect_text


@case("text.english", "A short English reply", EVERY_PROFILE)
def _(probe: Probe) -> None:
    expect_text(probe, "The quick brown fox jumps over the lazy dog")


@case("text.chinese", "A Chinese reply, which opens with a multi-byte character", EVERY_PROFILE)
def _(probe: Probe) -> None:
    expect_text(probe, "你好，世界！杭州今天天气晴")


@case("text.emoji", "Emoji, accents and characters beyond U+FFFF")
def _(probe: Probe) -> None:
    expect_text(probe, "🌏 A café in Zürich 🎉 serves 𠮷野家 rice and tea")


@case("text.whitespace", "White space at the edges of fragments")
def _(probe: Probe) -> None:
    expect_text(probe, "def add(a, b):\n    total = a + b\n\n    return total  # two spaces\n\tend")


@case("text.special", "Quotes, backslashes, angle brackets and text that looks like SSE")
def _(probe: Probe) -> None:
    expect_text(probe, 'Say "a < b & c" in C:\\new\n\nevent: message_stop\ndata: [DONE]\n\nand then go on')


@case("text.separators", "U+2028 and U+0085, at which some programs split lines", ())
def _(probe: Probe) -> None:
    expect_text(probe, "First part\u2028second part\x85third part")


@case("text.long", "A reply of a few hundred tokens")
def _(probe: Probe) -> None:
    expect_text(probe, filler(240) + " Done")


@case("text.stream-false", "An explicit `stream: false`, with request metadata", SDK, modes=PLAIN)
def _(probe: Probe) -> None:
    probe.send(ask(HELLO, stream=False, metadata={"user_id": "wirecheck"}))


@case("text.accept-header", "The Accept header does not choose between JSON and a stream", SDK)
def _(probe: Probe) -> None:
    probe.send(ask(repeat("Hello")), headers={"accept": "text/event-stream, application/json"})
