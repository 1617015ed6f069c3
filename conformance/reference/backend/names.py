"""Tools that a gateway renames, as it must where a name is too long for its backend."""

from conformance.reference.web import Json


def _descriptions(tools: Json) -> dict[str, Json]:
    listed = tools if isinstance(tools, list) else []
    return {str(tool.get("name")): tool.get("description") for tool in listed if isinstance(tool, dict)}


def aliases(sent: Json, received: Json) -> dict[str, str]:
    """Each renamed tool's other name, in both directions. A tool is known by its description."""
    ours, theirs = _descriptions(sent), _descriptions(received)
    pairs = {
        name: alias
        for name in ours.keys() - theirs.keys()
        for alias in theirs.keys() - ours.keys()
        if ours[name] and ours[name] == theirs[alias]
    }
    return pairs | {alias: name for name, alias in pairs.items()}


def renamed(value: Json, names: dict[str, str]) -> Json:
    """A request or a message, with the other name in its definitions, its calls and its tool choice."""
    if names and type(value) is list:
        return [renamed(each, names) for each in value]
    if names and type(value) is dict:
        return {
            key: names.get(each, each) if key == "name" and isinstance(each, str) else renamed(each, names)
            for key, each in value.items()
        }
    return value
