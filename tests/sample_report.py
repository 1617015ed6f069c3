"""Invented reports for the tests of the views and of comparison."""

import json
from collections import Counter

REQUEST = {"model": "toy", "max_tokens": 64, "messages": [{"role": "user", "content": "Say 你好, it's me."}]}
MESSAGE = {"id": "msg_1", "type": "message", "role": "assistant", "content": [], "model": "toy"}
EVENTS = [
    {"type": "message_start", "message": MESSAGE},
    {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
    {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "你"}},
    {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "好"}},
    {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"output_tokens": 2}},
    {"type": "message_stop"},
]
RULES = {
    "stream.block-closed": ("error", "Every block that starts is stopped before message_delta."),
    "parity.content": ("error", "A stream adds up to the same content as the plain reply."),
    "headers.request-id": ("warning", "A reply names its request in a request-id header."),
    "drift.unknown-field": ("note", "A reply holds only known fields."),
}


def exchange(events=EVENTS, request=REQUEST, backend=()):
    frames = [f"event: {event['type']}\ndata: {json.dumps(event, ensure_ascii=False)}\n\n" for event in events]
    arrivals, received = [], 0
    for number, frame in enumerate(frames):
        received += len(frame.encode(errors="replace"))
        arrivals.append([round(0.12 + 0.03 * number, 3), received])
    return {
        "request": {
            "method": "POST",
            "url": "http://localhost:4000/v1/messages",
            "headers": {"content-type": "application/json", "content-length": "9", "x-api-key": "REDACTED"},
            "body": json.dumps(request, ensure_ascii=False),
            "truncated": False,
        },
        "response": {
            "status": 200,
            "headers": {"content-type": "text/event-stream"},
            "body": "".join(frames),
            "truncated": False,
            "ending": "complete",
            "arrivals": arrivals,
        },
        "backend": list(backend),
    }


def finding(rule="stream.block-closed", subject="text.chinese", **changes):
    return {
        "rule": rule,
        "level": RULES[rule][0],
        "subject": subject,
        "mode": "streamed",
        "expected": "content_block_stop for block 0",
        "actual": "message_delta",
        "event": 5,
        "pointer": None,
        "excerpt": "event: message_delta\ndata: {}",
        "count": 1,
        "diff": [],
        "exchange": "1",
        "repeat": f"wirecheck run http://localhost:4000 --model toy -k {subject}",
        "known": False,
        "reason": "",
    } | changes


def case(id, outcome="pass", **changes):
    return {
        "id": id,
        "title": f"The title of {id}",
        "feature": id.split(".")[0],
        "profiles": ["core", "sdk"],
        "required": True,
        "outcome": outcome,
        "reason": "",
        "modes": {"plain": "pass" if outcome == "fail" else outcome, "streamed": outcome},
        "passed": [],
        "exchanges": 2,
        "seconds": 0.25,
    } | changes


def objection(kind, subject, rule=None, message=None):
    return {"kind": kind, "subject": subject, "rule": rule, "message": message or f"{subject} breaks {rule}."}


def report(cases=(), findings=(), *, name="localhost:4000", baseline=None, objections=(), **changes):
    """A report whose summary, rules and gate follow from its cases and findings."""
    levels = Counter(found["level"] for found in findings)
    new = [found for found in findings if found["level"] == "error" and not found["known"]]
    objections = [objection("new", found["subject"], found["rule"]) for found in new] + list(objections)
    remedy = f"wirecheck replay cassettes --baseline {baseline} --update-baseline" if baseline and objections else None
    return {
        "format": 1,
        "version": "0.1.0",
        "command": "run",
        "target": {"name": name, "url": "http://localhost:4000", "model": "toy"},
        "started": "2026-03-01T12:00:00Z",
        "seconds": 3.21,
        "complete": True,
        "problems": [],
        "summary": {
            "cases": len(cases),
            "exchanges": 2 * len(cases),
            "errors": levels["error"],
            "warnings": levels["warning"],
            "notes": levels["note"],
            "known": sum(found["known"] for found in findings),
            "skipped": 0,
            "outcomes": dict(Counter(record["outcome"] for record in cases)),
            "input_tokens": 1200,
            "output_tokens": 340,
            "first_event_ms": 120,
        },
        "gate": {"status": 1 if objections else 0, "objections": objections, "baseline": baseline, "remedy": remedy},
        "profiles": [
            {"name": "core", "verdict": "broken" if new else "works", "reason": "Because of its streams."},
            {"name": "sdk", "verdict": "degraded", "reason": "One feature is unsupported."},
        ],
        "cases": list(cases),
        "findings": list(findings),
        "rules": {
            rule: {
                "requirement": RULES[rule][1],
                "level": RULES[rule][0],
                "basis": "documentation",
                "source": "https://docs.example/streaming",
                "clients": {"Python SDK": "loses the block"} if rule == "stream.block-closed" else {},
                "needs_request": rule == "parity.content",
            }
            for rule in dict.fromkeys(found["rule"] for found in findings)
        },
        "exchanges": {found["exchange"]: exchange() for found in findings if found["exchange"]},
        "shape": {"message.id": ["string"], "message.usage.input_tokens": ["integer"]},
    } | changes


def typical():
    """One of everything: a repeated error, a parity diff, a known error, a warning, a note, every outcome."""
    bare = {"event": None, "excerpt": ""}
    return report(
        [
            case("text.chinese", "fail"),
            case("text.emoji", "fail"),
            case("text.short"),
            case("system.blocks", "fail"),
            case("tool-choice.named", "fail"),
            case("image.png", "unsupported", required=False, reason="400: no images"),
            case("image.jpeg", "unsupported", required=False, reason="400: no images"),
            case("stop.sequence", "inconclusive", reason="The model never reached the stop string."),
            case("usage.cached", "not-run", reason="Rate limited."),
        ],
        [
            finding(
                "parity.content",
                "tool-choice.named",
                mode=None,
                expected="the same tool input",
                actual="another one",
                diff=[{"pointer": "/content/0/input/city", "plain": '"Oslo"', "streamed": "absent"}],
                **bare,
            ),
            finding(subject="system.blocks", known=True, reason="Fixed in the next release."),
            finding(subject="text.chinese", count=2),
            finding(subject="text.emoji", expected="content_block_stop for block 1"),
            finding("headers.request-id", "text.short", expected="a request-id", actual="none", **bare),
            finding(
                "drift.unknown-field", "text.short", expected='no field "timings"', actual="new", pointer="/timings"
            ),
        ],
        baseline="baseline.json",
        objections=[objection("fixed", "text.short", "parity.content")],
    )


def next_day():
    """A few cases of the typical report again: one is fixed, one broke, and the replies have drifted."""
    return report(
        [case("text.chinese", passed=["stream.block-closed"]), case("text.short", "fail")],
        [finding(subject="text.short")],
        shape={"message.id": ["integer"], "message.timings": ["object"]},
    )


def through_gateway():
    """The gateway drops the system prompt on its way to the backend."""
    dropped = finding(subject="system.blocks", event=None, expected="the system prompt", actual="none")
    sides = exchange(request=REQUEST | {"system": "Be brief."}, backend=[exchange()])
    return report([case("system.blocks", "fail")], [dropped], command="gateway", exchanges={"1": sides})


def large(size):
    """As many findings as asked for, each with a case, a wording and an exchange of its own."""
    ids = [f"feature-{number % 18}.case-{number}" for number in range(size)]
    spelled = str.maketrans("0123456789", "abcdefghij")
    return report(
        [case(id, "fail") for id in ids], [finding(subject=id, exchange=id, actual=id.translate(spelled)) for id in ids]
    )


def saying(text):
    """A report in which every string that a server or a captured file controls is this text."""
    sides = exchange([{"type": text, "index": text, "content_block": {"type": text}}, *EVENTS])
    sides["request"] |= {"method": text, "url": text, "headers": {text: text}, "body": text}
    sides["response"]["headers"] = {text: text}
    sides["response"]["body"] += f": {' '.join(text.splitlines())}"
    words = dict.fromkeys(["expected", "actual", "pointer", "excerpt", "repeat", "reason"], text)
    diff = [dict.fromkeys(["pointer", "plain", "streamed"], text)]
    return report(
        [
            case(text, "fail", title="Ours", feature=text),
            case(f"{text}#2", "unsupported", title="Ours", reason=text, feature=text),
            case(f"{text}#3", "not-run", title="Ours", reason=text, feature=text),
        ],
        [finding(rule, text, diff=diff, event=None, known=known, **words) for rule in RULES for known in (False, True)],
        baseline=text,
        objections=[objection("regressed", text, message=text)],
        target=dict.fromkeys(["name", "url", "model", "recorded"], text),
        problems=[text],
        profiles=[{"name": "core", "verdict": "broken", "reason": text}],
        exchanges={"1": sides | {"backend": [exchange(), sides]}},
        shape={text: ["string"]},
    )


HOSTILE = [
    "</script><script>window.hacked=1</script><img src=x onerror=window.hacked=1><!--<script>",
    "\"'><svg onload=window.hacked=1></details></table></code></pre>]]>&amp;&#0;{{7*7}}",
    "javascript:window.hacked=1",
    "`` ` ```\n# title\n![x](http://evil.example/x.png) [a](b) @octocat #1 www.evil.example :tada: $x$ **b**",
    "a | b \\| c \\\\| <b>d</b> `\\",
    "\x1b[2J\x1b]8;;http://evil.example\x07\x9b31m\x00\x08\x7f\x85\u2028\u202eevil\u2066\ufffe\ud800",
    "::error::one\n::error::two\r::stop-commands::x " + "word ::error::wrapped " * 9,
    "##[error]x ###[group]y ##vso[task.complete] \x1b[0Ksection_start:1:x\r\x1b[0K",
]
