"""A server that writes raw bytes, for all that a proper HTTP library refuses to do."""

import json
import socket
import struct
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from conformance.reference.service import Service, error_body
from conformance.reference.web import Answer, Call

SSE = "text/event-stream"


class Visit(BaseHTTPRequestHandler):
    """One request. The reply ends when the connection closes, unless its head says otherwise."""

    def do_POST(self):
        url, headers = urlsplit(self.path), {name.lower(): value for name, value in self.headers.items()}
        body = self.rfile.read(int(headers.get("content-length", 0)))
        self.call = Call(self.command, url.path, dict(parse_qsl(url.query)), headers, body)
        self.is_stream = b'"stream":true' in body
        with self.server.lock:
            self.number = len(self.server.calls)
            self.server.calls.append(self.call)
        with suppress(OSError):
            self.server.behave(self)

    do_GET = do_POST

    def log_message(self, *_):
        pass

    def head(self, status=200, kind="application/json", **headers):
        lines = [f"HTTP/1.1 {status} X", f"content-type: {kind}", "connection: close"]
        lines += [f"{name.replace('_', '-')}: {value}" for name, value in headers.items()]
        self.wfile.write("\r\n".join([*lines, "", ""]).encode())

    def send(self, answer):
        headers = dict(answer.headers)
        self.head(answer.status, headers.pop("content-type"), **headers)
        self.wfile.write(b"".join(answer.chunks))

    def proper(self):
        """What the reference server would answer."""
        return self.server.service(self.call)

    def forever(self, data=b"", every=0.05):
        while not self.server.stopping.wait(every):
            self.wfile.write(data)

    def reset(self):
        self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self.rfile.close()
        self.connection.close()


class RawServer(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, behave):
        super().__init__(("127.0.0.1", 0), Visit)
        self.behave, self.service = behave, Service()
        self.calls, self.lock, self.stopping = [], threading.Lock(), threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}"


@contextmanager
def raw_serving(behave, tls=None):
    with RawServer(behave) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
            server.url = server.url.replace("http:", "https:")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.stopping.set()
            server.shutdown()


def healthy(visit):
    visit.send(visit.proper())


def after(count, behave):
    """Healthy for this many requests, of which the first is the run's greeting."""
    return lambda visit: (healthy if visit.number < count else behave)(visit)


def refusal(status, message="No.", **headers):
    answer = Answer.json(error_body(status, message), status)
    answer.headers |= headers
    return answer


def replacing(old, new):
    def behave(visit):
        answer = visit.proper()
        answer.chunks = [chunk.replace(old, new) for chunk in answer.chunks]
        visit.send(answer)

    return behave


def frame(kind, **fields):
    return f"event: {kind}\ndata: {json.dumps({'type': kind, **fields})}\n\n".encode()
