"""Named faults of the proxy and the translator, each with exactly what it trips in the cases concerned."""

import json
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain

from conformance.cases.gateway.samples import LONG_NAMED
from tests.gateway.proxy import Outbound, Proxy
from tests.gateway.translator import Failed, Translator, blocks, frame, only
from tests.gateway.variants import Rewriter


@dataclass
class Fault:
    kind: type
    honest: type
    trips: dict  # the rule, by case
    level: str


FAULTS = {}


def fault(name, honest, method, trips, level="error"):
    """Replace a method. The replacement is given the gateway, the honest method, and its arguments."""

    def declare(instead):
        def faulty(self, *arguments):
            return instead(self, getattr(super(kind, self), method), *arguments)

        kind = type(name, (honest,), {method: faulty})
        FAULTS[name] = Fault(kind, honest, trips, level)

    return declare


def alters(name, method, trips, level="error", honest=Translator):
    """Change in place what a method returns."""

    def declare(change):
        @fault(name, honest, method, trips, level)
        def _(self, original):
            result = original()
            with suppress(LookupError):  # a request without the part concerned
                change(result)
            return result

    return declare


def sends(name, trips, level="error", **fields):
    alters(name, "request", trips, level)(lambda request: request.update(fields))


def alters_chunks(name, trips, level="error"):
    """Replace the backend's chunks."""
    return lambda change: fault(name, Translator, "pieces", trips, level)(lambda _, pieces, c: pieces(change(c)))


def alters_sent_bytes(name, trips, old, new):
    fault(name, Proxy, "call", trips)(lambda _, call, sent: call(replace(sent, body=sent.body.replace(old, new))))


def turn_blocks(asked):
    return [block for turn in asked["messages"] for block in blocks(turn["content"])]


def deltas(chunk):
    return [choice["delta"] for choice in chunk["choices"]]


# Toward the backend.

sends("stops-dropped", {"upstream.limits": "upstream.stop-sequences"}, stop=None)
sends("cap-replaced", {"upstream.limits": "upstream.max-tokens"}, max_tokens=4096)
sends("choice-dropped", {f"upstream.choice-{c}": "upstream.tool-choice" for c in ("named", "none")}, tool_choice=None)
sends("ban-dropped", {"upstream.no-parallel": "upstream.parallel-calls"}, parallel_tool_calls=None)
sends("ban-always", {"upstream.choice-absent": "upstream.parallel-calls"}, parallel_tool_calls=False)
sends("zero-temperature-dropped", {"upstream.sampling": "upstream.sampling"}, "warning", temperature=None)
sends("never-streams", {"downstream.paced-text": "upstream.streams"}, "warning", stream=False)


@alters("any-untranslated", "request", {"upstream.choice-any": "upstream.tool-choice"})
def _(request):
    request["tool_choice"] = {"required": "any"}[request["tool_choice"]]


@alters("image-untranslated", "request", {"upstream.image": "upstream.request"})
def _(request):
    request["messages"][0]["content"][1]["type"] = "image"


@alters("results-after-text", "request", {"upstream.results": "upstream.conversation"})
def _(request):
    request["messages"].sort(key=lambda message: message["role"] == "tool")


@alters("system-as-user", "request", {"upstream.system": "upstream.conversation"})
def _(request):
    request["messages"][0]["role"] = "user"


@alters("image-always-jpeg", "read", {"upstream.image": "upstream.conversation"})
def _(asked):
    only("image", turn_blocks(asked))[0]["source"]["media_type"] = "image/jpeg"


@alters("text-beside-calls-dropped", "request", {"upstream.results": "upstream.conversation"})
def _(request):
    request["messages"][1]["content"] = None


@alters("schema-definitions-dropped", "read", {"upstream.tools": "upstream.tools"})
def _(asked):
    del asked["tools"][1]["input_schema"]["$defs"]


@alters("names-cut", "read", {"upstream.long-names": "upstream.tools"})
def _(asked):
    for tool in asked["tools"]:
        tool["name"] = tool["name"][:64]


@alters("earlier-call-not-renamed", "request", {"upstream.long-names": "upstream.conversation"}, honest=Rewriter)
def _(request):
    request["messages"][2]["tool_calls"][0]["function"]["name"] = LONG_NAMED[0]["name"]


@alters("result-as-json", "read", {"upstream.results": "upstream.result-text"}, "warning")
def _(asked):
    result = only("tool_result", turn_blocks(asked))[1]
    result["content"] = json.dumps(result["content"])


@alters("result-image-dropped", "read", {"upstream.result-image": "upstream.result-image"}, "warning")
def _(asked):
    only("tool_result", turn_blocks(asked))[0]["content"].pop()


@alters("earlier-thinking-dropped", "request", {"upstream.thinking": "upstream.thinking"}, "warning")
def _(request):
    del request["messages"][1]["reasoning_content"]


@alters("error-flag-unspoken", "read", {"upstream.error-flag": "upstream.error-flag"}, "warning")
def _(asked):
    only("tool_result", turn_blocks(asked))[0]["is_error"] = False


alters_sent_bytes("error-flag-cleared", {"upstream.error-flag": "upstream.error-flag"}, b'error":true', b'error":false')
alters_sent_bytes("cache-lifetime-dropped", {"upstream.cache-markers": "upstream.cache-markers"}, b',"ttl":"1h"', b"")
alters_sent_bytes("signature-replaced", {"upstream.signatures": "upstream.signatures"}, b'"ToyModel', b'"Gateway')


@fault("betas-dropped", Proxy, "call", {"upstream.betas": "upstream.betas"})
def _(self, call, inbound):
    inbound.headers.pop("anthropic-beta", None)
    return call(inbound)


# Toward the client.


@alters_chunks("content-with-finish-lost", {"downstream.finish-with-text": "downstream.content"})
def _(chunks):
    for chunk in chunks:
        yield chunk | {"choices": [c | {"delta": {}} if c["finish_reason"] else c for c in chunk["choices"]]}


@alters_chunks("first-call-only", {"downstream.calls-together": "downstream.content"})
def _(chunks):
    for chunk in chunks:
        for delta in deltas(chunk):
            delta["tool_calls"] = delta.get("tool_calls", [])[:1]
        yield chunk


@alters_chunks("text-beside-call-lost", {"downstream.text-with-call": "downstream.content"})
def _(chunks):
    for chunk in chunks:
        for delta in deltas(chunk):
            delta["content"] = None if delta.get("tool_calls") else delta.get("content")
        yield chunk


@alters_chunks("calls-merged", {"downstream.calls-alternating": "tool.input-json"})
def _(chunks):
    for chunk in chunks:
        for call in chain(*(delta.get("tool_calls", []) for delta in deltas(chunk))):
            call["index"] = 0
        yield chunk


@alters_chunks("reasoning-dropped", {"downstream.reasoning": "downstream.reasoning"})
def _(chunks):
    for chunk in chunks:
        for delta in deltas(chunk):
            delta.pop("reasoning_content", None)
        yield chunk


@fault("reads-decoded-one-by-one", Translator, "received", {"downstream.split-bytes": "downstream.content"})
def _(self, received, answer):
    return (data.decode(errors="replace").encode() for data in received(answer))


@fault("sentinel-sought-in-text", Translator, "lines", {"downstream.sentinel": "downstream.content"})
def _(self, lines, answer):
    return (line for line in lines(answer) if "[DONE]" not in line)


@fault("space-required", Translator, "lines", {"downstream.no-space": "request.no-server-error"}, "warning")
def _(self, lines, answer):
    return (line for line in lines(answer) if line.startswith("data: "))


@fault("name-not-restored", Rewriter, "pieces", {"downstream.long-name": "downstream.content"})
def _(self, _pieces, chunks):
    return Translator.pieces(self, chunks)


@fault("cap-as-end-turn", Translator, "stop_reason", {"downstream.length": "downstream.stop-reason"})
def _(self, _stop_reason):
    return "end_turn"


@fault("cut-call-as-tool-use", Translator, "stop_reason", {"downstream.cut-call": "downstream.stop-reason"})
def _(self, stop_reason):
    return "tool_use" if self.calls else stop_reason()


@fault("finish-trusted", Translator, "stop_reason", {"downstream.stop-after-call": "downstream.stop-reason"}, "warning")
def _(self, stop_reason):
    return "end_turn" if self.finish == "stop" else stop_reason()


@alters("cache-counted-twice", "usage", {"downstream.usage": "downstream.usage"})
def _(usage):
    usage["input_tokens"] += usage["cache_read_input_tokens"]


@alters("cache-unreported", "usage", {"downstream.usage": "downstream.cached"}, "warning")
def _(usage):
    usage["input_tokens"] += usage.pop("cache_read_input_tokens")


@fault("signature-reissued", Proxy, "reply", {"downstream.signatures": "downstream.signatures"})
def _(self, reply):
    honest = reply()
    return replace(honest, chunks=[b"".join(honest.chunks).replace(b'"ToyModel', b'"Gateway')])


@fault("stream-buffered", Translator, "frames", {"downstream.paced-text": "downstream.unbuffered"})
def _(self, frames, chunks):
    return list(frames(chunks))


@fault("buffered-after-a-word", Translator, "pieces", {"downstream.paced-text": "downstream.unbuffered"})
def _(self, pieces, chunks):
    yield next(rest := pieces(chunks))
    yield from list(rest)


@fault("arguments-buffered", Translator, "pieces", {"downstream.paced-call": "downstream.call-progress"}, "warning")
def _(self, pieces, chunks):
    return list(pieces(chunks))


@fault("backend-read-on", Proxy, "reply", {"downstream.hang-up": "downstream.cancels"}, "warning")
def _(self, reply):
    honest = reply()
    self.close = lambda: (list(honest.chunks), self.connection.close())
    return honest


def ping_until_the_client_leaves():
    while True:
        time.sleep(0.02)
        yield frame({"type": "ping"})


@fault("stream-never-ends", Translator, "frames", {"downstream.one-chunk": "downstream.ends"})
def _(self, frames, chunks):
    yield from (each for each in frames(chunks) if not each.startswith((b"event: message_d", b"event: message_sto")))
    yield from ping_until_the_client_leaves()


# The backend's failures.

BROKEN_STREAMS = ("failure.mid-stream", "failure.dropped", "failure.unfinished")


@fault("midstream-error-swallowed", Translator, "pieces", dict.fromkeys(BROKEN_STREAMS, "failure.not-hidden"))
def _(self, pieces, chunks):
    with suppress(Failed):
        yield from pieces(chunks)
    self.counts = self.counts or {
        "prompt_tokens": 0,
        "completion_tokens": 0,
        "prompt_tokens_details": {"cached_tokens": 0},
    }


@fault("error-event-omitted", Translator, "frames", dict.fromkeys(BROKEN_STREAMS, "failure.announced"))
def _(self, frames, chunks):
    return (each for each in frames(chunks) if not each.startswith(b"event: error"))


@fault("failure-awaited-for-ever", Translator, "frames", {"failure.unfinished": "failure.announced"})
def _(self, frames, chunks):
    yield from (each for each in frames(chunks) if not each.startswith(b"event: error"))
    yield from ping_until_the_client_leaves()


def alters_errors(name, trips, level="error"):
    def declare(change):
        fault(name, Translator, "reply", trips, level)(
            lambda _, reply: r if (r := reply()).status == 200 else change(r)
        )

    return declare


@alters_errors("connection-cut-on-error", {"failure.server-error": "failure.announced"})
def _(reply):
    raise ConnectionError


@alters_errors("every-error-500", dict.fromkeys(["failure.bad-request", "failure.rate-limit"], "failure.fits"))
def _(reply):
    return Outbound.json(Failed(500, "The backend failed.").body, 500)


@alters_errors("reason-withheld", {"failure.bad-request": "failure.explained"}, "warning")
def _(reply):
    return Outbound.json(Failed(reply.status, "Bad request.").body, reply.status)


@alters_errors("retry-after-dropped", {"failure.rate-limit": "failure.retry-after"}, "warning")
def _(reply):
    return replace(reply, headers={"content-type": "application/json"})
