"""What `--dry-run` prints."""

import sys

from conformance.cases.case import Case
from conformance.engine.live import LiveSession
from conformance.engine.rehearsal import rehearse
from conformance.protocol.exchange import Exchange, Request, Response
from conformance.reports.views.screen import Screen
from conformance.traffic.budget import most_tokens


def show_plan(session: LiveSession, cases: list[Case], verbose: bool) -> None:
    screen, endpoint = Screen(sys.stdout), session.endpoint
    plan = list(rehearse(cases, session.terms))
    width = max(len(case.id) for case in cases)
    screen.cells([(f"{'case':{width}}  requests  tokens at most", "strong")])
    for case, requests in plan:
        screen.cells(
            [(f"{case.id:{width}}  {len(requests):8}  {sum(map(most_tokens, requests)):14,}  {case.title}", "")]
        )
        for request in requests if verbose else ():
            sent = endpoint.redact(Exchange(endpoint.address(request), Response(b""))).request or Request()
            screen.cells([(f"    {sent.method} {sent.url} {sent.body[:2000].decode(errors='replace')}", "quiet")])
    requests = [request for _, requests in plan for request in requests]
    screen.gap()
    screen.line(
        f"Nothing was sent. A healthy {endpoint.host} would get a greeting and these {len(requests)} requests, "
        f"which could use {sum(map(most_tokens, requests)):,} tokens if every reply ran to its cap. A mismatch is "
        f"checked with more requests, but the run stops at its budget of {session.budget.limit:,} tokens."
    )
