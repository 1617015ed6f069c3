"""Turns other people's recordings into exchanges. Nothing here judges them."""

from conformance.traffic.captures.formats import Capture, read_bytes
from conformance.traffic.captures.paths import read_paths

__all__ = ["Capture", "read_bytes", "read_paths"]
