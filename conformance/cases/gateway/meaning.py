"""What requests and messages mean, apart from all that a translation is free to change."""

from collections.abc import Iterator
from itertools import groupby

from conformance.cases.bodies import text
from conformance.protocol.documents import Json, Object, as_object, as_objects, as_text, quote
from conformance.reference.prompt import dumps

# Deeper than any schema that a case sends, so that a gateway's circular `$ref` ends.
DEEPEST_SCHEMA = 12


def blocks_in(content: Json) -> list[Object]:
    return [text(content)] if type(content) is str else as_objects(content)


def turn_blocks(body: Object) -> list[Object]:
    return [block for turn in as_objects(body.get("messages")) for block in blocks_in(turn.get("content"))]


def items(body: Object) -> Iterator[tuple[str, str]]:
    """The conversation as a sequence of (place, content), free of ids and of turn boundaries."""
    calls = {}
    for turn in [{"role": "system", "content": body.get("system")}, *as_objects(body.get("messages"))]:
        for block in blocks_in(turn.get("content")):
            match block.get("type"):
                case "text":
                    yield f"{turn.get('role')} text", as_text(block.get("text"))
                case "image":
                    source = as_object(block.get("source"))
                    yield f"{turn.get('role')} {source.get('media_type')}", as_text(source.get("data"))
                case "tool_use":
                    calls[as_text(block.get("id"))] = call = f"{block.get('name')} {dumps(block.get('input'))}"
                    yield "call", call
                case "tool_result":
                    place = f"result of {calls.get(as_text(block.get('tool_use_id')), 'an unknown call')}"
                    inner = blocks_in(block.get("content")) or [{}]
                    yield from ((place, as_text(each.get("text"))) for each in inner)


def first_loss(sent: Object, received: Object) -> tuple[str, str] | None:
    """Each item must be found after the one before it. Texts may be joined, and a gateway may add its own."""
    rest = list(items(received))
    for place, content in items(sent):
        at = next((at for at, item in enumerate(rest) if item[0] == place and content in item[1]), None)
        if at is None:
            found = [where for where, had in items(received) if content and content in had]
            fate = "out of order" if place in found else f"there as {found[0]}" if found else "missing"
            return f"as {place}: {quote(content, 60)}", f"it is {fate}"
        rest[: at + 1] = [(place, rest[at][1].partition(content)[2] if content else rest[at][1])]
    return None


def definition(tool: Object) -> Object:
    """With each `$ref` written out, and each `required` as a set."""
    root = as_object(tool.get("input_schema"))

    def plain(schema: Json, depth: int) -> Json:
        if type(schema) is list:
            return [plain(each, depth) for each in schema]
        if type(schema) is not dict or depth > DEEPEST_SCHEMA:
            return schema
        home, _, name = as_text(schema.get("$ref")).removeprefix("#/").partition("/")
        if target := as_object(as_object(root.get(home)).get(name)):
            schema = target | {key: value for key, value in schema.items() if key != "$ref"}
        return {
            key: sorted(value, key=str) if key == "required" and type(value) is list else plain(value, depth + 1)
            for key, value in schema.items()
            if key != "$defs"
        }

    return {"description": tool.get("description"), "input_schema": plain(root, 0)}


def losses(sent: Json, received: Json, pointer: str = "") -> Iterator[str]:
    """Where the second lacks or changes something of the first. It may add to it."""
    if type(sent) is dict and type(received) is dict:
        for key in sent:
            yield from losses(sent[key], received.get(key), f"{pointer}/{key}")
    elif type(sent) is list and type(received) is list and len(sent) == len(received):
        for at, pair in enumerate(zip(sent, received, strict=True)):
            yield from losses(*pair, f"{pointer}/{at}")
    elif sent != received and not (pointer.endswith("/description") and sent in as_text(received)):
        yield f"{pointer} is {'missing' if received is None else quote(received)}"


def choice(body: Object) -> Object:
    """Withholding the tools also forbids a call, and forcing the only one also names it."""
    chosen = as_object(body.get("tool_choice")) or {"type": "auto"}
    names = [tool.get("name") for tool in as_objects(body.get("tools"))]
    if chosen.get("type") == "any" and len(names) == 1:
        return {"type": "tool", "name": names[0]}
    return {key: chosen[key] for key in ("type", "name") if chosen.get(key)} if names else {"type": "none"}


def answer(blocks: list[Object]) -> list[Object]:
    """The text and the calls of a message, without ids and the boundaries between texts."""
    said = [b for b in blocks if b.get("type") == "tool_use" or (b.get("type") == "text" and b.get("text"))]
    merged: list[Object] = []
    for kind, run in groupby(said, lambda block: block["type"]):
        if kind == "text":
            merged.append({"text": "".join(as_text(block["text"]) for block in run)})
        else:
            merged += [{"name": block.get("name"), "input": block.get("input")} for block in run]
    return merged


def thought(blocks: list[Object]) -> str:
    return "".join(as_text(block.get("thinking")) for block in blocks if block.get("type") == "thinking")


def sealed(blocks: list[Object]) -> list[Json]:
    """What only the model's maker can issue, and so must pass through untouched."""
    return [seal for block in blocks if (seal := block.get("signature") or block.get("data"))]
