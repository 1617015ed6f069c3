"""Small exchanges to break: a request, its message, and the message as a stream."""

import json
from functools import cache

from conformance.audit import judge_recorded
from conformance.protocol.exchange import Exchange, Request, Response
from conformance.protocol.reply import Reply
from conformance.reference import streaming
from conformance.traffic.captures import read_paths

TOOL = {
    "name": "find_train",
    "input_schema": {"type": "object", "properties": {"to": {"type": "string"}}, "required": ["to"]},
}
TEXT = {"type": "text", "text": "Trains leave every hour."}
THOUGHT = {"type": "thinking", "thinking": "A timetable would help.", "signature": "c2lnbmVk"}
CALL = {"type": "tool_use", "id": "toolu_a", "name": "find_train", "input": {"to": "Den Haag Centraal"}}
SECOND_CALL = CALL | {"id": "toolu_b", "input": {"to": "Gent Sint Pieters"}}


def ask(**fields):
    turns = [{"role": "user", "content": "How do I get there?"}]
    return {"model": "m", "max_tokens": 2000, "messages": turns, "tools": [TOOL]} | fields


def message(*blocks, **fields):
    calls = any(block.get("type") == "tool_use" for block in blocks)
    return {
        "id": "msg_a",
        "type": "message",
        "role": "assistant",
        "model": "m",
        "content": list(blocks),
        "stop_reason": "tool_use" if calls else "end_turn",
        "stop_sequence": None,
        "usage": {"input_tokens": 30, "output_tokens": 11},
    } | fields


def events(*blocks, **fields):
    """A copy that shares nothing, so that a test may change it."""
    return json.loads(json.dumps(streaming.events(message(*blocks, **fields))))


def frame(event, name=None):
    return f"event: {name or event['type']}\ndata: {json.dumps(event)}\n\n".encode()


def body_of(reply):
    """Bytes as they are, a list as a stream of events or ready frames, and anything else as JSON."""
    if isinstance(reply, list):
        return b"".join(each if isinstance(each, bytes) else frame(each) for each in reply)
    return reply if isinstance(reply, bytes) else json.dumps(reply).encode()


def recorded(reply, request=None, status=None, headers=None):
    """The exchange as somebody else's recorder would hand it over."""
    if request is not None:
        request = Request(body_of({"stream": isinstance(reply, list)} | request))
    return Exchange(request, Response(body_of(reply), status, headers))


def audited(exchange):
    return judge_recorded(exchange)[1].findings


def broken_rules(*arguments, **keywords):
    return [finding.rule for finding in audited(recorded(*arguments, **keywords))]


def places(value, path=()):
    """Each place in a document: its path, its parent and its key."""
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, child in children:
        yield (*path, key), value, key
        yield from places(child, (*path, key))


@cache
def real_replies(shared):
    """The recordings of the real API, each under its FILE#N."""
    folder = shared / "real-traffic"
    return {
        f"{capture.name.removeprefix(f'{folder.as_posix()}/')}#{number}": Reply(exchange)
        for capture in read_paths([str(folder / "anthropic"), str(folder / "rare")])
        for number, exchange in enumerate(capture.exchanges)
    }
