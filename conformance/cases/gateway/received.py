"""What the backend received, read back into a Messages request so that it can be compared with what was sent."""

from contextlib import suppress
from dataclasses import dataclass

from conformance.cases.bodies import text
from conformance.cases.probe import UNCHANGED, Abandoned, HeaderChanges, Probe
from conformance.protocol import documents
from conformance.protocol.documents import Object, as_object, quote
from conformance.protocol.exchange import Exchange, Request
from conformance.protocol.reply import Reply
from conformance.reference.backend.names import aliases, renamed
from conformance.reference.backend.protocols import Protocol, protocol_at
from conformance.reference.backend.script import Script
from conformance.reference.web import Call, Refusal
from conformance.rules.rule import ERROR, Rule, expectation
from conformance.rules.sources import MESSAGES

REQUEST = expectation(
    "upstream.request", ERROR, "The backend receives a request that is valid in its own protocol.", MESSAGES
)
SAYS_OK = Script([text("OK.")])


def last_call(reply: Reply) -> tuple[Protocol, Request, Exchange] | None:
    """The request for a message that was answered last. A gateway may also retry, or count tokens."""
    for call in reversed(reply.exchange.backend):
        if call.request and (protocol := protocol_at(call.request.url)):
            return protocol, call.request, call
    return None


@dataclass
class Received:
    probe: Probe
    reply: Reply
    request: Request
    body: Object  # as a Messages request, with the client's names for the tools

    def expect(self, rule: Rule, holds: object, expected: str, actual: str) -> None:
        if holds:
            self.probe.passed(rule)
        else:
            self.probe.fail(rule, self.reply, expected, actual, excerpt=self.request.body.decode(errors="replace"))

    def raw(self, name: str) -> str:
        sent = as_object(documents.load(self.request.body))
        return f"{name}: {quote(sent[name])}" if name in sent else "nothing of the kind"


def forward(probe: Probe, body: Object, script: Script = SAYS_OK, headers: HeaderChanges = UNCHANGED) -> Received:
    reply = probe.attempt(body, script=script, headers=headers)
    if not (call := last_call(reply)):
        probe.require_success(reply, probe.case.optional)
        probe.fail(REQUEST, reply, "a call with this request's text", "none")
        raise Abandoned
    protocol, request, _ = call
    received, as_called = Received(probe, reply, request, {}), Call("POST", request.url, {}, request.headers, b"")
    try:
        read = protocol.read(documents.load(request.body))
        received.body = renamed(read, aliases(body.get("tools"), read.get("tools")))
        protocol.vet(read, as_called)
        probe.passed(REQUEST)
    except (Refusal, ValueError) as refusal:
        received.expect(REQUEST, False, "a request that the backend accepts", str(refusal))
    if not received.body:
        raise Abandoned
    with suppress(Abandoned):  # what became of the reply is the rules' business
        probe.require_success(reply)
    return received
