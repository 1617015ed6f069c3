"""The toy model. It follows a few plain instructions, and otherwise reports what it was given.

It reads nothing but the request, so whatever is lost or moved on the way changes its answer.
"""

import re
import zlib
from collections.abc import Iterator

import orjson

from conformance.reference.prompt import Part, dumps, parts
from conformance.reference.web import Json, Object

_DICTATION = re.compile(r"<text>(.*)</text>", re.DOTALL)
_DICTATED_CALL = re.compile(r"^Call `([^`]+)` with exactly these arguments: (\{.*\})$", re.MULTILINE)
_FACT = re.compile(
    r"The code word for (\w+) is (\w+)|(My) code word is (\w+)|(Code) word: (\w+)|The (image) is plain (\w+)"
)
_STATUS = re.compile(r"The lookup for (\w+) (failed|succeeded)")
_PLACE = r"(?:[A-Z][a-z]+|[\u4e00-\u9fff]+)"
_PLACES = re.compile(rf"\bin ({_PLACE}(?:(?:, | and ){_PLACE})*)|^([\u4e00-\u9fff]+?)(?:今天|的)")
_ENGLISH = {"天气": " weather ", "时间": " time "}


def text(words: str) -> Object:
    return {"type": "text", "text": words}


def call(name: str, arguments: Object) -> Object:
    return {"type": "tool_use", "name": name, "input": arguments}


class Reading:
    """One request, and what the model makes of it."""

    def __init__(self, body: Object) -> None:
        self.body = body
        self.parts = parts(body)
        self.tools = {tool["name"]: tool for tool in body.get("tools") or [] if "input_schema" in tool}
        self.choice = body.get("tool_choice") or {"type": "auto"}
        self.checksum = zlib.crc32("\0".join(f"{part.role}:{part.text}" for part in self.parts).encode())
        self.calls = {part.block["id"]: part for part in self.parts if part.type == "tool_use"}
        # The task is the latest stretch of user text; tool rounds may follow it.
        task: list[str] = []
        self.calls_since_task, answered = 0, True
        for part in self.parts:
            if part.role == "user" and part.type == "text":
                task = [part.text] if answered else [*task, part.text]
                self.calls_since_task, answered = 0, False
            elif part.role == "assistant":
                self.calls_since_task += part.type == "tool_use"
                answered = True
        self.task = "\n".join(task)

    def thought(self) -> str:
        if "make up a code word" in self.task:
            return f"The code word for thought is IDEA{self.checksum % 1000}."
        return f"The request has {len(self.parts)} parts, and I will answer the last question in it."

    def answer(self) -> list[Object]:
        dictation = _DICTATION.search(self.task)
        if calls := self.wanted_calls():
            if self.is_forced or "Write no text" in self.task:
                return calls
            if "Before each call" in self.task:
                return [block for each in calls for block in (text(f"Next is {dumps(each['input'])}."), each)]
            return [text(dictation[1] if dictation else f"Let me check ({self.checksum:08x})."), *calls]
        if schema := self.output_schema:
            return [text(dumps(example(schema, self.places[0])))]
        if dictation and not self.calls_since_task:
            return [text(dictation[1].removeprefix(self.prefill))]
        if cited := list(self._cited_passages()):
            return cited
        if re.search(r"\bList (every|the)\b", self.task):
            facts = self._statuses() if "status" in self.task else self._facts()
            return [text("\n".join(f"{label}: {word}" for label, word in facts) or "I found none.")]
        return [text(self._report())]

    @property
    def is_forced(self) -> bool:
        return self.choice["type"] in ("any", "tool")

    @property
    def output_schema(self) -> Json:
        wanted = (self.body.get("output_config") or {}).get("format") or self.body.get("output_format")
        return wanted and wanted.get("schema")

    @property
    def prefill(self) -> str:
        return self.parts[-1].text if self.parts and self.parts[-1].role == "assistant" else ""

    @property
    def places(self) -> list[str]:
        named = _PLACES.search(self.task)
        return re.split(", | and ", named[1] or named[2]) if named else ["Paris"]

    def wanted_calls(self) -> list[Object]:
        if self.choice["type"] == "none":
            return []
        calls = list(self._invited_calls())[self.calls_since_task :]
        if self.choice["type"] == "tool":
            calls = [each for each in calls if each["name"] == self.choice["name"]][:1]
        if self.is_forced and not calls and self.tools:
            name = self.choice.get("name") or next(iter(self.tools))
            calls = [self._call_about(name, self.places[0])] if name in self.tools else []
        one_by_one = self.choice.get("disable_parallel_tool_use") or "at a time" in self.task
        return calls[:1] if one_by_one else calls

    def _invited_calls(self) -> Iterator[Object]:
        if dictated := _DICTATED_CALL.findall(self.task):
            for name, arguments in dictated:
                if name in self.tools and (value := _parsed(arguments)) is not None:
                    # A strict tool's input is constrained to its schema, whatever the prompt says.
                    yield (self._call_about(name, "Paris") if self.tools[name].get("strict") else call(name, value))
            return
        wording = re.sub("|".join(_ENGLISH), lambda word: _ENGLISH[word[0]], self.task.lower())
        words = set(re.findall(r"[a-z]{4,}", wording.replace("at a time", "")))
        for name in self.tools:
            if words & set(re.findall("[a-z]+", name.lower())) and "List " not in self.task:
                yield from (self._call_about(name, place) for place in self.places)

    def _call_about(self, name: str, place: str) -> Object:
        arguments = example(self.tools[name]["input_schema"], place)
        return call(name, arguments if isinstance(arguments, dict) else {})

    def _label_of(self, result: Part) -> str:
        asking = self.calls.get(result.block.get("tool_use_id"))
        return str(asking.block["input"].get("label", "unknown")) if asking else "unknown"

    def _facts(self) -> Iterator[tuple[str, str]]:
        for part in self.parts:
            for match in _FACT.finditer(part.text):
                label, word = filter(None, match.groups())
                yield {"My": part.role, "Code": self._label_of(part)}.get(label, label), word

    def _statuses(self) -> Iterator[tuple[str, str]]:
        for part in self.parts:
            yield from _STATUS.findall(part.text)
            if part.type == "tool_result":
                failed = re.search(r"error|fail", part.text, re.IGNORECASE)
                yield self._label_of(part), "failed" if failed else "succeeded"

    def _cited_passages(self) -> Iterator[Object]:
        for index, document in enumerate(part.block for part in self.parts if part.type == "document"):
            match document:
                case {"citations": {"enabled": True}, "source": {"type": "text", "data": str(data)}}:
                    for passage in list(re.finditer(r"[^.]+\.? *", data))[:1]:
                        citation = {
                            "type": "char_location",
                            "cited_text": passage[0],
                            "document_index": index,
                            "document_title": document.get("title"),
                            "start_char_index": passage.start(),
                            "end_char_index": passage.end(),
                        }
                        yield {**text(passage[0]), "citations": [citation]}

    def _report(self) -> str:
        lines = [f"I read {len(self.parts)} parts, and their checksum is {self.checksum:08x}."]
        for part in self.parts:
            if part.type == "tool_result" and (asking := self.calls.get(part.block["tool_use_id"])):
                lines.append(f"{asking.text[:80]} gave {part.text[:80]}")
        return "\n".join(lines)


def _parsed(arguments: str) -> Json:
    try:
        return orjson.loads(arguments)
    except ValueError:
        return None


def example(schema: Json, place: str, root: Json = None, depth: int = 0) -> Json:
    """A value for a JSON Schema, with the place wherever a string is free."""
    root = root or schema
    if depth > 6:
        return None
    match schema:
        case {"const": value}:
            return value
        case {"enum": [first, *others]}:
            return place if place in others else first
        case {"$ref": str(reference)}:
            match root.get("$defs") or root.get("definitions"):
                case dict(definitions):
                    return example(definitions.get(reference.rpartition("/")[2]), place, root, depth + 1)
        case {"properties": dict(properties)}:
            wanted = schema.get("required")
            names = [name for name in properties if not isinstance(wanted, list) or name in wanted]
            return {name: example(properties[name], place, root, depth + 1) for name in names}
        case {"anyOf": [branch, *_]} | {"oneOf": [branch, *_]} | {"allOf": [*_, branch]}:
            return example(branch, place, root, depth + 1)
        case {"type": "array"}:
            return [example(schema.get("items"), place, root, depth + 1)]
        case {"type": str(kind) | [str(kind), *_]} if kind != "string":
            return {"object": {}, "array": [], "boolean": True, "null": None}.get(kind, schema.get("minimum", 1))
    return place
