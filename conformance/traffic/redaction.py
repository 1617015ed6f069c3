"""Taking secrets out of an exchange, before anything judges, stores or shows it."""

import base64
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit, urlunsplit

from conformance.protocol import documents, sse
from conformance.protocol.documents import Json, as_object
from conformance.protocol.exchange import Exchange, Headers, Request, Response

REDACTED = "REDACTED"
# A shorter secret, such as "test", may also be an ordinary word of the model's.
SHORT = 12
# A query value this long is taken for a secret, whatever its name.
LONG = 20
# A server chooses its cookies, and a pattern for a huge one would take long to compile.
LONGEST_ESCAPED = 500

SECRET_NAME = re.compile(
    r"auth|key|token(?!s)|secret|cookie|organi[sz]ation|workspace|pass|signature|credential", re.IGNORECASE
)
PUBLIC_REQUEST_HEADERS = ("accept", "anthropic-beta", "anthropic-version", "content-type", "user-agent", "x-app")
_KEPT_RESPONSE_HEADERS = re.compile(
    r"content-type|cache-control|request-id|retry-after|x-should-retry|location|server|anthropic-ratelimit-.*"
)
# A short secret, such as the 1 of `--header "x-debug: 1"`, must not turn these into findings.
_JUDGED_RESPONSE_HEADERS = ("content-type", "retry-after")
# A custom header may have one of the protocol's own words as its value.
_NO_SECRETS = {"", REDACTED, "application/json", "text/event-stream", "v1", "messages", "count_tokens", "models"}
# In these fields of a request, a name like `key` is the application's, and says nothing about secrets.
_CONTENT_FIELDS = ("messages", "system", "tools", "output_config", "output_format")
_KEY_LIKE = rb"\bsk-[\w-]{20,}"
_ORGANISATION = rb"(?<=[Oo]rgani[sz]ation)\W{1,4}(?:id\W{1,4})?([0-9a-f-]{36}|org[-_]\w{8,})"
_ERROR_LINE = re.compile(rb'"type"\s*:\s*"error"|"error"\s*:')
# A JSON key or a `type` value is structure and stays; the last alternative is any other string.
_JSON_STRING = re.compile(rb'"type"\s*:\s*"[^"]*"|"(?:[^"\\]|\\.)*+"\s*:|("(?:[^"\\]|\\.)*+"?)')
# What clients, and our own aggregator, join across events.
_FRAGMENT = re.compile(rb'"(text|thinking|partial_json)"\s*:\s*"((?:[^"\\]|\\.)*+)')
_INDEX = re.compile(rb'"index"\s*:\s*(\d+)')


def without_scheme(value: str) -> str:
    return re.sub(r"(?i)^(bearer|basic|token) +", "", value)


def secrets_in_url(url: str) -> Iterator[str]:
    parts = urlsplit(url)
    yield from map(unquote, filter(None, [parts.password or parts.username]))
    for name, value in parse_qsl(parts.query):
        if SECRET_NAME.search(name) or len(value) >= LONG:
            yield from {value, value.replace(" ", "+")}  # a pasted key's + is seldom meant as a space


def _secrets_in_headers(headers: Headers) -> Iterator[str]:
    for name, value in headers.items():
        if "cookie" in name:
            yield from (crumb for crumb in re.findall(r"=([^;\s]+)", value) if len(crumb) >= SHORT)
        elif SECRET_NAME.search(name):
            yield without_scheme(value)


def take_secrets(value: Json, taken: list[str], is_secret: bool = False) -> Json:
    """A copy without the strings that lie under a name like `api_key`."""
    if isinstance(value, dict):
        return {
            name: take_secrets(child, taken, is_secret or bool(SECRET_NAME.search(name)))
            for name, child in value.items()
        }
    if isinstance(value, list):
        return [take_secrets(child, taken, is_secret) for child in value]
    if isinstance(value, str) and is_secret:
        taken.append(value)
        return REDACTED
    return value


def _secrets_in_body(body: bytes) -> list[str]:
    """Such as the `authorization_token` of an MCP server."""
    taken: list[str] = []
    with suppress(ValueError):
        fields = as_object(documents.load(body))
        take_secrets({name: value for name, value in fields.items() if name not in _CONTENT_FIELDS}, taken)
    return taken


def _spellings(secret: str) -> set[bytes]:
    escaped = json.dumps(secret)[1:-1]
    forms = {secret, escaped, escaped.replace("/", "\\/"), quote(secret, safe="", errors="replace")}
    spellings = {form.encode(errors="replace") for form in forms}
    return spellings | {base64.b64encode(secret.encode(errors="replace")).rstrip(b"=")}


def _with_any_escapes(secret: str) -> bytes:
    """Some JSON writers spell characters such as + and & by their code."""
    return "".join(rf"(?:{re.escape(char)}|\\{{1,2}}u(?i:{ord(char):04x}))" for char in secret).encode(errors="replace")


def _blank(match: re.Match[bytes]) -> bytes:
    """Stars of the same length, so that byte offsets and arrival times still line up."""
    start, end = match.span(match.lastindex or 0)
    return match.string[match.start() : start] + b"*" * (end - start)


class Redactor:
    def __init__(self, secrets: Iterable[str]) -> None:
        self.secrets = set(secrets) - _NO_SECRETS
        long = {form for secret in self.secrets if len(secret) >= SHORT for form in _spellings(secret)}
        short = [secret.encode(errors="replace") for secret in self.secrets if len(secret) < SHORT]
        self._long = sorted(long, key=len, reverse=True)
        self._escaped = [secret for secret in self.secrets if SHORT <= len(secret) <= LONGEST_ESCAPED]
        words = [rb"(?<![\w\\-])%s(?![\w-])" % re.escape(word) for word in sorted(short)]
        self._in_errors = re.compile(b"|".join([*words, _ORGANISATION]))

    def body(self, body: bytes) -> bytes:
        for secret in self._long:
            body = body.replace(secret, b"*" * len(secret))
        for escaped in self._escaped if b"\\u" in body else ():
            body = re.sub(_with_any_escapes(escaped), _blank, body)
        return re.sub(_KEY_LIKE, _blank, body) if b"sk-" in body else body

    def _across_fragments(self, body: bytes) -> bytes:
        """A model that repeats a secret does so a few characters at a time."""
        runs: dict[object, list[slice]] = defaultdict(list)
        for frame in sse.parse(body):
            index = _INDEX.search(body, frame.start, frame.end)
            for fragment in _FRAGMENT.finditer(body, frame.start, frame.end):
                for run in {(fragment[1], None), (fragment[1], index and index[1])}:
                    runs[run].append(slice(*fragment.span(2)))
        clean = bytearray(body)
        for places in runs.values():
            joined = b"".join([clean[place] for place in places])
            if (blanked := self.body(joined)) != joined:
                source = BytesIO(blanked)
                for place in places:
                    clean[place] = source.read(place.stop - place.start)
        return bytes(clean)

    def label(self, text: str) -> str:
        """For text that a short secret must not rewrite."""
        return self.body(text.encode(errors="replace")).decode(errors="replace")

    def text(self, text: str) -> str:
        """For text that is not a model's: an error message, a header, a path."""
        return self._in_errors.sub(_blank, self.body(text.encode(errors="replace"))).decode(errors="replace")

    def url(self, url: str) -> str:
        parts, hidden = urlsplit(url), self.secrets | set(secrets_in_url(url))
        query = [(name, REDACTED if value in hidden else self.text(value)) for name, value in parse_qsl(parts.query)]
        host = self.label(parts.netloc.rpartition("@")[2])
        return urlunsplit((parts.scheme, host, self.text(parts.path), urlencode(query), ""))

    def _abridged(self, text: bytes) -> bytes:
        """A server that refuses a key may quote most of it."""
        for secret in self._long:
            if len(secret) <= LONGEST_ESCAPED and (secret[:SHORT] in text or secret[-SHORT:] in text):
                for size in range(len(secret), SHORT - 1, -1):
                    text = text.replace(secret[:size], b"*" * size).replace(secret[-size:], b"*" * size)
        return text

    def _error(self, text: bytes) -> bytes:
        text = self._abridged(text)
        if not text.lstrip().startswith((b"{", b"data:")):
            return self._in_errors.sub(_blank, text)
        return _JSON_STRING.sub(lambda found: self._in_errors.sub(_blank, found[1]) if found[1] else found[0], text)

    def request(self, request: Request) -> Request:
        def hide(name: str, value: str) -> str:
            if name in PUBLIC_REQUEST_HEADERS:
                return self.label(value)
            return f"Bearer {REDACTED}" if value.startswith("Bearer ") else REDACTED

        headers = {name: hide(name, value) for name, value in request.headers.items()}
        return Request(self.body(request.body), headers, self.url(request.url), request.method)

    def response(self, response: Response) -> Response:
        body = self._across_fragments(self.body(response.body))
        if (response.status or 200) >= 300:
            body = self._error(body)
        elif b'"error"' in body:
            lines = body.splitlines(keepends=True)
            body = b"".join(self._error(line) if _ERROR_LINE.search(line) else line for line in lines)
        headers = response.headers and {
            name: self.label(value) if name in _JUDGED_RESPONSE_HEADERS else self.text(value)
            for name, value in response.headers.items()
            if _KEPT_RESPONSE_HEADERS.fullmatch(name)
        }
        if headers and "location" in headers:
            headers["location"] = headers["location"].partition("?")[0]
        return replace(response, body=body, headers=headers)


def redact(exchange: Exchange, secrets: Iterable[str] = ()) -> Exchange:
    """Remove these secrets, and those that the exchange's own headers and URL reveal."""
    request, response = exchange.request, exchange.response
    found = [*secrets, *_secrets_in_headers(response.headers or {})]
    if request:
        found += [*_secrets_in_headers(request.headers), *secrets_in_url(request.url), *_secrets_in_body(request.body)]
    redactor = Redactor(found)
    backend = [redact(call, found) for call in exchange.backend]
    return Exchange(request and redactor.request(request), redactor.response(response), exchange.faithful, backend)
