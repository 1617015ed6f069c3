"""Proving that output was withheld: the model is billed for words that never reach the client."""

from collections.abc import Callable

from conformance.cases.probe import Probe, persists
from conformance.cases.witnesses.facts import PADDING
from conformance.cases.witnesses.parity import calls_of
from conformance.protocol.documents import Object
from conformance.protocol.reply import Reply
from conformance.rules.rule import ERROR, expectation
from conformance.rules.sources import MESSAGES

DELIVERED = expectation(
    "output.delivered", ERROR, "Every text and call that the model writes reaches the client.", MESSAGES
)


def is_withheld(probe: Probe, reply: Reply, what: str, dictate: Callable[[str], Object]) -> bool:
    """`dictate` puts words into the part that `reply` lacks. More of them must not cost more, yet show nowhere."""
    rises = set()

    def costs_more_for_the_same() -> bool:
        short, long = probe.send(dictate("Hello")), probe.send(dictate(f"Hello {PADDING}"))
        rises.add(rise := (long.output_tokens or 0) - (short.output_tokens or 0))
        looks_alike = calls_of(short) == calls_of(long) and len(long.text) < len(short.text) + 20
        # Hidden reasoning costs tokens too, but not just the padding's, and not the same number each time.
        is_the_padding = len(rises) == 1 and 0.9 <= rise / len(PADDING.split()) <= 1.6
        return looks_alike and is_the_padding and not long.blocks_of("thinking")

    if withheld := persists(costs_more_for_the_same):
        actual = f"none, though {len(PADDING.split())} more words in it are billed as {max(rises)} more output tokens"
        probe.fail(DELIVERED, reply, what, actual, "/content")
    return withheld
