"""Checking a value against a schema from a request, which is as untrusted as any other input.

Nothing is fetched, and patterns run on a linear-time engine. What could still take long is not checked:
a schema that refers to itself or unfolds too far, and a large schema against a large value.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

import jsonschema_rs
import orjson
from jsonschema_rs import ValidationErrorKind

from conformance.protocol.documents import MAX_DEPTH, Json, Object, as_object, pointer_to, shorten

MAX_NODES = 20_000
MAX_WORK = 1_000_000  # the schema's nodes times the value's
_NODES_A_PATTERN = 200
_PATTERNS = jsonschema_rs.RegexOptions(size_limit=100_000)
# The first four change what a reference points to, and the last two take exponential time when nested.
_UNSAFE_KEYWORDS = {"$id", "$schema", "$dynamicRef", "$recursiveRef", "unevaluatedProperties", "unevaluatedItems"}


class _Unsafe(Exception):
    pass


def mismatch(schema: Object, value: Json) -> tuple[str, str] | None:
    """Where and why the value fails the schema, or None if it passes or cannot be checked."""
    validator, nodes = _compile(orjson.dumps(schema))
    text = orjson.dumps(value)
    if validator is None or nodes * (text.count(b",") + len(text) // 64) > MAX_WORK or validator.is_valid(value):
        return None
    for error in islice(validator.iter_errors(value), 20):
        if not _differs_only_in_case(error):
            return pointer_to(error.instance_path), shorten(error.message)
    return None


def _differs_only_in_case(error: jsonschema_rs.ValidationError) -> bool:
    """The API does not promise the letter case of an enum value."""
    kind, spelled = error.kind, error.instance.lower() if type(error.instance) is str else None
    if isinstance(kind, ValidationErrorKind.AnyOf):
        return any(all(map(_differs_only_in_case, branch)) for branch in kind.context)
    if isinstance(kind, ValidationErrorKind.Enum):
        return spelled in [option.lower() for option in kind.options if type(option) is str]
    if isinstance(kind, ValidationErrorKind.Constant):
        return type(kind.expected_value) is str and spelled == kind.expected_value.lower()
    return False


@lru_cache(maxsize=256)
def _compile(text: bytes) -> tuple[jsonschema_rs.Validator | None, int]:
    # The API reads every schema as draft 2020-12, whatever it calls itself.
    schema = {key: value for key, value in orjson.loads(text).items() if key not in ("$id", "$schema")}
    nodes = 0
    try:
        for weight in _unfold(schema, schema, 0):
            if (nodes := nodes + weight) > MAX_NODES:
                raise _Unsafe
        validator = jsonschema_rs.validator_for(schema, offline=True, validate_formats=False, pattern_options=_PATTERNS)
    except (_Unsafe, ValueError, LookupError, TypeError, jsonschema_rs.ReferencingError):
        return None, nodes
    return validator, nodes


def _unfold(node: Json, root: Object, depth: int) -> Iterator[int]:
    """The weight of each node, with every reference followed."""
    keywords = as_object(node)
    if depth > MAX_DEPTH or not _UNSAFE_KEYWORDS.isdisjoint(keywords):
        raise _Unsafe
    patterns = (type(keywords.get("pattern")) is str) + len(as_object(keywords.get("patternProperties")))
    yield 1 + patterns * _NODES_A_PATTERN
    for child in node if type(node) is list else keywords.values():
        yield from _unfold(child, root, depth + 1)
    if type(reference := keywords.get("$ref")) is str:
        if not reference.startswith("#/") or "%" in reference or "~" in reference:
            raise _Unsafe
        target = root
        for step in reference.split("/")[1:]:
            target = target[step]
        yield from _unfold(target, root, depth + 1)
