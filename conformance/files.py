"""Naming and writing files."""

import os
from contextlib import suppress
from pathlib import Path

from conformance.errors import NoVerdict


def legible(argument: str | Path) -> str:
    """Python hands over the bytes that the locale cannot decode as surrogates, which JSON refuses."""
    return str(argument).encode(errors="surrogateescape").decode(errors="replace")


def _standard_stream(path: Path) -> int | None:
    for descriptor in (1, 2):
        with suppress(OSError):
            if os.path.samestat(path.stat(), os.fstat(descriptor)):
                return descriptor
    return None


def replace_file(path: Path, content: bytes) -> None:
    """A crash or a full disk leaves the earlier version whole."""
    try:
        # A pipe cannot be renamed over, and the file behind /dev/stdout must not be.
        if (stream := _standard_stream(path)) or (path.exists() and not path.is_file()):
            with open(os.dup(stream) if stream else path, "wb") as file:  # noqa: PTH123
                file.write(content)
            return
        target = Path(os.path.realpath(path))  # a link stays a link, and may lead to another disk
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
        try:
            draft.write_bytes(content)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise NoVerdict(f"Cannot write {path}: {error.strerror}.") from error
