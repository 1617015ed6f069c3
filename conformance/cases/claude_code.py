"""A whole request as Claude Code shapes it, by its documentation, and the refusals that it recovers from."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from conformance.cases.bodies import CACHED, STRING, chat, text, tool, user
from conformance.cases.case import CLAUDE_CODE, case
from conformance.cases.probe import Probe, Unsupported, status_and_complaint
from conformance.cases.witnesses.arrival import expect_arrival
from conformance.cases.witnesses.facts import LIST_WORDS, code_words
from conformance.protocol.documents import Object
from conformance.protocol.reply import Reply
from conformance.rules.rule import WARNING, expectation
from conformance.rules.sources import CLAUDE_CODE as GATEWAY_GUIDE

RECOVERABLE = expectation(
    "error.names-cause",
    WARNING,
    "A refusal names what it refuses, so that a client can retry without it.",
    GATEWAY_GUIDE,
)
BETAS = "claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,effort-2025-11-24"
# What it can do without, and the words in a refusal that point at each.
EXTRAS = {
    "context_management": r"context.management",
    "output_config": r"effort|output_config",
    "thinking": r"thinking|adaptive",
    "system role": r"role",
    "betas": r"beta",
}


@contextmanager
def refusal_must_name(probe: Probe, *patterns: str) -> Iterator[None]:
    try:
        yield
    except Unsupported as refusal:
        reply = refusal.reply
        is_named = all(re.search(pattern, reply.complaint, re.IGNORECASE) for pattern in patterns)
        wanted = " and ".join(pattern.replace("|", " or ") for pattern in patterns)
        probe.expect(RECOVERABLE, reply, is_named, f"a message that mentions {wanted}", status_and_complaint(reply))
        raise
    probe.passed(RECOVERABLE)


def _request(in_system: str, in_reminder: str) -> Object:
    read = tool("Read", "Read a file.", file_path=STRING)
    read["input_schema"] |= {"additionalProperties": False, "$schema": "https://json-schema.org/draft/2020-12/schema"}
    return chat(
        user([text(f"<system-reminder>{in_reminder}</system-reminder>"), text(LIST_WORDS, **CACHED)]),
        system=[
            text("x-anthropic-billing-header: cc_version=2.1.0; cc_entrypoint=cli;"),
            text("You are a coding agent.", **CACHED),
            text(in_system, **CACHED),
        ],
        tools=[read],
        metadata={"user_id": "wirecheck"},
    )


@case(
    "claude-code.request", "Betas, adaptive thinking, cache markers and a system-role message, all at once", CLAUDE_CODE
)
def _(probe: Probe) -> None:
    extras = set(EXTRAS)
    fields = {
        "thinking": {"type": "adaptive"},
        "output_config": {"effort": "medium"},
        "context_management": {"edits": [{"type": "clear_tool_uses_20250919"}]},
    }

    def attempt(body: Object) -> Reply:
        hint = [{"role": "system", "content": [text("Keep it short.")]}] if "system role" in extras else []
        body = body | {"messages": body["messages"] + hint} | {name: fields[name] for name in fields if name in extras}
        headers = {"anthropic-beta": BETAS if "betas" in extras else None, "x-app": "cli"}
        return probe.attempt(body, headers=headers, path="/v1/messages?beta=true")

    def send_as_claude_code(body: Object) -> Reply:
        reply, unexplained = attempt(body), None
        while reply.status in (400, 422) and extras:
            named = {name for name in extras if re.search(EXTRAS[name], reply.complaint, re.IGNORECASE)}
            unexplained = unexplained or (None if named else reply)
            extras.difference_update(named or set(extras))
            reply = attempt(body)
        probe.require_success(reply)
        if unexplained:
            probe.fail(
                RECOVERABLE, unexplained, "a message that names the refused part", status_and_complaint(unexplained)
            )
            raise Unsupported(unexplained)
        probe.passed(RECOVERABLE)
        return reply

    expect_arrival(probe, code_words(probe, "north", "east"), _request, send=send_as_claude_code)
