"""The rules in an audit, where a recorder stands in between and the request or the headers may be missing."""

from itertools import accumulate

import pytest

from tests.exchanges import (
    CALL,
    SECOND_CALL,
    TEXT,
    THOUGHT,
    TOOL,
    ask,
    audited,
    broken_rules,
    events,
    frame,
    message,
    recorded,
)
from tests.fault_kinds import (
    KINDS,
    LONG,
    OVERLOADED,
    WITH_THINKING,
    both,
    counting,
    edited,
    saying,
    with_arguments,
)


@pytest.mark.parametrize("name", KINDS)
def test_each_form_of_a_reported_fault_gives_one_finding(name):
    rule, exchanges = KINDS[name]
    assert len(exchanges) > 1
    for exchange in exchanges:
        assert [finding.rule for finding in audited(exchange)] == [rule], exchange


def user(*blocks):
    return {"role": "user", "content": list(blocks)}


def assistant(*blocks):
    return {"role": "assistant", "content": list(blocks)}


def with_texts(pieces):
    stream = events(TEXT)
    return [*stream[:3], *[edited(stream[3], "delta/text", piece) for piece in pieces], *stream[-3:]]


def cut_call(reason, **delta):
    stream = with_arguments('{"to": "Ed')
    stream[-2]["delta"] |= {"stop_reason": reason, **delta}
    return stream[:-3] + stream[-2:]


def formatted(**schema):
    return {"output_config": {"format": {"type": "json_schema", "schema": {"properties": {"by": schema}}}}}


SEARCH = {"type": "server_tool_use", "id": "srvtoolu_a", "name": "web_search", "input": {}}
FOUND = {"type": "web_search_tool_result", "tool_use_id": "srvtoolu_a", "content": []}
FETCHED = {"type": "web_fetch_tool_result", "tool_use_id": "srvtoolu_a", "content": {"content": {"type": "document"}}}
RESULT = {"type": "tool_result", "tool_use_id": "toolu_z", "content": "10:15"}
DOCUMENT = {"type": "document", "source": {"type": "text", "data": "🚆 Go north. Then west."}}
CITATION = {"type": "char_location", "cited_text": "Go north.", "start_char_index": 2, "end_char_index": 12}
BY_CODE = {"caller": {"type": "code_execution_20260120", "tool_id": "srvtoolu_a"}}
WORDS = ["Trains ", "leave ", "every ", "hour."]


def citing(index):
    return both(TEXT | {"citations": [CITATION | {"document_index": index}]})


LEGAL = {
    "pings first": ([[{"type": "ping"}] * 2 + LONG], {}),
    "only an error event": ([[OVERLOADED]], {}),
    "an error in mid-block": ([[*LONG[:9], OVERLOADED]], {}),
    "several message_deltas": ([LONG[:-1] + LONG[-2:]], {}),
    "no last blank line": ([[*LONG[:-1], frame(LONG[-1]).rstrip()]], {}),
    "no content": (both(**counting(30, 3)), {"tool_choice": {"type": "none"}}),
    "a warmed cache": ([message(stop_reason="max_tokens", **counting(30, 0))], {"max_tokens": 0}),
    "a call cut by the cap": ([cut_call("max_tokens")], {"max_tokens": 11}),
    "a call cut by a stop": ([cut_call("stop_sequence", stop_sequence="e")], {"stop_sequences": ["e"]}),
    "a refusal in a call": ([cut_call("refusal")], {"tool_choice": {"type": "any"}}),
    "a refusal in text": ([[it for it in events(TEXT, stop_reason="refusal") if "block_stop" not in it["type"]]], {}),
    "a refusal at once": (both(stop_reason="refusal", **counting(0, 0)), WITH_THINKING),
    "eager arguments": ([with_arguments('{"to": Ede}')], {"tools": [TOOL | {"eager_input_streaming": True}]}),
    "failed enforcement": (
        both(CALL | {"input": {}}, stop_reason="schema_enforcement_failed"),
        {"tools": [TOOL | {"strict": True}]},
    ),
    "server tools past the cap": (both(SEARCH, FOUND, TEXT), {"max_tokens": 2, "tool_choice": {"type": "any"}}),
    "a paused turn": (both(TEXT, SEARCH, stop_reason="pause_turn"), {}),
    "a resumed turn": (both(FOUND, TEXT), {"messages": [user(TEXT), assistant(SEARCH)], **WITH_THINKING}),
    "only a compaction": (both({"type": "compaction", "content": "So far"}, stop_reason="compaction"), WITH_THINKING),
    "calls by code": (
        [message(CALL | BY_CODE, SECOND_CALL | BY_CODE, **counting(0, 0))],
        {"tool_choice": {"type": "auto", "disable_parallel_tool_use": True}},
    ),
    "a whole message_start": ([[{"type": "message_start", "message": message(CALL | BY_CODE)}, LONG[-1]]], {}),
    "a tool of a toolset": (both(CALL), {"tools": [{"type": "browser_toolset_20260801"}]}),
    "a tool from the history": (both(CALL), {"tools": [], "messages": [assistant(CALL | {"id": "toolu_z"})]}),
    "no thinking after a result": (both(TEXT), {"messages": [user(RESULT), user(TEXT)], **WITH_THINKING}),
    "thinking without text": (both(THOUGHT | {"thinking": ""}, TEXT), {}),
    "a stop sequence in thinking": (both(THOUGHT, TEXT), {"stop_sequences": ["timetable"]}),
    "markup on request": (saying("<think>Hm</think>"), {"system": "Reason inside think tags."}),
    "repetitive text": ([with_texts(["-", "--", "---"]), with_texts(["ha "] * 4), with_texts(WORDS * 2)], {}),
    "an enum in another case": (saying('{"by": "Train"}'), formatted(anyOf=[{"enum": ["train"]}, {"const": None}])),
    "a const in another case": (saying('{"by": "Train"}'), formatted(const="train")),
    "JSON after a search": (
        both(TEXT, SEARCH, FOUND, TEXT | {"text": '{"by": '}, TEXT | {"text": '"train"}'}),
        formatted(type="string"),
    ),
    "a citation": (citing(0), {"messages": [user(DOCUMENT)]}),
    "a citation after a fetch": (citing(1), {"messages": [user(TEXT), assistant(SEARCH, FETCHED), user(DOCUMENT)]}),
    "replaced ids": (
        [message(CALL | {"id": id}, CALL | {"id": id}) for id in ("<ID>", "toolu_[ID]", "toolu_REDACTED", "TOOL_ID")],
        {},
    ),
}


@pytest.mark.parametrize("name", LEGAL)
def test_what_the_real_api_may_send_gives_no_finding(name):
    replies, request = LEGAL[name]
    assert [broken_rules(reply, ask(**request)) for reply in replies] == [[]] * len(replies)


@pytest.mark.parametrize("headers", [{"date": "today"}, {"content-type": "<FILTERED>"}, {"content-type": ""}])
def test_a_filtered_header_is_not_the_servers_fault(headers):
    assert broken_rules(LONG, ask(), 200, headers) == []


@pytest.mark.parametrize("status", [413, 502, 503, 524])
def test_the_edge_proxy_may_answer_in_text(status):
    assert broken_rules(b"<html>No</html>", ask(stream=True), status, {"content-type": "text/html"}) == []


SLY = {
    "cumulative deltas": (with_texts(accumulate(WORDS)), {}, "stream.deltas-new"),
    "doubled deltas": (with_texts([word for word in WORDS for _ in range(2)]), {}, "stream.deltas-new"),
    "the text again at the end": (with_texts([*WORDS, "".join(WORDS)]), {}, "stream.deltas-new"),
    "a preset stop reason": (edited(LONG, "0/message/stop_reason", ""), {}, "stream.opens-empty"),
    "a preset reason for message_delta": (
        edited(LONG[:-2] + LONG[-1:], "0/message/stop_reason", "tool_use"),
        {},
        "stream.message-delta",
    ),
    "a plain reply in two events": ([LONG[0] | {"message": message(TEXT)}, LONG[-1]], {}, "stream.opens-empty"),
    "a named end marker, trimmed": ([*LONG, b"event: done\ndata: [DONE]"], {}, "sse.data-json"),
    "message_stop without data": ([*LONG[:-1], b"event: message_stop\n\n"], {}, "stream.complete"),
    "blank lines after names": ([frame(it).replace(b"\nd", b"\n\nd") for it in LONG], {}, "sse.event-name"),
    "a call with no type": (message({"name": "find_train"}, stop_reason="tool_use"), {}, "block.shape"),
    "a stop reason that is a number": (message(TEXT, stop_reason=7), {}, "message.shape"),
    "a name from the schema": (message(CALL | {"name": "to"}), {}, "tool.declared"),
    "a wrong document": (citing(1)[0], {"messages": [user(DOCUMENT)]}, "citation.matches"),
    "an enum that is wrong": (saying('{"by": "bus"}')[0], formatted(enum=["train"]), "output.follows-schema"),
    "prose before the JSON": (message(TEXT, TEXT | {"text": "{}"}), formatted(), "output.follows-schema"),
}


@pytest.mark.parametrize("name", SLY)
def test_a_fault_that_looks_almost_legal_gives_one_finding(name):
    reply, request, rule = SLY[name]
    assert broken_rules(reply, ask(**request)) == [rule]


def test_an_unknown_block_excuses_nothing():
    reply = message({"type": "function_call"}, stop_reason="tool_use")
    assert broken_rules(reply, ask()) == ["stop.tool-use", "drift.type"]


def test_a_servers_failure_is_not_called_the_clients():
    assert broken_rules(edited(OVERLOADED, "error/type", "invalid_request_error"), status=503) == ["error.type-fits"]


def test_a_finding_says_where_and_how_often():
    stream = [frame(it, "chunk") if it["type"] == "content_block_stop" else it for it in events(TEXT, CALL)]
    [finding] = audited(recorded(stream))
    assert (finding.count, finding.event, finding.excerpt) == (2, 8, stream[7].decode().strip())
