"""A small, correct translator from Messages to Chat Completions. It shares no code with wirecheck."""

import json
import re
import uuid
from http.client import HTTPException

from tests.gateway.proxy import Inbound, Outbound, Proxy

CHOICES = {"auto": "auto", "none": "none", "any": "required"}
STOP_REASONS = {"length": "max_tokens", "content_filter": "refusal"}
ERROR_TYPES = {400: "invalid_request_error", 401: "authentication_error", 404: "not_found_error"}
ERROR_TYPES |= {429: "rate_limit_error"}


class Failed(Exception):
    def __init__(self, status, message, headers=()):
        self.status, self.headers = status, dict(headers)
        self.body = {"type": "error", "error": {"type": ERROR_TYPES.get(status, "api_error"), "message": message}}


def blocks(content):
    return [{"type": "text", "text": content}] if isinstance(content, str) else content or []


def only(kind, content):
    return [block for block in blocks(content) if block["type"] == kind]


def joined(content, kind="text"):
    return "\n\n".join(block[kind] for block in only(kind, content))


def part(block):
    match block:
        case {"type": "text", "text": text} | {"type": "document", "source": {"type": "text", "data": text}}:
            return {"type": "text", "text": text}
        case {"type": "image" | "document" as kind, "source": {"media_type": media, "data": data}}:
            url = f"data:{media};base64,{data}"
            if kind == "image":
                return {"type": "image_url", "image_url": {"url": url}}
            return {"type": "file", "file": {"file_data": url}}
    raise Failed(400, f"A block of type {block['type']} is not supported.")


def messages(role, content):
    if role == "assistant":
        calls = [
            {"id": c["id"], "type": "function", "function": {"name": c["name"], "arguments": json.dumps(c["input"])}}
            for c in only("tool_use", content)
        ]
        extras = {"tool_calls": calls, "reasoning_content": joined(content, "thinking")}
        yield {"role": role, "content": joined(content) or None} | {key: v for key, v in extras.items() if v}
        return
    rest = []
    for block in blocks(content):
        if block["type"] == "tool_result":
            said = "Error: " * block.get("is_error", False) + joined(block.get("content"))
            yield {"role": "tool", "tool_call_id": block["tool_use_id"], "content": said}
            rest += only("image", block.get("content"))
        else:
            rest.append(block)
    if rest:
        yield {"role": role, "content": list(map(part, rest))}


def function(tool):
    about = {key: tool[key] for key in ("name", "description", "strict") if key in tool}
    return {"type": "function", "function": about | {"parameters": tool["input_schema"]}}


class Translator(Proxy):
    def reply(self):
        try:
            if self.inbound.path.partition("?")[0] != "/v1/messages":
                raise Failed(404, "Not found.")
            try:
                self.asked = self.read()
                request = self.request()
            except (ValueError, LookupError, TypeError) as error:
                raise Failed(400, f"The request is not valid: {error!r}") from error
            answer = self.complete(request)
            chunks = self.chunks(answer) if request["stream"] else self.as_one_chunk(answer)
            if self.asked.get("stream"):
                return Outbound(200, {"content-type": "text/event-stream"}, self.frames(chunks))
            return Outbound.json(add_up(self.events(chunks)))
        except Failed as failure:
            return Outbound.json(failure.body, failure.status, failure.headers)

    def read(self):
        return json.loads(self.inbound.body)

    def request(self):
        asked, choice = self.asked, self.asked.get("tool_choice", {})
        turns = [{"role": "system", "content": asked.get("system")}, *asked["messages"]]
        schema = asked.get("output_config", {}).get("format", {}).get("schema")
        request = {
            "model": asked["model"],
            "messages": [message for turn in turns for message in messages(turn["role"], turn["content"])],
            "max_tokens": asked["max_tokens"],
            "stop": asked.get("stop_sequences"),
            "tools": list(map(function, asked.get("tools", []))) or None,
            "parallel_tool_calls": False if choice.get("disable_parallel_tool_use") else None,
            "reasoning_effort": "low" if asked.get("thinking", {}).get("type") in ("enabled", "adaptive") else None,
            "response_format": schema and {"type": "json_schema", "json_schema": {"name": "reply", "schema": schema}},
            "stream": asked.get("stream", False),
            "stream_options": {"include_usage": True} if asked.get("stream") else None,
            **{name: asked.get(name) for name in ("temperature", "top_p")},
        }
        if choice:
            named = choice["type"] == "tool" and {"type": "function", "function": {"name": choice["name"]}}
            request["tool_choice"] = named or CHOICES[choice["type"]]
        return {name: value for name, value in request.items() if value is not None}

    def complete(self, request):
        answer = self.call(Inbound("POST", "/v1/chat/completions", {}, json.dumps(request).encode()))
        if answer.status != 200:
            error = json.loads(b"".join(answer.chunks))["error"]
            prefix = "prompt is too long: " * (error.get("code") == "context_length_exceeded")
            headers = {name: value for name, value in answer.headers.items() if name == "retry-after"}
            raise Failed(answer.status, prefix + error["message"], headers)
        return answer

    def received(self, answer):
        try:
            yield from answer.chunks
        except (OSError, HTTPException) as error:
            raise Failed(502, "The backend dropped the connection.") from error

    def lines(self, answer):
        rest = b""
        for data in self.received(answer):
            *whole, rest = re.split(rb"\r?\n", rest + data)
            yield from (line.decode() for line in whole)

    def chunks(self, answer):
        for line in self.lines(answer):
            if line.startswith("data:") and line[5:].strip() != "[DONE]":
                yield json.loads(line[5:])

    def as_one_chunk(self, answer):
        try:
            whole = json.loads(b"".join(self.received(answer)))
        except ValueError as error:
            raise Failed(502, "The backend's reply is cut short.") from error
        choice = whole["choices"][0]
        calls = [call | {"index": at} for at, call in enumerate(choice["message"].get("tool_calls", []))]
        yield whole | {"choices": [choice | {"delta": choice["message"] | {"tool_calls": calls}}]}

    def pieces(self, chunks):
        """(block, fragment) pairs. Calls after the first are held back, since their fragments may alternate."""
        self.finish, self.counts, self.calls, held = None, {}, {}, []
        for chunk in chunks:
            if "error" in chunk:
                raise Failed(502, chunk["error"]["message"])
            self.counts = chunk.get("usage") or self.counts
            for choice in chunk["choices"]:
                self.finish, delta = choice["finish_reason"] or self.finish, choice["delta"]
                if delta.get("reasoning_content"):
                    yield {"type": "thinking", "thinking": "", "signature": ""}, delta["reasoning_content"]
                if delta.get("content"):
                    yield {"type": "text", "text": ""}, delta["content"]
                for call in delta.get("tool_calls") or []:
                    opening = {"type": "tool_use", "id": call.get("id"), "name": call["function"].get("name")}
                    piece = self.calls.setdefault(call["index"], opening | {"input": {}}), call["function"]["arguments"]
                    if call["index"]:
                        held.append((call["index"], piece))
                    else:
                        yield piece
        if not self.finish:
            raise Failed(502, "The backend did not finish.")
        yield from (piece for _, piece in sorted(held, key=lambda each: each[0]))

    def stop_reason(self):
        return STOP_REASONS.get(self.finish, "tool_use" if self.calls else "end_turn")

    def usage(self):
        cached = self.counts["prompt_tokens_details"]["cached_tokens"]
        uncached, output = self.counts["prompt_tokens"] - cached, self.counts["completion_tokens"]
        return {"input_tokens": uncached, "cache_read_input_tokens": cached, "output_tokens": output}

    def events(self, chunks):
        message = {"id": f"msg_{uuid.uuid4().hex}", "type": "message", "role": "assistant", "content": []}
        message |= {"model": self.asked["model"], "stop_reason": None, "stop_sequence": None}
        yield {"type": "message_start", "message": message | {"usage": {"input_tokens": 0, "output_tokens": 0}}}
        index, current = -1, None
        for block, fragment in self.pieces(chunks):
            if block != current:
                yield from [{"type": "content_block_stop", "index": index}] * bool(current)
                index, current = index + 1, block
                yield {"type": "content_block_start", "index": index, "content_block": block}
            kind, key = ("input_json", "partial_json") if block["type"] == "tool_use" else (block["type"],) * 2
            yield {"type": "content_block_delta", "index": index, "delta": {"type": f"{kind}_delta", key: fragment}}
        yield from [{"type": "content_block_stop", "index": index}] * bool(current)
        ending = {"stop_reason": self.stop_reason(), "stop_sequence": None}
        yield {"type": "message_delta", "delta": ending, "usage": self.usage()}
        yield {"type": "message_stop"}

    def frames(self, chunks):
        try:
            yield from map(frame, self.events(chunks))
        except Failed as failure:
            yield frame(failure.body)


def frame(event):
    return f"event: {event['type']}\ndata: {json.dumps(event)}\n\n".encode()


def add_up(events):
    for event in events:
        match event:
            case {"message": message}:
                content = message["content"]
            case {"content_block": block}:
                content.append(dict(block))
            case {"index": at, "delta": delta}:
                [key] = delta.keys() - {"type"}
                content[at][key] = content[at].get(key, "") + delta[key]
            case {"delta": ending, "usage": usage}:
                message |= ending | {"usage": usage}
    for call in only("tool_use", content):
        try:
            call["input"] = json.loads(call.pop("partial_json"))
        except ValueError:
            call["input"] = {}  # it has no arguments, or the cap cut it
    return message
