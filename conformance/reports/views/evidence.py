"""What a view of text can show of an exchange: the request in brief, or in gateway mode where the sides part."""

import re
from itertools import zip_longest

import orjson

from conformance.protocol.documents import Json
from conformance.reports.model import ExchangeRecord, Finding, Report, RequestRecord
from conformance.reports.views.wording import Fact, finding_facts, shortened

LEAD = 40  # characters kept before the first difference
LONGEST_STRING, LONGEST_LIST = 70, 4  # in a request in brief
REQUEST_ROOM = 2  # a request may be this many times as long as another fact


def evidence(finding: Finding, report: Report, limit: int | None) -> list[Fact]:
    """The facts of a finding and of its exchange, each shortened to the limit."""
    facts = finding_facts(finding)
    exchange = report["exchanges"].get(finding["exchange"] or "")
    if exchange and exchange["backend"]:
        facts += _sides(exchange, about_reply=bool(finding["event"]))
    facts = [(label, shortened(text, limit)) for label, text in facts]
    request = exchange and not exchange["backend"] and exchange["request"]
    if request and report["rules"][finding["rule"]]["needs_request"]:
        facts.append(("request", shortened(_request_line(request, brief=bool(limit)), limit and REQUEST_ROOM * limit)))
    return facts


def _request_line(request: RequestRecord, brief: bool) -> str:
    path = re.sub(r"^\w+://[^/]*", "", request["url"])
    return f"{request['method']} {path} {_in_brief(request['body']) if brief else request['body']}".strip()


def _in_brief(body: str) -> str:
    """Small fields first, so that the long ones cannot push them out."""
    try:
        fields = sorted(_abridged(orjson.loads(body)).items(), key=lambda field: len(orjson.dumps(field)))
        return orjson.dumps(dict(fields)).decode()
    except (ValueError, TypeError, AttributeError, RecursionError):  # not a JSON object of a sane depth
        return body


def _abridged(value: Json) -> Json:
    match value:
        case str():
            return shortened(value, LONGEST_STRING)
        case list() if len(value) > LONGEST_LIST:
            return [_abridged(value[0]), f"...{len(value) - 3} more...", *map(_abridged, value[-2:])]
        case list():
            return [_abridged(item) for item in value]
        case dict():
            return {key: _abridged(item) for key, item in value.items()}
    return value


def _sides(client: ExchangeRecord, about_reply: bool) -> list[Fact]:
    backend = client["backend"][-1]  # after retries, the last call is the one that was answered
    replies = _pair(("backend sent", backend["response"]["body"]), ("client got", client["response"]["body"]))
    if about_reply:
        return replies
    return _pair(("client sent", _request(client)), ("backend got", _request(backend))) + replies


def _request(exchange: ExchangeRecord) -> str:
    return exchange["request"]["body"] if exchange["request"] else ""


def _pair(before: Fact, after: Fact) -> list[Fact]:
    first, second = _canonical(before[1]), _canonical(after[1])
    if first == second:
        return [(after[0], f"the body that the {before[0]}")]
    differences = (at for at, (one, other) in enumerate(zip_longest(first, second)) if one != other)
    start = max(0, next(differences) - LEAD)
    mark = "..." if start else ""
    return [(before[0], mark + first[start:]), (after[0], mark + second[start:])]


def _canonical(body: str) -> str:
    """A gateway may reorder and respace JSON, and that is not the difference to show."""
    try:
        return orjson.dumps(orjson.loads(body), option=orjson.OPT_SORT_KEYS).decode()
    except (orjson.JSONDecodeError, orjson.JSONEncodeError):
        return body
