import os
import socket
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import orjson
import pytest
import requests
from click.testing import CliRunner

from conformance.cli import main
from conformance.reference.faults import FAULTS
from conformance.reference.personas import PERSONAS
from conformance.reference.server import serving
from conformance.reference.service import Service
from conformance.reference.web import Answer

PYTEST = ["pytest", "--pyargs", "conformance", "-p", "no:cacheprovider", "-p", "no:hypothesispytest", "-ra"]


class Ran(NamedTuple):
    status: int
    output: str


class Server:
    """One address, and behind it whatever the test has last put there."""

    def __init__(self):
        self.url, self.calls = "", 0
        self.become()

    def become(self, *faults, persona="obedient"):
        self.handler = Service([FAULTS[name] for name in faults], PERSONAS[persona]())

    def become_gateway(self, port, spoil=lambda frames: frames):
        def forward(call):
            reply = post(f"http://127.0.0.1:{port}{call.path}", call.body, headers=call.headers)
            headers = {name: reply.headers[name] for name in ("content-type", "request-id")}
            frames = reply.content.split(b"\n\n")
            return Answer(reply.status_code, headers, [b"\n\n".join(spoil(frames))])

        self.handler = forward

    def __call__(self, call):
        self.calls += 1
        return self.handler(call)


@pytest.fixture(autouse=True)
def empty_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "1000")
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    for name in [name for name in os.environ if name.startswith("PYTEST_")]:
        monkeypatch.delenv(name)
    Path("pyproject.toml").touch()


@pytest.fixture
def server():
    server = Server()
    with serving(server) as server.url:
        yield server


@pytest.fixture
def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture
def wirecheck(monkeypatch):
    """The command line, in this process."""

    def wirecheck(*words):
        monkeypatch.setattr(sys, "argv", ["wirecheck", *map(str, words)])
        result = CliRunner().invoke(main, sys.argv[1:], catch_exceptions=False)
        return Ran(result.exit_code, result.output)

    return wirecheck


@pytest.fixture
def run(wirecheck, server):
    return lambda cases, *more: wirecheck("run", server.url, "--model=toy", "-k", cases, *more)


@pytest.fixture
def run_pytest(server):
    live = [f"--wirecheck-url={server.url}", "--wirecheck-model=toy"]
    return lambda cases, *more: execute(*PYTEST, *live, "-k", cases, *more)


def post(url, *body, **options):
    with requests.Session() as session:
        session.trust_env = False
        return session.post(url, *body, **options)


def execute(*words, **options):
    done = subprocess.run(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False, **options)
    return Ran(done.returncode, done.stdout.decode())


def read(path):
    return orjson.loads(Path(path).read_bytes())


def write(path, document):
    Path(path).write_bytes(orjson.dumps(document))


def timeless(report):
    cases = [case | {"seconds": 0} for case in report["cases"]]
    return report | {"started": "", "seconds": 0, "cases": cases}
