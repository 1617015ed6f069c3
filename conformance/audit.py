"""Judging traffic that somebody else recorded."""

import gc
import json
import shlex
from collections.abc import Container, Sequence
from pathlib import Path

from conformance.errors import NoVerdict
from conformance.files import legible
from conformance.protocol import documents
from conformance.protocol.exchange import Exchange, Request
from conformance.protocol.reply import Reply
from conformance.reports.model import Mode, Outcome
from conformance.reports.records import Result, exchange_record, finding_record
from conformance.reports.report import Run
from conformance.rules.judge import Judgement, judge
from conformance.traffic.captures import read_paths
from conformance.traffic.redaction import redact

# Past this many, findings still have their excerpts, but the report stops keeping whole exchanges.
KEPT_EXCHANGES = 5000


def judge_recorded(exchange: Exchange) -> tuple[Reply, Judgement]:
    """Only findings are ever shown, so only an exchange that has some is redacted, and then judged again."""
    # A long stream makes millions of objects and no cycles, and the collector would walk them again and again.
    was_collecting = gc.isenabled()
    if was_collecting:
        gc.disable()
    try:
        reply = Reply(exchange)
        if (judgement := judge(reply)).findings:
            reply = Reply(redact(exchange))
            judgement = judge(reply)
        return reply, judgement
    finally:
        if was_collecting:
            gc.enable()


def read_request(path: Path) -> Request:
    try:
        content = path.read_bytes()
        text = content.decode(json.detect_encoding(content))
        if "messages" not in documents.as_object(documents.load(text)):
            raise ValueError('it is not a JSON object with "messages"')
    except (OSError, ValueError) as error:
        raise NoVerdict(f"Cannot read the request {path}: {getattr(error, 'strerror', error)}.") from None
    return Request(text.encode())


def audit(
    paths: Sequence[str], request_file: Path | None = None, watched: Container[str] = (), label: str | None = None
) -> Run:
    """An exchange gets a result if it has findings or is `watched`, as those in a baseline are."""
    request = read_request(request_file) if request_file else None
    run = Run("audit", {"name": legible(label or documents.shorten(" ".join(paths)))})
    try:
        for capture in read_paths(paths):
            run.skipped += capture.skipped
            run.problems += filter(None, [capture.problem])
            for number, exchange in enumerate(capture.exchanges):
                exchange.request = exchange.request or request
                reply, judgement = judge_recorded(exchange)
                subject = f"{capture.name}#{number}"
                if judgement.findings or subject in watched:
                    words = ["wirecheck", "audit", *(["--request", legible(request_file)] if request_file else [])]
                    repeat = shlex.join([*words, *["--"] * capture.name.startswith("-"), capture.name])
                    run.results.append(_result(subject, reply, judgement, repeat, len(run.results) < KEPT_EXCHANGES))
                else:
                    run.clean_exchanges += 1
    except KeyboardInterrupt:
        run.problems.append("The audit was interrupted.")
    return run


def _result(subject: str, reply: Reply, judgement: Judgement, repeat: str, keep: bool) -> Result:
    mode: Mode = "streamed" if reply.stream else "plain"
    key = subject if keep and judgement.findings else None
    outcome: Outcome = "fail" if any(finding.level == "error" for finding in judgement.findings) else "pass"
    return {
        "case": {
            "id": subject,
            "title": "",
            "feature": subject.rpartition("#")[0],
            "profiles": [],
            "required": True,
            "outcome": outcome,
            "reason": "",
            "modes": {mode: outcome},
            "passed": sorted(judgement.passed),
            "exchanges": 1,
            "seconds": 0,
        },
        "findings": [finding_record(finding, subject, mode, key, repeat) for finding in judgement.findings],
        "exchanges": {key: exchange_record(reply.exchange)} if key else {},
        "shape": {},
        "input_tokens": 0,
        "output_tokens": 0,
        "first_events": [],
    }
