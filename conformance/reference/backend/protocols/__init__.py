"""The protocols that the backend speaks. Each is one file here, with a `PROTOCOL`.

A protocol translates between its own wire format and the Messages format, which the toy model, the
scripts and the comparisons all use.
"""

import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from importlib import import_module

from conformance.reference.backend.script import Failure, Form
from conformance.reference.web import Call, Json, Object

# Legal SSE that neither vendor's own server sends.
UNUSUAL_FRAMING = ("downstream.crlf", "downstream.no-space")


@dataclass(frozen=True)
class Protocol:
    name: str
    path: str  # how its URLs end
    read: Callable[[Json], Object]  # its request as a Messages request, or a Refusal
    vet: Callable[[Object, Call], None]  # what its real servers would also refuse of that request
    reply: Callable[[Object, Form], Object]  # a message as its plain reply
    frames: Callable[[Object, Object, Form], list[bytes]]  # a message as its stream, for this request
    error: Callable[[int, str, Failure | None], Object]
    error_frame: Callable[[Object], bytes]
    passes_through: bool
    # For each rule, the cases in which an error is more the protocol's doing than the gateway's. Both are globs.
    excuses: Mapping[str, tuple[str, ...]]

    def is_excused(self, rule: str, case: str) -> bool:
        return any(
            fnmatchcase(rule, rules) and fnmatchcase(case, cases)
            for rules, patterns in self.excuses.items()
            for cases in patterns
        )


@cache
def protocols() -> dict[str, Protocol]:
    modules = [import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__)]
    return {module.PROTOCOL.name: module.PROTOCOL for module in modules}


def protocol_at(url: str) -> Protocol | None:
    path = url.partition("?")[0].rstrip("/")
    return next((protocol for protocol in protocols().values() if path.endswith(protocol.path)), None)
