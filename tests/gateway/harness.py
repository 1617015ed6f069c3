"""Running wirecheck on both sides of a gateway, over loopback."""

import socket
from contextlib import contextmanager

from conformance.engine.live import LiveSession
from conformance.engine.runner import run_cases
from conformance.options import Options
from tests.gateway.proxy import running


@contextmanager
def reserved_port(host="127.0.0.1"):
    """A port that the backend can listen on, and that nobody else is given meanwhile."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind((host, 0))
        yield holder.getsockname()[1]


@contextmanager
def gateway(kind, host="127.0.0.1"):
    """The gateway's URL, and the port on which it expects its backend."""
    with reserved_port(host) as port, running(kind, (host, port)) as url:
        yield url, port


def run_on(url, port, patterns=(), **options):
    with LiveSession(url, Options(model="toy", upstream_port=port, **options)) as session:
        run = run_cases(session, session.select(patterns))
    assert run.problems == []
    return run.results


def run_through(kind, patterns=(), **options):
    with gateway(kind) as (url, port):
        return run_on(url, port, patterns, **options)


def found(results, *levels):
    findings = [finding for result in results for finding in result["findings"]]
    return {(each["subject"], each["rule"]) for each in findings if not levels or each["level"] in levels}


def undecided(results):
    return {each["case"]["id"]: each["case"]["outcome"] for each in results if each["case"]["outcome"] != "pass"}
