"""Changes to a text that programs make and models do not."""

import html
import json
import re
import unicodedata
from collections.abc import Callable

from conformance.protocol.documents import Json

_NON_ASCII, _ASTRAL = r"[^\x00-\x7f]", r"[\U00010000-\U0010ffff]"
MISHAPS: dict[str, Callable[[str], str]] = {
    "UTF-8 was decoded as Latin-1": lambda text: text.encode().decode("latin-1"),
    "UTF-8 was decoded as Windows-1252": lambda text: text.encode().decode("cp1252", "replace"),
    "non-ASCII characters became question marks": lambda text: re.sub(_NON_ASCII, "?", text),
    "non-ASCII characters were escaped twice": lambda text: re.sub(_NON_ASCII, lambda c: json.dumps(c[0])[1:-1], text),
    "it was JSON-escaped twice": lambda text: json.dumps(text, ensure_ascii=False)[1:-1],
    "line breaks were escaped twice": lambda text: text.replace("\n", "\\n"),
    "it was HTML-escaped": html.escape,
    "angle brackets were HTML-escaped": lambda text: html.escape(text, quote=False),
    "all spaces were dropped": lambda text: text.replace(" ", ""),
    "it was sent twice": lambda text: text * 2,
    "accents were decomposed": lambda text: unicodedata.normalize("NFD", text),
    "line breaks became CRLF": lambda text: text.replace("\n", "\r\n"),
}
# A weak model may do these too.
LOSSES: dict[str, Callable[[str], str]] = {
    "non-ASCII characters were dropped": lambda text: re.sub(_NON_ASCII, "", text),
    "characters beyond U+FFFF were dropped": lambda text: re.sub(_ASTRAL, "", text),
    "line breaks were dropped": lambda text: text.replace("\n", ""),
    "runs of spaces were collapsed": lambda text: re.sub(" +", " ", text),
    "a backslash escape was decoded twice": lambda text: text.replace("\\n", "\n"),
}
REPLACED, ROUNDED = "characters were replaced by U+FFFD", "a large integer was rounded to a float"
DOUBLED = "the call was sent more than once"
MECHANICAL = {*MISHAPS, REPLACED, ROUNDED, DOUBLED}


def _first_match(changes: dict[str, Callable[[str], str]], sent: str, received: str) -> str | None:
    found = (cause for cause, do in changes.items() if sent != do(sent) and do(sent).strip() == received.strip())
    return next(found, None)


def mishap(sent: str, received: str) -> str | None:
    if "\ufffd" in received and "\ufffd" not in sent:
        return REPLACED
    return _first_match(MISHAPS, sent, received)


def loss(sent: str, received: str) -> str | None:
    """A model can stop early too, so this takes a control that shows it would not."""
    if not received.strip():
        return "all of it is missing"
    if sent.startswith(received.strip()):
        return "its end is missing"
    return "its start is missing" if sent.endswith(received.strip()) else _first_match(LOSSES, sent, received)


def harm_to_json(sent: Json, received: Json) -> str | None:
    """How a program would turn the one value into the other, if one would."""
    if isinstance(sent, dict) and isinstance(received, dict):
        if lost := [key for key in sent if key not in received]:
            if not received or not any(sent[key] for key in lost):
                return "the arguments are missing" if not received else "empty, false or null values were dropped"
            return None
        pairs = [(sent[key], received[key]) for key in sent]
    elif isinstance(sent, list) and isinstance(received, list) and len(sent) == len(received):
        pairs = list(zip(sent, received, strict=True))
    elif isinstance(sent, str) and isinstance(received, str):
        return mishap(sent, received) or loss(sent, received)
    elif isinstance(sent, int) and isinstance(received, int | float) and abs(sent) > 2**53:
        return ROUNDED if received == float(sent) else None
    else:
        return "a value changed its JSON type" if type(sent) is not type(received) else None
    causes = [harm_to_json(one, other) for one, other in pairs if one != other]
    return causes[0] if causes and all(causes) else None
