"""What the views say, worded once. All of it is raw text that a view has yet to escape."""

from collections.abc import Sequence

from conformance.reports.model import Finding, Outcome, Report, RuleRecord
from conformance.reports.views.folding import Fold, distinct, group_by

Fact = tuple[str, str]  # a label and its value

GATE = {0: "Gate passed", 1: "Gate failed", 2: "No verdict"}
OUTCOMES: dict[Outcome, str] = {
    "pass": "passed",
    "fail": "failed",
    "unsupported": "unsupported",
    "inconclusive": "inconclusive",
    "not-run": "not run",
}
CASES_NAMED = 4  # in a line about the gate, since the findings name the rest
WORST_FIRST: tuple[Outcome, ...] = ("fail", "not-run", "inconclusive", "unsupported", "pass")
# How a gate's result, a verdict, a level or an outcome should strike the reader.
TONES = {
    **dict.fromkeys([GATE[0], "works", "pass"], "good"),
    **dict.fromkeys([GATE[1], "broken", "error", "fail"], "bad"),
    **dict.fromkeys([GATE[2], "degraded", "warning", "inconclusive", "not-run"], "doubtful"),
    **dict.fromkeys(["undecided", "note", "unsupported"], "quiet"),
}


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def shortened(text: str, limit: int | None) -> str:
    return text if limit is None or len(text) <= limit else text[:limit] + "..."


def listed(names: Sequence[str], limit: int | None) -> str:
    shown = names[:limit]
    return ", ".join(shown) + (f" and {len(names) - len(shown):,} more" if len(shown) < len(names) else "")


def target_facts(report: Report) -> list[Fact]:
    target = report["target"]
    facts = [("url", target.get("url")), ("model", target.get("model")), ("recorded", target.get("recorded"))]
    return [(label, value) for label, value in facts if value and value != target["name"]]


def standing(finding: Finding) -> str:
    return f"known {finding['level']}" if finding["known"] else finding["level"]


def known(findings: Sequence[Finding]) -> str:
    """Why a test runner lets a failing case pass."""
    entries = (f"{found['rule']} ({found['reason']})" if found["reason"] else found["rule"] for found in findings)
    return f"known: {', '.join(distinct(entries))}"


def subjects(number: int, report: Report) -> str:
    return counted(number, "exchange" if report["command"] == "audit" else "case")


def extent(fold: Fold, report: Report) -> str:
    """How far a fold reaches, such as "12 cases"."""
    return subjects(len(fold.subjects), report)


def place(finding: Finding) -> str:
    """Such as "text.chinese, streamed, event 4, at /delta/text, 3 times"."""
    parts = [
        finding["subject"],
        finding["mode"],
        finding["event"] and f"event {finding['event']}",
        finding["pointer"] and f"at {finding['pointer']}",
        finding["count"] > 1 and f"{finding['count']:,} times",
    ]
    return ", ".join(part for part in parts if part)


def finding_facts(finding: Finding) -> list[Fact]:
    facts = [("expected", finding["expected"]), ("actual", finding["actual"]), ("bytes", finding["excerpt"])]
    facts += [
        ("diff", f"{line['pointer']}: plain {line['plain']}, streamed {line['streamed']}") for line in finding["diff"]
    ]
    return [(label, value) for label, value in facts if value]


def gist(finding: Finding) -> str:
    """What was found. A note names its novelty in what it expected, as in 'no field "timings"'."""
    return finding["expected"].removeprefix("no ") if finding["level"] == "note" else finding["actual"]


def gists(fold: Fold, limit: int | None) -> str:
    return listed(distinct(map(gist, fold.findings)), limit)


def rule_facts(rule: RuleRecord) -> list[Fact]:
    """A line for each effect, with the clients that suffer it."""
    groups = group_by(rule["clients"], lambda client: rule["clients"][client])
    return [("clients", f"{', '.join(clients)}: {effect}") for effect, clients in groups.items()]


def objections(report: Report, limit: int | None) -> list[str]:
    """Why the gate fails. Without a baseline every finding is new, so those are not named again."""
    gate = report["gate"]
    kinds = group_by(gate["objections"], lambda objection: str(objection["kind"]))
    lines = []
    for kind, lead in ("new", "New"), ("fixed", "Fixed, but still in the baseline"):
        rules = group_by(kinds.pop(kind, []), lambda objection: objection["rule"])
        if gate["baseline"]:
            for rule, members in rules.items():
                places = [objection["subject"] for objection in members]
                lines.append(f"{lead}: {rule} in {listed(places, limit and CASES_NAMED)}.")
        elif rules:
            lines.append(f"{counted(len(rules), 'rule')} failed, with no baseline of known findings.")
    for members in kinds.values():
        lines += [objection["message"] for objection in members[:limit]]
        if limit is not None and len(members) > limit:
            lines.append(f"And {len(members) - limit:,} more of that kind.")
    return lines


def remedy_lead(report: Report) -> str:
    """The same command drops what is fixed and adopts what is new, and the reader must know which it would do."""
    kinds = {objection["kind"] for objection in report["gate"]["objections"]}
    aim = "accept all this into" if kinds & {"new", "regressed"} else "take what is fixed out of"
    secrets = ", with your own values for REDACTED" if "REDACTED" in (report["gate"]["remedy"] or "") else ""
    return f"To {aim} the baseline, run{secrets}:"


def summary_facts(report: Report) -> list[Fact]:
    summary = report["summary"]
    outcomes = ", ".join(
        f"{number:,} {word}" for name, word in OUTCOMES.items() if (number := summary["outcomes"].get(name))
    )
    findings = ", ".join(
        [
            counted(summary["errors"], "error"),
            counted(summary["warnings"], "warning"),
            counted(summary["notes"], "note"),
        ]
    )
    if summary["known"]:
        findings += f"; {summary['known']:,} of all these known"
    traffic = [f"{counted(summary['exchanges'], 'exchange')} in {report['seconds']:.1f} s"]
    if summary["skipped"]:
        traffic.append(f"{summary['skipped']:,} unrelated skipped")
    if summary["input_tokens"] or summary["output_tokens"]:
        traffic.append(f"{summary['input_tokens']:,} tokens in and {summary['output_tokens']:,} out")
    if summary["first_event_ms"] is not None:
        traffic.append(f"first event after {summary['first_event_ms']:,} ms (median)")
    facts = [
        ("cases", outcomes if summary["cases"] else ""),
        ("findings", findings),
        ("traffic", ", ".join(traffic)),
        ("baseline", report["gate"]["baseline"]),
    ]
    return [(label, value) for label, value in facts if value]
