"""JSON as plain data. Browsers write lone surrogates, which the standard parser reads and orjson refuses."""

import json
import re
from contextlib import suppress
from typing import Any

from conformance.traffic.captures.limits import MAX_JSON_VALUES, OverLimit

_ENTRIES = re.compile(r'"(entries|interactions|http_interactions)"\s*:\s*\[\s*')
_COMMA = re.compile(r"\s*,?\s*")


def load(data: bytes) -> tuple[Any, str | None]:
    """The document and None; or the entries that precede the damage, and the cause."""
    # Each value follows one of these marks, and can take thirty times its length in memory.
    if len(data) > MAX_JSON_VALUES and sum(map(data.count, b",[{")) > MAX_JSON_VALUES:
        raise OverLimit(f"its JSON has more than {MAX_JSON_VALUES:,} commas and opening brackets")
    try:
        return json.loads(data), None
    except json.JSONDecodeError as error:
        what = error.msg.removesuffix(" at").removesuffix(" starting").lower()
        return _salvage(error.doc), f"its JSON is damaged at line {error.lineno} ({what})"
    except UnicodeDecodeError as error:
        return None, f"its JSON is not UTF-8 at byte {error.start}"
    except ValueError:
        return None, "its JSON holds a number that is too long"
    except RecursionError:
        return None, "its JSON is nested too deep"


def _salvage(text: str) -> Any:
    found = _ENTRIES.search(text)
    if not found:
        return None
    entries: list[Any] = []
    decoder = json.JSONDecoder()
    gap: re.Match[str] | None = found
    with suppress(ValueError, RecursionError):
        while gap:
            entry, end = decoder.raw_decode(text, gap.end())
            entries.append(entry)
            gap = _COMMA.match(text, end)
    return {"log": {"entries": entries}} if found[1] == "entries" else {found[1]: entries}
