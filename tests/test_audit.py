"""`wirecheck audit`, from the command line to the report."""

import json
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from conformance import audit as auditing
from conformance.cli import main
from tests.exchanges import CALL, TEXT, ask, body_of, events, message
from tests.fault_kinds import OVERLOADED
from tests.recordings import cassette, har, har_entry, interaction

GOOD, BAD = json.dumps(message(TEXT)), json.dumps(message(CALL, stop_reason="end_turn"))
ASK = json.dumps(ask())


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, content):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)


def archive(*replies):
    return har(*[har_entry(ask=ASK, content={"text": reply}) for reply in replies])


def audit(*words, input=None):
    result = CliRunner().invoke(main, ["audit", "--json", "report.json", *words], input, catch_exceptions=False)
    report = Path("report.json")
    return result.exit_code, result.output, json.loads(report.read_bytes()) if report.exists() else None


def found(report):
    return [(finding["subject"], finding["rule"]) for finding in report["findings"]]


def test_a_clean_folder_passes_and_other_things_are_counted():
    write("traffic/a.har", archive(GOOD, GOOD))
    write(
        "traffic/b.yaml", cassette(interaction(ask=ASK, body={"string": GOOD}), interaction(url="https://x.test/login"))
    )
    write("traffic/overloaded.json", json.dumps(OVERLOADED))
    write("traffic/notes.md", "# Notes")
    status, _, report = audit("traffic")
    assert (status, report["summary"]["exchanges"], report["summary"]["skipped"], found(report)) == (0, 4, 2, [])


@pytest.mark.parametrize("name", ["a b.har", "-a.har"])
def test_an_error_fails_and_its_command_repeats_it(name):
    write(name, archive(GOOD, BAD))
    status, output, report = audit("--", name)
    assert (status, found(report)) == (1, [(f"{name}#1", "stop.tool-use")])
    assert "stop.tool-use" in output
    [finding] = report["findings"]
    assert report["exchanges"][finding["exchange"]]["response"]["body"] == BAD
    assert found(audit(*shlex.split(finding["repeat"])[2:])[2]) == found(report)


def test_a_warning_fails_only_on_request():
    write("out.sse", body_of([*events(TEXT), b"data: [DONE]\n\n"]))
    assert [audit("out.sse")[0], audit("out.sse", "--fail-on", "warning")[0]] == [0, 1]


def test_standard_input():
    head = b"HTTP/2 200\r\ncontent-type: text/plain\r\n\r\n"
    assert audit("-", input=body_of(events(TEXT)))[0] == 0
    status, _, report = audit("-", input=head + body_of(events(TEXT)))
    assert (status, found(report)) == (1, [("-#0", "http.content-type")])


def test_a_request_file_serves_only_replies_that_have_none():
    write("reply.json", json.dumps(message(CALL)))
    write("whole.har", archive(json.dumps(message(CALL))))
    write("ask.json", json.dumps(ask(tool_choice={"type": "none"})).encode("utf-8-sig"))
    assert audit("reply.json")[0] == 0
    status, _, report = audit("reply.json", "whole.har", "--request", "ask.json")
    assert (status, found(report)) == (1, [("reply.json#0", "tool.choice-none")])
    assert report["findings"][0]["repeat"] == "wirecheck audit --request ask.json reply.json"


@pytest.mark.parametrize(
    ("name", "cause"), [("none.json", "No such file"), ("reply.json", '"messages"'), ("x", "utf-8")]
)
def test_a_bad_request_file_gives_no_verdict(name, cause):
    write("reply.json", GOOD)
    write("x", b"\xff")
    status, output, _ = audit("reply.json", "--request", name)
    assert status == 2
    assert f"Cannot read the request {name}" in output
    assert cause in output


@pytest.mark.parametrize(("other", "expected"), [(GOOD, 2), (BAD, 1)])
def test_a_damaged_file_is_named_and_the_rest_is_judged(other, expected):
    write("traffic/a.har", archive(GOOD, GOOD)[:-60])
    write("traffic/b.har", archive(other))
    status, output, report = audit("traffic")
    assert (status, report["summary"]["exchanges"], report["complete"]) == (expected, 2, False)
    assert "traffic/a.har: its JSON is damaged" in output


@pytest.mark.parametrize(("path", "words"), [("traffic", "Nothing was judged"), ("none.har", "no such file")])
def test_judging_nothing_is_never_green(path, words):
    write("traffic/notes.md", "# Notes")
    status, output, _ = audit(path)
    assert status == 2
    assert words in output


def test_a_baseline_holds_known_findings_and_notices_a_fix():
    write("a.har", archive(BAD))
    audit("a.har", "--baseline", "known.json", "--update-baseline")
    assert audit("a.har", "--baseline", "known.json")[0] == 0
    write("a.har", archive(json.dumps(message(CALL))))
    status, _, report = audit("a.har", "--baseline", "known.json")
    assert (status, [objection["kind"] for objection in report["gate"]["objections"]]) == (1, ["fixed"])


def test_past_a_limit_findings_come_without_their_exchange(monkeypatch):
    monkeypatch.setattr(auditing, "KEPT_EXCHANGES", 1)
    write("a.har", archive(BAD, BAD))
    report = audit("a.har")[2]
    assert [finding["exchange"] for finding in report["findings"]] == ["a.har#0", None]


def test_no_secret_of_a_capture_reaches_any_output():
    secrets = {name: f"{name}-0123456789abcdef" for name in ("key", "token", "cookie", "query", "password", "org")}
    echo = " ".join(secrets.values())
    recorded = interaction(
        url=f"https://me:{secrets['password']}@gateway.test/v1/messages?key={secrets['query']}",
        sent_headers={"X-Api-Key": secrets["key"], "Authorization": f"Bearer {secrets['token']}"},
        headers={"Set-Cookie": f"id={secrets['cookie']}", "anthropic-organization-id": secrets["org"]},
        body={"string": json.dumps({"detail": f"Refused: {echo}"})},
        status={"code": 401},
    )
    write("a.yaml", cassette(recorded))
    status, output, report = audit("a.yaml", "-v", "--html", "r.html", "--markdown", "r.md", "--junit", "r.xml")
    assert status == 1
    for text in [output, json.dumps(report), *[Path(name).read_text("utf-8") for name in ("r.html", "r.md", "r.xml")]]:
        assert "Refused" in text
        assert "0123456789abcdef" not in text


def test_a_url_that_cannot_be_parsed_is_no_obstacle():
    write("a.har", har(har_entry(url="https://[HOST]/v1/messages", ask=ASK, content={"text": BAD})))
    assert found(audit("a.har")[2]) == [("a.har#0", "stop.tool-use")]


SECRET = "made-up-secret-0123456789"
CURL = f"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\n\r\n{GOOD}"


def test_a_secret_in_a_requests_body_reaches_no_report():
    request = json.dumps(ask() | {"mcp_servers": [{"name": "notes", "authorization_token": SECRET}]})
    write("a.har", har(har_entry(ask=request, content={"text": BAD})))
    _, output, report = audit("a.har", "-v")
    assert "mcp_servers" in json.dumps(report)
    assert SECRET not in output + json.dumps(report)


def test_a_report_cannot_overwrite_a_capture():
    write("reply.json", BAD)
    status, output, _ = audit("reply.json", "--html", "./reply.json")
    assert (status, Path("reply.json").read_text()) == (2, BAD)
    assert "would overwrite" in output


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CURL * 2, "more than one reply"),
        (f"  % Total    % Received % Xferd\n\r  0     0{CURL}", "curl -s -i -N"),
        (f"*   Trying 127.0.0.1:80...\n> POST /v1/messages HTTP/1.1\n< {CURL}", "curl -s -i -N"),
        ("version: 1\ninteractions: []\n" * 2, "two cassettes are joined"),
    ],
    ids=["appended", "progress", "verbose", "joined"],
)
def test_a_muddled_capture_in_a_folder_is_a_problem(content, cause):
    write("traffic/good.txt", CURL)
    write("traffic/muddled.txt", content)
    status, _, report = audit("traffic")
    assert (status, report["findings"]) == (2, [])
    assert cause in report["problems"][0]


def test_a_request_file_may_be_utf16():
    write("reply.json", GOOD)
    write("ask.json", ASK.encode("utf-16"))
    assert audit("reply.json", "--request", "ask.json")[0] == 0
