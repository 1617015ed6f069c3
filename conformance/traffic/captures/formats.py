"""Tells a file's format from its content, and hands it to that format's reader."""

import io
import json
import zlib
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, BinaryIO

from conformance.protocol.exchange import Exchange
from conformance.traffic.captures import cassettes, har, plain_json, plain_yaml, replies
from conformance.traffic.captures.compression import GZIP_FRAMING, GZIP_MAGIC, Decompressor
from conformance.traffic.captures.entries import EntryReader
from conformance.traffic.captures.limits import MAX_BYTES, MAX_SIZE, MIB, OverLimit, Unreadable
from conformance.traffic.captures.replies import OPENING_BYTES

# A file with such a name is meant as a capture, however little of it is left.
_CAPTURE_SUFFIXES = (".har", ".har.gz", ".sse", ".sse.gz")


@dataclass
class Capture:
    name: str  # the path with forward slashes, or "-"
    exchanges: list[Exchange] = field(default_factory=list)  # exchanges[n] is reported as FILE#n
    skipped: int = 0  # other traffic in the file; 1 for an unrelated file in a folder
    problem: str | None = None  # the exchanges that could be read are still given

    def blame(self, cause: str) -> "Capture":
        self.problem = f"Cannot read {'all of ' if self.exchanges else ''}{self._title}: {cause}."
        return self

    @property
    def _title(self) -> str:
        return "standard input" if self.name == "-" else self.name


def read_bytes(name: str, data: bytes) -> Capture:
    return read_file(name, io.BytesIO(data), named=True)


def read_file(name: str, file: BinaryIO, *, named: bool) -> Capture:
    """What is not a capture is a problem if the user named it, and is skipped if it was found in a folder."""
    named = named or name.lower().endswith(_CAPTURE_SUFFIXES)
    start = file.read(OPENING_BYTES)
    opening = _opening(start)
    if replies.is_noisy(opening):
        return Capture(name).blame("curl's progress meter or log is mixed into it; save it with `curl -s -i -N`")
    is_recording = har.recognises(opening) or cassettes.recognises(opening)
    if not (named or is_recording or replies.recognises(opening)):
        return Capture(name, skipped=1)
    decompressor = Decompressor()
    try:
        data = _as_utf8(decompressor.decompress(_read_rest(start, file)))
        if is_recording and (capture := _read_recording(name, data, decompressor)):
            return capture
        if response := replies.read(data, decompressor, named=named):
            return Capture(name, [Exchange(None, response)])
        is_recording = False
        cause = "it is not a cassette, a HAR file or a saved reply" if data.strip() else "it is empty"
    except Unreadable as error:
        cause = str(error)
        named = named or replies.holds_a_message(opening)
    except MemoryError:
        cause = "it does not fit in memory"
    return Capture(name).blame(cause) if named or is_recording else Capture(name, skipped=1)


def _opening(start: bytes) -> bytes:
    """Enough to tell the format, so that a large unrelated file is never read to its end."""
    if start.startswith(GZIP_MAGIC):
        with suppress(zlib.error):
            start = zlib.decompressobj(GZIP_FRAMING).decompress(start, OPENING_BYTES)
    return start.decode(json.detect_encoding(start), "ignore").encode()


def _read_rest(start: bytes, file: BinaryIO) -> bytes:
    content = io.BytesIO()
    content.write(start)
    while piece := file.read(MIB):
        content.write(piece)
        if content.tell() > MAX_BYTES:
            raise OverLimit(f"it is larger than {MAX_SIZE}")
    return content.getvalue()


def _as_utf8(data: bytes) -> bytes:
    """Undoes a byte-order mark and UTF-16. Invalid UTF-8 stays as it is, since a server may have sent it."""
    encoding = json.detect_encoding(data)
    if encoding == "utf-8":
        return data
    try:
        return data.decode(encoding, "surrogateescape").encode(errors="surrogateescape")
    except UnicodeError:
        raise Unreadable("it is not text") from None


def _read_recording(name: str, data: bytes, decompressor: Decompressor) -> Capture | None:
    is_json = data[:OPENING_BYTES].lstrip().startswith(b"{")
    document, damage = (plain_json if is_json else plain_yaml).load(data)
    found = har.find_entries(document) or cassettes.find_entries(document)
    if not found and not damage:
        return None
    capture = Capture(name)
    first_failure = _read_entries(capture, *found, decompressor) if found else None
    cause = damage or first_failure
    return capture.blame(cause) if cause else capture


def _read_entries(
    capture: Capture, entries: list[Any], read_entry: EntryReader, decompressor: Decompressor
) -> str | None:
    """Fills the capture, and says what could not be read."""
    first_failure, failures = None, 0
    for number, entry in enumerate(entries, 1):
        try:
            exchange = read_entry(entry, decompressor)
        except OverLimit as error:
            return str(error)
        except Unreadable as error:
            first_failure = first_failure or f"in entry {number} of {len(entries)}, {error}"
            failures += 1
            continue
        if exchange:
            capture.exchanges.append(exchange)
        else:
            capture.skipped += 1
    return f"{first_failure} ({failures} entries are unreadable)" if failures > 1 else first_failure
