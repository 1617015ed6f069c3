"""What the entries of cassettes and HAR files have in common."""

import base64
import re
from collections.abc import Callable, Iterable
from typing import Any
from urllib.parse import quote, urlsplit

from conformance.protocol.exchange import Exchange, Headers, Request, Response
from conformance.traffic.captures.compression import Decompressor
from conformance.traffic.captures.limits import Unreadable

# Gives None for other traffic.
EntryReader = Callable[[Any, Decompressor], Exchange | None]

_REQUIRED_FIELDS = ("model", "max_tokens", "messages")


def part(entry: Any, name: str) -> dict[str, Any]:
    value = entry.get(name) if isinstance(entry, dict) else None
    if not isinstance(value, dict):
        raise Unreadable(f"it has no {name}")
    return value


def as_bytes(value: str | bytes) -> bytes:
    return value.encode(errors="surrogatepass") if isinstance(value, str) else value


def from_base64(value: str) -> bytes:
    try:
        return base64.b64decode(as_bytes(value).translate(None, b" \r\n"), validate=True)
    except ValueError:
        raise Unreadable("a body is not valid base64") from None


def as_text(value: Any) -> str:
    """Text that is safe to print, whatever type the recorder gave a header, a URL or a status."""
    if isinstance(value, str) and value.isascii():
        return value
    if isinstance(value, str | bytes):
        return as_bytes(value).decode(errors="replace")
    return str(value) if isinstance(value, int | float) else ""


def as_headers(pairs: Iterable[tuple[Any, Any]]) -> Headers:
    """A value may be a list. Repeated headers are joined with commas, as HTTP allows."""
    grouped: dict[str, list[str]] = {}
    for name, value in pairs:
        values = grouped.setdefault(as_text(name).lower(), [])
        values += map(as_text, value) if isinstance(value, list) else (as_text(value),)
    return {name: ", ".join(values) for name, values in grouped.items()}


def as_status(value: Any) -> int:
    if not re.fullmatch("[0-9]{3}", text := as_text(value)):
        raise Unreadable("its response has no status")
    return int(text)


def messages_url(method: Any, url: Any) -> str | None:
    """The URL, if the request may be a Messages call. Other traffic is not read any further."""
    method, text = as_text(method), as_text(url)
    if not (method and text):
        raise Unreadable("its request has no method or no URL")
    if method.upper() != "POST" or not _path(text).endswith("/messages"):
        return None
    try:
        urlsplit(text)
    except ValueError:  # a recorder's placeholder, such as https://[HOST]/
        return quote(text, safe=":/?&=@#%")
    return text


def is_messages_call(request: Request) -> bool:
    """Chat and SMS services have such paths too. An invalid request still counts: its reply can be judged."""
    if "anthropic-version" in request.headers:
        return True
    model, max_tokens, messages = (f'"{name}"'.encode() in request.body for name in _REQUIRED_FIELDS)
    if _path(request.url).endswith("/v1/messages"):
        return model or max_tokens or messages or not _has_fields(request.body)
    return messages and (model or max_tokens)


def recorded_response(status: int, headers: Headers, body: bytes | None, decompressor: Decompressor) -> Response:
    """A body of None is one that the recording does not hold."""
    length = headers.get("content-length")
    if not body and length != "0" and (body is None or length):
        raise Unreadable("the body of its response was not recorded")
    body = decompressor.decompress(body or b"", headers.get("content-encoding", ""))
    return Response(body, status, headers or None)


def _path(url: str) -> str:
    return re.split("[?#]", url, maxsplit=1)[0].rstrip("/")


def _has_fields(body: bytes) -> bool:
    return re.match(rb'\s*\{\s*"|\w+=', body) is not None
