"""Decompression in small steps, so that a bomb is refused before it fills the memory."""

import io
import re
import sys
import zlib
from collections.abc import Callable, Iterator

from conformance.traffic.captures.limits import MAX_BYTES, MAX_SIZE, MIB, OverLimit, Unreadable

GZIP_MAGIC = b"\x1f\x8b"
GZIP_FRAMING = 16 + zlib.MAX_WBITS
_INFLATE_STEP = 4096  # grows a thousandfold at most
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\N{REPLACEMENT CHARACTER}]")


class Decompressor:
    """Serves one file, whose bodies share one allowance: many small bombs add up to a large one."""

    def __init__(self) -> None:
        self._allowance = MAX_BYTES

    def decompress(self, data: bytes, content_encoding: str = "") -> bytes:
        codings = [name for name in re.findall(r"\w+", content_encoding.lower()) if name in _DECODERS]
        if data.startswith(GZIP_MAGIC) and codings[-1:] != ["gzip"]:
            codings = ["gzip"]
        for coding in reversed(codings):
            try:
                data = self._collect(_DECODERS[coding](data))
            except (ValueError, zlib.error):
                # Many recorders decode the body and keep the header. Such a body starts with text.
                if _NOT_TEXT.search(data[:32].decode(errors="replace")[:8]):
                    raise Unreadable(f"its {coding} data is damaged or cut short") from None
        return data

    def _collect(self, pieces: Iterator[bytes]) -> bytes:
        output = io.BytesIO()
        for piece in pieces:
            self._allowance -= output.write(piece)
            if self._allowance < 0:
                raise OverLimit(f"it decompresses to more than {MAX_SIZE}")
        return output.getvalue()


def _inflate(data: bytes, framing: int) -> Iterator[bytes]:
    inflater = zlib.decompressobj(framing)
    for start in range(0, len(data), _INFLATE_STEP):
        rest = data[start : start + _INFLATE_STEP]
        while rest:
            if inflater.eof:  # gzip allows one member after another
                inflater = zlib.decompressobj(framing)
            yield inflater.decompress(rest)
            rest = inflater.unused_data
    if not inflater.eof:
        raise ValueError("cut short")


def _gzip(data: bytes) -> Iterator[bytes]:
    return _inflate(data, GZIP_FRAMING)


def _deflate(data: bytes) -> Iterator[bytes]:
    # HTTP's "deflate" means zlib framing, but some servers send the bare stream.
    framed = int.from_bytes(data[:2]) % 31 == 0 and int.from_bytes(data[:1]) % 16 == zlib.DEFLATED
    return _inflate(data, zlib.MAX_WBITS if framed else -zlib.MAX_WBITS)


def _brotli(data: bytes) -> Iterator[bytes]:
    import brotli  # type: ignore[import-untyped]

    decoder = brotli.Decompressor()
    try:
        piece = decoder.process(data, output_buffer_limit=MIB)
        while piece:
            yield piece
            piece = decoder.process(b"", output_buffer_limit=MIB)
    except brotli.error as error:
        raise ValueError(error) from error
    if not decoder.is_finished():
        raise ValueError("cut short")


def _zstd(data: bytes) -> Iterator[bytes]:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd

    try:
        with zstd.ZstdFile(io.BytesIO(data)) as file:
            while piece := file.read(MIB):
                yield piece
    except (zstd.ZstdError, EOFError) as error:
        raise ValueError(error) from error


_DECODERS: dict[str, Callable[[bytes], Iterator[bytes]]] = {
    "gzip": _gzip,
    "deflate": _deflate,
    "br": _brotli,
    "zstd": _zstd,
}
