"""Named faults for the reference server, a file per place where servers go wrong.

Each declares exactly the rules that it trips in a whole run, and the tests hold it to that.
"""

from conformance.reference.faults import calls, counts, events, ignoring, inputs, refusals, repeats, replies, wire
from conformance.reference.faults.fault import FAULTS

__all__ = ["FAULTS", "calls", "counts", "events", "ignoring", "inputs", "refusals", "repeats", "replies", "wire"]
