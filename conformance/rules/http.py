"""The HTTP reply around the message."""

from itertools import pairwise

from conformance.protocol.documents import quote
from conformance.protocol.exchange import Ending
from conformance.protocol.grammar import Phase
from conformance.protocol.reply import Reply
from conformance.rules.evidence import Has, was_replaced
from conformance.rules.rule import ERROR, WARNING, Breach, Breaches, rule
from conformance.rules.sources import CLAUDE_CODE, ERRORS, HTTP, JSON, MESSAGES, STREAMING, observed

# Proxies commonly drop a connection that is idle for this long.
LONGEST_SILENCE = 60
_CUT_SHORT = ("http.body-json", "stream.complete", "sse.terminated", "sse.data-json", "sse.has-data", "http.utf8")


@rule("http.status", ERROR, "A request gets 200, or an error status.", ERRORS, {Has.STATUS})
def _(reply: Reply) -> Breaches:
    status = reply.status or 0
    if 300 <= status < 400:
        location = (reply.response.headers or {}).get("location", "")
        yield Breach("status 200", f"status {status}, a redirect to {quote(location)}, which was not followed")
    elif reply.succeeded and reply.is_error:
        yield Breach("a 4xx or 5xx status for an error body", f"status {status}")
    elif status != 200 and status < 400:
        yield Breach("status 200", f"status {status}")


@rule(
    "http.stream-as-asked",
    ERROR,
    "The reply is an event stream if the request says `stream: true`, and JSON otherwise.",
    STREAMING,
    {Has.REQUEST, Has.SUCCESS},
    hides=("http.content-type", "http.body-json"),
)
def _(reply: Reply) -> Breaches:
    assert reply.asked
    if reply.asked.stream and not reply.stream:
        yield Breach("an event stream", "a JSON body" if reply.not_json is None else "no `event:` or `data:` line")
    elif reply.stream and not reply.asked.stream:
        yield Breach("a JSON body", "an event stream")


@rule(
    "http.content-type",
    ERROR,
    "A JSON body is labelled application/json, and a stream text/event-stream, both in UTF-8.",
    CLAUDE_CODE,
    {Has.HEADERS},
)
def _(reply: Reply) -> Breaches:
    label = (reply.response.headers or {}).get("content-type")
    if reply.not_json or (not label and not reply.exchange.faithful):
        return
    wanted = "text/event-stream" if reply.stream else "application/json"
    media, _, parameters = (label or "").lower().partition(";")
    if media.strip() != wanted or ("charset" in parameters and "utf8" not in parameters.replace("-", "")):
        if not was_replaced(reply, media):
            yield Breach(f"content-type: {wanted}", f"content-type: {label}" if label else "no content-type header")


@rule("http.utf8", ERROR, "The body is UTF-8.", JSON, set(), hides=("text.whole-characters",))
def _(reply: Reply) -> Breaches:
    error = reply.not_utf8
    if error and (reply.was_read_to_the_end or error.end < len(error.object)):
        around = error.object[max(0, error.start - 60) : error.end + 20].decode(errors="backslashreplace")
        yield Breach("UTF-8", f"{error.reason} at byte {error.start}", excerpt=around)


@rule("http.body-json", ERROR, "A reply that is not a stream is one JSON document.", MESSAGES, {Has.SUCCESS, Has.PLAIN})
def _(reply: Reply) -> Breaches:
    if reply.not_json and reply.was_read_to_the_end:
        yield Breach("JSON", reply.not_json)


@rule("http.body-complete", ERROR, "The body arrives whole, and then ends.", HTTP, {Has.FAITHFUL}, hides=_CUT_SHORT)
def _(reply: Reply) -> Breaches:
    ending, received = reply.response.ending, len(reply.response.body)
    tail = reply.body[-300:].decode(errors="replace")
    if ending is Ending.BROKEN and not (reply.stream and reply.stream.error):
        expected = "message_stop or an error event, then a clean end" if reply.stream else "the whole body"
        yield Breach(expected, f"the connection or its encoding broke after {received} bytes", excerpt=tail)
    elif ending is Ending.TOO_LARGE:
        yield Breach("a body of a size that max_tokens allows", "it went on past the size limit", excerpt=tail)
    elif ending is Ending.DEADLINE and reply.stream and reply.stream.phase is Phase.DONE:
        yield Breach("the end of the body after message_stop", "still open at the deadline", excerpt=tail)


@rule(
    "http.keep-alive",
    WARNING,
    f"A stream that has begun sends something, if only a ping, every {LONGEST_SILENCE} seconds.",
    observed(CLAUDE_CODE),
    {Has.FAITHFUL, Has.STREAM},
)
def _(reply: Reply) -> Breaches:
    for (before, received), (after, _) in pairwise(reply.response.arrivals):
        if after - before > LONGEST_SILENCE:
            last = reply.body[max(0, received - 200) : received].decode(errors="replace")
            yield Breach("pings during a long pause", f"no byte for {after - before:.0f} s", excerpt=last)
