"""What one run of a case has seen so far."""

from collections import defaultdict
from dataclasses import dataclass, field

from conformance.cases.case import Mode
from conformance.protocol.reply import Reply
from conformance.rules.judge import Finding, judge
from conformance.rules.rule import RULES


@dataclass
class Observation:
    finding: Finding
    mode: Mode | None  # None if it is about both
    reply: Reply
    diff: list[tuple[str, str, str]] = field(default_factory=list)  # pointer, plain, streamed


class Record:
    def __init__(self) -> None:
        self.replies: list[Reply] = []
        self.passed: dict[Mode | None, set[str]] = defaultdict(set)
        self.broken_by: dict[Reply, set[str]] = {}  # the rules that each reply breaks
        self._observations: dict[tuple[str, Mode | None, str], Observation] = {}

    def judge(self, reply: Reply, mode: Mode) -> None:
        self.replies.append(reply)
        findings, passed = judge(reply)
        self.passed[mode] |= passed
        self.broken_by[reply] = {finding.rule for finding in findings}
        for finding in findings:
            self.add(Observation(finding, mode, reply))

    def add(self, new: Observation) -> None:
        """A defect that shows again in a later exchange is still one finding."""
        first = self._observations.setdefault((new.finding.rule, new.mode, new.finding.expected), new)
        if first is not new:
            first.finding.count += new.finding.count

    def blames(self, reply: Reply, *prefixes: str) -> bool:
        """Whether a rule whose id begins so has found fault with this reply, which a case need not repeat."""
        return any(rule.startswith(prefixes) for rule in self.broken_by[reply])

    @property
    def broken(self) -> set[str]:
        return {rule for rule, _, _ in self._observations}

    def broken_in(self, mode: Mode) -> set[str]:
        return {rule for rule, where, _ in self._observations if where == mode}

    @property
    def observations(self) -> list[Observation]:
        """Without those that an expectation explains: it rests on more evidence than any one exchange."""
        hidden = {id for rule in self.broken if RULES[rule].check is None for id in RULES[rule].hides}
        return [each for each in self._observations.values() if each.finding.rule not in hidden]
