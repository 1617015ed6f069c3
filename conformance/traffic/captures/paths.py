"""From the paths on a command line to the files to read."""

import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from conformance.files import legible
from conformance.traffic.captures.formats import Capture, read_file


def read_paths(paths: Sequence[str]) -> Iterator[Capture]:
    """One file at a time and each only once: the paths in the order given, a folder's files sorted."""
    named = {_identity(path) for path in paths}
    seen: set[str] = set()
    # A stack of the paths still to visit. Folders can be nested deeper than Python recurses.
    pending = list(reversed(paths))
    while pending:
        path = pending.pop()
        identity = _identity(path)
        if identity in seen:
            continue
        seen.add(identity)
        name = legible(path.replace(os.sep, "/"))
        try:
            if path == "-":
                yield _read_standard_input()
            elif path and Path(path).is_dir():
                pending += reversed(_children(path))
            elif identity in named or Path(path).is_file():
                with open(path, "rb") as file:  # noqa: PTH123 (Path("") would mean this folder)
                    capture = read_file(name, file, named=identity in named)
                yield capture
            else:  # a pipe or a device, which could block for ever, or a dangling link
                yield Capture(name, skipped=1)
        except OSError as error:
            yield Capture(name).blame((error.strerror or str(error)).lower())


def _identity(path: str) -> str:
    return path if path in ("-", "") else os.path.realpath(path)


def _children(folder: str) -> list[str]:
    with os.scandir(folder) as children:
        return sorted(child.path for child in children if child.name != ".git")


def _read_standard_input() -> Capture:
    if sys.stdin is None:
        return Capture("-").blame("it is closed")
    return read_file("-", sys.stdin.buffer, named=True)
