"""OpenAI's Chat Completions."""

import re
from collections.abc import Iterator
from itertools import chain, zip_longest

import orjson

from conformance.reference import streaming, validation
from conformance.reference.backend.protocols import UNUSUAL_FRAMING, Protocol
from conformance.reference.backend.script import Failure, Form
from conformance.reference.generation import arguments_of
from conformance.reference.validation import field, require
from conformance.reference.web import Call, Json, Object, Refusal

FINISH_REASONS = {"max_tokens": "length", "tool_use": "tool_calls", "refusal": "content_filter"}
CHOICES = {"auto": "auto", "none": "none", "required": "any"}
ERROR_CODES = {400: "invalid_value", 401: "invalid_api_key", 404: "model_not_found", 429: "rate_limit_exceeded"}
OVERFLOW = "This model's maximum context length is 200000 tokens. However, your messages resulted in 250000 tokens."
CREATED = 1_800_000_000


def read(body: Json) -> Object:
    turns: list[Object] = []
    for at, turn in enumerate(field(body, "messages", list)):
        _add_turn(turns, _turn(turn, f"messages.{at}."))
    leading = next((at for at, turn in enumerate(turns) if turn["role"] != "system"), len(turns))
    body = {name: value for name, value in body.items() if value is not None}
    stop = body.get("stop")
    request = {
        "model": field(body, "model", str),
        "system": [block for turn in turns[:leading] for block in turn["content"]],
        "messages": turns[leading:],
        "max_tokens": body.get("max_completion_tokens", body.get("max_tokens")),
        "stop_sequences": [stop] if isinstance(stop, str) else stop,
        "tools": [_tool(tool) for tool in (field(body, "tools", list) if body.get("tools") else [])],
        "tool_choice": _choice(body),
        "thinking": {"type": "adaptive"} if _asks_for_reasoning(body) else None,
        "cache_control": {"type": "ephemeral"},  # these servers cache without being asked
        **{name: body.get(name) for name in ("temperature", "top_p", "stream", "stream_options")},
    }
    match body.get("response_format"):
        case {"json_schema": {"schema": dict(schema)}}:
            request["output_config"] = {"format": {"type": "json_schema", "schema": schema}}
    return {name: value for name, value in request.items() if value is not None}


def _asks_for_reasoning(body: Object) -> bool:
    """Each family of servers has its own switch."""
    match body:
        case {"reasoning": {"enabled": False} | {"effort": "none"}} | {"reasoning_effort": "none"}:
            return False
        case {"reasoning_effort": str()} | {"reasoning": dict()} | {"thinking": {"type": "enabled" | "adaptive"}}:
            return True
        case {"enable_thinking": True} | {"chat_template_kwargs": {"enable_thinking": True}}:
            return True
    return False


def _add_turn(turns: list[Object], turn: Object) -> None:
    """A tool message holds only text, so a result's images come in a user turn after it."""
    results = [block for last in turns[-1:] for block in last["content"] if block["type"] == "tool_result"]
    if results and turn["role"] == "user" and any(block["type"] == "image" for block in turn["content"]):
        results[-1]["content"] += turn["content"]
    else:
        turns.append(turn)


def _turn(turn: Json, path: str) -> Object:
    role = field(turn, "role", str, path)
    require(role in ("system", "developer", "user", "assistant", "tool"), f"{path}role: {role!r} is not a role")
    content = field(turn, "content", (str, list), path) if turn.get("content") is not None else []
    blocks = [
        _block(part, f"{path}content.")
        for part in ([{"type": "text", "text": content}] if isinstance(content, str) else content)
    ]
    if role == "tool":
        result = {"type": "tool_result", "tool_use_id": field(turn, "tool_call_id", str, path), "content": blocks}
        return {"role": "user", "content": [result]}
    if isinstance(thought := turn.get("reasoning_content") or turn.get("reasoning"), str):
        blocks.insert(0, {"type": "thinking", "thinking": thought})
    for call in field(turn, "tool_calls", list, path) if turn.get("tool_calls") else []:
        function = field(call, "function", dict, f"{path}tool_calls.")
        try:
            arguments = orjson.loads(field(function, "arguments", str, f"{path}tool_calls.function.") or "{}")
        except ValueError:
            arguments = None
        require(isinstance(arguments, dict), f"{path}tool_calls.function.arguments: not a JSON object")
        blocks.append(
            {
                "type": "tool_use",
                "id": field(call, "id", str, f"{path}tool_calls."),
                "name": field(function, "name", str),
                "input": arguments,
            }
        )
    return {"role": "system" if role == "developer" else role, "content": blocks}


def _block(part: Json, path: str) -> Object:
    match part:
        case {"type": "text", "text": str(text)}:
            return {"type": "text", "text": text}
        case {"type": "image_url", "image_url": {"url": str(url)}} | {"type": "file", "file": {"file_data": str(url)}}:
            inline = re.fullmatch(r"data:([^;,]+);base64,(.*)", url, re.DOTALL)
            source = (
                {"type": "base64", "media_type": inline[1], "data": inline[2]}
                if inline
                else {"type": "url", "url": url}
            )
            return {"type": "image" if part["type"] == "image_url" else "document", "source": source}
    raise Refusal(f"{path}type: the supported parts are 'text', 'image_url' and 'file'")


def _tool(tool: Json) -> Object:
    function = field(tool, "function", dict, "tools.")
    schema = field(function, "parameters", dict, "tools.function.") if function.get("parameters") else {}
    about = {name: function[name] for name in ("description", "strict") if function.get(name)}
    return {"name": field(function, "name", str, "tools.function."), "input_schema": schema, **about}


def _choice(body: Object) -> Object:
    choice: Object
    match body.get("tool_choice") or "auto":
        case str(word) if word in CHOICES:
            choice = {"type": CHOICES[word]}
        case {"type": "function", "function": {"name": str(name)}}:
            choice = {"type": "tool", "name": name}
        case _:
            choice = {"type": "unknown"}
    return choice | ({"disable_parallel_tool_use": True} if body.get("parallel_tool_calls") is False else {})


def vet(request: Object, call: Call) -> None:
    if validation.INVALID in call.headers.get("authorization", ""):
        raise Refusal("This key is not valid.", 401)
    if request["model"].startswith(validation.INVALID):
        raise Refusal(f"The model {request['model']} does not exist.", 404)
    require(request["messages"] or request["system"], "messages: the array is empty")
    require(
        request["tool_choice"]["type"] != "unknown",
        "tool_choice: the supported values are 'none', 'auto' and 'required'",
    )
    names = [tool["name"] for tool in request["tools"]]
    require(request["tool_choice"].get("name") in (None, *names), "tool_choice: there is no such function")
    require("max_tokens" not in request or field(request, "max_tokens", int) > 0, "max_tokens: the minimum is 1")
    require(
        "temperature" not in request or 0 <= field(request, "temperature", (int, float)) <= 2,
        "temperature: the range is 0 to 2",
    )
    require(
        "stop_sequences" not in request
        or all(isinstance(stop, str) for stop in field(request, "stop_sequences", list)),
        "stop: not strings",
    )
    validation.check_pairing(request["messages"])


def _usage(message: Object) -> Object:
    usage = message["usage"]
    prompt = usage["input_tokens"] + usage["cache_creation_input_tokens"] + usage["cache_read_input_tokens"]
    return {
        "prompt_tokens": prompt,
        "completion_tokens": usage["output_tokens"],
        "total_tokens": prompt + usage["output_tokens"],
        "prompt_tokens_details": {"cached_tokens": usage["cache_read_input_tokens"]},
    }


def _envelope(message: Object, kind: str, choices: list[Object]) -> Object:
    id = message["id"].replace("msg_", "chatcmpl-")
    return {"id": id, "object": kind, "created": CREATED, "model": message["model"], "choices": choices}


def _said(message: Object, form: Form) -> Object:
    def joined(kind: str) -> str:
        return "".join(block[kind] for block in message["content"] if block["type"] == kind)

    nothing = "" if form is Form.EMPTY_ARGUMENTS else "{}"
    calls = [
        {
            "id": block["id"].replace("toolu_", "call_"),
            "type": "function",
            "function": {"name": block["name"], "arguments": arguments_of(block) or nothing},
        }
        for block in message["content"]
        if block["type"] == "tool_use"
    ]
    said: Object = {"role": "assistant", "content": joined("text") or (None if calls else "")}
    return said | {
        name: value for name, value in (("reasoning_content", joined("thinking")), ("tool_calls", calls)) if value
    }


def _finish_reason(message: Object, form: Form) -> str:
    return "stop" if form is Form.STOP_AFTER_CALL else FINISH_REASONS.get(message["stop_reason"], "stop")


def reply(message: Object, form: Form) -> Object:
    said = _said(message, form) | {"refusal": None}
    choice = {"index": 0, "message": said, "logprobs": None, "finish_reason": _finish_reason(message, form)}
    return _envelope(message, "chat.completion", [choice]) | {"usage": _usage(message)}


def _deltas(said: Object, form: Form) -> Iterator[Object]:
    calls = [{"index": index, **call} for index, call in enumerate(said.get("tool_calls", []))]
    if form is Form.ONE_CHUNK:
        yield said | ({"tool_calls": calls} if calls else {})
        return
    split = list if form is Form.CHARACTERS else streaming.fragments
    yield {"role": "assistant", "content": ""}
    for name in ("reasoning_content", "content"):
        yield from ({name: piece} for piece in split(said.get(name) or ""))
    runs = [
        [call | {"function": call["function"] | {"arguments": ""}}]
        + [{"index": call["index"], "function": {"arguments": piece}} for piece in split(call["function"]["arguments"])]
        for call in calls
    ]
    order = chain(*zip_longest(*runs)) if form is Form.ALTERNATING else chain(*runs)
    yield from ({"tool_calls": [piece]} for piece in order if piece)


def frames(message: Object, request: Object, form: Form) -> list[bytes]:
    deltas = list(_deltas(_said(message, form), form))
    if form is Form.EMPTY_CHUNKS:
        nothings: list[Object] = [{"role": "assistant"}, {}, {"content": None, "tool_calls": None}, {"content": ""}]
        deltas = [each for at, delta in enumerate(deltas) for each in (nothings[at % len(nothings)], delta)]
    if form is not Form.FINISH_WITH_CONTENT:
        deltas.append({})
    choices: list[list[Object]] = [[{"index": 0, "delta": delta, "finish_reason": None}] for delta in deltas]
    choices[-1][0]["finish_reason"] = _finish_reason(message, form)
    if form is Form.EMPTY_CHUNKS:
        choices.insert(0, [])  # as Azure opens a stream
    chunks = [_envelope(message, "chat.completion.chunk", each) for each in choices]
    match form, request.get("stream_options"):
        case Form.USAGE_WITH_FINISH, _:  # servers that put it there do not wait to be asked
            chunks[-1]["usage"] = _usage(message)
        case _, {"include_usage": True}:
            last = _envelope(message, "chat.completion.chunk", []) | {"usage": _usage(message)}
            chunks = [*(chunk | {"usage": None} for chunk in chunks), last]
    comment = [b": keep-alive\n\n"] if form is Form.EMPTY_CHUNKS else []
    return [*comment, *map(frame, chunks), b"data: [DONE]\n\n"]


def frame(chunk: Object) -> bytes:
    return b"data: %s\n\n" % orjson.dumps(chunk)


def error(status: int, message: str, failure: Failure | None) -> Object:
    is_overflow = failure is Failure.OVERFLOW
    kind = "server_error" if status >= 500 else "rate_limit_error" if status == 429 else "invalid_request_error"
    code = "context_length_exceeded" if is_overflow else ERROR_CODES.get(status)
    return {"error": {"message": OVERFLOW if is_overflow else message, "type": kind, "param": None, "code": code}}


PROTOCOL = Protocol(
    name="chat",
    path="/chat/completions",
    read=read,
    vet=vet,
    reply=reply,
    frames=frames,
    error=error,
    error_frame=frame,
    passes_through=False,
    excuses={
        # It does not say which stop string matched, and OpenAI takes only four.
        "stop.sequence-reported": ("*",),
        "stop.sequence-named": ("stop-sequences.*",),
        "stop.sequence-enforced": ("stop-sequences.long-list",),
        "stop.cap-reported": ("max-tokens.zero",),
        # It has no citations, and no standard way to ask for thinking or to hand it back.
        "citation.given": ("*",),
        "thinking.honoured": ("*",),
        "upstream.thinking": ("*",),
        # Its tool messages hold only text, with no error flag, and few of its servers take a PDF.
        "upstream.error-flag": ("*",),
        "upstream.result-image": ("*",),
        "input.arrives": (
            "tool-result.error",
            "tool-result.image",
            "tool-result.document",
            "thinking.*",
            "document.pdf",
            "document.context",
        ),
        # Here it is the backend that fails to mention the call.
        "downstream.stop-reason": ("downstream.stop-after-call",),
        "*": UNUSUAL_FRAMING,
    },
)
