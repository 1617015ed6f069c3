"""Measuring work beside its baseline. Whole processes are measured with wait4, so this needs a Unix."""

import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any, NamedTuple

ROUNDS = 5

Row = tuple[str, str, str, str, str]  # the work, our figure, the baseline's, their ratio, the target
Timer = Callable[[], float]

# Linux counts a parent's memory in its child's peak, so a small process stands in between.
MEASURE = """
import os, sys, time
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
start = time.monotonic()
child = os.posix_spawn(sys.executable, [sys.executable, *sys.argv[1:]], os.environ, file_actions=quiet)
_, status, usage = os.wait4(child, 0)
print(os.waitstatus_to_exitcode(status), time.monotonic() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""


class Cost(NamedTuple):
    elapsed: float
    processor: float
    megabytes: float


def in_turns(*timers: Timer, rounds: int = ROUNDS) -> list[float]:
    """The least time of each. They take turns, so that a busy moment cannot favour one."""
    return [min(times) for times in zip(*[[timer() for timer in timers] for _ in range(rounds)], strict=True)]


def timed(work: Callable[..., object], *arguments: Any) -> Timer:
    def timer() -> float:
        start = time.process_time()
        work(*arguments)
        return time.process_time() - start

    return timer


def measure(*arguments: str, status: int = 0) -> Cost:
    """Run Python with these arguments."""
    output = subprocess.run([sys.executable, "-c", MEASURE, *arguments], capture_output=True, check=True, text=True)
    exit_status, elapsed, processor, peak = map(float, output.stdout.split())
    if exit_status != status:
        raise RuntimeError(f"{arguments} ended with status {exit_status:.0f}: {output.stderr}")
    return Cost(elapsed, processor, peak * (1 if sys.platform == "darwin" else 1024) / 1e6)
