"""Running the rules on a reply."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import NamedTuple

from conformance.protocol.documents import nearest, quote, shorten
from conformance.protocol.reply import Reply
from conformance.rules.evidence import Has, evidence_in
from conformance.rules.rule import LEVELS, RULES, Breach, Check, Cue, Level, Rule

EXCERPT_LENGTH = 400


@dataclass(slots=True)
class Finding:
    """One defect. `count` says how often it occurs; the rest describes its first occurrence."""

    rule: str
    level: Level
    expected: str
    actual: str
    event: int | None
    pointer: str | None
    excerpt: str
    count: int = 1

    @property
    def requirement(self) -> str:
        return RULES[self.rule].requirement

    @property
    def source(self) -> str:
        return RULES[self.rule].source.url

    def __str__(self) -> str:
        place = ", ".join(filter(None, [f"event {self.event}" if self.event else None, self.pointer]))
        rows = {"expected": self.expected, "actual": self.actual, "at": place, "bytes": self.excerpt}
        lines = [f"{self.level} {self.rule}: {self.requirement}"]
        # A server's control characters must not reach a terminal.
        lines += [f"  {name:9}{repr(value)[1:-1]}" for name, value in rows.items() if value]
        return "\n".join([*lines, f"  source   {self.source}"])


class Judgement(NamedTuple):
    findings: list[Finding]
    passed: frozenset[str]  # the rules that applied and found nothing


@cache
def _applicable(evidence: frozenset[Has]) -> tuple[list[tuple[Cue | None, list[tuple[Rule, Check]]]], frozenset[str]]:
    checks = [(rule, rule.check) for rule in RULES.values() if rule.check and rule.needs <= evidence]
    groups = [(cue, list(group)) for cue, group in groupby(checks, lambda pair: pair[0].cue)]
    return groups, frozenset(rule.id for rule, _ in checks)


def judge(reply: Reply) -> Judgement:
    groups, applied = _applicable(evidence_in(reply))
    breaches = [
        (rule, breach)
        for cue, checks in groups
        if cue is None or cue(reply)
        for rule, check in checks
        for breach in check(reply)
    ]
    if not breaches:
        return Judgement([], applied)
    hidden = {id for rule, _ in breaches for id in rule.hides}
    findings = fold(reply, [(rule, breach) for rule, breach in breaches if rule.id not in hidden])
    return Judgement(findings, applied - hidden - {finding.rule for finding in findings})


def fold(reply: Reply, breaches: Iterable[tuple[Rule, Breach]]) -> list[Finding]:
    """One finding for all breaches of a rule that miss the same expectation."""
    findings: dict[tuple[str, str], Finding] = {}
    for rule, breach in breaches:
        if earlier := findings.get((rule.id, breach.expected)):
            earlier.count += 1
        else:
            findings[rule.id, breach.expected] = describe(reply, rule, breach)
    return sorted(findings.values(), key=lambda finding: LEVELS.index(finding.level))


def describe(reply: Reply, rule: Rule, breach: Breach) -> Finding:
    event, pointer = breach.event, breach.pointer
    if event is None and pointer and reply.stream:
        event, pointer = reply.stream.locate(pointer)
    if breach.excerpt is not None:
        excerpt = breach.excerpt
    elif event:
        excerpt = reply.body[event.frame.start : event.frame.end].decode(errors="replace").strip()
    elif pointer:
        excerpt = quote(nearest(reply.message or reply.document, pointer), EXCERPT_LENGTH)
    else:
        excerpt = reply.body.decode().strip()
    number = event.frame.number if event else None
    expected, actual = shorten(breach.expected, 300), shorten(breach.actual, 300)
    return Finding(rule.id, rule.level, expected, actual, number, pointer, shorten(excerpt, EXCERPT_LENGTH))
