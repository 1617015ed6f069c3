"""Keeps a server's text from acting on whatever shows it. Each view adds the escaping of its own format."""

import re

# CI runners obey "::name::" at the start of a log line, and "##[name]" or "##vso[name]" anywhere in it.
CI_COMMAND = re.compile(r"(?m)^ *::|##(?=\w*\[)")


def visible(text: str) -> str:
    """One line, with control, bidi and other invisible characters spelled out as in a Python string."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def defuse_ci_commands(lines: str) -> str:
    """Spell out one character of each command. Apply it last, since wrapping makes new starts of lines."""
    return CI_COMMAND.sub(lambda found: f"{found[0][:-1]}\\x{ord(found[0][-1]):02x}", lines)
