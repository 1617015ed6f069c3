"""The kinds of fault that people have reported, each with its rule and several inputs of our own."""

import json
from typing import NamedTuple

from tests.exchanges import CALL, SECOND_CALL, TEXT, THOUGHT, TOOL, ask, events, frame, message, recorded

START, DELTA, STOP = "content_block_start", "content_block_delta", "content_block_stop"
GONE = object()
DONE = b"data: [DONE]\n\n"
OVERLOADED = {"type": "error", "error": {"type": "overloaded_error", "message": "Busy"}}
WITH_THINKING = {"thinking": {"type": "enabled", "budget_tokens": 1024}}
REPLIES = [(TEXT,), (CALL,), (THOUGHT, TEXT, CALL, SECOND_CALL)]


class Kind(NamedTuple):
    rule: str
    exchanges: list


KINDS = {}


def kind(name, rule, replies, request=None, **response):
    """Without a `request`, the fault must show with an ordinary one and with none."""
    requests = [ask(), None] if request is None else [ask(**request)]
    exchanges = [recorded(reply, each, **response) for reply in replies for each in requests]
    KINDS.setdefault(name, Kind(rule, [])).exchanges.extend(exchanges)


def edited(document, path, value):
    document = parent = json.loads(json.dumps(document))
    *steps, key = [int(step) if step.isdecimal() else step for step in path.split("/")]
    for step in steps:
        parent = parent[step]
    if value is GONE:
        del parent[key]
    else:
        parent[key] = value
    return document


def each(event_type, change, replies=REPLIES):
    """A stream for each event of this type in each reply, where `change` has given what stands in its place."""
    return [
        [*stream[:at], *change(event), *stream[at + 1 :]]
        for stream in [events(*blocks) for blocks in replies]
        for at, event in enumerate(stream)
        if event["type"] == event_type
    ]


def setting(event_type, path, *values, replies=REPLIES):
    return [one for value in values for one in each(event_type, lambda it, v=value: [edited(it, path, v)], replies)]


def plain(path, *values, blocks=(TEXT,)):
    return [edited(message(*blocks), path, value) for value in values]


def both(*blocks, **fields):
    return [message(*blocks, **fields), events(*blocks, **fields)]


def saying(*texts):
    return [reply for text in texts for reply in both(TEXT | {"text": text})]


def with_arguments(*fragments):
    stream = events(CALL)
    return [*stream[:3], *[edited(stream[3], "delta/partial_json", piece) for piece in fragments], *stream[-3:]]


def unnamed(event):
    return [frame(event).partition(b"\n")[2]]


def counting(input_tokens, output_tokens):
    return {"usage": {"input_tokens": input_tokens, "output_tokens": output_tokens}}


LONG = events(*REPLIES[-1])
CHAT = {"id": "c", "object": "chat.completion", "choices": [{"message": {"role": "assistant", "content": "Hi"}}]}

kind("sse-event-line-missing", "sse.event-name", [*each(STOP, unnamed), [unnamed(it)[0] for it in LONG]])
kind("sse-event-line-missing", "sse.event-name", [[frame(it, "message") for it in LONG]])
kind("sse-done-sentinel", "sse.no-done-marker", [[*LONG, DONE], [*LONG, b"data:[DONE]"], [*LONG[:-1], DONE, LONG[-1]]])
kind("done-replaces-message-stop", "stream.complete", [[*LONG[:-1], DONE], [*LONG[:-2], DONE]])
kind("sse-event-without-data", "sse.has-data", each(STOP, lambda it: [it, b"event: ping\n\n"]))
kind("sse-event-without-data", "sse.has-data", each(STOP, lambda it: [b"event: %s\ndata:\n\n" % DELTA.encode(), it]))
for label in ("text/event-stream", "text/plain", "application/json; charset=iso-8859-1"):
    kind("json-labelled-as-sse", "http.content-type", [message(TEXT)], status=200, headers={"content-type": label})
for stream in (False, None):
    kind("sse-when-not-requested", "http.stream-as-asked", [LONG], {"stream": stream})
kind("openai-response-body", "message.not-openai", [CHAT, [*unnamed(CHAT | {"type": None}), DONE]])

kind("message-start-missing", "stream.starts", [*each("message_start", lambda _: []), [LONG[2], LONG[0], *LONG[3:]]])
kind("message-start-duplicated", "stream.one-start", [LONG[:1] + LONG, LONG[:5] + LONG, LONG[:-1] + LONG])
kind("message-stop-duplicated", "stream.ends-at-stop", [LONG + LONG[-1:], LONG + LONG[-2:], LONG + LONG])
kind("closing-events-missing", "stream.complete", [LONG[:-lost] for lost in (1, 2, 3)])
kind("stream-cut-without-error", "stream.complete", [LONG[:length] for length in range(1, len(LONG))])
kind("stream-cut-without-error", "stream.complete", [[*LONG[:9], frame(LONG[9])[:cut]] for cut in (3, 20, 40, -9)])
for renumber in (lambda _: 0, lambda index: min(index, 2), lambda index: index + 1, lambda index: 2 * index):
    renumbered = [it | {"index": renumber(it["index"])} if "index" in it else it for it in LONG]
    kind("block-index-reused", "stream.block-index", [renumbered])
kind("delta-without-block-start", "stream.block-started", each(START, lambda _: []))
kind("block-start-repeated", "stream.block-index", each(START, lambda it: [it, it]))
kind("block-stop-missing", "stream.block-closed", each(STOP, lambda _: []))
for misfit in ({"type": "thinking_delta", "thinking": "Hm"}, {"type": "signature_delta", "signature": "c2ln"}):
    kind("thinking-delta-in-wrong-block", "stream.delta-fits", setting(DELTA, "delta", misfit, replies=REPLIES[:2]))

for key in ("type", "role", "id", "model"):
    kind("message-start-no-type-role", "message.shape", setting("message_start", f"message/{key}", GONE, None, ""))
    kind("message-start-no-type-role", "message.shape", plain(key, GONE, None, ""))
kind("message-start-content-null", "message.shape", setting("message_start", "message/content", None, GONE, ""))
kind("message-start-content-null", "message.shape", plain("content", None, GONE, "Hello"))
kind("message-start-no-usage", "usage.shape", setting("message_start", "message/usage", GONE, None))
kind("message-delta-no-usage", "usage.shape", setting("message_delta", "usage", GONE, None, {}))
kind("usage-missing", "usage.shape", plain("usage", GONE, None, {}) + plain("usage/input_tokens", GONE, None, -1, "3"))
kind("stop-sequence-key-missing", "message.usual-keys", plain("stop_sequence", GONE))
kind("stop-sequence-key-missing", "message.usual-keys", setting("message_delta", "delta/stop_sequence", GONE))
kind("text-start-no-text", "block.text", setting(START, "content_block/text", GONE, None, replies=[(TEXT,)]))
kind("text-start-no-text", "block.text", plain("content/0/text", GONE, None))

kind("tool-use-no-input", "block.tool-use", setting(START, "content_block/input", GONE, None, replies=[(CALL,)]))
kind("tool-use-no-input", "block.tool-use", plain("content/0/input", GONE, None, blocks=[CALL]))
kind("tool-input-not-object", "block.tool-use", plain("content/0/input", [], '{"to": "Ede"}', "", 7, blocks=[CALL]))
kind("tool-json-tail-lost", "tool.input-json", [with_arguments('{"to": "Ede"}'[:cut]) for cut in range(1, 13)])
kind("tool-json-tail-lost", "tool.input-json", [with_arguments(text) for text in ('"to": "Ede"}', "[]", "null")])
kind("tool-args-dropped", "tool.input-valid", [with_arguments(), with_arguments(""), *both(CALL | {"input": {}})], {})
for first in ('{"to": "Ede"}', '{"to": "Ede"}\n', "{}"):
    kind("tool-calls-merged", "tool.input-json", [with_arguments(first, '{"to": "Gent"}')])
kind("tool-calls-duplicated", "tool.id-unique", both(CALL, CALL) + both(CALL, SECOND_CALL, CALL, SECOND_CALL))
for stream in (with_arguments(), events(CALL)):
    kind("tool-input-only-in-start", "tool.input-streamed", [edited(stream, "2/content_block/input", CALL["input"])])
MARKUP = ["<tool_call>", "</think>", "<|im_end|>", "<｜tool▁calls▁begin｜>", "[TOOL_CALLS]", "<function=find_train>"]
kind("template-markup-in-text", "text.no-markup", saying(*[f"Soon.{markup}" for markup in MARKUP]))
kind("template-markup-in-text", "text.no-markup", saying("Hm.</think>Soon."), {"thinking": {"type": "disabled"}})
FORCED = {"tools": [TOOL, TOOL | {"name": "find_bus"}], "tool_choice": {"type": "tool", "name": "find_bus"}}
kind("tool-choice-ignored", "tool.choice-named", both(CALL) + both(TEXT, CALL, SECOND_CALL), FORCED)
kind("tool-choice-none-ignored", "tool.choice-none", both(CALL) + both(TEXT, CALL), {"tool_choice": {"type": "none"}})

kind("end-turn-with-tool-use", "stop.tool-use", both(CALL, stop_reason="end_turn") + both(TEXT, stop_reason="tool_use"))
kind("end-turn-with-tool-use", "stop.tool-use", both(CALL, TEXT, stop_reason="end_turn"))
kind("max-tokens-as-end-turn", "stop.cap-matches", both(TEXT) + both(CALL), {"max_tokens": 11})
for stops in (["every"], ["never", "hour."], ["ns le"]):
    kind(
        "stop-sequence-not-enforced", "stop.sequence-enforced", both(TEXT) + both(TEXT, CALL), {"stop_sequences": stops}
    )

for key in ("thinking", "signature"):
    kind("thinking-start-null", "block.thinking", [edited(LONG, f"2/content_block/{key}", None)])
UNSIGNED = [it for it in LONG if "signature" not in it.get("delta", {})]
kind("thinking-signature-missing", "block.thinking", [edited(UNSIGNED, "2/content_block/signature", GONE)])
kind("thinking-signature-missing", "block.thinking", plain("content/0/signature", GONE, None, blocks=[THOUGHT, TEXT]))
kind("signature-detached", "thinking.signed", [UNSIGNED, *both(THOUGHT | {"signature": ""}, THOUGHT, TEXT)])
for thought in (THOUGHT, {"type": "redacted_thinking", "data": "c2VhbGVk"}):
    kind("thinking-when-disabled", "thinking.off", both(thought, TEXT), {"thinking": {"type": "disabled"}})
kind("thinking-not-returned", "thinking.on", both(TEXT) + both(CALL), WITH_THINKING)

kind("start-input-tokens-zero", "usage.input-at-start", setting("message_start", "message/usage/input_tokens", 0, 1))
kind("input-tokens-never-reported", "usage.input-counted", both(TEXT, **counting(0, 11)))

ENVELOPES = [{"error": {"type": "api_error", "message": "No", "code": 7}}, {"error": "No"}, {"detail": "No"}, b"No"]
for status in (400, 401, 500):
    kind("error-openai-envelope", "error.envelope", ENVELOPES, status=status)
kind("error-type-unknown", "error.type-known", [edited(OVERLOADED, "error/type", "server_error")], status=500)
kind("error-type-unknown", "error.type-known", [[*LONG[:9], edited(OVERLOADED, "error/type", "APIError")]])
kind("midstream-error-unnamed", "sse.event-name", [LONG[:length] + unnamed(OVERLOADED) for length in (0, 1, 9, -1)])
