"""Where requests go, and the secrets that go with them. Nothing else in wirecheck sees a key."""

import base64
import ipaddress
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from urllib.parse import SplitResult, unquote, urlsplit

import orjson

from conformance.errors import NoVerdict
from conformance.protocol import documents
from conformance.protocol.documents import Object
from conformance.protocol.exchange import Exchange, Headers, Request
from conformance.traffic import redaction
from conformance.traffic.redaction import PUBLIC_REQUEST_HEADERS, REDACTED, Redactor

PLACEHOLDER_KEY = "wirecheck-placeholder-key"
_CASES_OWN_FIELDS = ("model", "messages", "max_tokens", "stream")
_SAMPLING, _LAST_WITH_SAMPLING = ("temperature", "top_p", "top_k"), "2023-06-01"


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _split(url: str) -> SplitResult:
    url = url.strip()
    try:
        if "://" not in url:
            url = ("http://" if is_loopback(urlsplit(f"//{url}").hostname or "") else "https://") + url
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and " " not in parts.netloc:
            return parts
    except ValueError:
        pass
    # It is not quoted, since it may hold a key.
    raise NoVerdict("The URL is not of the form http://HOST:PORT or https://HOST/PATH.")


def _origin(parts: SplitResult) -> tuple[str, str | None, int]:
    return parts.scheme, parts.hostname, parts.port or {"http": 80, "https": 443}[parts.scheme]


def _find_key(parts: SplitResult) -> str:
    if key := os.environ.get("WIRECHECK_API_KEY", "").strip():
        return key
    # Anthropic's key goes only where its owner already sends it, and never in the clear over a network.
    if parts.scheme == "https" or is_loopback(parts.hostname or ""):
        for home in ("https://api.anthropic.com", os.environ.get("ANTHROPIC_BASE_URL", "")):
            try:
                if _origin(_split(home)) == _origin(parts):
                    return os.environ.get("ANTHROPIC_API_KEY", "").strip()
            except NoVerdict:
                continue
    return ""


def _parse_headers(lines: Sequence[str]) -> Headers:
    headers = {}
    for number, line in enumerate(lines, 1):
        if not (header := re.fullmatch(r"\s*([A-Za-z0-9_.-]+)\s*:\s*([ -~]*?)\s*", line)):
            raise NoVerdict(f"--header number {number} is not of the form 'Name: value' in printable ASCII.")
        headers[header[1].lower()] = header[2]
    if "anthropic-version" in headers:
        raise NoVerdict("--header cannot set anthropic-version, which the cases set themselves.")
    return headers


def _take_key(headers: Headers) -> str:
    """A key that is given as a header is still the key, which each case sends in its own way, or not at all."""
    if "x-api-key" in headers and "authorization" not in headers:
        return headers.pop("x-api-key")
    if "x-api-key" not in headers and headers.get("authorization", "").lower().startswith("bearer "):
        return redaction.without_scheme(headers.pop("authorization"))
    return ""


def _parse_extra_body(text: str | None) -> Object:
    try:
        extra = documents.load(text or "{}")
    except ValueError as error:
        raise NoVerdict(f"--extra-body is not JSON: {error}.") from None
    if not isinstance(extra, dict):
        raise NoVerdict("--extra-body must be a JSON object.")
    if taken := [name for name in _CASES_OWN_FIELDS if name in extra]:
        raise NoVerdict(f"--extra-body cannot set {taken[0]}, which the cases set themselves.")
    return extra


def with_extra(request: Request, extra: Object) -> bytes:
    """The body with the user's fields added. A case's own fields win, and a broken or padded body stays so."""
    if not extra:
        return request.body
    try:
        own = orjson.loads(request.body)
        # The API refuses a sampling value in its newer version, with thinking, and beside another.
        if request.headers.get("anthropic-version", "") > _LAST_WITH_SAMPLING or {"thinking", *_SAMPLING} & set(own):
            extra = {name: value for name, value in extra.items() if name not in _SAMPLING}
        return orjson.dumps(extra | own).ljust(len(request.body))
    except (ValueError, TypeError):
        return request.body


class Endpoint:
    def __init__(self, url: str, headers: Sequence[str] = (), extra_body: str | None = None) -> None:
        self._parts = parts = _split(url)
        self._headers = _parse_headers(headers)
        self._key = _find_key(parts) or _take_key(self._headers) or PLACEHOLDER_KEY
        if not re.fullmatch(r"[ -~]+", self._key):
            raise NoVerdict("The API key holds a line break or another character that a header cannot carry.")
        self._extra_body = _parse_extra_body(extra_body)
        if parts.username:
            login = f"{unquote(parts.username)}:{unquote(parts.password or '')}"
            self._headers.setdefault("authorization", "Basic " + base64.b64encode(os.fsencode(login)).decode())
        path = parts.path.rstrip("/")
        path = path.removesuffix("/messages") if path.endswith("/messages") else path.removesuffix("/v1") + "/v1"
        self._root = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{path}"

        custom = [value for name, value in self._headers.items() if name not in PUBLIC_REQUEST_HEADERS]
        self.secrets = [self._key, *map(redaction.without_scheme, custom), *redaction.secrets_in_url(parts.geturl())]
        public = orjson.dumps(redaction.take_secrets(self._extra_body, self.secrets))
        self.redactor = Redactor(self.secrets)
        self.has_key = self._key != PLACEHOLDER_KEY
        self.is_loopback = is_loopback(parts.hostname or "")
        self.url = self.redactor.url(self._locate("/v1/messages"))
        self.host = urlsplit(self.url).netloc
        self.header_names = list(_parse_headers(headers))
        self.public_extra_body: Object = orjson.loads(self.redactor.body(public))
        self._typed = {url: self.url} | {line: f"{line.partition(':')[0]}: {REDACTED}" for line in headers}
        self._typed |= {extra_body: orjson.dumps(self.public_extra_body).decode()} if extra_body else {}

    def conceal(self, word: str) -> str:
        """One word of the user's command line, fit to be shown."""
        for typed, public in self._typed.items():
            word = word.replace(typed, public)
        return self.redactor.label(word)

    def redact(self, exchange: Exchange) -> Exchange:
        """An exchange with this endpoint, fit to be judged, stored and shown."""
        if self._extra_body != self.public_extra_body:
            for call in (exchange, *exchange.backend):
                if call.request:
                    call.request.body = self._with_public_extra(call.request.body)
        return redaction.redact(exchange, self.secrets)

    def _with_public_extra(self, body: bytes) -> bytes:
        """By field, since a secret may be too short to search for."""
        with suppress(ValueError, AttributeError):
            sent = documents.load(body)
            ours = [name for name, value in self._extra_body.items() if (name, value) in sent.items()]
            return orjson.dumps(sent | {name: self.public_extra_body.get(name) for name in ours})
        return body

    def _locate(self, target: str) -> str:
        path, _, query = target.removeprefix("/v1").partition("?")
        pasted = [pair for pair in self._parts.query.split("&") if pair != "beta=true"]
        return "?".join(filter(None, [self._root + path, "&".join(filter(None, [*pasted, query]))]))

    def address(self, request: Request) -> Request:
        """A case's request as it goes on the wire: with the host, the key and the user's additions."""
        headers = {name: value.replace(REDACTED, self._key) for name, value in request.headers.items()}
        for name, value in self._headers.items():
            if name == "anthropic-beta" and name in headers:
                headers[name] += "," + value
            elif name not in headers or REDACTED in request.headers[name] or name == "user-agent":
                headers[name] = value
        return Request(with_extra(request, self._extra_body), headers, self._locate(request.url), request.method)
