"""A dry run: the cases are played against the reference in this process, to see what they would send."""

from collections.abc import Iterator

from conformance.cases.case import Case
from conformance.cases.probe import Terms
from conformance.engine.lines import Direct
from conformance.engine.trial import Trial
from conformance.protocol.exchange import Request
from conformance.reference.service import Service


def rehearse(cases: list[Case], terms: Terms) -> Iterator[tuple[Case, list[Request]]]:
    line = Direct(Service())
    for case in cases:
        replies = Trial(case, terms).run(line).record.replies
        yield case, [reply.exchange.request for reply in replies if reply.exchange.request]
