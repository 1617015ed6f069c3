"""Cassettes of vcrpy, Ruby VCR, R vcr and go-vcr: one shape, with things kept in different places."""

import json
import re
from functools import partial
from typing import Any

from conformance.protocol.exchange import Ending, Exchange, Headers, Request, Response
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

_LIST_KEYS = {"interactions", "http_interactions"}
_TOP_LEVEL_KEYS = {*_LIST_KEYS, "version", "metadata", "recorded_with"}
_CUT_SHORT = object()
_IN_JSON = re.compile(rb'\s*\{.*?"(?:http_)?interactions"\s*:\s*\[', re.DOTALL)
# Only YAML or a merge conflict may come first, so a README or a program that quotes a cassette is not one.
_IN_YAML = re.compile(rb"""(?:(?:[-#%< ]|\w+:)[^\r\n]*[\r\n]|[\r\n])*?["']?(?:http_)?interactions["']?:""")


def recognises(opening: bytes) -> bool:
    return bool(_IN_YAML.match(opening) or _IN_JSON.match(opening))


def find_entries(document: Any) -> tuple[list[Any], EntryReader] | None:
    if not isinstance(document, dict) or document.keys().isdisjoint(_LIST_KEYS):
        return None
    interactions = document.get("interactions", document.get("http_interactions"))
    match interactions:
        case [{"request": {"uri": _} | {"url": _}}, *_]:
            pass
        case _ if not document.keys() <= _TOP_LEVEL_KEYS:  # a Pact contract, say
            return None
    if not isinstance(interactions, list):
        raise Unreadable("its interactions are not a list")
    if interactions and "http_interactions" in document and "recorded_with" not in document:
        # Ruby and R write the body last but for these keys, and YAML cut in mid-body can still be valid.
        last = interactions[-1]
        if isinstance(last, dict) and "recorded_at" not in last:
            interactions = [*interactions[:-1], _CUT_SHORT]
    metadata = document.get("metadata")
    return interactions, partial(_exchange, ours=isinstance(metadata, dict) and "wirecheck" in metadata)


def _exchange(interaction: Any, decompressor: Decompressor, *, ours: bool) -> Exchange | None:
    if interaction is _CUT_SHORT:
        raise Unreadable("it is cut short before its recorded_at")
    sent, received = part(interaction, "request"), part(interaction, "response")
    url = messages_url(sent.get("method"), sent.get("uri", sent.get("url")))
    if not url:
        return None
    headers = _headers(sent)
    body = decompressor.decompress(_body(sent, decompressor) or b"", headers.get("content-encoding", ""))
    request = Request(body, headers, url)
    if not is_messages_call(request):
        return None
    if ours:
        return Exchange(request, _our_response(received, decompressor), faithful=True)
    body_received = _body(received, decompressor)
    response = recorded_response(_status(received), _headers(received), body_received, decompressor)
    return Exchange(request if request.body else None, response)


def _our_response(received: dict[str, Any], decompressor: Decompressor) -> Response:
    """Our cassettes hold the very bytes that the live run judged, so nothing is undone."""
    body = _body(received, decompressor)
    if body is None:
        raise Unreadable("the body of its response was not recorded")
    try:
        ending = Ending(as_text(received.get("ending", "complete")))
    except ValueError:
        raise Unreadable("its response has an unknown ending") from None
    return Response(body, _status(received), _headers(received), ending)


def _headers(message: dict[str, Any]) -> Headers:
    headers = message.get("headers")
    return as_headers(headers.items()) if isinstance(headers, dict) else {}


def _status(received: dict[str, Any]) -> int:
    status = received.get("code", received.get("status_code", received.get("status")))
    if isinstance(status, dict):
        status = status.get("code", status.get("status_code"))
    return as_status(status)


def _body(message: dict[str, Any], decompressor: Decompressor) -> bytes | None:
    match message:
        case {"parsed_body": parsed}:
            return _as_json(parsed)
        case {"body": {"file": True | "yes"} | {"on_disk": _}}:  # R vcr: the cassette holds only a path
            return None
        case {"body": {"base64_string": str(encoded)}}:
            return from_base64(encoded)
        case {"body": {"raw_gzip": str(encoded)}}:  # R vcr, whose "gzip" has zlib's framing
            return decompressor.decompress(from_base64(encoded), "deflate")
        case {"body": {"messages": _} as parsed}:  # vcrpy with aiohttp's json=
            return _as_json(parsed)
        case {"body": {"string": body}} | {"body": body} | {"content": body} if isinstance(body, str | bytes):
            return as_bytes(body)
    return None


def _as_json(parsed: Any) -> bytes:
    try:
        return as_bytes(json.dumps(parsed, ensure_ascii=False, separators=(",", ":")))
    except (TypeError, RecursionError):
        raise Unreadable("a parsed body cannot be written as JSON") from None
