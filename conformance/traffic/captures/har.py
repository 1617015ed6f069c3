"""HTTP archives, as browsers, mitmproxy and Polly write them."""

import re
from typing import Any

from conformance.protocol.exchange import Exchange, Headers, Request
from conformance.traffic.captures.compression import Decompressor
from conformance.traffic.captures.entries import (
    EntryReader,
    as_bytes,
    as_headers,
    as_status,
    as_text,
    from_base64,
    is_messages_call,
    messages_url,
    part,
    recorded_response,
)
from conformance.traffic.captures.limits import Unreadable

_LOG = re.compile(rb'\s*\{.*?"log"\s*:\s*\{', re.DOTALL)
_LOG_FIELD = re.compile(rb'"(?:creator|entries|pages)"\s*:')


def recognises(opening: bytes) -> bool:
    return bool(_LOG.match(opening) and _LOG_FIELD.search(opening))


def find_entries(document: Any) -> tuple[list[Any], EntryReader] | None:
    match document:
        case {"log": {"entries": list(entries)}}:
            return entries, _exchange
        case {"log": {"creator": _}}:
            raise Unreadable("its HAR log has no list of entries")
    return None


def _exchange(entry: Any, decompressor: Decompressor) -> Exchange | None:
    sent = part(entry, "request")
    url = messages_url(sent.get("method"), sent.get("url"))
    if not url:
        return None
    headers = _headers(sent)
    body = decompressor.decompress(_body(sent.get("postData")) or b"", headers.get("content-encoding", ""))
    request = Request(body, headers, url)
    if not is_messages_call(request):
        return None
    received = part(entry, "response")
    if received.get("status") in (0, -1):  # blocked, cancelled or never answered
        return None
    content = part(received, "content")
    headers = _headers(received)
    if not headers and (media_type := as_text(content.get("mimeType"))) not in ("", "x-unknown"):
        headers = {"content-type": media_type}
    response = recorded_response(as_status(received.get("status")), headers, _body(content), decompressor)
    return Exchange(request if request.body else None, response)


def _headers(message: dict[str, Any]) -> Headers:
    listed = message.get("headers")
    if not isinstance(listed, list):
        return {}
    headers = as_headers((item.get("name"), item.get("value")) for item in listed if isinstance(item, dict))
    # HTTP/2 pseudo-headers such as ":status" repeat what the entry says elsewhere.
    return {name: value for name, value in headers.items() if not name.startswith(":")}


def _body(content: Any) -> bytes | None:
    match content:
        case {"text": "", "size": int(size)} if size > 0:
            return None
        case {"text": str(text), "encoding": "base64"}:
            return b"".join(map(from_base64, _chunks(text)))
        case {"text": str(text)} if content.get("_isBinary") or text.startswith('["1f8b'):  # older Polly
            try:
                return b"".join(map(bytes.fromhex, _chunks(text)))
            except ValueError:
                raise Unreadable("a body is not valid hexadecimal") from None
        case {"text": str(text)}:
            return as_bytes(text)
    return None


def _chunks(text: str) -> list[str]:
    """Polly keeps a binary body as a JSON list of encoded chunks."""
    return text.split('"')[1::2] if text.startswith("[") else [text]
