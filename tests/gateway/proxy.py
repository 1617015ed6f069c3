"""A plain pass-through proxy, and the HTTP that it shares with the translator. Each method is a place for a fault."""

import json
import threading
from collections.abc import Iterable
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

HOP_BY_HOP = ("host", "connection", "content-length", "transfer-encoding", "accept-encoding", "date", "server")


@dataclass
class Inbound:
    method: str
    path: str
    headers: dict
    body: bytes


@dataclass
class Outbound:
    status: int
    headers: dict
    chunks: Iterable[bytes]

    @classmethod
    def json(cls, document, status=200, headers=()):
        return cls(status, {"content-type": "application/json", **dict(headers)}, [json.dumps(document).encode()])


def end_to_end(headers):
    return {name.lower(): value for name, value in headers.items() if name.lower() not in HOP_BY_HOP}


class Proxy:
    """One is made for each request."""

    def __init__(self, backend, inbound):
        self.connection, self.inbound = HTTPConnection(*backend), inbound

    def call(self, inbound):
        self.connection.close()
        self.connection.request(inbound.method, inbound.path, inbound.body, inbound.headers)
        response = self.connection.getresponse()
        return Outbound(response.status, end_to_end(response.headers), iter(response.read1, b""))

    def reply(self):
        return self.call(self.inbound)

    def close(self):
        self.connection.close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        inbound = Inbound(self.command, self.path, end_to_end(self.headers), body)
        with closing(self.server.kind(self.server.backend, inbound)) as gateway:
            reply = gateway.reply()
            self.send_response(reply.status)
            for header in (reply.headers | {"transfer-encoding": "chunked"}).items():
                self.send_header(*header)
            self.end_headers()
            for chunk in filter(None, reply.chunks):
                self.wfile.write(b"%x\r\n%s\r\n" % (len(chunk), chunk))
            self.wfile.write(b"0\r\n\r\n")

    do_GET = do_POST

    def handle(self):
        with suppress(OSError, HTTPException):  # either side has gone, so the other is cut off too
            super().handle()

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


@contextmanager
def running(kind, backend):
    """Serve a gateway of this class on a free port, and give its URL."""
    with _Server(("127.0.0.1", 0), _Handler) as server:
        server.kind, server.backend = kind, backend
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
