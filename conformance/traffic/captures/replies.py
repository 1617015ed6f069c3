"""A reply saved without its request: a stream, a JSON body, or the output of `curl -i`.

A file that the user named gets the benefit of the doubt. One in a folder must look like a model's reply.
"""

import re

from conformance.protocol.exchange import Response
from conformance.traffic.captures import plain_json
from conformance.traffic.captures.compression import Decompressor
from conformance.traffic.captures.entries import as_headers, recorded_response
from conformance.traffic.captures.limits import Unreadable

OPENING_BYTES = 65536

_STATUS_LINE = re.compile(rb"\s*+HTTP/[0-9.]++ ++(?P<status>[0-9]{3})\b")
_HEAD = re.compile(_STATUS_LINE.pattern + rb"[^\n]*+(?P<lines>(?s:.*?))\n\r*+\n")
_FURTHER_HEAD = re.compile(rb"HTTP/(?<=[\n}]HTTP/)[0-9.]+ [0-9]{3}[^\n]{0,100}\n[\w-]+:")
_CURL_NOISE = re.compile(rb"\s*+(?:% Total +% Received|\* +(?:Trying|Host|Uses proxy) |Note: Unnecessary use of -X)")
_MODEL_REPLY = re.compile(rb'event: ?message_start|"type": ?"message"')
_STREAM = re.compile(rb"(?:\s|:[^\n]*\n)*+(?:event|data|id|retry):")
_STREAM_AFTER_NOISE = re.compile(rb"\s*+(?:[^\n]*\n){0,3}(?:event: ?\w|data: ?[{\[])")
_MODEL_EVENT = re.compile(
    rb"^event: ?(?:message_|content_block_)"
    rb'|^data: ?\{.*?"(?:message_st|message_delta|content_block_|choices"|error"|ping")',
    re.MULTILINE,
)
_JSON_FIELD = re.compile(rb'"(\w+)"\s*:')
_REPLY_FIELDS = {"content", "choices", "role", "stop_reason", "usage", "error", "detail", "message"}
_ERROR_FIELDS = {"type", "error", "request_id", "message", "code", "status"}
_OPENS_LIKE_A_REPLY = re.compile(
    rb'\s*\{\s*"(?:id"\s*:\s*"(?:msg_|chatcmpl)|type"\s*:\s*"(?:message|error)"|model"\s*:|content"\s*:\s*\[)'
)


def recognises(opening: bytes) -> bool:
    """Whether a file in a folder is worth reading to its end."""
    return bool(_STATUS_LINE.match(opening) or _STREAM.match(opening)) or opening.lstrip().startswith(b"{")


def holds_a_message(opening: bytes) -> bool:
    return bool(_MODEL_REPLY.search(opening))


def is_noisy(opening: bytes) -> bool:
    """A reply among what curl writes to standard error, which may have landed anywhere in it."""
    return bool(_CURL_NOISE.match(opening)) and holds_a_message(opening)


def read(data: bytes, decompressor: Decompressor, *, named: bool) -> Response | None:
    from_curl = _STATUS_LINE.match(data)
    response = _curl_output(data, decompressor) if from_curl else Response(data)
    body = response.body
    if _is_stream(body[:OPENING_BYTES], named):
        response.body = _as_sent(body)
    elif not (_is_json_reply(body, named) or (from_curl and (named or (response.status or 0) >= 400))):
        return None
    if from_curl and _FURTHER_HEAD.search(body):
        raise Unreadable("it holds more than one reply; save each in a file of its own")
    return response


def _curl_output(data: bytes, decompressor: Decompressor) -> Response:
    """The last head is the reply's. Those before it are a proxy's, a redirect's or "100 Continue"."""
    position = 0
    while head := _HEAD.match(data, position):
        status, lines, position = int(head["status"]), head["lines"], head.end()
    if not position or _STATUS_LINE.match(data, position):
        raise Unreadable("it ends in the middle of the HTTP headers")
    fields = (line.partition(b":") for line in lines[:OPENING_BYTES].splitlines())
    headers = as_headers((name.strip(), value.strip()) for name, colon, value in fields if colon)
    # A last head that announces no content is a proxy's or an interim one: curl gave up before the reply.
    body = data[position:] or (b"" if "content-type" in headers else None)
    return recorded_response(status, headers, body, decompressor)


def _is_stream(opening: bytes, named: bool) -> bool:
    if named and _STREAM_AFTER_NOISE.match(opening):
        return True
    return bool(_STREAM.match(opening) and _MODEL_EVENT.search(opening))


def _as_sent(stream: bytes) -> bytes:
    """Undoes an editor's line endings and what it adds or trims at the end, but not a cut in mid-event."""
    stream = stream.replace(b"\r\n" if b"\n" in stream else b"\r", b"\n")
    trimmed = stream.rstrip()
    field, _, payload = trimmed[trimmed.rfind(b"\n") + 1 :].partition(b":")
    is_whole = field == b"data" and (payload.strip() == b"[DONE]" or not plain_json.load(payload)[1])
    return trimmed + b"\n\n" if is_whole else stream


def _is_json_reply(body: bytes, named: bool) -> bool:
    opening = body[:OPENING_BYTES]
    if not opening.lstrip().startswith(b"{"):
        return False
    document, damage = plain_json.load(body)
    if damage:
        # Broken JSON is for the rules to report, so its fields are told from its text.
        fields = {name.decode() for name in _JSON_FIELD.findall(opening)}
        if "messages" in fields or re.match(rb"\s*\{[^\n]*\}\s*\n\{", opening):  # a request, or JSON Lines
            return False
        return bool(_OPENS_LIKE_A_REPLY.match(opening) or (named and fields & _REPLY_FIELDS))
    fields = set(document)
    if document.get("type") in ("message", "error") and (named or fields & {"error", "role", "content"}):
        return True
    if "messages" in fields:  # a request
        return False
    if named:
        return bool(fields & _REPLY_FIELDS)
    if "error" in fields and fields <= _ERROR_FIELDS:
        return True
    return bool(fields & {"content", "choices", "role"} and fields & {"model", "stop_reason", "usage"})
