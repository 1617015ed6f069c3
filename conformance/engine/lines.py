"""The ways to an endpoint that need no network: a cassette, and a handler in this process."""

from collections import deque
from urllib.parse import parse_qsl, urlsplit

from conformance.errors import NotRun
from conformance.protocol.documents import Object
from conformance.protocol.exchange import Ending, Exchange, Request, Response
from conformance.protocol.reply import Reply
from conformance.reference.backend.script import Script
from conformance.reference.web import Call, Handler
from conformance.traffic.endpoint import with_extra

STALE = "its cassette does not match the case; record again"


class Playback:
    """Serves a cassette's exchanges by position. It never opens a socket."""

    def __init__(self, exchanges: list[Exchange], extra_body: Object) -> None:
        self.unplayed = deque(exchanges)
        self._extra_body = extra_body

    def send(self, request: Request, script: Script | None) -> Reply:
        if not self.unplayed or not self._matches(request.unpadded(), self.unplayed[0].request or Request()):
            raise NotRun(STALE)
        return Reply(self.unplayed.popleft())

    def _matches(self, wanted: Request, recorded: Request) -> bool:
        path, _, query = wanted.url.removeprefix("/v1").partition("?")
        recorded_path, _, recorded_query = recorded.url.partition("?")
        return (
            wanted.method == recorded.method
            and recorded_path.endswith(path)
            and dict(parse_qsl(query)).keys() <= dict(parse_qsl(recorded_query)).keys()
            and with_extra(wanted, self._extra_body) == recorded.body
            and all(
                wanted.headers.get(name, "") in recorded.headers.get(name, "")
                for name in ("anthropic-version", "anthropic-beta")
            )
            and wanted.headers.keys() <= recorded.headers.keys()
        )

    def back_off(self, seconds: float) -> None:
        pass


class Direct:
    """Calls a handler in this process, on a clock that only pretends to wait. A dry run uses it."""

    def __init__(self, handler: Handler, latency: float = 0) -> None:
        self._handler, self._latency = handler, latency

    def send(self, request: Request, script: Script | None) -> Reply:
        url = urlsplit(request.url)
        answer = self._handler(
            Call(request.method, url.path, dict(parse_qsl(url.query)), dict(request.headers), request.body)
        )
        body, arrivals = bytearray(), []
        for due, data in answer.timeline(self._latency):
            body += data
            arrivals.append((due, len(body)))
        ending = Ending.BROKEN if answer.drops else Ending.COMPLETE
        response = Response(bytes(body), answer.status, answer.headers, ending, arrivals)
        return Reply(Exchange(request.unpadded(), response, faithful=True))

    def back_off(self, seconds: float) -> None:
        pass
