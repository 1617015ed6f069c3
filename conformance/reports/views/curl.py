"""A recorded request as a curl command that is safe to paste, whoever wrote the recording."""

import re
import shlex

from conformance.reports.model import RequestRecord

KEY_HEADERS = {
    "x-api-key": '"x-api-key: $WIRECHECK_API_KEY"',
    "authorization": '"authorization: Bearer $WIRECHECK_API_KEY"',
}
SET_BY_CURL = {"accept-encoding", "connection", "content-encoding", "content-length", "host", "transfer-encoding"}
HEADER_NAME = re.compile(r"[\w.-]+", re.ASCII)  # given "@name", curl would send the file of that name


def curl_command(request: RequestRecord) -> str:
    url = _quoted(request["url"])
    if not request["url"].startswith(("http://", "https://")):
        url = '"$BASE_URL"' + _quoted("/" + request["url"].removeprefix("/"))
    lines = [f"curl --include --no-buffer --globoff -X {_quoted(request['method'])} {url}"]
    for name, value in request["headers"].items():
        if name.lower() in KEY_HEADERS and value in ("REDACTED", "Bearer REDACTED"):
            lines.append(f"-H {KEY_HEADERS[name.lower()]}")
        elif HEADER_NAME.fullmatch(name) and name.lower() not in SET_BY_CURL:
            lines.append(f"-H {_quoted(f'{name}: {value}')}")
    if request["body"]:
        lines.append(f"--data-raw {_quoted(request['body'])}")
    return " \\\n  ".join(lines)


def _quoted(text: str) -> str:
    """A terminal would act on a pasted control character, so those are written as $'\\xNN'."""
    if text.isprintable():
        return shlex.quote(text)
    return "$'" + "".join(map(_escaped, text)) + "'"


def _escaped(char: str) -> str:
    if char.isprintable() and char not in "\\'!":
        return char
    return "".join(f"\\x{byte:02x}" for byte in char.encode(errors="replace"))
