"""Live HTTP: one request, with its bytes and their arrival times, within a deadline and a size limit."""

import os
import ssl
import threading
import time
from contextlib import suppress
from pathlib import Path

import requests
import urllib3

from conformance.errors import NoVerdict, Unavailable
from conformance.protocol.exchange import Ending, Request, Response
from conformance.traffic.endpoint import Endpoint
from conformance.traffic.redaction import Redactor
from conformance.traffic.throttle import Throttle

# A stream of the largest max_tokens that any case sends is about 4 MiB.
MAX_REPLY_BYTES = 16 * 2**20
KEPT_OF_AN_ENDLESS_REPLY = 64 * 2**10
CONNECTION_TRIES = 3


class Silence(Unavailable):
    pass


class _Download(threading.Thread):
    """Runs beside its caller, because a socket timeout cannot bound a server that trickles."""

    def __init__(self, client: "Client", request: Request, leave_at: bytes | None) -> None:
        super().__init__(daemon=True)
        self.client, self.request, self.leave_at = client, request, leave_at
        self.reply: requests.Response | None = None
        self.failure: Exception | None = None
        self.body = bytearray()
        self.arrivals: list[tuple[float, int]] = []
        self.ending = Ending.DEADLINE

    def run(self) -> None:
        began = time.monotonic()
        try:
            self.reply = self.client.open(self.request)
        except Exception as failure:
            self.failure = failure
            return
        with self.reply:
            try:
                self.ending = self._read(self.reply.raw, began)
            except (urllib3.exceptions.HTTPError, OSError, ValueError):
                self.ending = Ending.BROKEN

    def _read(self, raw: urllib3.BaseHTTPResponse, began: float) -> Ending:
        while chunk := raw.read1(2**16, decode_content=True):
            self.body += chunk
            elapsed = round(time.monotonic() - began, 3)
            if self.arrivals and self.arrivals[-1][0] == elapsed:
                self.arrivals.pop()
            self.arrivals.append((elapsed, len(self.body)))
            if len(self.body) > MAX_REPLY_BYTES:
                del self.body[KEPT_OF_AN_ENDLESS_REPLY:]
                return Ending.TOO_LARGE
            if self.leave_at and self.leave_at in self.body:
                return Ending.HUNG_UP
            if elapsed > self.client.timeout:
                return Ending.DEADLINE
        return Ending.COMPLETE

    def result(self) -> Response:
        self.start()
        self.join(self.client.timeout)
        timed_out, ending, reply = self.is_alive(), self.ending, self.reply
        if reply is None:
            if timed_out or self.failure is None:
                raise Silence(f"no reply within {self.client.timeout:g} s; raise --timeout if it is only slow")
            raise self.failure
        if timed_out:
            with suppress(OSError, ValueError, RuntimeError):  # it may just have ended by itself
                reply.raw.shutdown()
        headers = {name.lower(): value for name, value in reply.headers.items()}
        return Response(bytes(self.body), reply.status_code, headers, ending, self.arrivals[:])


class Client:
    """It uses a bare adapter, not a session: no cookies, no redirects and no .netrc."""

    def __init__(self, endpoint: Endpoint, timeout: float, concurrency: int, ca_bundle: Path | None = None) -> None:
        self.endpoint, self.timeout = endpoint, timeout
        self.throttle = Throttle(concurrency)
        self._adapter = requests.adapters.HTTPAdapter(pool_maxsize=concurrency)
        settings = requests.Session().merge_environment_settings(endpoint.url, {}, None, None, None)
        self._proxies = {} if endpoint.is_loopback else settings["proxies"]
        self._verify = str(ca_bundle) if ca_bundle else settings["verify"] or True
        if ca_bundle:
            try:
                ssl.create_default_context(cafile=ca_bundle)
            except OSError as error:
                raise NoVerdict(f"Cannot read certificates from {ca_bundle}: {error.strerror}.") from None

    def open(self, request: Request) -> requests.Response:
        headers = request.headers | {"accept-encoding": "gzip, deflate"}
        prepared = requests.Request(request.method, request.url, headers, data=request.body).prepare()
        # The socket's own timeout only ends a download that its caller has already given up on.
        return self._adapter.send(prepared, True, self.timeout + 1, self._verify, None, self._proxies)

    def fetch(self, request: Request, leave_at: bytes | None = None, tries: int = CONNECTION_TRIES) -> Response:
        """Send an addressed request. With `leave_at`, hang up as soon as those bytes have arrived."""
        failures = 0
        while True:
            with self.throttle.slot() as had_company:
                try:
                    response = _Download(self, request, leave_at).result()
                except Silence:
                    if not had_company():
                        raise
                    # It may have spent its time queued behind our other requests, so it gets a turn alone.
                    self.throttle.one_at_a_time()
                except (OSError, urllib3.exceptions.HTTPError, ValueError) as failure:
                    # A kept-alive connection may have been closed just as we reused it.
                    failures += 1
                    if failures == tries:
                        raise Unavailable(_cause(failure, self.endpoint.redactor)) from None
                else:
                    if response.ending is Ending.DEADLINE:
                        self.throttle.one_at_a_time()
                    elif response.arrivals and response.arrivals[-1][0] > self.timeout / 2:
                        self.throttle.slow_down()
                    return response


def _cause(failure: BaseException, redactor: Redactor) -> str:
    """The innermost reason, without the wrappers' text, which quotes the URL."""
    while inner := failure.__cause__ or failure.__context__:
        failure = inner
    if isinstance(failure, ssl.SSLCertVerificationError):
        return f"its certificate is not trusted ({failure.verify_message}); name its authority with --ca-bundle"
    if isinstance(failure, ssl.SSLError):
        return f"the TLS handshake failed ({failure.reason}); if it is plain HTTP, use http://"
    if isinstance(failure, OSError) and failure.errno:
        return (os.strerror(failure.errno) if failure.errno > 0 else str(failure.strerror)).lower()
    # Redacted before it is cut, or the cut would leave half a key.
    return f"it sent no valid HTTP reply ({ascii(redactor.text(str(failure)))[1:-1][:80]})"
