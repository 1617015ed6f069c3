"""A reply that outlasts the deadline is usually only slow. Behind a backend that has finished, it is stuck."""

from collections.abc import Iterator
from contextlib import contextmanager

from conformance.cases.probe import Abandoned, Probe
from conformance.errors import Unavailable
from conformance.protocol.exchange import Ending
from conformance.rules.rule import Rule


@contextmanager
def stall_breaks(probe: Probe, rule: Rule, expected: str) -> Iterator[None]:
    earlier = len(probe.record.replies)
    try:
        yield
    except Unavailable:
        for reply in probe.record.replies[earlier:][-1:]:
            if reply.response.ending is Ending.DEADLINE and reply.exchange.backend and not reply.stop_reason:
                probe.fail(rule, reply, expected, "it was still open at the deadline")
                raise Abandoned from None
        raise
