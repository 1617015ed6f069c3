"""JSON from an untrusted source: reading it strictly, reaching into it safely, and quoting it briefly."""

from collections.abc import Iterable
from typing import Any

import orjson

Json = Any
Object = dict[str, Any]

# Real traffic nests about 20 deep. The limit keeps every recursive walk within Python's stack.
MAX_DEPTH = 100
_SURELY_SHALLOW = 2 * MAX_DEPTH  # characters


def load(data: bytes | str) -> Json:
    """Parse strict JSON (no NaN, no lone surrogates), or raise ValueError."""
    document = orjson.loads(data)
    if len(data) > _SURELY_SHALLOW and _brackets(data) > MAX_DEPTH and _deeper_than(MAX_DEPTH, document):
        raise ValueError(f"nested more than {MAX_DEPTH} levels deep")
    return document


def load_each(texts: Iterable[bytes]) -> list[Json]:
    return [load(text) if len(text) > _SURELY_SHALLOW else orjson.loads(text) for text in texts]


def _brackets(data: bytes | str) -> int:
    """A bound on the depth, and far cheaper than a walk."""
    return data.count(b"{") + data.count(b"[") if isinstance(data, bytes) else data.count("{") + data.count("[")


def _deeper_than(limit: int, document: Json) -> bool:
    level = [document] if type(document) in (dict, list) else []
    for _ in range(limit):
        if not level:
            return False
        level = [
            child
            for parent in level
            for child in (parent.values() if type(parent) is dict else parent)
            if type(child) is dict or type(child) is list
        ]
    return bool(level)


def as_object(value: Json) -> Object:
    return value if type(value) is dict else {}


def as_list(value: Json) -> list[Json]:
    return value if type(value) is list else []


def as_objects(value: Json) -> list[Object]:
    return [item if type(item) is dict else {} for item in value] if type(value) is list else []


def as_text(value: Json) -> str:
    return value if type(value) is str else ""


def as_count(value: Json) -> int | None:
    return value if type(value) is int and value >= 0 else None


def type_name(value: Json) -> str:
    names = {dict: "object", list: "array", str: "string", bool: "boolean", int: "integer", float: "number"}
    return names.get(type(value), "null")


def pointer_to(path: Json) -> str:
    return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in path)


def nearest(document: Json, pointer: str) -> Json:
    """The innermost object or array that the pointer reaches."""
    for step in pointer.split("/")[1:]:
        if type(document) is list and step.isdecimal() and len(step) < 20 and int(step) < len(document):
            child = document[int(step)]
        else:
            child = as_object(document).get(step)
        if type(child) not in (dict, list):
            break
        document = child
    return document


def shorten(text: str, limit: int = 120) -> str:
    """Keep both ends, since a text that was cut shows it at the end."""
    if len(text) <= limit:
        return text
    return f"{text[: limit * 2 // 3]} … {text[-(limit // 3) :]}"


def quote(value: Json, limit: int = 120) -> str:
    return shorten(orjson.dumps(value).decode(), limit)
