"""Where reading a file stops. Files are untrusted; docs/audit.md states these figures."""

MIB = 1 << 20
MAX_BYTES = 256 * MIB  # of a file, of all that is decompressed from it, and of YAML with its aliases expanded
MAX_SIZE = f"{MAX_BYTES // MIB} MiB"
MAX_YAML_VALUES = 5_000_000
MAX_YAML_DEPTH = 200
MAX_JSON_VALUES = 10_000_000


class Unreadable(Exception):
    """The message gives the cause, worded to follow "Cannot read FILE: "."""


class OverLimit(Unreadable):
    """Ends the whole file, where other damage costs only one entry."""
