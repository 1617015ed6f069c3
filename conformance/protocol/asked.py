"""What a request asked for. Requests may be invalid on purpose, so nothing here trusts their shape."""

from functools import cached_property
from itertools import takewhile

import orjson

from conformance.protocol import documents
from conformance.protocol.documents import Object, as_count, as_list, as_object, as_objects, as_text
from conformance.protocol.exchange import Request


class Asked:
    def __init__(self, request: Request, body: Object) -> None:
        self.request = request
        self.body = body
        self.stream = body.get("stream") is True
        self.max_tokens = as_count(body.get("max_tokens"))
        self.stop_sequences = [stop for stop in as_list(body.get("stop_sequences")) if as_text(stop)]
        self.tools = as_objects(body.get("tools"))
        self.tool_choice = as_object(body.get("tool_choice"))
        self.thinking = as_text(as_object(body.get("thinking")).get("type"))
        self.turns = as_list(body.get("messages"))

    @classmethod
    def read(cls, request: Request | None) -> "Asked | None":
        try:
            body = documents.load(request.body) if request else None
        except ValueError:
            return None
        return cls(request, body) if request and type(body) is dict else None

    def tool(self, name: str) -> Object | None:
        return self._tools_by_name.get(name)

    @cached_property
    def _tools_by_name(self) -> dict[str, Object]:
        return {as_text(tool.get("name")): tool for tool in self.tools if "name" in tool}

    @cached_property
    def history(self) -> list[Object]:
        """Every block of every turn."""
        return [block for turn in self.turns for block in as_objects(as_object(turn).get("content"))]

    @property
    def last_turn(self) -> Object:
        return as_object(self.turns[-1]) if self.turns else {}

    @property
    def asks_afresh(self) -> bool:
        """The user speaks last, and not to return a tool's result. Adjacent turns of one role count as one."""
        turns = list(takewhile(lambda turn: turn.get("role") == "user", map(as_object, reversed(self.turns))))
        types = [block.get("type") for turn in turns for block in as_objects(turn.get("content"))]
        return bool(turns) and "tool_result" not in types

    @property
    def prefill(self) -> str:
        if self.last_turn.get("role") != "assistant":
            return ""
        content = self.last_turn.get("content")
        return as_text(content) or "".join(as_text(block.get("text")) for block in as_objects(content))

    @property
    def output_schema(self) -> Object:
        wanted = as_object(self.body.get("output_config")).get("format") or self.body.get("output_format")
        return as_object(as_object(wanted).get("schema"))

    def mentions(self, text: str) -> bool:
        return text.encode() in self._spelled_out

    @cached_property
    def _spelled_out(self) -> bytes:
        """The body without the escapes that its sender chose."""
        return orjson.dumps(self.body)
