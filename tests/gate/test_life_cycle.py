"""The life of a baseline, by every way of running wirecheck."""

import re
from pathlib import Path

import pytest

from tests.gate.conftest import execute, read, write

BASELINE = "known findings.json"  # the remedy has to quote it
FIRST, SECOND = "block-stop-missing", "event-names-missing"
FIRST_RULE, SECOND_RULE = "stream.block-closed", "sse.event-name"


@pytest.fixture(params=["run", "replay", "audit", "gateway", "pytest", "xdist"])
def way(request):
    return request.param


@pytest.fixture
def judge(way, server, wirecheck, run, run_pytest, free_port):
    """Gives the server these faults, and judges it by the baseline."""

    def judge(*faults, update=False):
        def spoil(frames):
            kept = [frame for frame in frames if not (FIRST in faults and b"content_block_stop" in frame)]
            return [re.sub(rb"event: .*\n", b"", frame) if SECOND in faults else frame for frame in kept]

        server.become(*faults)
        options = [f"--baseline={BASELINE}", *["--update-baseline"] * update]
        if way == "run":
            return run("text.english", *options)
        if way == "gateway":
            server.become_gateway(free_port, spoil)
            through = [server.url, "--model=toy", f"--upstream-port={free_port}"]
            return wirecheck("gateway", *through, "-k", "upstream.system", *options)
        if way in ("replay", "audit"):
            run("text.english", "--record=cassettes")
            return wirecheck(way, *options, "--", "cassettes")
        spread = ["-n", "1"] if way == "xdist" else []
        return run_pytest("text.english", *spread, *(f"--wirecheck-{option[2:]}" for option in options))

    return judge


def known():
    return {entry["rule"]: entry["reason"] for entry in read(BASELINE)["known"]}


def explain(rule, reason):
    baseline = read(BASELINE)
    next(entry for entry in baseline["known"] if entry["rule"] == rule)["reason"] = reason
    write(BASELINE, baseline)


def paste_remedy(output):
    (command,) = set(re.findall(r"the baseline, run:\n +(.*)", output))  # a worker prints it too
    return execute("sh", "-c", command)


def test_the_life_of_a_baseline(judge, way):
    assert judge(FIRST, update=True).status == 0
    assert known() == {FIRST_RULE: ""}
    explain(FIRST_RULE, "Waits for the next release.")

    status, output = judge(FIRST)
    assert status == 0
    assert re.search(rf"KNOWN ERROR {FIRST_RULE} \(1 \w+\): Waits for the next release.", output)
    if way in ("pytest", "xdist"):
        assert re.search(rf"XFAIL .*\[text.english\] - known: {FIRST_RULE} \(Waits for the next release.\)", output)

    status, output = judge(FIRST, SECOND)
    assert status == 1
    assert re.findall(r"GATE (.*) in ", output) == [f"New: {SECOND_RULE}"]
    assert paste_remedy(output).status == 0
    assert known() == {FIRST_RULE: "Waits for the next release.", SECOND_RULE: ""}

    before = Path(BASELINE).read_bytes()
    status, output = judge(SECOND)
    assert status == 1
    assert f"GATE Fixed, but still in the baseline: {FIRST_RULE} in " in output
    assert "To take what is fixed out of the baseline, run:" in output
    assert Path(BASELINE).read_bytes() == before

    assert paste_remedy(output).status == 0
    assert known() == {SECOND_RULE: ""}
    assert judge(SECOND).status == 0
