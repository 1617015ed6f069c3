"""A stream says again what it has already said."""

from itertools import accumulate

from conformance.reference.faults.fault import deltas, fault
from conformance.reference.service import Job, Stage


@fault(
    "deltas-cumulative",
    "Puts all the thinking so far in each delta",
    Stage.EVENTS,
    "stream.deltas-new",
    "request.accepted",
)
def _(job: Job) -> None:
    pieces = [each["delta"] for each in deltas(job, "thinking_delta")]
    for piece, so_far in zip(pieces, list(accumulate(piece["thinking"] for piece in pieces)), strict=True):
        piece["thinking"] = so_far
