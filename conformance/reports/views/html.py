"""The report as one HTML file that needs no network.

The templates write what is always shown. The findings travel as JSON, and page/report.js builds each one
when it is opened.
"""

import hashlib
import json
from base64 import b64encode
from collections import Counter
from importlib.resources import files

import jinja2
from markupsafe import Markup

from conformance.reports.compare import Comparison
from conformance.reports.model import CaseRecord, Finding, Report
from conformance.reports.views import comparing, wording
from conformance.reports.views.escaping import inert, visible
from conformance.reports.views.evidence import case_facts
from conformance.reports.views.folding import fold_findings, fold_undecided, group_by
from conformance.reports.views.wire import Data, exchange_data

MARKS = {"pass": "✓", "fail": "✕", "unsupported": "–", "inconclusive": "?", "not-run": "!"}
NAMES = 12
# Nothing in the data may end its element, open a comment or make a CI command.
JSON_ESCAPES = str.maketrans({"<": r"\u003c", "#": r"\u0023"})


def render(report: Report) -> str:
    folds = fold_findings(report["findings"])
    cases = [] if report["command"] == "audit" else report["cases"]
    features = group_by(cases, lambda case: case["feature"])
    data = {
        "folds": [[_finding_data(finding, report) for finding in fold.findings] for fold in folds],
        "exchanges": {key: exchange_data(exchange) for key, exchange in report["exchanges"].items()},
    }
    return _page(
        "report.html",
        script=_asset("report.js"),
        data=Markup(json.dumps(data, separators=(",", ":")).translate(JSON_ESCAPES)),
        report=report,
        folds=folds,
        features=[(name, _tally(members), members) for name, members in features.items()],
        subjects={finding["subject"] for finding in report["findings"]},
        undecided=fold_undecided(report),
    )


def render_comparison(comparison: Comparison) -> str:
    return _page("comparison.html", comparison=comparison)


def _tally(cases: list[CaseRecord]) -> comparing.Cell:
    return comparing.tally(Counter(case["outcome"] for case in cases))


def _finding_data(finding: Finding, report: Report) -> Data:
    facts = [("reason", finding["reason"])] if finding["reason"] else []
    facts += [(label, title.replace("`", "")) for label, title in case_facts(finding, report)]
    facts += wording.finding_facts({**finding, "diff": []})  # the diff gets a table of its own
    return {
        "subject": inert(finding["subject"]),
        "place": visible(wording.place(finding)),
        "gist": visible(wording.shortened(wording.gist(finding), 200)),
        "facts": [(label, visible(value)) for label, value in facts],
        "diff": [
            [visible(line["pointer"]), visible(line["plain"]), visible(line["streamed"])] for line in finding["diff"]
        ],
        "repeat": visible(finding["repeat"]),
        "event": finding["event"],
        "exchange": finding["exchange"],
    }


def _page(template: str, script: str = "", **context: object) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FunctionLoader(_asset),
        autoescape=True,
        finalize=lambda value: value if isinstance(value, Markup) else inert(str(value)),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(wording=wording, comparing=comparing, MARKS=MARKS, NAMES=NAMES)
    style = _asset("style.css")
    policy = (
        f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}; img-src data:; "
        "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )
    return environment.get_template(template).render(
        policy=Markup(policy), style=Markup(style), script=Markup(script), **context
    )


def _asset(name: str) -> str:
    return (files(__package__) / "page" / name).read_text(encoding="utf-8")


def _digest(source: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
