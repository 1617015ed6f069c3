"""The same request, plain and streamed: the aggregated stream must match the plain reply."""

from collections.abc import Iterator

from conformance.cases.probe import TRIES, Inconclusive, Probe, Sent, View
from conformance.cases.record import Observation, Record
from conformance.protocol.documents import Json, Object, as_text, pointer_to, quote, type_name
from conformance.protocol.reply import Reply
from conformance.rules.judge import describe
from conformance.rules.rule import ERROR, WARNING, Breach, Rule, expectation
from conformance.rules.sources import STREAMING, observed

TYPES = expectation("parity.types", ERROR, "Required fields have the same JSON types, plain and streamed.", STREAMING)
INPUT = expectation("parity.input", ERROR, "A request's input total is the same, plain and streamed.", STREAMING)
DETAILS = expectation(
    "parity.details",
    WARNING,
    "The model's name and the token counts are exactly the same, plain and streamed.",
    observed(STREAMING),
)
CONTENT = expectation(
    "parity.content",
    ERROR,
    "A dictated answer is the same, plain and streamed.",
    STREAMING,
    hides=("output.intact", "output.as-dictated", "output.present", "thinking.honoured", "tool.input-valid"),
)

Diff = list[tuple[str, str, str]]


def text_of(reply: Reply) -> Object:
    return {"text": reply.text, "stop_reason": reply.stop_reason}


def calls_of(reply: Reply) -> Object:
    calls = [{"name": call.get("name"), "input": call.get("input")} for call in reply.calls.values()]
    return {"calls": calls, "stop_reason": reply.stop_reason}


def text_and_calls_of(reply: Reply) -> Object:
    return text_of(reply) | calls_of(reply)


def thinking_of(reply: Reply) -> Object:
    """What a model thinks is its own affair, but not whether the thought is delivered."""
    thoughts = [block for _, block in reply.blocks_of("thinking")]
    return {"text": reply.text, "has_thinking": any(as_text(block.get("thinking")) for block in thoughts)}


def differences(plain: Json, streamed: Json) -> Diff:
    if plain == streamed:
        return []
    from deepdiff import DeepDiff
    from deepdiff.helper import notpresent

    def show(value: Json) -> str:
        return "absent" if value is notpresent else quote(value, 300)

    tree = DeepDiff(
        plain,
        streamed,
        view="tree",
        zip_ordered_iterables=True,
        threshold_to_diff_deeper=0,
        ignore_private_variables=False,
    )
    changes = [change for kind in tree.values() for change in kind]
    return sorted(
        (pointer_to(change.path(output_format="list")), show(change.t1), show(change.t2)) for change in changes
    )


def _types(reply: Reply) -> Object:
    message = reply.message or {}
    core = {key: type_name(message.get(key)) for key in ("id", "type", "role", "model", "content", "stop_reason")}
    return core | {"usage": {key: type_name(reply.usage.get(key)) for key in ("input_tokens", "output_tokens")}}


def mismatches(plain: Reply, streamed: Reply) -> Iterator[tuple[Rule, View]]:
    """What differs between two replies, of that which must not differ whatever the model said."""
    # A missing or mistyped field is already the finding of a schema rule, or of the grammar.
    well_formed = not plain.violations and not streamed.violations and streamed.stream and streamed.stream.start
    if well_formed and streamed.stop_reason and _types(plain) != _types(streamed):
        yield TYPES, _types
    totals = plain.input_tokens, streamed.input_tokens
    if all(totals) and totals[0] != totals[1] and not (plain.used_server_tools or streamed.used_server_tools):
        far_apart = max(totals) > 1.1 * min(totals) + 5
        yield INPUT if far_apart else DETAILS, lambda reply: {"total_input": reply.input_tokens}
    models = [as_text((reply.message or {}).get("model")) for reply in (plain, streamed)]
    if all(models) and models[0] != models[1]:
        yield DETAILS, lambda reply: {"model": (reply.message or {}).get("model")}


def check_parity(plain: Probe, streamed: Probe) -> None:
    twins = [(sent, streamed.sent[key]) for key, sent in plain.sent.items() if key in streamed.sent]
    record = plain.record
    for one, other in twins[:1]:
        record.passed[None] |= {TYPES.id, INPUT.id, DETAILS.id}
        for rule, view in mismatches(one.replies[0], other.replies[0]):
            # These do not depend on the model's luck, so one repeat rules out a passing accident.
            if _both_steady(one, other, view, tries=2):
                _report(record, rule, view, one, other)
    for one, other in twins:
        if one.dictated:
            _compare_content(record, one.dictated, one, other)


def _compare_content(record: Record, view: View, plain: Sent, streamed: Sent) -> None:
    first, second = plain.replies[0], streamed.replies[0]
    if view(first) == view(second):
        record.passed[None].add(CONTENT.id)
        counts = first.output_tokens or 0, second.output_tokens or 0
        is_all_text = all(block.get("type") == "text" for block in first.blocks + second.blocks)
        if is_all_text and first.text == second.text and min(counts) and max(counts) > 1.2 * min(counts) + 2:
            if _both_steady(plain, streamed, _output_count, tries=3):
                _report(record, DETAILS, _output_count, plain, streamed)
    elif any(
        rule.startswith(("stop.", "block.", "tool.input-json"))
        for rule in record.broken_by[first] ^ record.broken_by[second]
    ):
        return  # a rule has already named the difference
    elif _both_steady(plain, streamed, view, TRIES):
        _report(record, CONTENT, view, plain, streamed)
    elif not any(view(one) == view(other) for one in plain.replies for other in streamed.replies):
        raise Inconclusive("the plain and streamed answers differ, but so do repeats of either")


def _output_count(reply: Reply) -> Object:
    return {"output_tokens": reply.output_tokens}


def _both_steady(plain: Sent, streamed: Sent, view: View, tries: int) -> bool:
    """Whether each side gives its first answer every time. Replies that the case already has count."""
    for number in range(1, tries):
        for side in (plain, streamed):
            reply = side.replies[number] if number < len(side.replies) else side.again()
            if view(reply) != view(side.replies[0]):
                return False
    return True


def _report(record: Record, rule: Rule, view: View, plain: Sent, streamed: Sent) -> None:
    reply = streamed.replies[0]
    diff = differences(view(plain.replies[0]), view(reply))
    pointer, was, became = diff[0]
    breach = Breach(f"{pointer[1:]} as in the plain reply: {was}", became, excerpt=quote(reply.message, 400))
    record.add(Observation(describe(reply, rule, breach), None, reply, diff))
