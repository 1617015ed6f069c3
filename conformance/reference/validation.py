"""Refusing the requests that the real API refuses."""

import re
from itertools import groupby

import orjson

from conformance.reference.generation import SIGNATURE_PREFIX, sign
from conformance.reference.prompt import blocks
from conformance.reference.web import Call, Json, Object, Refusal

INVALID = "wirecheck-invalid"  # keys and model names that begin with this are refused
VERSIONS = ("2023-06-01", "2026-10-21")
SAMPLING = ("temperature", "top_p", "top_k")
MOST_OUTPUT_TOKENS = 128_000
MOST_CACHE_MARKS = 4
MOST_STRICT_TOOLS = 20

FIELDS: dict[str, type | tuple[type, ...]] = {
    **dict.fromkeys(["model", "service_tier", "speed", "inference_geo", "fallback_credit_token"], str),
    **dict.fromkeys(["max_tokens", "top_k", "server_timeout_minutes"], int),
    **dict.fromkeys(["temperature", "top_p"], (int, float)),
    **dict.fromkeys(["messages", "stop_sequences", "tools", "mcp_servers"], list),
    **dict.fromkeys(["tool_choice", "thinking", "output_config", "output_format", "metadata", "cache_control"], dict),
    **dict.fromkeys(["context_management", "diagnostics", "compaction", "thread", "resumption", "safeguards"], dict),
    **dict.fromkeys(["container", "fallbacks", "billing_policy"], (str, list, dict)),
    "system": (str, list),
    "stream": bool,
}
BLOCK_FIELDS: dict[str, dict[str, type]] = {
    "text": {"text": str},
    "image": {"source": dict},
    "document": {"source": dict},
    "thinking": {"thinking": str, "signature": str},
    "tool_use": {"id": str, "name": str, "input": dict},
    "tool_result": {"tool_use_id": str},
}
_OTHER_BLOCKS = re.compile(
    r"\w+_tool_(use|result|listing)|redacted_thinking|search_result|container_upload|compaction|fallback"
    r"|tool_(reference|addition|removal)|browser_state"
)
_ID = re.compile(r"[a-zA-Z0-9_-]+")
_BETA = re.compile(r"[a-z0-9-]+-(\d{4}-\d\d-\d\d|\d{8})")


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise Refusal(complaint)


def field(holder: Json, name: str, kind: type | tuple[type, ...], path: str = "") -> Json:
    require(isinstance(holder, dict), f"{path.rstrip('.') or 'The body'}: Input should be an object")
    require(holder.get(name) is not None, f"{path}{name}: Field required")
    value = holder[name]
    fits = isinstance(value, kind) and (kind is bool or not isinstance(value, bool))
    require(fits, f"{path}{name}: Input does not match the expected shape.")
    return value


def check_headers(call: Call) -> None:
    key = call.headers.get("x-api-key") or call.headers.get("authorization", "").partition(" ")[2].strip()
    if not key or key.startswith(INVALID):
        raise Refusal("invalid x-api-key" if key else "x-api-key header is required", 401)
    require("anthropic-version" in call.headers, "anthropic-version: header is required")
    require(call.headers["anthropic-version"] in VERSIONS, "anthropic-version: this is not a valid version")
    for beta in filter(None, map(str.strip, call.headers.get("anthropic-beta", "").split(","))):
        require(_BETA.fullmatch(beta), f"Unexpected value(s) {beta!a} for the `anthropic-beta` header.")


def parse(call: Call) -> Object:
    try:
        body: Object = orjson.loads(call.body)
        orjson.dumps(body)  # which refuses what is nested too deep to work with
    except (ValueError, TypeError) as error:
        raise Refusal(f"The request body is not valid JSON: {error}") from error
    require(isinstance(body, dict), "The body: Input should be an object")
    return {name: value for name, value in body.items() if value is not None}


def check_body(body: Object, call: Call) -> None:
    has_beta = "context-management-" in call.headers.get("anthropic-beta", "")
    for name in body:
        known = name in FIELDS and (name != "context_management" or has_beta)
        require(known, f"{name}: Extra inputs are not permitted")
        field(body, name, FIELDS[name])
    if field(body, "model", str).startswith(INVALID):
        raise Refusal(f"model: {body['model']}", 404)
    require(body["model"], "model: String should have at least 1 character")
    if not call.path.endswith("/count_tokens"):
        _check_limits(body, call.headers["anthropic-version"])
    _check_options(body)
    _check_tools(body)
    for at, block in enumerate(blocks(body.get("system"))):
        _check_block(block, f"system.{at}.")
        require(block["type"] == "text", f"system.{at}.type: Input should be 'text'")
    _check_turns(field(body, "messages", list))
    check_pairing(body["messages"])
    contents = [body.get("tools"), body.get("system"), *(turn["content"] for turn in body["messages"])]
    marks = sum(bool(block.get("cache_control")) for content in contents for block in blocks(content))
    require(marks <= MOST_CACHE_MARKS, f"A maximum of {MOST_CACHE_MARKS} blocks with cache_control may be provided.")


def _check_limits(body: Object, version: str) -> None:
    cap = field(body, "max_tokens", int)
    require(0 <= cap <= MOST_OUTPUT_TOKENS, f"max_tokens: range: 0..{MOST_OUTPUT_TOKENS}")
    require(cap or not body.get("stream"), "max_tokens: 0 cannot be streamed")
    for name in filter(body.__contains__, SAMPLING):
        require(version == VERSIONS[0], f"{name}: this parameter is not available in version {version}")
        require(body[name] >= 0 and (name == "top_k" or body[name] <= 1), f"{name}: the value is out of range")
    if body.get("thinking", {}).get("type") == "enabled":
        budget = field(body["thinking"], "budget_tokens", int, "thinking.enabled.")
        require(budget >= 1024, "thinking.enabled.budget_tokens: Input should be at least 1024")
        require(cap > budget, "`max_tokens` must be greater than `thinking.budget_tokens`")


def _check_options(body: Object) -> None:
    require(
        all(isinstance(stop, str) for stop in body.get("stop_sequences", [])), "stop_sequences: Input should be strings"
    )
    if "thinking" in body:
        kinds = ("enabled", "adaptive", "disabled", "between_tools")
        require(
            field(body["thinking"], "type", str, "thinking.") in kinds, f"thinking.type: Input should be one of {kinds}"
        )
    if wanted := body.get("output_config", {}).get("format") or body.get("output_format"):
        schema = field(wanted, "schema", dict, "output_config.format.")
        is_closed = schema.get("type") != "object" or schema.get("additionalProperties") is False
        require(is_closed, "output_config.format.schema: 'additionalProperties' must be explicitly set to false")


def _check_tools(body: Object) -> None:
    names = []
    for at, tool in enumerate(body.get("tools", [])):
        path = f"tools.{at}.custom."
        if not isinstance(tool, dict) or tool.get("type") in (None, "custom") or "input_schema" in tool:
            name = field(tool, "name", str, path)
            require(
                _ID.fullmatch(name) and len(name) <= 128,
                f"{path}name: String should match ^{_ID.pattern[:-1]}{{1,128}}$",
            )
            schema = field(tool, "input_schema", dict, path)
            require(schema.get("type") == "object", f"{path}input_schema.type: Input should be 'object'")
        else:
            require(
                re.search(r"_\d{8}$|^mcp_toolset$|^tool_search", str(tool["type"])),
                f"tools.{at}.type: Input tag is unknown",
            )
        names += [str(tool["name"])] if "name" in tool else []
    require(len(set(names)) == len(names), "tools: Tool names must be unique.")
    strict = sum(tool.get("strict") is True for tool in body.get("tools", []))
    require(strict <= MOST_STRICT_TOOLS, f"Too many strict tools ({strict}).")
    if "tool_choice" not in body:
        return
    kind = field(body["tool_choice"], "type", str, "tool_choice.")
    require(
        kind in ("auto", "any", "tool", "none"), "tool_choice.type: Input should be 'auto', 'any', 'tool' or 'none'"
    )
    if kind == "tool":
        require(field(body["tool_choice"], "name", str, "tool_choice.tool.") in names, "tool_choice.name: no such tool")
    if kind in ("any", "tool"):
        require(body.get("tools"), "tool_choice: a tool can only be forced if tools are given")
        require(
            body.get("thinking", {}).get("type") != "enabled",
            "Thinking may not be enabled when tool_choice forces tool use.",
        )


def _check_turns(turns: list[Json]) -> None:
    require(turns, "messages: at least one message is required")
    for at, turn in enumerate(turns):
        path = f"messages.{at}."
        role = field(turn, "role", str, path)
        require(role in ("user", "assistant") or (role == "system" and at), f'{path}role: Unexpected role "{role}"')
        content = field(turn, "content", (str, list), path)
        may_be_empty = role == "system" or (role == "assistant" and at == len(turns) - 1)
        require(content or may_be_empty, f"messages.{at}: all messages must have non-empty content")
        for number, block in enumerate(blocks(content)):
            _check_block(block, f"{path}content.{number}.")
            speaker = {"tool_use": "assistant", "tool_result": "user"}.get(block["type"], role)
            require(role == speaker, f"{path}content.{number}: this block can only be in {speaker} messages")


def _check_block(block: Json, path: str) -> None:
    kind = field(block, "type", str, path)
    require(kind in BLOCK_FIELDS or _OTHER_BLOCKS.fullmatch(kind), f"{path}type: Input tag '{kind}' is unknown")
    for name, wanted in BLOCK_FIELDS.get(kind, {}).items():
        field(block, name, wanted, path)
    if kind == "text":
        require(block["text"], f"{path}text: text content blocks must be non-empty")
    elif kind == "tool_use":
        require(_ID.fullmatch(block["id"]), f"{path}id: String should match ^{_ID.pattern}$")
    elif kind == "tool_result" and block.get("content") is not None:
        for at, inner in enumerate(blocks(field(block, "content", (str, list), path))):
            _check_block(inner, f"{path}content.{at}.")
    elif kind == "thinking":
        # Another issuer's signature cannot be checked, so any that is long enough to be one passes.
        signature = block["signature"]
        is_ours = signature.startswith(SIGNATURE_PREFIX)
        require(
            signature == sign(block["thinking"]) if is_ours else len(signature) >= 16,
            f"{path}signature: Invalid `signature` in `thinking` block",
        )


def check_pairing(turns: list[Object]) -> None:
    """Each call is answered at the start of the next user turn. Adjacent turns of one role count as one."""
    waiting: list[str] = []
    seen: set[str] = set()
    running: set[str] = set()
    spoken = [turn for turn in turns if turn["role"] != "system"]
    for at, (role, group) in enumerate(groupby(spoken, lambda turn: turn["role"])):
        content = [block for turn in group for block in blocks(turn["content"])]
        if role == "assistant":
            waiting = [block["id"] for block in content if block["type"] == "tool_use"]
            require(
                len(seen | set(waiting)) == len(seen) + len(waiting), f"messages.{at}: `tool_use` ids must be unique"
            )
            seen.update(waiting)
            continue
        for number, block in enumerate(content):
            if block["type"] != "tool_result":
                break
            id = block["tool_use_id"]
            require(
                id in waiting or id in running,
                f"messages.{at}.content.{number}: unexpected `tool_use_id` found in `tool_result` blocks: {id}",
            )
            waiting = [other for other in waiting if other != id]
            running = running | {id} if block.get("status") == "running" else running - {id}
        else:
            number = len(content)
        require(
            not waiting,
            f"messages.{at - 1}: `tool_use` ids were found without `tool_result` blocks after them: {waiting}",
        )
        require(
            all(block["type"] != "tool_result" for block in content[number:]),
            f"messages.{at}: unexpected `tool_use_id` found in `tool_result` blocks",
        )
