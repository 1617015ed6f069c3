"""What a case is, and the register that declaring one adds it to."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from conformance.cases.probe import Probe

Mode = Literal["plain", "streamed"]
PLAIN: tuple[Mode, ...] = ("plain",)
STREAMED: tuple[Mode, ...] = ("streamed",)
BOTH = PLAIN + STREAMED

CORE, SDK, CLAUDE_CODE = ("core",), ("sdk",), ("claude-code",)
CLIENTS = SDK + CLAUDE_CODE
EVERY_PROFILE = CORE + CLIENTS

Backend = Literal["any", "pass-through"]
Steps = Callable[["Probe"], object]


@dataclass(frozen=True)
class Case:
    id: str  # FEATURE.NAME
    title: str
    profiles: tuple[str, ...]
    steps: Steps  # run once for each mode
    optional: bool = False  # a clean refusal means "unsupported"
    modes: tuple[Mode, ...] = BOTH
    costly: bool = False  # it runs only when asked for
    backend: Backend | None = None  # what it needs of gateway mode
    alone: bool = False  # it upsets the gateway, so it runs last, with no other case

    @property
    def feature(self) -> str:
        return self.id.partition(".")[0]


CASES: dict[str, Case] = {}


def case(
    id: str,
    title: str,
    profiles: tuple[str, ...] = CLIENTS,
    *,
    optional: bool = False,
    modes: tuple[Mode, ...] = BOTH,
    costly: bool = False,
    backend: Backend | None = None,
    alone: bool = False,
) -> Callable[[Steps], None]:
    def declare(steps: Steps) -> None:
        if id in CASES:
            raise ValueError(f"{id} is declared twice")
        CASES[id] = Case(id, title, profiles, steps, optional, modes, costly, backend, alone)

    return declare
