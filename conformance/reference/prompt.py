"""A valid request as the toy model reads it: a flat list of parts, each with its speaker."""

import base64
import re
import struct
import zlib
from collections.abc import Iterator
from dataclasses import dataclass

import orjson

from conformance.reference.web import Json, Object

_TOKEN = re.compile(r" ?[A-Za-z]{1,8}| ?[0-9]{1,3}|.", re.DOTALL)
_COLOURS: dict[tuple[int, ...], str] = {
    (1, 0, 0): "red",
    (0, 1, 0): "green",
    (0, 0, 1): "blue",
    (1, 1, 0): "yellow",
    (1, 0, 1): "purple",
}
PIXELS_A_TOKEN = 750


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(text)


def dumps(value: Json) -> str:
    return orjson.dumps(value, option=orjson.OPT_SORT_KEYS).decode()


def blocks(content: Json) -> list[Object]:
    """Content is a string or a list of blocks."""
    if isinstance(content, str):
        return [{"type": "text", "text": content}] if content else []
    return content or []


@dataclass
class Part:
    role: str  # "tools", "system", "user" or "assistant"
    block: Object
    text: str  # all that the model can read in it
    size: int  # in tokens

    @property
    def type(self) -> str:
        return str(self.block.get("type"))


def parts(body: Object) -> list[Part]:
    tools = [{**tool, "type": "tool"} for tool in body.get("tools") or []]
    turns = [("tools", tools), ("system", body.get("system"))]
    turns += [(turn["role"], turn["content"]) for turn in body["messages"]]
    return [_part(role, block) for role, content in turns for block in blocks(content)]


def _part(role: str, block: Object) -> Part:
    readings = list(_read(block))
    text = "\n".join(text for text, _ in readings)
    return Part(role, block, text, 2 + len(tokens(text)) + sum(extra for _, extra in readings))


def _read(block: Object) -> Iterator[tuple[str, int]]:
    """Each text in a block, with the tokens that it costs beyond its words."""
    match block:
        case {"type": "text", "text": str(text)} | {"type": "thinking", "thinking": str(text)}:
            yield text, 0
        case {"type": "tool_result"}:
            if block.get("is_error"):
                yield "Error:", 0
            for inner in blocks(block.get("content")):
                yield from _read(inner)
        case {"type": "tool_use"}:
            yield f"{block['name']}({dumps(block['input'])})", 0
        case {"type": "image", "source": {"data": str(data)}}:
            yield _look_at(data)
        case {"type": "document", "source": {"type": "text", "data": str(text)}}:
            yield "\n".join([str(block.get("title") or ""), str(block.get("context") or ""), text]), 0
        case {"type": "document", "source": {"type": "base64", "data": str(data)}}:
            yield b"\n".join(re.findall(rb"\(([^()]*)\) Tj", _decode(data))).decode("latin-1"), 50
        case _:
            yield dumps({key: value for key, value in block.items() if key != "cache_control"}), 0


def _decode(data: str) -> bytes:
    try:
        return base64.b64decode(data)
    except ValueError:
        return b""


def _look_at(data: str) -> tuple[str, int]:
    """The toy model sees the first colour in a PNG's palette, and of other images only a checksum."""
    image = _decode(data)
    palette = re.match(rb"\x89PNG.{12}(.{8}).{13}PLTE(...)", image, re.DOTALL)
    if palette and (colour := _COLOURS.get(tuple(channel // 128 for channel in palette[2]))):
        width, height = struct.unpack(">II", palette[1])
        return f"The image is plain {colour}.", min(1600, width * height // PIXELS_A_TOKEN)
    return f"An image, number {zlib.crc32(image)}.", 100
