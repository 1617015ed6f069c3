"""Error replies. Their envelope is a schema rule, in `shape.py`."""

from conformance.protocol import schemas
from conformance.protocol.documents import as_object, as_text, quote
from conformance.protocol.reply import Reply
from conformance.rules.evidence import Has
from conformance.rules.rule import ERROR, WARNING, Breach, Breaches, rule
from conformance.rules.sources import CLAUDE_CODE, ERRORS

KNOWN_TYPES = schemas.source("error")["properties"]["error"]["properties"]["type"]["examples"]
TYPES_BY_STATUS = {
    400: ("invalid_request_error",),
    401: ("authentication_error",),
    402: ("billing_error",),
    403: ("permission_error",),
    404: ("not_found_error",),
    413: ("request_too_large", "invalid_request_error"),
    429: ("rate_limit_error",),
    500: ("api_error", "timeout_error"),
    **dict.fromkeys((502, 503, 504), ("api_error", "timeout_error", "overloaded_error")),
    529: ("overloaded_error",),
}


@rule("error.type-known", WARNING, "`error.type` is one of the documented types.", ERRORS, {Has.ERROR})
def _(reply: Reply) -> Breaches:
    if (kind := as_text(reply.error.get("type"))) and kind not in KNOWN_TYPES:
        fitting = TYPES_BY_STATUS.get(reply.status or 0, ("a documented error type",))[0]
        yield Breach(fitting, quote(kind), "/error/type", reply.stream.error if reply.stream else None)


@rule("error.type-fits", ERROR, "`error.type` is the one documented for the status.", ERRORS, {Has.ERROR, Has.STATUS})
def _(reply: Reply) -> Breaches:
    kind, fitting = reply.error.get("type"), TYPES_BY_STATUS.get(reply.status or 0)
    if fitting and kind in KNOWN_TYPES and kind not in fitting:
        yield Breach(f"{fitting[0]} with status {reply.status}", quote(kind), "/error/type")


@rule(
    "error.request-id",
    WARNING,
    "An error's `request_id` equals the request-id header.",
    ERRORS,
    {Has.ERROR, Has.FAITHFUL, Has.PLAIN},
)
def _(reply: Reply) -> Breaches:
    in_body = as_object(reply.document).get("request_id")
    in_header = (reply.response.headers or {}).get("request-id")
    if in_body and in_header and in_body != in_header:
        yield Breach("the header's value", f"{quote(in_body)}, and {quote(in_header)} there", "/request_id")


@rule("error.retry-after", WARNING, "retry-after is a whole number of seconds.", CLAUDE_CODE, {Has.ERROR, Has.HEADERS})
def _(reply: Reply) -> Breaches:
    value = (reply.response.headers or {}).get("retry-after", "0").strip()
    if not value.isdecimal() and (reply.exchange.faithful or any(map(str.isdecimal, value))):
        yield Breach("whole seconds", f"retry-after: {value}")
