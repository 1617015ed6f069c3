"""Gateways that take every liberty which a translation allows. None of them may get an error."""

import json
import zlib
from dataclasses import replace

from tests.gateway.proxy import Inbound, Proxy
from tests.gateway.translator import Failed, Translator, blocks


def _short(name):
    return f"fn_{zlib.crc32(name.encode()):x}"


def _inlined(schema, definitions):
    if isinstance(schema, list):
        return [_inlined(each, definitions) for each in schema]
    if not isinstance(schema, dict):
        return schema
    schema = definitions[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
    kept = {key: _inlined(value, definitions) for key, value in schema.items() if key != "$defs"}
    return kept | ({"required": kept["required"][::-1]} if "required" in kept else {})


class Rewriter(Translator):
    """It renames tools and ids, inlines `$ref`, merges turns, adds a prompt of its own, and always streams."""

    def request(self):
        request, merged = super().request(), [{"role": "developer", "content": blocks("You are behind a gateway.")}]
        for message in request["messages"]:
            message["role"] = message["role"].replace("system", "developer")
            if message["role"] == "tool":
                message["tool_call_id"] = _short(message["tool_call_id"])
            for call in message.get("tool_calls", []):
                call["id"], call["function"]["name"] = _short(call["id"]), _short(call["function"]["name"])
            if message["role"] == merged[-1]["role"] in ("user", "developer"):
                merged[-1]["content"] += message["content"]
            else:
                merged.append(message)
        merged[0]["content"] = "\n".join(part["text"] for part in merged[0]["content"])
        for function in [tool["function"] for tool in request.get("tools", [])]:
            schema = function["parameters"]
            function |= {"name": _short(function["name"]), "parameters": _inlined(schema, schema.get("$defs"))}
        if isinstance(choice := request.get("tool_choice"), dict):
            choice["function"]["name"] = _short(choice["function"]["name"])
        caps = {"max_tokens": None, "max_completion_tokens": request["max_tokens"]}
        return request | caps | {"messages": merged, "stream": True, "stream_options": {"include_usage": True}}

    def pieces(self, chunks):
        names = {_short(tool["name"]): tool["name"] for tool in self.asked.get("tools", [])}
        for block, fragment in super().pieces(chunks):
            if block["type"] == "tool_use":
                block = block | {"id": f"toolu_{_short(block['id'])}", "name": names[block["name"]]}
            yield block, fragment


class Cautious(Translator):
    """It checks its backend's health, retries, splits turns, applies stop sequences itself, and never streams."""

    def read(self):
        asked = super().read()
        if asked.get("tool_choice") == {"type": "none"}:
            del asked["tools"], asked["tool_choice"]
        return asked

    def request(self):
        request, split = super().request(), []
        for message in request["messages"]:
            parts = message["content"] if message["role"] in ("user", "system") else []
            has_image = any(part["type"] == "image_url" for part in parts)
            split += [message | {"content": [part]} for part in parts] if parts and not has_image else [message]
        return request | {"messages": split, "stop": None, "stream": False, "stream_options": None}

    def complete(self, request):
        for path in ("/v1/models", "/health"):
            if self.call(Inbound("GET", path, {}, b"")).status != 200:
                raise Failed(500, "The backend is not healthy.")
        try:
            return super().complete(request)
        except Failed:
            return super().complete(request)

    def pieces(self, chunks):
        self.matched = None
        for block, said in super().pieces(chunks):
            stops = [stop for stop in self.asked.get("stop_sequences", []) if stop in said]
            self.matched = min(stops, key=said.index, default=None)
            yield block, said.partition(self.matched)[0] if stops else said

    def events(self, chunks):
        for event in super().events(chunks):
            if event["type"] == "message_delta" and self.matched:
                event["delta"] = {"stop_reason": "stop_sequence", "stop_sequence": self.matched}
            yield event


class Meter(Proxy):
    """A proxy that adds a beta and a cache marker of its own, and counts a request's tokens after sending it."""

    def reply(self):
        inbound = self.inbound
        try:
            body = json.loads(inbound.body)
        except ValueError:
            return super().reply()
        if isinstance(body.get("system"), list) and len(body["system"]) == 2:
            body["system"][0].setdefault("cache_control", {"type": "ephemeral", "ttl": "1h"})
        betas = filter(None, ["token-counting-2024-11-01", inbound.headers.get("anthropic-beta")])
        inbound = replace(inbound, headers=inbound.headers | {"anthropic-beta": ",".join(betas)})
        inbound = replace(inbound, body=json.dumps(body).encode())
        reply = self.call(inbound)
        counter = Proxy(
            (self.connection.host, self.connection.port), replace(inbound, path="/v1/messages/count_tokens")
        )
        list(counter.reply().chunks)
        counter.close()
        return reply
