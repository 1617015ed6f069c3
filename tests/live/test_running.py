"""Live runs: how they start, what they cost, and how they stop."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from conformance.options import DEFAULT_BUDGET
from conformance.reference.faults import FAULTS
from conformance.reference.server import serving
from conformance.reference.service import Service
from tests.live.commands import (
    GENEROUS,
    REPORT,
    WIRECHECK,
    Ended,
    live_under_pytest,
    process,
    run,
    run_apart,
    wirecheck,
)
from tests.live.servers import after, healthy, refusal, replacing

posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs signals or resource limits")


@pytest.mark.parametrize(
    ("pasted", "path"),
    [
        *[(f"http://HOST{end}", "/v1/messages") for end in ("", "/", "/v1", "/v1/", "/v1/messages", "/v1/messages/")],
        ("HOST", "/v1/messages"),
        (" HTTP://HOST/v1/messages?beta=true#usage\n", "/v1/messages"),
        ("http://HOST/anthropic", "/anthropic/v1/messages"),
        ("HOST/a/b/v1/", "/a/b/v1/messages"),
        ("http://HOST/api/messages", "/api/messages"),
    ],
)
def test_a_url_is_taken_as_people_paste_it(start, pasted, path):
    paths = []

    def behave(visit):
        paths.append(visit.path)
        visit.call.path = "/v1" + visit.call.path.removeprefix(path.removesuffix("/messages"))
        healthy(visit)

    assert (
        run(pasted.replace("HOST", start(behave).url.removeprefix("http://")), k="count-tokens.beta-query").status == 0
    )
    assert paths == [path, f"{path}/count_tokens", f"{path}/count_tokens?beta=true"]


@pytest.mark.parametrize("url", ["", "http://", "ftp://127.0.0.1", "http://127.0.0.1:99999", "http://[::1", "a b"])
def test_what_is_no_url_is_one_sentence(url):
    assert "not of the form" in run(url).sentence


def test_an_unreachable_host_is_one_sentence_and_replaces_an_earlier_report():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        ended = run(f"127.0.0.1:{unheard.getsockname()[1]}")
    assert "refused" in ended.sentence
    assert (ended.report["complete"], ended.report["gate"]["status"]) == (False, 2)


def test_a_refused_key_is_one_sentence(start, monkeypatch):
    assert "no key was found" in run(start(lambda visit: visit.send(refusal(401))).url, k=None).sentence
    monkeypatch.setenv("WIRECHECK_API_KEY", "wirecheck-invalid-made-up")
    assert re.search("refuses the key .* check WIRECHECK_API_KEY", run(start().url, k=None).sentence)


def test_an_unknown_model_is_one_sentence(start):
    assert 'the model "wirecheck-invalid"' in wirecheck("run", start().url, "--model", "wirecheck-invalid").sentence


def test_a_wrong_path_is_one_sentence(start):
    assert "There is no Messages API at" in run(start().url + "/elsewhere").sentence


def test_pytest_says_the_same_sentence(start):
    ended = live_under_pytest(start(lambda visit: visit.send(refusal(401))).url)
    assert (ended.status, ended.report["complete"]) == (2, False)
    assert "refuses the key" in ended.out + ended.err


def test_a_key_that_is_revoked_in_mid_run_is_no_finding(start):
    ended = run(start(after(3, lambda visit: visit.send(refusal(401)))).url, "-j", 1, k="text.,turns.")
    assert (ended.status, ended.findings) == (2, [])
    assert "The run gave up" in ended.out


def refusing_2023(visit):
    return visit.send(refusal(400)) if visit.call.headers["anthropic-version"] < "2024" else healthy(visit)


@pytest.mark.parametrize(
    ("fault", "refused"),
    [
        ("x-api-key-rejected", ["headers.x-api-key", "headers.both-forms"]),
        ("bearer-rejected", ["headers.bearer", "headers.both-forms"]),
        ("new-version-rejected", ["headers.version-2026"]),
        (None, ["headers.version-2023"]),
    ],
)
def test_a_refused_form_of_key_or_version_is_reported_and_the_run_carries_on(start, fault, refused):
    server = start(healthy if fault else refusing_2023)
    server.service = Service([FAULTS[fault]] if fault else [])
    live = run(server.url, "--record", "tapes", k="headers.,text.english")
    for ended in live, wirecheck("replay", "tapes"):
        assert (ended.status, ended.rules) == (1, {"request.accepted"})
        assert ended.outcomes == dict.fromkeys(ended.outcomes, "pass") | dict.fromkeys(refused, "fail")


def test_nothing_is_sent_without_a_url_or_with_a_mistyped_case(start, monkeypatch):
    server = start()
    monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url)
    assert wirecheck("run", "--model", "toy").status == 2
    assert "No case here matches" in run(server.url, k="text.englihs").sentence
    assert "--model" in wirecheck("run", server.url).sentence
    assert server.calls == []


def test_a_dry_run_sends_nothing_and_foretells_the_run(start):
    server = start()
    plan = run(server.url, "--dry-run", k=None)
    assert (plan.status, plan.report, server.calls) == (0, None, [])
    assert re.search(r"text.english +2 +2,\d\d\d ", plan.out)
    requests, most = re.search(r"these (\d+) requests, which could use ([\d,]+) tokens", plan.out).groups()

    ended = run(server.url, k=None)
    summary = ended.report["summary"]
    used = summary["input_tokens"] + summary["output_tokens"]
    assert len(server.calls) == 1 + int(requests)
    assert 0 < used < min(int(most.replace(",", "")), DEFAULT_BUDGET / 4)
    assert f"budget of {DEFAULT_BUDGET:,} tokens" in ended.err


class Till:
    """A healthy server that adds up the tokens that it reports."""

    def __init__(self):
        self.bills = []

    def __call__(self, visit):
        answer = visit.proper()
        counts = dict(re.findall(rb'"(\w+put_tokens)":(\d+)', b"".join(answer.chunks)))
        if visit.call.path == "/v1/messages":
            self.bills.append(sum(map(int, counts.values())))
        visit.send(answer)


def test_the_tokens_used_are_reported(start):
    ended = run(start(till := Till()).url, k="text.")
    summary = ended.report["summary"]
    assert summary["input_tokens"] + summary["output_tokens"] == sum(till.bills[1:])
    assert f"{summary['input_tokens']:,} tokens in and {summary['output_tokens']:,} out" in ended.out


@pytest.mark.parametrize("spread", [False, True])
def test_the_budget_stops_the_run_and_is_not_multiplied_by_xdist(start, spread):
    url = start(till := Till()).url
    ended = live_under_pytest(url, "--wirecheck-budget=4000", "-n2") if spread else run(url, "--budget", 4000, k=None)
    assert (ended.status, ended.report["complete"], ended.findings) == (2, False, [])
    assert "raise --budget" in ended.report["problems"][0]
    assert {"pass", "not-run"} == set(ended.outcomes.values())
    assert 2000 < sum(till.bills) <= 4000


def test_a_budget_too_small_for_anything_sends_nothing(start):
    server = start()
    assert "raise --budget" in run(server.url, "--budget", 10).sentence
    assert server.calls == []


def test_an_absurd_count_does_not_use_up_the_budget(start):
    ended = run(start(replacing(b'"input_tokens":', b'"input_tokens":1000000000000000')).url, k="text.")
    assert ended.report["complete"]


@pytest.mark.parametrize("count", [b"0", b"-1", b"null"])
def test_a_server_that_reports_no_usage_still_meets_the_budget(start, count):
    def behave(visit):
        answer = visit.proper()
        answer.chunks = [re.sub(rb'(?<=_tokens":)\d+', count, chunk) for chunk in answer.chunks]
        visit.send(answer)

    assert "not-run" in run(start(behave).url, "--budget", 2000, "-j", 1, k="text.").outcomes.values()


def test_headers_and_extra_fields_go_with_every_request(start):
    server, extra = start(), {"metadata": {"user_id": "ci"}}
    words = [
        "--header",
        "X-Team: a: b",
        "--header",
        "anthropic-beta: mine-2026-01-01",
        "--extra-body",
        json.dumps(extra),
    ]
    live = run(server.url, *words, "--record", "tapes", k="headers.beta-list,text.stream-false")
    assert (live.status, wirecheck("replay", "tapes").status) == (0, 0)
    assert {call.headers["x-team"] for call in server.calls} == {"a: b"}
    assert all(call.headers["anthropic-beta"].endswith("mine-2026-01-01") for call in server.calls)
    assert any(call.headers["anthropic-beta"].startswith("prompt-caching") for call in server.calls)
    # A case's own field wins.
    assert {json.loads(call.body)["metadata"]["user_id"] for call in server.calls} == {"ci", "wirecheck"}


@pytest.mark.parametrize(
    "words",
    [("--header", "a"), ("--header", "a: b\r\nc: d"), *[("--extra-body", text) for text in ("{", "[]", '{"model":1}')]],
)
def test_a_malformed_addition_is_one_sentence(start, words):
    assert words[0] in run(start().url, *words).sentence


@posix_only
@pytest.mark.parametrize(("stop", "jobs"), [("SIGINT", 8), ("SIGINT", 1), ("SIGTERM", 8), ("SIGKILL", 8)])
def test_a_run_that_is_stopped_leaves_whole_cassettes(start, stop, jobs):
    """The server never answers again, so a run that waited for its requests would time the test out."""
    cases, stuck = "text.,turns.", threading.Event()
    run(start().url, "--record", "tapes", k=cases)
    REPORT.unlink()

    def hang(visit):
        stuck.set()
        visit.forever()

    words = ["run", start(after(20, hang)).url, "--model=toy", "--timeout=3600", f"-j{jobs}", "-k", cases]
    with subprocess.Popen(
        [*WIRECHECK, *words, "--record=tapes", f"--json={REPORT}"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits "ignore"
    ) as child:
        try:
            assert stuck.wait(GENEROUS)
            child.send_signal(getattr(signal, stop))
            output = child.communicate(timeout=GENEROUS)
        finally:
            child.kill()
    ended = Ended(child.returncode, *output)
    if stop != "SIGKILL":
        assert (ended.status, ended.report["complete"]) == (2, False)
        assert "not-run" in ended.outcomes.values()
        assert "The run was interrupted." in ended.out
        assert "Traceback" not in ended.err
    replayed = wirecheck("replay", "tapes")
    assert (replayed.status, replayed.outcomes.keys()) == (0, run(start().url, k=cases).outcomes.keys())


# The first fails a write as a full disk does. The second has the kernel kill the process in mid-write.
FULL_DISK = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))"
KILL = f"{FULL_DISK}; import signal, sys; sys.dont_write_bytecode = True; signal.signal(signal.SIGXFSZ, signal.SIG_DFL)"


@posix_only
@pytest.mark.parametrize("prelude", [FULL_DISK, KILL], ids=["full disk", "kill"])
def test_a_failed_write_leaves_the_earlier_cassette_whole(start, prelude):
    url, cassette = start().url, Path("tapes/text.english.yaml")
    run(url, "--record", "tapes")
    before = cassette.read_bytes()
    ended = run_apart(url, "--model=toy", "-k", "text.english", "--record=tapes", prelude=prelude)
    if prelude is KILL:
        assert ended.status == -signal.SIGXFSZ
    else:
        assert (ended.status, list(Path("tapes").iterdir())) == (2, [cassette])
        assert f"Cannot write {cassette}" in ended.out
    assert cassette.read_bytes() == before
    assert wirecheck("replay", "tapes").status == 0


@posix_only
def test_it_works_under_an_ascii_locale():
    env = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": ""}
    views = ["--html=报告.html", "--markdown=r.md", "--junit=r.xml", "--baseline=基线.toml", "--update-baseline"]
    with serving(Service([FAULTS["text-mojibake"]])) as url:
        live = run_apart(url, "--model=模型", "--label=标签", "-k", "text.chinese", "--record=磁带", *views, env=env)
    replayed = process(*WIRECHECK, "replay", "磁带", "--json", REPORT, env=env)
    assert (live.status, replayed.status) == (0, 1)
    assert live.findings == replayed.findings != []
    assert [replayed.report["target"][key] for key in ("name", "model")] == ["标签", "模型"]
    audited = process(*WIRECHECK, "audit", "磁带", "没有", "--json", REPORT, env=env)
    assert (audited.report["target"]["name"], audited.report["summary"]["exchanges"] > 0) == ("磁带 没有", True)


@pytest.mark.parametrize("module", [["conformance", "--help"], ["conformance", "run", "--help"], ["pytest"]])
def test_help_and_another_projects_pytest_import_nothing_heavy(module):
    Path("test_other.py").write_text("def test_other(): pass")
    # Of all installed plugins, only ours is on trial.
    env = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": "-s -p wirecheck"}
    ended = process(sys.executable, "-X", "importtime", "-m", *module, env=env)
    imported = set(re.findall(r"\| +([\w.]+)$", ended.err, re.MULTILINE))
    assert ended.status == 0
    assert "conformance.options" in imported
    heavy = {
        "vcr",
        "requests",
        "urllib3",
        "jsonschema",
        "jsonschema_rs",
        "deepdiff",
        "aiohttp",
        "conformance.reference",
    }
    assert imported & heavy == set()
