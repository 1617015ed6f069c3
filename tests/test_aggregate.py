"""A stream adds up to its message."""

import json
import re
from itertools import zip_longest

import pytest

from conformance import aggregate
from tests.exchanges import CALL, SECOND_CALL, TEXT, THOUGHT, ask, body_of, broken_rules, events, message


def test_blocks_whose_deltas_alternate():
    blocks = [THOUGHT, TEXT, CALL, SECOND_CALL]
    stream = events(*blocks)
    by_block = [[event for event in stream if event.get("index") == index] for index in range(4)]
    alternating = [event for row in zip_longest(*by_block) for event in row if event]
    stream = [stream[0], *alternating, *stream[-2:]]
    assert aggregate(body_of(stream)) == message(*blocks)
    assert broken_rules(stream) == ["stream.blocks-in-turn"]


def test_later_counts_replace_earlier_ones_and_null_does_not():
    stream = events(TEXT)
    stream[0]["message"]["usage"] = {"input_tokens": 30, "output_tokens": 4, "cache_read_input_tokens": 9}
    stream[-2]["usage"] = {"input_tokens": None, "output_tokens": 11}
    assert aggregate(body_of(stream))["usage"] == {
        "input_tokens": 30,
        "output_tokens": 11,
        "cache_read_input_tokens": 9,
    }


def test_a_call_with_no_fragments_has_empty_input():
    stream = [event for event in events(CALL) if not event.get("delta", {}).get("partial_json")]
    assert aggregate(body_of(stream))["content"] == [CALL | {"input": {}}]


def test_a_compaction_arrives_whole():
    fields = {"content": "So far: trains.", "encrypted_content": "b3BhcXVl"}
    stream = events({"type": "compaction", "content": None})
    stream.insert(3, {"type": "content_block_delta", "index": 0, "delta": {"type": "compaction_delta", **fields}})
    assert aggregate(body_of(stream))["content"] == [{"type": "compaction", **fields}]


def test_a_withdrawn_block_gives_way_to_the_fallback():
    fallback = {"type": "fallback", "from": {"model": "m"}, "to": {"model": "other"}}
    withdrawn = [*events(CALL)[2:5], {"type": "content_block_stop", "index": 0, "incomplete": True}]
    stream = events(fallback, TEXT)
    stream[2:2] = withdrawn
    assert aggregate(body_of(stream)) == message(fallback, TEXT, model="other")
    assert broken_rules(stream, ask()) == []


def streams_of(note):
    """The note's whole streams, with the fields that it abridges filled in."""
    for text in re.findall(r"^event: message_start\n.*?message_stop\"}", note, re.DOTALL | re.MULTILINE):
        if "message_delta" in text:
            stream = [json.loads(line.replace(",...,", ",")) for line in re.findall(r"^data: (.*)", text, re.MULTILINE)]
            opening = stream[0]["message"]
            opening |= message(stop_reason=None) | opening | {"usage": {"output_tokens": 1} | opening["usage"]}
            stream[-2]["delta"].setdefault("stop_sequence", None)
            yield stream


def objects_of(note, marker):
    """The JSON objects that the note prints on lines of their own, and that open with this text."""
    starts = [found.start() for found in re.finditer(r'^\{\n +"id": "' + marker, note, re.MULTILINE)]
    return [json.JSONDecoder().raw_decode(note, start)[0] for start in starts]


@pytest.mark.parametrize(("number", "id"), [(0, "msg_abc"), (1, "msg_def")])
def test_the_streams_of_the_long_note_give_its_plain_replies(shared, number, id):
    note = (shared / "protocol/note-a.txt").read_text("utf-8")
    [stated], stream = objects_of(note, id), list(streams_of(note))[number]
    assert aggregate(body_of(stream)) == message() | stated | {"model": "m"}
    assert broken_rules(stream) == []


def test_the_stream_of_the_short_note_gives_its_call(shared):
    note = (shared / "protocol/note-b.txt").read_text("utf-8")
    [stated], [stream] = objects_of(note, "toolu_"), streams_of(note)
    assert aggregate(body_of(stream))["content"] == [{"type": "tool_use"} | stated]
    assert broken_rules(stream) == []
