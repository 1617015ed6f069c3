"""Writing files so that a crash or a full disk leaves the earlier version whole."""

import os
from pathlib import Path

from conformance.errors import NoVerdict


def replace_file(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        if path.exists() and not path.is_file():  # /dev/stdout or a pipe cannot be renamed over
            path.write_bytes(content)
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content)
            draft.replace(path.resolve())
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise NoVerdict(f"Cannot write {path}: {error.strerror}.") from error
