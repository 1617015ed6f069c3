"""Usage, message ids and prompt caching."""

from conformance.cases.bodies import CACHED, HELLO, ask, filler, repeat, text
from conformance.cases.case import EVERY_PROFILE, case
from conformance.cases.probe import Inconclusive, Probe
from conformance.protocol.documents import as_count, quote
from conformance.protocol.reply import Reply
from conformance.rules.rule import ERROR, WARNING, expectation
from conformance.rules.sources import CACHING, MESSAGES

FOLLOWS = expectation(
    "usage.follows", ERROR, "The counts grow with the input and the output.", MESSAGES, hides=("usage.output-counted",)
)
UNIQUE_ID = expectation("message.id-unique", ERROR, "Each message has its own id.", MESSAGES)
CACHE_COUNTED_ONCE = expectation(
    "cache.counted-once",
    ERROR,
    "Each input token is counted once: as uncached, as written or as read.",
    CACHING,
    hides=("cache.read", "parity.input"),
)
CACHE_READ = expectation("cache.read", WARNING, "A cached prefix that is sent again is reported as read.", CACHING)

# The longest minimum for caching, among current models, is 4,096 tokens.
PREFIX_WORDS = 3900
CACHE_TRIES = 3


@case("usage.grows", "A longer request and a longer reply count for more", EVERY_PROFILE)
def _(probe: Probe) -> None:
    short, long = probe.send(ask(repeat("Hello"))), probe.send(ask(repeat(filler(90))))
    if not short.input_tokens or not long.input_tokens:
        raise Inconclusive("no input is counted")
    rise = long.input_tokens - short.input_tokens
    actual = f"{short.input_tokens}, and {long.input_tokens} with 90 more words"
    probe.expect(FOLLOWS, long, rise >= 30, "an input count that follows the request", actual, "/usage/input_tokens")
    # Thinking, shown or not, can make a short reply cost more, so only an unmoved count is telling.
    if short.output_tokens and len(long.text) > len(short.text) + 200 and long.stop_reason == "end_turn":
        is_stuck = long.output_tokens == short.output_tokens == probe.send(ask(HELLO)).output_tokens
        expected, actual = "an output count that follows the reply", f"{long.output_tokens} for each of three"
        probe.expect(FOLLOWS, long, not is_stuck, expected, actual, "/usage/output_tokens")


@case("usage.message-ids", "Two replies have different ids")
def _(probe: Probe) -> None:
    first, second = probe.send(ask(HELLO)), probe.send(ask("Say goodbye."))
    one, other = [(reply.message or {}).get("id") for reply in (first, second)]
    if one and other:
        probe.expect(UNIQUE_ID, second, one != other, "a new id", f"{quote(other)} again", "/id")


def _read_from_cache(reply: Reply) -> int:
    return as_count(reply.usage.get("cache_read_input_tokens")) or 0


def _is_counted_twice(reply: Reply) -> bool:
    """The prefix is nearly the whole request, so an uncached count of just its size must include it."""
    uncached = as_count(reply.usage.get("input_tokens")) or 0
    cached = reply.input_tokens - uncached
    return cached >= 0.8 * PREFIX_WORDS and 0.95 * cached <= uncached <= 1.2 * cached


@case("cache.prefix", "A long prefix is written to the cache and read again", optional=True)
def _(probe: Probe) -> None:
    prefix = f"Notes, {probe.mode} copy {probe.number('copy', 10**6)}. {filler(PREFIX_WORDS)}"
    body = ask(repeat("Hello"), system=[text(prefix, **CACHED)])
    replies = [probe.send(body), probe.send(body)]
    while not _read_from_cache(replies[-1]) and len(replies) < CACHE_TRIES:
        replies.append(probe.send(body))
    first, last = replies[0], replies[-1]
    probe.expect(
        CACHE_READ,
        last,
        _read_from_cache(last),
        "cache_read_input_tokens above 0",
        f"none in {CACHE_TRIES} tries",
        "/usage",
    )
    doubled = next(filter(_is_counted_twice, replies), None)
    if doubled:
        probe.fail(
            CACHE_COUNTED_ONCE, doubled, "input_tokens without the cached tokens", quote(doubled.usage, 200), "/usage"
        )
    elif first.input_tokens and abs(last.input_tokens - first.input_tokens) > first.input_tokens / 10:
        actual = f"{first.input_tokens}, then {last.input_tokens}"
        probe.fail(CACHE_COUNTED_ONCE, last, "the same total for the same request", actual, "/usage")
    elif _read_from_cache(last):  # equal totals alone prove nothing: an earlier run may have warmed the cache
        probe.passed(CACHE_COUNTED_ONCE)
