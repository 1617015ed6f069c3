"""The JSON Schemas: jsonschema-rs answers yes or no, and after a no, jsonschema says why."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import jsonschema_rs
import orjson

from conformance.protocol.documents import Json, Object, pointer_to, quote, shorten

if TYPE_CHECKING:
    import jsonschema

_PACKAGE = Path(__file__).parents[1]
# A wheel has them inside the package, a checkout beside it.
FOLDER = _PACKAGE / "schemas" if (_PACKAGE / "schemas").is_dir() else _PACKAGE.parent / "schemas"
MAX_VIOLATIONS = 50


@dataclass(slots=True, frozen=True)
class Violation:
    pointer: str
    expected: str
    actual: str
    missing: str | None = None  # the key that the object at `pointer` lacks


@dataclass(slots=True, frozen=True)
class Novelty:
    """Something that the schemas allow but do not name."""

    pointer: str
    name: str
    is_type: bool  # otherwise it is a field


@cache
def source(name: str) -> Object:
    schema: Object = orjson.loads((FOLDER / f"{name}.json").read_bytes())
    return schema


@cache
def whole(name: str) -> Object:
    """The schema with every `$ref` replaced by its target."""
    schema: Object = _inline(source(name), name)
    return schema


def _inline(node: Json, name: str) -> Json:
    if isinstance(node, list):
        return [_inline(item, name) for item in node]
    if not isinstance(node, dict):
        return node
    rest = {key: _inline(value, name) for key, value in node.items() if key not in ("$ref", "$defs")}
    if "$ref" not in node:
        return rest
    file, _, path = node["$ref"].partition("#")
    name = file.removesuffix(".json") or name
    target = source(name)
    for step in path.split("/")[1:]:
        target = target[step]
    target = _inline(target, name)
    target.pop("$schema", None)
    return {**rest, "allOf": [target, *rest.get("allOf", [])]} if rest else target


def variants(union: Object) -> dict[str, Object]:
    """The branches of a schema that switches on `type`."""
    branches = [branch for branch in union.get("allOf", []) if "if" in branch]
    return {branch["if"]["properties"]["type"]["const"]: branch["then"] for branch in branches}


def _closed(node: Object) -> Object:
    """The same schema, refusing the fields and types that it does not name."""
    node = dict(node)
    if "items" in node:
        node["items"] = _closed(node["items"])
    if branches := variants(node):
        # A chain stops at the branch that fits, where allOf would try them all.
        chain: Object = {"properties": {"type": {"enum": list(branches)}}}
        for kind, branch in reversed(branches.items()):
            fits = {"required": ["type"], "properties": {"type": {"const": kind}}}
            chain = {"if": fits, "then": _closed(branch), "else": chain}
        return {"type": "object", "required": ["type"], **chain}
    if "allOf" in node:
        node["allOf"] = [_closed(part) for part in node["allOf"]]
    elif "properties" in node:
        node["properties"] = {key: _closed(value) for key, value in node["properties"].items()}
        node.setdefault("additionalProperties", False)
    return node


@cache
def _open_validator(name: str) -> jsonschema_rs.Validator:
    return jsonschema_rs.validator_for(whole(name))


@cache
def _closed_validator(name: str) -> jsonschema_rs.Validator:
    return jsonschema_rs.validator_for(_closed(whole(name)))


@cache
def explaining_validator(name: str) -> "jsonschema.Draft202012Validator":
    import jsonschema

    return jsonschema.Draft202012Validator(whole(name))


def is_valid(name: str, document: Json) -> bool:
    return _open_validator(name).is_valid(document)


def familiar(name: str) -> Callable[[Json], bool]:
    """A test for "valid, with nothing new in it": the only one that most documents need."""
    return _closed_validator(name).is_valid


@cache
def familiar_by_type(name: str) -> dict[str, Callable[[Json], bool]]:
    """The same test for each branch of a union, which saves trying the others."""
    return {
        kind: jsonschema_rs.validator_for(_closed(branch)).is_valid for kind, branch in variants(whole(name)).items()
    }


def explain(name: str, document: Json) -> list[Violation]:
    if is_valid(name, document):
        return []
    errors = islice(explaining_validator(name).iter_errors(document), MAX_VIOLATIONS)
    # Several keywords may object to one value.
    by_place: dict[tuple[str, str | None], Violation] = {}
    for violation in (violation for error in errors for violation in _violations(error)):
        by_place.setdefault((violation.pointer, violation.missing), violation)
    return list(by_place.values())


def _violations(error: "jsonschema.ValidationError") -> Iterator[Violation]:
    pointer = pointer_to(error.absolute_path)
    wanted: Json = error.validator_value
    instance: Json = error.instance
    match error.validator:
        case "required":
            for key in wanted:
                if key not in instance:
                    yield Violation(pointer, f"the key {quote(key)}", "no such key", key)
            return
        case "type":
            names = [wanted] if isinstance(wanted, str) else wanted
            expected = " or ".join(_WITH_ARTICLE.get(name, name) for name in names)
        case "const":
            expected = quote(wanted)
        case "enum":
            expected = "one of " + quote(wanted)
        case "minimum":
            expected = f"at least {wanted}"
        case "minLength":
            expected = "a string that is not empty"
        case _:
            yield Violation(pointer, f"{error.validator}: {quote(wanted)}", shorten(error.message))
            return
    yield Violation(pointer, expected, quote(instance))


_WITH_ARTICLE = {
    "array": "an array",
    "boolean": "a boolean",
    "integer": "an integer",
    "number": "a number",
    "object": "an object",
    "string": "a string",
}


def novelties(name: str, document: Json) -> Iterator[Novelty]:
    for error in islice(_closed_validator(name).iter_errors(document), MAX_VIOLATIONS):
        pointer = pointer_to(error.instance_path)
        if isinstance(error.kind, jsonschema_rs.ValidationErrorKind.AdditionalProperties):
            for key in error.kind.unexpected[:MAX_VIOLATIONS]:
                yield Novelty(pointer + pointer_to([key]), key, is_type=False)
        elif isinstance(error.kind, jsonschema_rs.ValidationErrorKind.Enum) and type(error.instance) is str:
            yield Novelty(pointer, error.instance, is_type=True)
