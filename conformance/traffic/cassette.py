"""A case's exchanges on disk, as a vcrpy cassette that plain vcrpy can play."""

from dataclasses import dataclass
from http.client import responses
from pathlib import Path
from typing import Any

from conformance.errors import NoVerdict
from conformance.files import replace_file
from conformance.protocol.documents import Object
from conformance.protocol.exchange import Ending, Exchange, Headers, Request, Response
from conformance.traffic.captures import plain_yaml
from conformance.traffic.captures.limits import MAX_BYTES, MAX_SIZE, Unreadable

FORMAT = 1
SUFFIX = ".yaml"


@dataclass
class Cassette:
    about: Object  # where and when it was recorded, and on what terms
    exchanges: list[Exchange]


def save(path: Path, cassette: Cassette) -> None:
    import vcr.request
    from vcr.serialize import serialize
    from vcr.serializers import yamlserializer

    sent = [exchange.request or Request() for exchange in cassette.exchanges]
    content = {
        "requests": [vcr.request.Request(each.method, each.url, each.body, each.headers) for each in sent],
        "responses": [_response_entry(exchange) for exchange in cassette.exchanges],
        "metadata": {"wirecheck": {"format": FORMAT, **cassette.about}},
    }
    # The YAML is ASCII, so vcrpy can open it in any locale.
    replace_file(path, serialize(content, yamlserializer).encode("ascii"))


def _readable(body: bytes) -> str | bytes:
    try:
        return body.decode()
    except UnicodeDecodeError:
        return body


def _response_entry(exchange: Exchange) -> Object:
    """vcrpy's response, with keys of our own that vcrpy ignores."""
    response = exchange.response
    entry = {
        "status": {"code": response.status, "message": responses.get(response.status or 0, "")},
        "headers": {name: [value] for name, value in (response.headers or {}).items()},
        "body": {"string": _readable(response.body)},
        "ending": str(response.ending),
        "arrivals": " ".join(f"{seconds}:{received}" for seconds, received in response.arrivals),
    }
    backend = [
        {"request": _request_entry(call.request or Request()), "response": _response_entry(call)}
        for call in exchange.backend
    ]
    return entry | ({"backend": backend} if backend else {})


def _request_entry(request: Request) -> Object:
    headers = {name: [value] for name, value in request.headers.items()}
    return {"method": request.method, "uri": request.url, "headers": headers, "body": _readable(request.body)}


def load(path: Path) -> Cassette:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise Unreadable(f"it is larger than {MAX_SIZE}")
        document, damage = plain_yaml.load(path.read_bytes())
        if damage:
            raise Unreadable(damage)
        about = document["metadata"]["wirecheck"]
        if about["format"] != FORMAT:
            raise Unreadable(f"its format is {about['format']!r}, and this wirecheck reads format {FORMAT}")
        return Cassette(about, [_exchange(interaction) for interaction in document["interactions"]])
    except (OSError, Unreadable) as error:
        raise NoVerdict(f"Cannot read {path}: {getattr(error, 'strerror', error)}.") from None
    except (LookupError, TypeError, ValueError, AttributeError):
        raise NoVerdict(f"Cannot read {path}: it is not a whole wirecheck cassette.") from None


def _exchange(interaction: Any) -> Exchange:
    sent, received = interaction["request"], interaction["response"]
    pairs = [pair.split(":") for pair in received["arrivals"].split()]
    arrivals, status = [(float(seconds), int(count)) for seconds, count in pairs], received["status"]["code"]
    if not (status is None or 100 <= status < 1000) or not all(
        0 <= number < 2**32 for pair in arrivals for number in pair
    ):
        raise ValueError
    return Exchange(
        Request(_bytes(sent["body"] or ""), _headers(sent), str(sent["uri"]), str(sent["method"])),
        Response(
            _bytes(received["body"]["string"]),
            status and int(status),
            _headers(received),
            Ending(received["ending"]),
            arrivals,
        ),
        faithful=True,
        backend=[_exchange(call) for call in received.get("backend", [])],
    )


def _bytes(body: Any) -> bytes:
    return body if isinstance(body, bytes) else str.encode(body)


def _headers(message: Any) -> Headers:
    return {name.lower(): ", ".join(values) for name, values in message["headers"].items()}
