"""What a rule is, and the register that declaring one adds it to."""

from collections.abc import Callable, Iterable, Iterator, Set
from dataclasses import dataclass
from typing import Final, Literal

from conformance.protocol.events import Event
from conformance.protocol.reply import Reply
from conformance.rules.evidence import Has
from conformance.rules.sources import Source

Level = Literal["error", "warning", "note"]
ERROR: Final = "error"
WARNING: Final = "warning"
NOTE: Final = "note"
LEVELS: Final = (ERROR, WARNING, NOTE)


@dataclass(slots=True)
class Breach:
    """One place where a rule is broken."""

    expected: str
    actual: str
    pointer: str | None = None  # into the event's data, or with no event into the message
    event: Event | None = None
    excerpt: str | None = None  # if the place does not give it


Breaches = Iterator[Breach]
Check = Callable[[Reply], Iterable[Breach]]
# A quick look that neighbouring rules share. If it finds nothing, they all pass without being run.
Cue = Callable[[Reply], object]


@dataclass(frozen=True, eq=False)
class Rule:
    id: str
    level: Level
    requirement: str
    source: Source
    needs: Set[Has] = frozenset()
    hides: tuple[str, ...] = ()  # rules that the same defect also breaks
    check: Check | None = None  # None for an expectation, which a case checks
    cue: Cue | None = None


RULES: dict[str, Rule] = {}


def _register(declared: Rule) -> Rule:
    if RULES.setdefault(declared.id, declared) is not declared:
        raise ValueError(f"{declared.id} is declared twice")
    return declared


def rule(
    id: str,
    level: Level,
    requirement: str,
    source: Source,
    needs: Set[Has],
    hides: tuple[str, ...] = (),
    cue: Cue | None = None,
) -> Callable[[Check], Rule]:
    """Declare a rule that one exchange can break."""
    return lambda check: _register(Rule(id, level, requirement, source, needs, hides, check, cue))


def expectation(id: str, level: Level, requirement: str, source: Source, hides: tuple[str, ...] = ()) -> Rule:
    """Declare a rule that only a case can check, because it takes knowing what was provoked."""
    return _register(Rule(id, level, requirement, source, hides=hides))
