"""The answer to the user's real question: will my client work against this endpoint?"""

from collections import Counter
from collections.abc import Iterable, Mapping

from conformance.reports.model import Finding, ProfileRecord, Verdict
from conformance.reports.records import Result
from conformance.rules.clients import COPES, SDK_EFFECTS


def _breaks(profile: str, finding: Finding) -> bool:
    """`core` is held to the letter. A client is broken only by what keeps a valid request from working."""
    rule, case = finding["rule"], finding["subject"]
    if case == "claude-code.request" and rule == "error.names-cause":
        return True
    is_survived = case.startswith("invalid.") or (profile == "sdk" and SDK_EFFECTS.get(rule) == (COPES, COPES))
    return finding["level"] == "error" and (profile == "core" or not is_survived)


def _some(names: Iterable[str]) -> str:
    """The commonest first."""
    ranked = [name for name, _ in Counter(names).most_common()]
    return ", ".join(ranked[:3]) + (f" and {len(ranked) - 3} more" if len(ranked) > 3 else "")


def _verdict(profile: str, results: list[Result], size: int) -> tuple[Verdict, str]:
    def cases(outcome: str) -> list[str]:
        return [result["case"]["id"] for result in results if outcome in result["case"]["modes"].values()]

    findings = [finding for result in results for finding in result["findings"] if finding["level"] != "note"]
    if breaking := [finding["rule"] for finding in findings if _breaks(profile, finding)]:
        return "broken", f"it breaks {_some(breaking)}"
    if cases("not-run") or len(results) < size:
        return "undecided", f"only {len(results) - len(cases('not-run'))} of its {size} cases were run"
    flaws = {
        "it departs from": [finding["rule"] for finding in findings],
        "it does not support": cases("unsupported"),
        "the model left open": cases("inconclusive"),
    }
    reason = "; ".join(f"{lead} {_some(names)}" for lead, names in flaws.items() if names)
    if findings or cases("unsupported"):
        return "degraded", reason
    return ("undecided", reason) if reason else ("works", f"all {len(results)} cases pass")


def judge_profiles(results: list[Result], sizes: Mapping[str, int]) -> list[ProfileRecord]:
    """`sizes` says how many cases each profile has, since a verdict on a few of them is no verdict."""
    records: list[ProfileRecord] = []
    for name, size in sizes.items():
        if own := [result for result in results if name in result["case"]["profiles"]]:
            verdict, reason = _verdict(name, own, size)
            records.append({"name": name, "verdict": verdict, "reason": reason})
    return records
