"""The rules, for a gateway's own unit tests."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, Literal, Protocol

from conformance.audit import judge_recorded
from conformance.protocol.exchange import Exchange, Headers, Request, Response
from conformance.protocol.reply import Reply
from conformance.rules.judge import Finding as Finding


class HttpResponse(Protocol):
    """A response of requests or httpx."""

    @property
    def status_code(self) -> int: ...


Body = bytes | str | Mapping[str, Any] | Iterable[bytes | str]


def check(reply: Body | HttpResponse, request: Body | None = None, *, status: int | None = None) -> list[Finding]:
    """The findings for one reply, worst first.

    `reply` is a body (bytes, text, a dict, or a stream's chunks) or a requests or httpx response, which
    brings its own status, headers and request. Rules whose evidence is absent are not applied.
    """
    return judge_recorded(_exchange(reply, request, status))[1].findings


def assert_conformant(
    reply: Body | HttpResponse,
    request: Body | None = None,
    *,
    status: int | None = None,
    fail_on: Literal["error", "warning"] = "error",
) -> None:
    """Raise an AssertionError that lists the findings, if `check` has any at this level or above."""
    __tracebackhide__ = True
    if fail_on not in ("error", "warning"):
        raise ValueError(f"fail_on is 'error' or 'warning', not {fail_on!r}")
    if findings := [each for each in check(reply, request, status=status) if each.level in ("error", fail_on)]:
        raise AssertionError("\n\n".join(["The reply does not conform to the Messages API.", *map(str, findings)]))


def aggregate(stream: Body | HttpResponse) -> dict[str, Any]:
    """The message that a stream adds up to, as far as it goes. Raises ValueError if it holds none."""
    reply = Reply(_exchange(stream, None, None))
    if reply.message is None:
        raise ValueError("there is no message in this reply; check() says what is wrong with it")
    return reply.message


def _exchange(reply: Any, request: Body | None, status: int | None) -> Exchange:
    """No recorder stands between the caller and the server, so the bytes are taken as sent."""
    given = None if request is None else Request(_as_bytes(request))
    if not hasattr(reply, "status_code"):
        return Exchange(given, Response(_as_bytes(reply), status), faithful=True)
    body = reply.read() if hasattr(reply, "read") else reply.content  # httpx, or else requests
    response = Response(body or b"", status or reply.status_code, _lower(reply.headers) or None)
    return Exchange(given or _request_of(reply), response, faithful=True)


def _request_of(response: Any) -> Request | None:
    try:
        sent = response.request
        body = sent.body if hasattr(sent, "body") else sent.content
    except (AttributeError, RuntimeError):  # a response made by hand, or a streamed upload
        return None
    return Request(
        _as_bytes(body) if isinstance(body, bytes | str) else b"", _lower(sent.headers), str(sent.url), sent.method
    )


def _lower(headers: Mapping[str, str]) -> Headers:
    return {name.lower(): str(value) for name, value in headers.items()}


def _as_bytes(body: object) -> bytes:
    if isinstance(body, bytes | bytearray):
        return bytes(body)
    if isinstance(body, str):
        return body.encode(errors="surrogatepass")
    if isinstance(body, Mapping):
        return json.dumps(dict(body)).encode()
    chunks = list(body) if isinstance(body, Iterable) else [body]
    if all(isinstance(chunk, bytes | str) for chunk in chunks):
        return b"".join(map(_as_bytes, chunks))
    raise TypeError(f"expected bytes, text, a dict, chunks of bytes or an HTTP response, not {type(body).__name__}")
