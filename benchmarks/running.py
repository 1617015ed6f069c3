"""How long the cases take, live and replayed, in elapsed time of the whole process."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.timing import Row, Timer, in_turns, measure

CHECKOUT = Path(__file__).resolve().parents[1]
LLMPROBE = CHECKOUT / ".servers/llmprobe/node_modules/.bin/llmprobe"
LATENCY = 0.2

WIRECHECK = ("-m", "conformance")
PYTEST = ("-m", "pytest", "-q", "-p", "no:cacheprovider", "--pyargs", "conformance")
LOAD_ONLY = """
import pathlib, sys, vcr.cassette
for path in pathlib.Path(sys.argv[1]).glob(sys.argv[2]):
    assert len(vcr.cassette.Cassette.load(path=str(path)))
"""


def elapsed(*arguments: str, status: int = 0) -> Timer:
    return lambda: measure(*arguments, status=status).elapsed


@contextmanager
def slow_server() -> Iterator[str]:
    command = [sys.executable, *WIRECHECK, "serve", "--port", "0", "--latency-ms", f"{LATENCY * 1000:.0f}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.terminate()


def against_the_floor(work: str, jobs: int, report: Path, *arguments: str) -> tuple[float, Row]:
    (ours,) = in_turns(elapsed(*arguments), rounds=3)
    requests = json.loads(report.read_bytes())["summary"]["exchanges"] + 1  # with the greeting
    floor = requests * LATENCY / jobs
    baseline = f"{floor:.2f} s (floor of {requests} requests)"
    return ours, (work, f"{ours:.2f} s", baseline, f"{ours / floor:.2f}", f"at most {1.3 * floor + 1:.2f} s")


def against_llmprobe(ours: float, url: str, home: Path) -> Row:
    command = [str(LLMPROBE), url, "--model", "toy", "--api-key", "unused", "--no-bench", "--no-save"]
    start = time.monotonic()
    done = subprocess.run(command, env={"PATH": os.environ["PATH"], "HOME": str(home)}, capture_output=True)
    theirs = time.monotonic() - start
    if done.returncode not in (0, 1):
        raise RuntimeError(f"llmprobe gave no verdict: {done.stderr!r}")
    return "`run`, beside llmprobe 0.6.12", f"{ours:.2f} s", f"{theirs:.1f} s", f"{ours / theirs:.2f}", "under 0.5"


def against_vcrpy(work: str, folder: Path, glob: str, timer: Timer, target: str = "at most 2") -> Row:
    ours, theirs = in_turns(timer, elapsed("-c", LOAD_ONLY, str(folder), glob))
    return work, f"{ours:.2f} s", f"{theirs:.2f} s (vcrpy loading)", f"{ours / theirs:.1f}", target


def live_rows(scratch: Path) -> Iterator[Row]:
    report = scratch / "report.json"
    with slow_server() as url:
        run = (*WIRECHECK, "run", url, "--model", "toy", "--json", str(report))
        at_the_default, row = against_the_floor("`run` at 200 ms a reply", 8, report, *run)
        yield row
        yield against_the_floor("The same with `-j 32`", 32, report, *run, "-j", "32")[1]
        live = (f"--wirecheck-url={url}", "--wirecheck-model=toy", f"--wirecheck-json={report}")
        yield against_the_floor("The same under `pytest -n 2`", 2, report, *PYTEST, *live, "-n", "2")[1]
        if LLMPROBE.exists():
            yield against_llmprobe(at_the_default, url, scratch)


def replay_rows() -> Iterator[Row]:
    reference, faulty = CHECKOUT / "cassettes/reference", CHECKOUT / "cassettes/llama.cpp"
    replay = (*WIRECHECK, "replay")
    yield against_vcrpy("`replay` of the reference server", reference, "*", elapsed(*replay, str(reference)))
    yield against_vcrpy("`replay` of llama.cpp", faulty, "*", elapsed(*replay, str(faulty), status=1))
    one_case = elapsed(*replay, str(reference), "-k", "text.english")
    yield against_vcrpy("`replay` of one case", reference, "text.english.yaml", one_case)
    under_pytest = elapsed(*PYTEST, f"--wirecheck-replay={reference}")
    yield against_vcrpy("Replay of the reference server under pytest", reference, "*", under_pytest, "none")


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        yield from live_rows(Path(scratch))
    yield from replay_rows()
    ours, bare = in_turns(elapsed(*WIRECHECK, "--help"), elapsed("-c", ""))
    yield "`--help`", f"{ours:.2f} s", f"{bare:.2f} s (Python's start)", "", "no heavy import"
