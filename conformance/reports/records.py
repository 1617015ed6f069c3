"""Findings and exchanges in the report's form, and the result of one case."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TypedDict

from conformance.protocol.documents import Json, type_name
from conformance.protocol.exchange import Exchange
from conformance.protocol.reply import Reply
from conformance.reports import model
from conformance.rules import judge

LONGEST_BODY = 200_000  # bytes of one body that a report keeps
DEEPEST_SHAPE = 5


class Result(TypedDict):
    """Plain JSON, so that it can travel from a pytest-xdist worker."""

    case: model.CaseRecord
    findings: list[model.Finding]
    exchanges: dict[str, model.ExchangeRecord]
    shape: model.Shape
    input_tokens: int
    output_tokens: int
    first_events: list[float]  # seconds to each stream's first event


def finding_record(
    finding: judge.Finding, subject: str, mode: model.Mode | None, exchange: str | None, repeat: str
) -> model.Finding:
    return {
        "rule": finding.rule,
        "level": finding.level,
        "subject": subject,
        "mode": mode,
        "expected": finding.expected,
        "actual": finding.actual,
        "event": finding.event,
        "pointer": finding.pointer,
        "excerpt": finding.excerpt,
        "count": finding.count,
        "diff": [],
        "exchange": exchange,
        "repeat": repeat,
        "known": False,
        "reason": "",
    }


def exchange_record(exchange: Exchange) -> model.ExchangeRecord:
    request, response = exchange.request, exchange.response
    sent: model.RequestRecord | None = None
    if request:
        sent = {
            "method": request.method,
            "url": request.url,
            "headers": request.headers,
            "body": request.body[:LONGEST_BODY].decode(errors="replace"),
            "truncated": len(request.body) > LONGEST_BODY,
        }
    return {
        "request": sent,
        "response": {
            "status": response.status,
            "headers": response.headers or {},
            "body": response.body[:LONGEST_BODY].decode(errors="replace"),
            "truncated": len(response.body) > LONGEST_BODY,
            "ending": str(response.ending),
            "arrivals": response.arrivals[:2000],
        },
        "backend": [exchange_record(call) for call in exchange.backend],
    }


def shape_of(replies: Iterable[Reply]) -> model.Shape:
    """The JSON types at each place of these replies. What the model chose, such as tool input, is left out."""
    shape: dict[str, set[str]] = defaultdict(set)

    def walk(path: str, value: Json, depth: int) -> None:
        shape[path].add(type_name(value))
        if depth == DEEPEST_SHAPE or path.endswith(".input"):
            return
        if type(value) is dict:
            for key, child in list(value.items())[:50]:
                walk(f"{path}.{key[:80]}", child, depth + 1)
        elif type(value) is list:
            for child in value[:50]:
                kind = child.get("type") if type(child) is dict else None
                walk(f"{path}[{kind[:80] if type(kind) is str else ''}]", child, depth + 1)

    for reply in replies:
        if reply.document is not None:
            walk(reply.schema, reply.document, 0)
        # The deltas of a stream are many and alike, so one event of each type stands for them.
        for kind, event in {event.type: event for event in reply.stream.events[:2000]}.items() if reply.stream else ():
            if event.data:
                walk(kind[:80], event.data, 0)
    return {path: sorted(types) for path, types in shape.items()}
