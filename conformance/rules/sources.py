"""What the rules rest on."""

from typing import NamedTuple


class Source(NamedTuple):
    basis: str
    url: str


def _docs(page: str) -> Source:
    return Source("documentation", f"https://platform.claude.com/docs/en/{page}")


def observed(source: Source) -> Source:
    """The page is silent on the point, but public recordings of the real API agree on it."""
    return Source("observation", source.url)


OVERVIEW = _docs("api/overview")
MESSAGES = _docs("api/messages/create")
ERRORS = _docs("api/errors")
VERSIONING = _docs("api/versioning")
BETA_HEADERS = _docs("api/beta-headers")
MODELS = _docs("api/models/list")
STREAMING = _docs("build-with-claude/streaming")
STOP_REASONS = _docs("build-with-claude/handling-stop-reasons")
THINKING = _docs("build-with-claude/thinking")
CACHING = _docs("build-with-claude/prompt-caching")
CITATIONS = _docs("build-with-claude/citations")
STRUCTURED_OUTPUT = _docs("build-with-claude/structured-outputs")
TOKEN_COUNTING = _docs("build-with-claude/token-counting")
DEFINE_TOOLS = _docs("agents-and-tools/tool-use/define-tools")
HANDLE_TOOLS = _docs("agents-and-tools/tool-use/handle-tool-calls")
CLAUDE_CODE = Source("documentation", "https://code.claude.com/docs/en/llm-gateway-protocol")
SDK_TYPES = Source("SDK types", "https://github.com/anthropics/anthropic-sdk-python/tree/main/src/anthropic/types")
SSE = Source("standard", "https://html.spec.whatwg.org/multipage/server-sent-events.html")
JSON = Source("standard", "https://www.rfc-editor.org/rfc/rfc8259")
HTTP = Source("standard", "https://www.rfc-editor.org/rfc/rfc9110")
