"""One small request before the run: it finds the terms that the endpoint accepts, or says in a sentence why none do."""

import re
from contextlib import suppress
from dataclasses import replace

from conformance.cases.bodies import GREETING
from conformance.cases.case import BOTH, CASES, Mode
from conformance.cases.probe import AUTH_FORMS, VERSIONS, Abandoned, Line, Probe, Terms, status_and_complaint
from conformance.cases.record import Record
from conformance.errors import NotRun, NoVerdict
from conformance.protocol.documents import quote
from conformance.protocol.reply import Reply
from conformance.reference.backend.backend import RESPONSES_ADVICE
from conformance.reference.backend.protocols import protocol_at
from conformance.traffic.endpoint import Endpoint


def negotiate(line: Line, endpoint: Endpoint, wanted: Terms, backend_url: str | None) -> Terms:
    record = Record()
    try:
        terms, reply = _search(line, wanted, record)
    except NotRun as trouble:
        if backend_url and record.replies:  # a gateway that cannot find its backend answers 502 or 503
            _backend_protocol(record.replies[-1], endpoint, backend_url)
        raise NoVerdict(f"Cannot test {endpoint.url}: {trouble}.") from None
    if backend_url:
        terms = replace(terms, backend=_backend_protocol(reply, endpoint, backend_url))
    if not _is_served(reply):
        raise NoVerdict(_diagnosis(reply, endpoint, terms.model))
    return terms


def _search(line: Line, wanted: Terms, record: Record) -> tuple[Terms, Reply]:
    """A refused form of key or version is a finding for its own case, so the run carries on with the other."""
    refusals = []
    for auth in AUTH_FORMS:
        for version, mode in [(version, mode) for version in VERSIONS for mode in BOTH]:
            terms = replace(wanted, auth=auth, version=version)
            reply = _say_hello(line, terms, mode, record)
            if _is_served(reply):
                return terms, reply
            refusals.append((terms, reply))
            if reply.status in (401, 403, 404) or 300 <= (reply.status or 0) < 400:
                break
    # If one form of key got further than the other, its refusal says more.
    return min(refusals, key=lambda refusal: refusal[1].status in (401, 403))


def _say_hello(line: Line, terms: Terms, mode: Mode, record: Record) -> Reply:
    with suppress(Abandoned):
        Probe(CASES["text.english"], mode, terms, line, record).attempt(GREETING)
    return record.replies[-1]


def _is_web_page(reply: Reply) -> bool:
    return reply.not_json is not None and reply.body.lstrip().startswith(b"<")


def _is_served(reply: Reply) -> bool:
    return not reply.is_error and not _is_web_page(reply) and not (reply.stream and reply.stream.error)


def _diagnosis(reply: Reply, endpoint: Endpoint, model: str) -> str:
    status, said = reply.status or 0, status_and_complaint(reply)
    if 300 <= status < 400:
        location = quote((reply.response.headers or {}).get("location"))
        return (
            f"{endpoint.url} redirects to {location}, and wirecheck does not follow redirects; give it the final URL."
        )
    if _is_web_page(reply):
        return f"{endpoint.url} answers with a web page (status {status}), not with the Messages API."
    if status in (401, 403):
        advice = "check" if endpoint.has_key else "no key was found for this URL, so set"
        return f"{endpoint.url} refuses the key ({said}); {advice} WIRECHECK_API_KEY."
    if status in (400, 404) and re.search("model", reply.complaint, re.IGNORECASE):
        return f"{endpoint.url} does not accept the model {quote(model)} ({said}); check --model."
    if status in (404, 405):
        return f"There is no Messages API at {endpoint.url} ({said}); check the URL."
    return f"{endpoint.url} fails even the simplest request ({said})."


def _backend_protocol(reply: Reply, endpoint: Endpoint, backend_url: str) -> str:
    paths = [call.request.url for call in reply.exchange.backend if call.request]
    if (not paths and reply.status in (401, 403)) or _is_web_page(reply):
        return "unknown"  # the diagnosis of the reply says more
    for protocol in filter(None, map(protocol_at, paths)):
        return protocol.name
    if any(path.endswith("/responses") for path in paths):
        raise NoVerdict(RESPONSES_ADVICE)
    seen = (
        f"called {quote(paths[0])}"
        if paths
        else f"answered {status_and_complaint(reply)} and never called wirecheck's backend"
    )
    raise NoVerdict(
        f"The gateway at {endpoint.host} {seen}; route this model to {backend_url}/v1 as an OpenAI Chat Completions "
        f"server, or to {backend_url} as an Anthropic one, with any key (from a container, add --upstream-host)."
    )
