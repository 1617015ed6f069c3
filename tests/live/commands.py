"""Running wirecheck as a user does, in the test's own folder."""

import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from click.testing import CliRunner

from conformance.cli import main

WIRECHECK = [sys.executable, "-m", "conformance"]
PYTEST = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", "--pyargs", "conformance"]
REPORT = Path("report.json")
GENEROUS = 120  # seconds, for what takes one or two


@dataclass
class Ended:
    status: int
    out: str
    err: str

    def __post_init__(self):
        self.report = json.loads(REPORT.read_bytes()) if REPORT.exists() else None

    @property
    def findings(self):
        keys = ("rule", "level", "subject", "mode", "expected", "actual", "event", "pointer", "excerpt", "count")
        return [{key: finding[key] for key in keys} for finding in self.report["findings"]]

    @property
    def rules(self):
        return {finding["rule"] for finding in self.findings}

    @property
    def outcomes(self):
        return {case["id"]: case["outcome"] for case in self.report["cases"]}

    @property
    def sentence(self):
        """The one line that explains why there is no verdict."""
        (line,) = [line for line in self.err.splitlines() if not line.startswith("Testing ")]
        assert (self.status, self.out) == (2, "")
        return line


def wirecheck(*words):
    REPORT.unlink(missing_ok=True)
    result = CliRunner().invoke(main, [*map(str, words), "--json", str(REPORT)], catch_exceptions=False)
    return Ended(result.exit_code, result.stdout, result.stderr)


def run(url, *words, k="text.english"):
    return wirecheck("run", url, "--model", "toy", *(["-k", k] if k else []), *words)


def process(*words, **options):
    REPORT.unlink(missing_ok=True)
    done = subprocess.run(words, capture_output=True, text=True, errors="replace", timeout=GENEROUS, **options)
    assert "Traceback" not in done.stderr
    return Ended(done.returncode, done.stdout, done.stderr)


def run_apart(url, *words, prelude="", **options):
    """In a process of its own, which first runs the prelude."""
    script = f"{prelude}\nfrom conformance.cli import main\nmain()"
    return process(sys.executable, "-c", script, "run", url, "--json", REPORT, *words, **options)


def under_pytest(*words):
    return process(*PYTEST, f"--wirecheck-json={REPORT}", *words)


def live_under_pytest(url, *words):
    return under_pytest("--wirecheck-url", url, "--wirecheck-model", "toy", *words)
