"""YAML as plain data, built from libyaml's events.

PyYAML's own loaders refuse or execute Python tags, recurse in C without a limit, and are slower.
"""

import base64
import re
from typing import Any

import yaml

from conformance.traffic.captures.limits import (
    MAX_BYTES,
    MAX_SIZE,
    MAX_YAML_DEPTH,
    MAX_YAML_VALUES,
    OverLimit,
    Unreadable,
)

_CORE = "tag:yaml.org,2002:"
_BINARY_TAGS = {f"{_CORE}binary", f"{_CORE}python/bytes", "!binary"}
_CONSTANTS = {
    **dict.fromkeys(["", "~", "null", "Null", "NULL"]),
    **dict.fromkeys(["true", "True", "TRUE"], True),
    **dict.fromkeys(["false", "False", "FALSE"], False),
    ".nan": float("nan"),
    ".inf": float("inf"),
    "-.inf": float("-inf"),
}
# Only the spellings that recorders write for numbers. Dates, octals and the like stay text.
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,300})(\.[0-9]+(?:[eE][-+][0-9]+)?)?")
# libyaml takes quadratic time over lines that start with this directive, and no recorder writes it.
_TAG_DIRECTIVE = re.compile(rb"%TAG(?<![ -~]%TAG)[ \t]")


def load(data: bytes) -> tuple[Any, str | None]:
    """The document and None; or as much of it as precedes the damage, and the cause."""
    if _TAG_DIRECTIVE.search(data):
        raise OverLimit("it has a YAML %TAG directive")
    documents: list[Any] = []
    enclosing: list[_Opened] = []
    try:
        _build(yaml.CBaseLoader(data), documents, enclosing)
    except OverLimit:
        raise
    except (yaml.YAMLError, UnicodeError, Unreadable) as error:
        return _salvage(enclosing, documents), _cause(error)
    if len(documents) > 1:
        return documents[0], "it holds more than one YAML document"
    return (documents[0] if documents else None), None


# An unfinished collection: its first event, its children, and the values and characters that precede it.
_Opened = tuple[Any, list[Any], int, int]


def _build(parser: yaml.CBaseLoader, documents: list[Any], enclosing: list[_Opened]) -> None:
    anchors: dict[str, tuple[Any, int, int]] = {}  # each with the values and characters that it stands for
    siblings = documents
    values = characters = 0
    event: Any
    for event in iter(parser.get_event, None):
        kind = type(event)
        if kind is yaml.ScalarEvent:
            start, values_before, characters_before = event, values, characters
            value = _scalar(event)
            characters += len(event.value)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            if len(enclosing) == MAX_YAML_DEPTH:
                raise OverLimit(f"its YAML is nested more than {MAX_YAML_DEPTH} deep")
            siblings = []
            enclosing.append((event, siblings, values, characters))
            continue
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            start, children, values_before, characters_before = enclosing.pop()
            value = _collection(start, children)
            siblings = enclosing[-1][1] if enclosing else documents
            if not enclosing and kind is yaml.MappingEndEvent and isinstance(value, dict):
                if 2 * len(value) < len(children):
                    documents.append(value)
                    raise Unreadable("its YAML repeats a key, as when two cassettes are joined")
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:  # an alias inside its own anchor too
                raise Unreadable(f"the YAML alias at line {event.start_mark.line + 1} has no anchor")
            value, aliased_values, aliased_characters = anchors[event.anchor]
            values += aliased_values
            characters += aliased_characters
            start = None
        else:
            continue
        if start and start.anchor:
            anchors[start.anchor] = (value, values - values_before, characters - characters_before)
        siblings.append(value)
        values += 1
        if values > MAX_YAML_VALUES or characters > MAX_BYTES:
            raise OverLimit(f"with aliases expanded, it exceeds {MAX_YAML_VALUES:,} values or {MAX_SIZE}")


def _scalar(event: yaml.ScalarEvent) -> Any:
    text: str = event.value
    if event.tag in _BINARY_TAGS:
        try:
            return base64.b64decode(text)
        except ValueError:
            raise Unreadable("a binary value in its YAML is not valid base64") from None
    if event.style or event.tag:
        return text
    if number := _NUMBER.fullmatch(text):
        return float(text) if number[1] else int(text)
    return _CONSTANTS.get(text, text)


def _collection(start: Any, children: list[Any]) -> Any:
    value: Any = children
    if type(start) is yaml.MappingStartEvent:
        pairs = zip(children[::2], children[1::2], strict=False)
        value = {key: item for key, item in pairs if not isinstance(key, list | dict)}
    if start.tag and start.tag.startswith(f"{_CORE}python/object/"):
        # A wrapper such as istr("Accept") or HTTPStatus(200) stands for its one argument.
        arguments = value.get("args") if isinstance(value, dict) else value
        if isinstance(arguments, list) and len(arguments) == 1:
            return arguments[0]
    return value


def _salvage(enclosing: list[_Opened], documents: list[Any]) -> Any:
    """Closes the document and its list of interactions. The interaction with the damage is dropped."""
    unfinished: list[Any] = []
    for start, children, _, _ in reversed(enclosing[:2]):
        unfinished = [_collection(start, children + unfinished)]
    return next(iter(documents + unfinished), None)


def _cause(error: Exception) -> str:
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        return f"its YAML is damaged at line {error.problem_mark.line + 1} ({error.problem})"
    if isinstance(error, yaml.reader.ReaderError):
        return f"its YAML is damaged at byte {error.position} ({error.reason})"
    return str(error)
