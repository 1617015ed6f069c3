"""From the model's answer to a message: thinking, stop sequences, the token cap, ids and usage."""

import base64
import hashlib
import json
import secrets
from collections import OrderedDict

from conformance.reference.model import Reading
from conformance.reference.personas import Persona
from conformance.reference.prompt import Part, tokens
from conformance.reference.web import Object

SIGNATURE_PREFIX = "ToyModel"
SHORTEST_CACHED_PREFIX = 1024
CACHE_ENTRIES = 10_000


class CutInput(dict[str, object]):
    """The input of a call that max_tokens cut: empty as an object, but a stream shows how far it got."""

    def __init__(self, arguments: str) -> None:
        self.arguments = arguments


def arguments_of(call: Object) -> str:
    value = call["input"]
    if isinstance(value, CutInput):
        return value.arguments
    return json.dumps(value, ensure_ascii=False) if value else ""


def new_id(prefix: str) -> str:
    return f"{prefix}_toy{secrets.token_hex(10)}"


def sign(thinking: str) -> str:
    return SIGNATURE_PREFIX + base64.b64encode(hashlib.sha256(thinking.encode()).digest()).decode()


def input_size(parts: list[Part]) -> int:
    return 5 + sum(part.size for part in parts)


def message(model: str, content: list[Object], stop_reason: str, usage: Object, matched: str | None = None) -> Object:
    return {
        "id": new_id("msg"),
        "type": "message",
        "role": "assistant",
        "model": model,
        "content": content,
        "stop_reason": stop_reason,
        "stop_sequence": matched,
        "usage": usage,
    }


class Generator:
    def __init__(self, persona: Persona) -> None:
        self.persona = persona
        self._cache: OrderedDict[bytes, None] = OrderedDict()

    def generate(self, reading: Reading) -> Object:
        body = reading.body
        content: list[Object] = []
        left, reason, matched = body["max_tokens"], None, None
        thinking = self.persona.thinking(body)
        planned = self.persona.answer(reading)
        if thinking["type"] in ("enabled", "adaptive") and not reading.calls_since_task:
            planned = [{"type": "thinking", "thinking": reading.thought()}, *planned]
        for block in planned:
            kind = block["type"]
            words = f"{block['name']}{arguments_of(block)}" if kind == "tool_use" else block[kind]
            if kind == "text":
                words, matched = _until_a_stop(words, body.get("stop_sequences") or [])
            pieces = tokens(words)
            # A block also costs the token that ends it, so a reply that fits never sits exactly at the cap.
            cost = len(pieces) + 1
            if cost >= left:
                words, reason, matched = "".join(pieces[:left]), "max_tokens", None
            left -= min(cost, left)
            if words:
                content.append(_finished(block, words, cut=bool(reason), hidden=thinking.get("display") == "omitted"))
            if reason or matched:
                break
        called = any(block["type"] == "tool_use" for block in content)
        reason = reason or ("stop_sequence" if matched else "tool_use" if called else "end_turn")
        usage = self._input_usage(reading) | {"output_tokens": body["max_tokens"] - left}
        return message(body["model"], content, reason, usage, matched)

    def _input_usage(self, reading: Reading) -> Object:
        parts = reading.parts
        marks = [at + 1 for at, part in enumerate(parts) if part.block.get("cache_control")]
        marks += [len(parts)] if reading.body.get("cache_control") else []
        read = cached = 0
        for prefix in (parts[:mark] for mark in marks):
            if (size := sum(part.size for part in prefix)) < SHORTEST_CACHED_PREFIX:
                continue
            key = hashlib.sha256(repr([(part.role, part.text) for part in prefix]).encode()).digest()
            read, cached = size if key in self._cache else read, size
            self._cache[key] = None
            if len(self._cache) > CACHE_ENTRIES:
                self._cache.popitem(last=False)
        return {
            "input_tokens": input_size(parts) - cached,
            "cache_creation_input_tokens": cached - read,
            "cache_read_input_tokens": read,
        }


def _until_a_stop(words: str, stops: list[str]) -> tuple[str, str | None]:
    hits = [(words.index(stop), stop) for stop in stops if stop and stop in words]
    if not hits:
        return words, None
    at, stop = min(hits)
    return words[:at], stop


def _finished(block: Object, words: str, cut: bool, hidden: bool) -> Object:
    if block["type"] == "text":
        return block | {"text": words}
    if block["type"] == "thinking":
        shown = "" if hidden else words
        return block | {"thinking": shown, "signature": sign(shown)}
    value = CutInput(words[len(block["name"]) :]) if cut else block["input"]
    return {"type": "tool_use", "id": new_id("toolu"), "name": block["name"], "input": value}
