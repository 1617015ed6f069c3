"""The way to a live endpoint: within the budget, and with the secrets removed from what comes back."""

from contextlib import AbstractContextManager, nullcontext

from conformance.errors import NotRun, Unavailable
from conformance.protocol.exchange import Ending, Exchange, Request, Response
from conformance.protocol.reply import Reply
from conformance.reference.backend.backend import Backend, Visit
from conformance.reference.backend.script import Script
from conformance.traffic.budget import Budget, most_tokens, tokens_used
from conformance.traffic.live import CONNECTION_TRIES, Client, Silence

# How long the backend's side of an exchange may outlast the client's.
BACKEND_GRACE = 10


class Network:
    def __init__(self, client: Client, budget: Budget, backend: Backend | None = None) -> None:
        self.client, self.budget, self.backend = client, budget, backend
        self.closed = False

    def send(self, request: Request, script: Script | None) -> Reply:
        if self.closed:
            raise NotRun("the run was stopped")
        reserved = used = most_tokens(request)
        self.budget.reserve(reserved)
        try:
            reply = Reply(self.client.endpoint.redact(self._exchange(request, script)))
            used = tokens_used(reply)
        finally:
            self.budget.settle(reserved, used)
        return reply

    def _exchange(self, request: Request, script: Script | None) -> Exchange:
        request = self.client.endpoint.address(request)
        with self._expecting(request, script) as visits:
            if script and script.failure:
                response = self._provoke(request, visits)
            elif request.is_padded:
                response = self._overload(request)
            else:
                response = self.client.fetch(request, b"text_delta" if script and script.client_leaves else None)
        return Exchange(request.unpadded(), response, faithful=True, backend=[_as_exchange(visit) for visit in visits])

    def _provoke(self, request: Request, visits: list[Visit], tries: int = CONNECTION_TRIES) -> Response:
        """Once the backend has failed, a cut connection is the gateway's answer, and is not tried again."""
        try:
            return self.client.fetch(request, tries=1)
        except Unavailable as trouble:
            if isinstance(trouble, Silence) or (tries == 1 and not visits):
                raise
        return Response(b"", ending=Ending.BROKEN) if visits else self._provoke(request, visits, tries - 1)

    def _overload(self, request: Request) -> Response:
        """A server may refuse a large body by closing the connection, and that is its answer."""
        try:
            return self.client.fetch(request)
        except Silence:
            raise
        except Unavailable:
            return Response(b"", ending=Ending.BROKEN)

    def _expecting(self, request: Request, script: Script | None) -> AbstractContextManager[list[Visit]]:
        return self.backend.expecting(request.body, script) if self.backend else nullcontext([])

    def back_off(self, seconds: float) -> None:
        self.client.throttle.slow_down(seconds)


def _as_exchange(visit: Visit) -> Exchange:
    visit.ended.wait(BACKEND_GRACE)
    call, answer = visit.call, visit.answer
    ending = Ending.HUNG_UP if visit.hung_up else Ending.BROKEN if answer.drops else Ending.COMPLETE
    body = b"".join(answer.chunks)[: visit.written]
    request = Request(call.body, call.headers, call.path, call.method).unpadded()
    return Exchange(request, Response(body, answer.status, answer.headers, ending), faithful=True)
