"""A message as a stream of events."""

import re
from collections.abc import Callable, Iterator

import orjson

from conformance.reference.generation import arguments_of
from conformance.reference.web import Object

# Words with their leading space, runs of white space, and other characters one by one.
_FRAGMENT = re.compile(r"\s{2,}| ?[!-~]{1,24}|.", re.DOTALL)

Splitter = Callable[[str], list[str]]
fragments: Splitter = _FRAGMENT.findall


def events(message: Object, split: Splitter = fragments) -> list[Object]:
    usage = message["usage"]
    opening: Object = {"content": [], "stop_reason": None, "stop_sequence": None}
    opening_usage = usage | {"output_tokens": min(1, usage["output_tokens"])}
    ending = {"stop_reason": message["stop_reason"], "stop_sequence": message["stop_sequence"]}
    return [
        {"type": "message_start", "message": message | opening | {"usage": opening_usage}},
        {"type": "ping"},
        *(event for index, block in enumerate(message["content"]) for event in _block_events(index, block, split)),
        {"type": "message_delta", "delta": ending, "usage": dict(usage)},
        {"type": "message_stop"},
    ]


def _block_events(index: int, block: Object, split: Splitter) -> Iterator[Object]:
    def deltas(kind: str, key: str, pieces: list[str] | list[Object]) -> list[Object]:
        return [{"type": f"{kind}_delta", key: piece} for piece in pieces]

    opening: Object
    match block["type"]:
        case "text":
            opening = {"text": ""} | ({"citations": []} if "citations" in block else {})
            filling = deltas("citations", "citation", block.get("citations", []))
            filling += deltas("text", "text", split(block["text"]))
        case "thinking":
            opening = {"thinking": "", "signature": ""}
            filling = deltas("thinking", "thinking", split(block["thinking"]) or [""])
            filling += deltas("signature", "signature", [block["signature"]])
        case "tool_use":
            opening = {"input": {}}
            filling = deltas("input_json", "partial_json", ["", *split(arguments_of(block))])
        case _:
            opening, filling = {}, []
    yield {"type": "content_block_start", "index": index, "content_block": block | opening}
    for delta in filling:
        yield {"type": "content_block_delta", "index": index, "delta": delta}
    yield {"type": "content_block_stop", "index": index}


def frame(event: Object) -> bytes:
    return b"event: %s\ndata: %s\n\n" % (event["type"].encode(), orjson.dumps(event))
