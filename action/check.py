"""The step of action.yml that runs wirecheck, and turns its report into a job summary and outputs."""

import os
import shlex
import sys
from pathlib import Path

from conformance.cli import main
from conformance.errors import NoVerdict
from conformance.reports.compare import compare, load
from conformance.reports.model import Report
from conformance.reports.views.escaping import inert
from conformance.reports.views.markdown import render_comparison

EXTENSIONS = {"json": ".json", "html": ".html", "junit": ".xml", "markdown": ".md"}


def given(name: str) -> str:
    return os.environ.get("INPUT_" + name.upper().replace("-", "_"), "").strip()


def arguments(files: dict[str, Path]) -> list[str]:
    options = {name: given(name) for name in ("model", "baseline", "fail-on", "upstream-port")} | files
    try:
        further = shlex.split(given("args"))
    except ValueError as error:
        raise NoVerdict(f"Cannot read the input args: {error}.") from None
    command = "gateway" if given("upstream-port") else "run"
    return [command, *(f"--{name}={value}" for name, value in options.items() if value), *further, "--", given("url")]


def wirecheck(words: list[str]) -> int:
    """In this process, so that a cancelled job's signal reaches it."""
    sys.argv = ["wirecheck", *words]
    try:
        main()
    except SystemExit as end:
        return int(end.code or 0)
    return 0


def changes(report: Report) -> str:
    earlier = Path(given("compare-with"))
    try:
        return render_comparison(compare([load(earlier), report])) if earlier.is_file() else ""
    except NoVerdict as problem:  # the comparison is an extra, and has no say in the verdict
        print(f"wirecheck: {inert(str(problem))}", file=sys.stderr)
        return ""


def append(variable: str, text: str) -> None:
    with Path(os.environ[variable]).open("a", encoding="utf-8") as file:
        file.write(text)


def check() -> int:
    files = {view: Path(given("report") + extension) for view, extension in EXTENSIONS.items()}
    try:
        if given("compare-with") and Path(given("compare-with")).resolve() == files["json"].resolve():
            raise NoVerdict("The input compare-with names the report that this run would write.")
        for path in files.values():
            path.unlink(missing_ok=True)  # or an earlier run's report could pass for this one's
        status = wirecheck(arguments(files))
    except NoVerdict as problem:
        print(f"wirecheck: {problem}", file=sys.stderr)
        status, files = 2, {}
    outputs: dict[str, object] = {"status": status}
    summary = "## wirecheck: no verdict\n\nThe step's log says why.\n"
    if files and all(path.is_file() for path in files.values()):
        report = load(files["json"])
        outputs |= {"errors": report["summary"]["errors"], "warnings": report["summary"]["warnings"], **files}
        summary = f"{files['markdown'].read_text('utf-8')}\n{changes(report)}"
    append("GITHUB_STEP_SUMMARY", summary)
    append("GITHUB_OUTPUT", "".join(f"{name}={inert(str(value))}\n" for name, value in outputs.items()))
    return status


if __name__ == "__main__":
    sys.exit(check())
