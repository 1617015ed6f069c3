"""Checking a value against a schema from a request, which is as untrusted as any other input.

Nothing is fetched, patterns run on a linear-time engine, and a schema that refers to itself or unfolds
to more than MAX_NODES is not checked.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count, islice

import jsonschema_rs
import orjson

from conformance.protocol.documents import MAX_DEPTH, Json, Object, pointer_to, shorten

MAX_NODES = 20_000


class _Unsafe(Exception):
    pass


def mismatch(schema: Object, value: Json) -> tuple[str, str] | None:
    """Where and why the value fails the schema, or None if it passes or cannot be checked."""
    validator = _compile(orjson.dumps(schema))
    if validator is None or validator.is_valid(value):
        return None
    for error in islice(validator.iter_errors(value), 20):
        if not _differs_only_in_case(error):
            return pointer_to(error.instance_path), shorten(error.message)
    return None


def _differs_only_in_case(error: jsonschema_rs.ValidationError) -> bool:
    """The API does not promise the letter case of an enum value."""
    if not isinstance(error.kind, jsonschema_rs.ValidationErrorKind.Enum):
        return False
    return str(error.instance).lower() in (str(option).lower() for option in error.kind.options)


@lru_cache(maxsize=256)
def _compile(text: bytes) -> jsonschema_rs.Validator | None:
    schema = orjson.loads(text)
    try:
        _unfold(schema, schema, count(), 0)
        return jsonschema_rs.validator_for(
            schema, offline=True, validate_formats=False, pattern_options=jsonschema_rs.RegexOptions()
        )
    except (_Unsafe, ValueError, LookupError, TypeError, jsonschema_rs.ReferencingError):
        return None


def _unfold(node: Json, root: Object, visited: Iterator[int], depth: int) -> None:
    if next(visited) > MAX_NODES or depth > MAX_DEPTH:
        raise _Unsafe
    children = node if type(node) is list else list(node.values()) if type(node) is dict else []
    if type(node) is dict:
        # These change what a reference points to, so following it from the root would prove nothing.
        if "$dynamicRef" in node or "$recursiveRef" in node or (depth and "$id" in node):
            raise _Unsafe
        if type(reference := node.get("$ref")) is str:
            if not reference.startswith("#/") or "%" in reference or "~" in reference:
                raise _Unsafe
            target = root
            for step in reference.split("/")[1:]:
                target = target[step]
            children.append(target)
    for child in children:
        _unfold(child, root, visited, depth + 1)
