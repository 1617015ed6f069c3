"""The SSE parser follows the standard, and keeps what a client's parser drops."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.protocol import events, sse
from conformance.protocol.sse import Frame

TWO = b"event: a\ndata: 1\n\nevent: b\ndata: 2\n\n"


def read(body):
    return [(frame.name, frame.data) for frame in sse.parse(body)]


@pytest.mark.parametrize("end", [b"\n", b"\r\n", b"\r"])
def test_any_line_end(end):
    assert read(TWO.replace(b"\n", end)) == [("a", b"1"), ("b", b"2")]


def test_line_ends_may_be_mixed():
    assert read(b"event: a\rdata: 1\r\n\nevent: b\ndata: 2\n\r") == [("a", b"1"), ("b", b"2")]


@pytest.mark.parametrize("character", "\u2028\u2029\x85\x0b\x0c\x1c")
def test_nothing_else_ends_a_line(character):
    data = f"x{character}y".encode()
    assert read(b"data: %s\n\n" % data) == [(None, data)]


@pytest.mark.parametrize(
    ("body", "frames"),
    [
        (b": hello\n\nevent: a\n: inside\ndata: 1\n\n:\n\n", [("a", b"1")]),
        (b"id: 7\nretry: 10\ndata: 1\n\nid: 8\n\n", [(None, b"1")]),
        (b"event: a\ndata: {\ndata\ndata: }\n\n", [("a", b"{\n\n}")]),
        (b"event:a\ndata:1\n\n", [("a", b"1")]),
        (b"event: a\ndata:  b: c \n\n", [("a", b" b: c ")]),
        (b"data: 1\nevent: a\n\n", [("a", b"1")]),
        (b"\n\n\nevent: a\ndata: 1\n\n\n\n", [("a", b"1")]),
        (b"event: a\n\ndata: 1\n\n", [("a", None), (None, b"1")]),
        (b"", []),
    ],
    ids=["comments", "id", "multi-line", "no space", "one space", "any order", "blank lines", "no carry-over", "empty"],
)
def test_fields(body, frames):
    assert read(body) == frames
    assert not any(frame.stray for frame in sse.parse(body))


def test_positions_are_byte_offsets():
    frames = ["event: a\ndata: 好\n\n".encode(), b": note\nevent: b\ndata: 2\n\n", b"data: 3\n\n"]
    body = b"\xef\xbb\xbf" + b"".join(frames)
    assert [(frame.number, body[frame.start : frame.end]) for frame in sse.parse(body)] == list(enumerate(frames, 1))


def test_what_clients_drop_is_kept():
    assert sse.parse(b"oops\ndata: 1\n\nevent: a\nevent: b\n\ndata: 2\n") == [
        Frame(1, None, b"1", 0, 14, stray=b"oops"),
        Frame(2, "b", None, 14, 33, renamed=True),
        Frame(3, None, b"2", 33, 41, terminated=False),
    ]


@given(st.lists(st.sampled_from([b"event: a\ndata: 1\n\n", b"event: a\n", b"data: ", b"\n", b":", b" ", b"\xff"])))
def test_the_shortcut_for_usual_frames_changes_nothing(pieces):
    body = b"".join(pieces)
    assert sse.parse(body) == sse.parse(body.replace(b"\n", b"\r"))  # a carriage return turns the shortcut off


DATA = ['{"type":"ping"}', '{"type":"error"}', '{"type":1}', "{}", "[]", "1", "{", "", '{"type":"ping"}\ndata: 1']
FRAMES = st.builds(
    "event: {}\ndata: {}{}".format,
    st.sampled_from(["ping", "error"]),
    st.sampled_from(DATA),
    st.sampled_from(["\n\n", "\n\n", "\n\n\n", "\n", "\r\n\r\n"]),
)


@given(st.lists(FRAMES, max_size=3))
def test_the_quick_way_to_events_agrees_with_the_parser(frames):
    def summary(body):
        return [(e.type, e.data, e.unreadable, e.is_misframed, e.frame.number) for e in events.read(body.encode())]

    assert summary("".join(frames)) == summary(": no body with a comment is usual\n" + "".join(frames))
