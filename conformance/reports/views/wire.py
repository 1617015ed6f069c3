"""An exchange for the HTML page: its text made visible, and a stream split into events and blocks."""

from bisect import bisect_left
from typing import Any

import orjson

from conformance.protocol import sse
from conformance.reports.model import ExchangeRecord, RequestRecord, ResponseRecord
from conformance.reports.views.curl import curl_command
from conformance.reports.views.escaping import visible, visible_lines

Data = dict[str, Any]  # JSON for page/report.js

CUT = "The report keeps only the start of this body."
ENDINGS = {
    "broken": "The connection broke here.",
    "too-large": "Reading stopped here, at the size limit.",
    "deadline": "Reading stopped here, at the deadline.",
    "hung-up": "wirecheck hung up here on purpose.",
}


def exchange_data(exchange: ExchangeRecord) -> Data:
    request = exchange["request"]
    return {
        "request": request and _request(request),
        "response": _response(exchange["response"]),
        "curl": request and curl_command(request),
        "backend": [exchange_data(call) for call in exchange["backend"]],
    }


def _request(request: RequestRecord) -> Data:
    return {
        "start": visible(f"{request['method']} {request['url']}"),
        "headers": _headers(request["headers"]),
        "body": _indented(request["body"]),
        "remark": CUT if request["truncated"] else None,
    }


def _response(response: ResponseRecord) -> Data:
    events = _events(response)
    return {
        "start": f"HTTP {response['status']}" if response["status"] else "No status recorded",
        "headers": _headers(response["headers"]),
        "body": "" if events else _indented(response["body"]),
        "events": events,
        "remark": CUT if response["truncated"] else ENDINGS.get(response["ending"]),
    }


def _events(response: ResponseRecord) -> list[Data]:
    body, arrivals = response["body"].encode(errors="replace"), response["arrivals"]
    frames = sse.parse(body)
    if not any(frame.name or frame.data for frame in frames):
        return []
    # An event's bytes take in the comments around it, so that the events add up to the body.
    cuts = [0, *(frame.end for frame in frames[:-1]), len(body)]
    events = []
    for frame, start, end in zip(frames, cuts, cuts[1:], strict=False):
        read = bisect_left(arrivals, frame.end, key=lambda arrival: arrival[1])
        ms = round(1000 * arrivals[min(read, len(arrivals) - 1)][0]) if arrivals else None
        events.append(_meaning(frame) | {"ms": ms, "bytes": visible_lines(body[start:end].decode())})
    return events


def _meaning(frame: sse.Frame) -> Data:
    """The event's name, the index of its block, and the part of its data that is worth a glance."""
    try:
        data = orjson.loads(frame.data or b"")
    except orjson.JSONDecodeError:
        data = None
    match data:
        case {"content_block": {"type": str(kind)}} | {"delta": {"stop_reason": str(kind)}}:
            gist = kind
        case {"delta": {"text": str(text)} | {"thinking": str(text)} | {"partial_json": str(text)}}:
            gist = orjson.dumps(text).decode()
        case {"type": "message_start" | "content_block_stop" | "message_stop" | "ping"}:
            gist = ""
        case _:
            gist = (frame.data or frame.stray or b"").decode()
    index = data.get("index") if isinstance(data, dict) else None
    return {
        "name": visible(frame.name or "(no name)"),
        "block": index if type(index) is int else None,
        "gist": visible(gist[:100]),
    }


def _headers(headers: dict[str, str]) -> list[str]:
    return [visible(f"{name}: {value}") for name, value in headers.items()]


def _indented(body: str) -> str:
    try:
        return visible_lines(orjson.dumps(orjson.loads(body), option=orjson.OPT_INDENT_2).decode())
    except (orjson.JSONDecodeError, orjson.JSONEncodeError):
        return visible_lines(body)
