"""Keeps a server's text from acting on whatever shows it. Each view adds the escaping of its own format."""

import re

# CI runners obey "::name::" at the start of a log line, and "##[name]" or "##vso[name]" anywhere in it.
CI_COMMAND = re.compile(r"^ *::|##(?=\w*\[)")


def visible(text: str) -> str:
    """One line, with control, bidi and other invisible characters spelled out as in a Python string."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def visible_lines(text: str) -> str:
    return "\n".join(map(visible, text.split("\n")))


def inert(text: str) -> str:
    """One visible line that a CI runner will not obey. Apply it after wrapping, which makes new lines."""
    return CI_COMMAND.sub(lambda found: f"{found[0][:-1]}\\x{ord(found[0][-1]):02x}", visible(text))
