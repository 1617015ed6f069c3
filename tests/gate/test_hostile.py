"""A server whose every string is markup, an escape sequence or a CI command changes only the text that is shown."""

import json
import re
import xml.etree.ElementTree as ElementTree
from html.parser import HTMLParser
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from conformance.protocol.schemas import explain
from conformance.reference.service import Fault, Service, Stage
from conformance.reference.web import Refusal
from tests import sample_report
from tests.gate.conftest import PYTEST, execute, read

CASES = "text.english tools.call image.base64 sampling.top-p invalid.json headers.request-id"
FILES = ["--json=r.json", "--html=r.html", "--markdown=r.md", "--junit=r.xml"]
MARK = "@@"  # stands for the text until the bytes are ready, since the reference will not encode a lone surrogate
# That makes a reply invalid JSON, and so rightly changes the findings.
HOSTILE = [text.replace("\ud800", "") for text in sample_report.HOSTILE]


def saying(text):
    """Its replies, errors, tool names, model names, field names, event types and header values all hold the text."""

    def refuse(job):
        if "top_p" in job.body or b'"image"' in job.call.body:
            raise Refusal(MARK)

    def in_message(job):
        job.message |= {"model": MARK, MARK: MARK}
        for block in job.message["content"]:
            block |= {"name": MARK, "id": MARK} if block["type"] == "tool_use" else {"text": MARK}
        if job.body.get("stream"):
            job.message["stop_reason"] = MARK

    def in_events(job):
        job.events.insert(1, {"type": "%%"})  # an event's name is one line

    def in_error(job):
        if "error" in job.document and "top_p" not in job.body:  # that one stays a clean refusal
            job.document["error"] = {"type": MARK, "message": MARK}

    def in_bytes(job):
        line = re.sub("[\r\n]", " ", text)
        spellings = {"event: %%": f"event: {line}", "%%": json.dumps(line)[1:-1], MARK: json.dumps(text)[1:-1]}
        for mark, words in spellings.items():
            job.answer.chunks = [
                chunk.replace(mark.encode(), words.encode(errors="replace")) for chunk in job.answer.chunks
            ]
        value = re.sub("[\x00-\x1f\x7f\ud800]", "", text)  # HTTP cannot carry these
        job.answer.headers |= {"request-id": value} | ({"content-type": value} if job.status == 200 else {})

    stages = [Stage.REQUEST, Stage.MESSAGE, Stage.EVENTS, Stage.DOCUMENT, Stage.ANSWER]
    strikes = zip(stages, [refuse, in_message, in_events, in_error, in_bytes], strict=True)
    return Service([Fault("", "", frozenset(), *strike) for strike in strikes])


def elements(html):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, [name for name, _ in attributes]))
    parser.feed(html)
    return found


def markup(markdown):
    """Without code spans, which is where a server's words go."""
    found = elements(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown))
    return [element for element in found if element != ("code", [])]


def assert_inert(text):
    assert text.replace("\n", "").isprintable()
    assert not re.search(r"^\s*::|##\w*\[", text, re.MULTILINE)


@pytest.fixture
def structure(server, wirecheck, run):
    """Of every view of a server that says this text."""

    def structure(text):
        server.handler = saying(text)
        status, output = run(CASES, *FILES, "--verbose", "--record=cassettes")
        assert explain("report", read("r.json")) == []
        compared = wirecheck("compare", "healthy.json", "r.json", "--markdown=c.md", "--html=c.html")
        views = {name: Path(name).read_text("utf-8") for name in ("r.html", "r.md", "r.xml", "c.md", "c.html")}
        others = [wirecheck(command, "cassettes").output for command in ("replay", "audit")]
        for view in output, compared.output, *others, *views.values():
            assert_inert(view.replace("\t", " "))
        assert "\t" not in output
        junit = [(node.tag, sorted(node.attrib)) for node in ElementTree.fromstring(views["r.xml"]).iter()]
        rules = {finding["rule"] for finding in read("r.json")["findings"]}
        pages = elements(views["r.html"]), elements(views["c.html"])
        return status, rules, junit, pages, markup(views["r.md"]), markup(views["c.md"])

    run(CASES, "--json=healthy.json")
    return structure


@pytest.mark.parametrize("text", HOSTILE, ids=range(len(HOSTILE)))
def test_no_view_changes_its_structure(structure, text):
    harmless = structure("quite harmless")
    assert {"tool.declared", "drift.field", "drift.type", "error.type-known", "http.content-type"} <= harmless[1]
    assert structure(text) == harmless


def test_a_lone_surrogate_stops_no_view(structure):
    assert structure("\ud800")[0] == 1


def test_the_text_is_shown(server, run):
    server.handler = saying("<b>\x1b[2J##[error]")
    assert r"<b>\u001b[2J#\x23[error]" in run(CASES).output


@pytest.mark.parametrize("spread", [[], ["-n1"]], ids=["alone", "xdist"])
def test_nor_does_pytests_output(server, run, monkeypatch, spread):
    monkeypatch.setenv("COLUMNS", "60")
    monkeypatch.setenv("CI", "true")  # pytest then prints whole messages
    server.handler = saying(" ".join(reversed(HOSTILE)))
    run(CASES, "--record=cassettes")
    status, output = execute(*PYTEST, *spread, "--wirecheck-replay=cassettes", "--junitxml=pytest.xml")
    assert (status, r"#\x23[error]" in output, "UNSUPPORTED" in output) == (1, True, True)
    assert_inert(output)
    assert len(ElementTree.parse("pytest.xml").findall(".//testcase")) == len(CASES.split())
