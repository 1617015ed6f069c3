"""What is recorded live replays the same, offline, through every interface."""

import codecs
import re
import shutil
import subprocess
import sys
from contextlib import chdir
from pathlib import Path

import pytest
import requests
import vcr

from conformance.cases.case import CASES
from conformance.reference.faults import FAULTS
from conformance.reference.server import serving
from conformance.reference.service import Service
from tests.live.commands import REPORT, WIRECHECK, live_under_pytest, process, run, under_pytest, wirecheck
from tests.live.servers import after

SOME_FAULTS = ["block-stop-missing", "system-blocks-dropped", "latin-1", "error-as-text", "field-added"]
ENGLISH = Path("tapes/text.english.yaml")


def faulty(*names):
    return serving(Service([FAULTS[name] for name in names]))


def verdicts(ended):
    """Without the bytes, which hold ids that differ from one live run to the next."""
    return ended.outcomes, [[each[key] for key in ("rule", "level", "subject", "mode")] for each in ended.findings]


@pytest.fixture(scope="module")
def healthy_run(tmp_path_factory):
    """The whole suite against `wirecheck serve`, which is stopped again."""
    folder = tmp_path_factory.mktemp("healthy")
    with (
        chdir(folder),
        subprocess.Popen([*WIRECHECK, "serve", "--port=0"], stdout=subprocess.PIPE, text=True) as server,
    ):
        try:
            return run(server.stdout.readline().split()[-1], "--record", "tapes", k=None), folder / "tapes"
        finally:
            server.terminate()


@pytest.fixture
def tapes(healthy_run):
    Path("tapes").mkdir()
    for name in ("text.english.yaml", "text.chinese.yaml"):
        shutil.copy(healthy_run[1] / name, "tapes")


def edit(old, new):
    text = ENGLISH.read_text()
    assert re.search(old, text)
    ENGLISH.write_text(re.sub(old, new, text))


def test_the_reference_server_passes_on_loopback_with_no_finding(healthy_run):
    live, _ = healthy_run
    assert (live.status, live.findings, set(live.outcomes.values())) == (0, [], {"pass"})
    assert live.report["target"]["url"].startswith("http://127.0.0.1:")


NO_SOCKETS = """
import os, sys
sys.addaudithook(lambda event, _: event.startswith("socket.") and os._exit(99))
from conformance.cli import main
main()
"""


def test_replay_gives_the_same_and_opens_no_socket(healthy_run):
    live, folder = healthy_run
    replayed = process(sys.executable, "-c", NO_SOCKETS, "replay", folder, "--json", REPORT)
    assert (replayed.status, replayed.outcomes) == (0, live.outcomes)
    assert replayed.report["summary"] == live.report["summary"]


def test_faults_are_found_alike_live_and_replayed_and_under_pytest():
    with faulty(*SOME_FAULTS) as url:
        live = run(url, "--record", "tapes", k=None)
        spread = live_under_pytest(url, "-n2")
    assert {rule for name in SOME_FAULTS for rule in FAULTS[name].trips} <= live.rules
    assert (live.status, spread.status, verdicts(spread)) == (1, 1, verdicts(live))
    for replayed in wirecheck("replay", "tapes"), under_pytest("--wirecheck-replay=tapes"):
        assert (replayed.status, replayed.outcomes, replayed.findings) == (1, live.outcomes, live.findings)


@pytest.mark.parametrize(("fault", "case"), [("connection-dropped", "text.long"), ("first-try-fails", "text.english")])
def test_broken_connections_and_retries_replay_too(fault, case):
    with faulty(fault) as url:
        live = run(url, "--record", "tapes", "--seed", 7, k=f"{case},system.blocks")
    assert live.rules == FAULTS[fault].trips
    assert wirecheck("replay", "tapes").findings == live.findings


def test_plain_vcrpy_plays_a_cassette(healthy_run):
    with vcr.use_cassette(healthy_run[1] / "text.chinese.yaml", record_mode="none", match_on=["uri", "body"]) as tape:
        plain, streamed = [requests.post(each.uri, data=each.body) for each in tape.requests]
    assert tape.all_played
    assert plain.json()["content"][0]["text"].startswith("你好")
    assert streamed.content.endswith(b'data: {"type":"message_stop"}\n\n')


def test_audit_reads_our_cassettes(healthy_run):
    audited = wirecheck("audit", healthy_run[1])
    assert (audited.status, audited.findings) == (0, [])
    assert audited.report["summary"]["exchanges"] > 200
    with faulty("block-stop-missing") as url:
        live = run(url, "--record", "tapes")
    assert wirecheck("audit", "tapes").rules == live.rules != set()


def test_a_cassette_saved_on_windows_gives_the_same():
    with faulty("latin-1", "last-line-missing") as url:
        live = run(url, "--record", "tapes", k="text.")
    for path in Path("tapes").iterdir():
        path.write_bytes(codecs.BOM_UTF8 + path.read_bytes().replace(b"\n", b"\r\n"))
    assert wirecheck("replay", "tapes").findings == live.findings != []


def test_cassette_names_are_valid_on_windows():
    for id in CASES:
        assert re.fullmatch(r"[a-z0-9.-]{1,60}", id)
        assert not re.match(r"(con|prn|aux|nul|com\d|lpt\d)\.", id)


@pytest.mark.usefixtures("tapes")
def test_a_case_with_no_cassette_is_not_selected():
    Path("tapes/notes.yaml").write_text("somebody: else's")
    assert wirecheck("replay", "tapes").outcomes == {"text.english": "pass", "text.chinese": "pass"}
    assert "No case here matches" in wirecheck("replay", "tapes", "-k", "tools.call").sentence


@pytest.mark.usefixtures("tapes")
@pytest.mark.parametrize("change", [("Repeat", "Copy"), ("/v1/messages", "/v1/other"), ("- '2023-06-01'", "- '2020'")])
def test_a_stale_cassette_says_record_again(change):
    edit(*change)
    ended = wirecheck("replay", "tapes")
    assert (ended.status, ended.outcomes) == (2, {"text.english": "not-run", "text.chinese": "pass"})
    assert "record again" in ended.out


@pytest.mark.usefixtures("tapes")
def test_a_stale_cassette_is_still_judged():
    edit("Repeat", "Copy")
    edit("end_turn", "stop")
    ended = wirecheck("replay", "tapes")
    assert (ended.status, ended.rules) == (1, FAULTS["stop-reason-openai"].trips)


@pytest.mark.usefixtures("tapes")
def test_the_cassette_of_a_case_that_is_gone_is_stale():
    ENGLISH.rename("tapes/text.former.yaml")
    ended = wirecheck("replay", "tapes")
    assert (ended.status, ended.outcomes["text.former"]) == (2, "not-run")
    assert "record again" in ended.out


DAMAGE = {
    "empty": (r"(?s).+", ""),
    "cut short": (r"(?s)metadata:.*", ""),
    "merge conflict": (r"\A", "<<<<<<< HEAD\n"),
    "newer format": ("format: 1", "format: 2"),
    "no arrival times": (r"arrivals: .*", "arrivals: nan:99999"),
    "no status": ("code: 200", "code: " + "9" * 30),
    "no ending": ("ending: complete", "ending: soon"),
    "no model": ("model: toy", "model: [toy]"),
    "no terms": ("auth: x-api-key", "auth: []"),
    "no extra body": (r"extra_body: .*", "extra_body: 5"),
}


@pytest.mark.usefixtures("tapes")
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_cassette_costs_only_its_case(damage):
    edit(*DAMAGE[damage])
    ended = wirecheck("replay", "tapes")
    assert (ended.status, ended.outcomes) == (2, {"text.english": "not-run", "text.chinese": "pass"})
    assert f"Cannot read {ENGLISH}" in ended.out


def test_a_folder_without_cassettes_is_one_sentence():
    assert "is not a folder of wirecheck cassettes" in wirecheck("replay", "absent").sentence


@pytest.mark.usefixtures("tapes")
def test_an_unfinished_case_leaves_its_earlier_cassette(start):
    before = ENGLISH.read_bytes()
    assert run(start(after(2, lambda visit: visit.reset())).url, "--record", "tapes").status == 2
    assert ENGLISH.read_bytes() == before


def test_a_cassette_says_where_and_when_it_was_recorded(start):
    url = start().url
    run(url, "--record", "tapes", "--label", "my server")
    target = wirecheck("replay", "tapes").report["target"]
    assert re.fullmatch(r"20\d\d-\d\d-\d\dT.+", target.pop("recorded"))
    assert target == {"name": "my server", "url": f"{url}/v1/messages", "model": "toy"}
