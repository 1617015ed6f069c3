"""Lays text out for a terminal or a log. Everything that passes through here is escaped."""

import os
import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Any, TextIO

import click

from conformance.errors import NoVerdict
from conformance.reports.views.escaping import inert, visible
from conformance.reports.views.wording import Fact

Styled = tuple[str, str]  # a text, and a key of STYLES or ""

STYLES: dict[str, dict[str, Any]] = {
    "bad": {"fg": "red", "bold": True},
    "doubtful": {"fg": "yellow", "bold": True},
    "good": {"fg": "green", "bold": True},
    "strong": {"bold": True},
    "quiet": {"dim": True},
}
LABEL_WIDTH = 8
NARROWEST_COLUMN = 24


class Screen:
    def __init__(self, out: TextIO) -> None:
        self.out = out
        self.coloured = out.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        # A pipe has no width, and whole lines are easier to search.
        self.width = shutil.get_terminal_size(fallback=(sys.maxsize, 0)).columns

    def gap(self) -> None:
        self._write("")

    def line(self, text: str, style: str = "", *, indent: int = 0) -> None:
        for line in self._wrapped(text, indent):
            self.cells([(" " * indent, ""), (line, style)])

    def labelled(self, label: str, text: str, style: str = "quiet", *, indent: int = 0) -> None:
        """The text hangs beside its label, or goes under it if the window leaves too little room."""
        margin = indent + len(label) + 1
        if self.width - margin < NARROWEST_COLUMN:
            self.line(label, style, indent=indent)
            self.line(text, indent=indent + 2)
            return
        first, *rest = self._wrapped(text, margin) or [""]
        self.cells([(" " * indent, ""), (label, style), (f" {first}", "")])
        for line in rest:
            self.cells([(" " * margin + line, "")])

    def facts(self, facts: Sequence[Fact], *, indent: int = 0) -> None:
        width = max([LABEL_WIDTH, *(len(label) for label, _ in facts)])
        for label, value in facts:
            self.labelled(label.ljust(width), value, indent=indent)

    def unbroken(self, label: str, text: str, *, indent: int = 0) -> None:
        """For a command or a URL. The terminal folds a long line itself, and still copies it as one."""
        self.cells([(" " * indent, ""), (label.ljust(LABEL_WIDTH), "quiet"), (f" {text}", "")])

    def table(self, rows: Sequence[Sequence[Styled]]) -> None:
        """Columns that do not fit the window go into a further table, under the first column again."""
        columns = zip_longest(*rows, fillvalue=("", ""))
        labels, *others = map(_padded, columns)
        bands: list[list[list[Styled]]] = []
        room = 0
        for column in others:
            if len(column[0][0]) > room:
                bands.append([labels])
                room = self.width - len(labels[0][0])
            bands[-1].append(column)
            room -= len(column[0][0])
        for band in bands:
            self.gap()
            for row in zip(*band, strict=True):
                self.cells(row)

    def cells(self, cells: Iterable[Styled]) -> None:
        """Write one line from pieces of text, each with its style."""
        line = "".join(self._painted(inert(text), style) for text, style in cells)
        encoding = self.out.encoding or "utf-8"
        self._write(line.rstrip().encode(encoding, "backslashreplace").decode(encoding))

    def _write(self, line: str) -> None:
        try:
            print(line, file=self.out, flush=True)
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.out.fileno())  # or Python would fail again as it exits
            if not isinstance(error, BrokenPipeError):  # a reader such as `head` may leave, and the verdict stands
                raise NoVerdict(f"Cannot write the output: {error.strerror}.") from None

    def _painted(self, text: str, style: str) -> str:
        return click.style(text, **STYLES[style]) if style and self.coloured else text

    def _wrapped(self, text: str, margin: int) -> list[str]:
        room = max(self.width - margin, NARROWEST_COLUMN // 2)
        return textwrap.wrap(visible(text), room, break_on_hyphens=False)


def _padded(column: Sequence[Styled]) -> list[Styled]:
    width = max(len(inert(text)) for text, _ in column) + 2
    return [(inert(text).ljust(width), style) for text, style in column]
