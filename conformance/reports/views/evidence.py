"""What a view of text can show of an exchange: the request in brief, or in gateway mode where the sides part."""

import re
from itertools import zip_longest

import orjson

from conformance.protocol.documents import Json
from conformance.reports.model import ExchangeRecord, Finding, Report, RequestRecord
from conformance.reports.views.wording import Fact, finding_facts, shortened

LEAD = 40  # characters kept before the first difference
STRING_ENDS, LIST_ENDS = 40, 3  # how much a request in brief keeps of each end
REQUEST_ROOM = 3  # a request may be this many times as long as another fact


def evidence(finding: Finding, report: Report, limit: int | None) -> list[Fact]:
    """The facts of a finding and of its exchange, each shortened to the limit."""
    facts = case_facts(finding, report) + finding_facts(finding)
    exchange = report["exchanges"].get(finding["exchange"] or "")
    if exchange and exchange["backend"]:
        facts += _sides(exchange, about_reply=bool(finding["event"]))
    elif exchange and exchange["request"] and _needs_request(finding, report):
        facts.append(("request", _request_line(exchange["request"], brief=bool(limit))))
    room = {"request": limit and REQUEST_ROOM * limit}
    return [(label, shortened(text, room.get(label, limit))) for label, text in facts]


def case_facts(finding: Finding, report: Report) -> list[Fact]:
    """What the case set out to show. It may lie in a header, or in what the request leaves out."""
    if report["command"] == "audit" or not _needs_request(finding, report):
        return []
    return [("case", case["title"]) for case in report["cases"] if case["id"] == finding["subject"]]


def _needs_request(finding: Finding, report: Report) -> bool:
    return report["rules"][finding["rule"]]["needs_request"] and not finding["diff"]  # a diff speaks for itself


def _request_line(request: RequestRecord, brief: bool) -> str:
    path = re.sub(r"^\w+://[^/]*", "", request["url"])
    return f"{request['method']} {path} {_in_brief(request['body']) if brief else request['body']}".strip()


def _in_brief(body: str) -> str:
    """Small fields first and the tools last, so that what is long and seldom matters is what gets cut."""
    try:
        fields = _abridged({**orjson.loads(body)})
        order = sorted(fields, key=lambda name: (name == "tools", len(orjson.dumps(fields[name]))))
        return orjson.dumps({name: fields[name] for name in order}).decode()
    except (ValueError, TypeError, RecursionError):  # not a JSON object of a sane depth
        return body


def _abridged(value: Json) -> Json:
    match value:
        case str() if len(value) > 3 * STRING_ENDS:
            return f"{value[:STRING_ENDS]} ... {value[-STRING_ENDS:]}"
        case list() if (left_out := len(value) - 2 * LIST_ENDS) > 1:
            return _abridged([*value[:LIST_ENDS], f"... {left_out} more ...", *value[-LIST_ENDS:]])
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
