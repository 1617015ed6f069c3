"""The protocols that the backend speaks. Each is one file here, with a `PROTOCOL`.

A protocol translates between its own wire format and the Messages format, which the toy model, the
scripts and the comparisons all use.
"""

import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module

from conformance.reference.backend.script import Chunking, Failure
from conformance.reference.web import Call, Json, Object


@dataclass(frozen=True)
class Protocol:
    name: str
    path: str  # how its URLs end
    read: Callable[[Json], Object]  # its request as a Messages request, or a Refusal
    vet: Callable[[Object, Call], None]  # what its real servers would also refuse of that request
    reply: Callable[[Object], Object]  # a message as its plain reply
    frames: Callable[[Object, Object, Chunking], list[bytes]]  # a message as its stream, for this request
    error: Callable[[int, str, Failure | None], Object]
    error_frame: Callable[[Object], bytes]
    passes_through: bool
    # For each rule, the cases (a pattern) in which this protocol leaves a gateway little choice.
    excuses: Mapping[str, tuple[str, ...]]


@cache
def protocols() -> dict[str, Protocol]:
    modules = [import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__)]
    return {module.PROTOCOL.name: module.PROTOCOL for module in modules}


def protocol_at(url: str) -> Protocol | None:
    path = url.partition("?")[0].rstrip("/")
    return next((protocol for protocol in protocols().values() if path.endswith(protocol.path)), None)
