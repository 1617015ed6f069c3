"""In gateway mode: the two sides of an exchange, cut down to where they part."""

from itertools import zip_longest

import orjson

from conformance.reports.model import ExchangeRecord, Finding, Report
from conformance.reports.views.wording import Fact

LEAD = 40  # characters kept before the first difference


def gateway_facts(finding: Finding, report: Report) -> list[Fact]:
    client = report["exchanges"].get(finding["exchange"] or "")
    if not client or not client["backend"]:
        return []
    backend = client["backend"][-1]  # after retries, the last call is the one that was answered
    replies = _pair(("backend sent", backend["response"]["body"]), ("client got", client["response"]["body"]))
    if finding["event"]:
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
