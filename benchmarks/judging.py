"""How fast recorded traffic is judged, in processor time. The rows on real traffic need ../shared."""

import json
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import anthropic
import httpx2
from anthropic._streaming import SSEDecoder
from anthropic.lib.streaming._messages import accumulate_event
from anthropic.types import RawMessageStreamEvent

from benchmarks.timing import ROUNDS, Row, Timer, in_turns, measure, timed
from conformance import check
from conformance.reference import streaming
from conformance.traffic.captures import read_paths

REAL_TRAFFIC = Path(__file__).resolve().parents[2] / "shared/real-traffic"
CLIENT = anthropic.Anthropic(api_key="unused", base_url="http://127.0.0.1")  # it sends nothing

Streams = list[tuple[bytes, bytes | None]]  # each with its request

LOAD_ONLY = """
import gzip, json, pathlib, sys, yaml
class Loader(yaml.CSafeLoader): pass
Loader.add_multi_constructor("", lambda *_: None)
for path in pathlib.Path(sys.argv[1]).rglob("*"):
    suffix = pathlib.Path(path.name.removesuffix(".gz")).suffix
    if suffix in (".yaml", ".yml", ".har", ".json"):
        data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        json.loads(data) if suffix in (".har", ".json") else yaml.load(data, Loader)
"""


def audit_timer(path: Path, status: int = 0) -> Timer:
    return lambda: measure("-m", "conformance", "audit", str(path), status=status).processor


def message(*blocks: dict[str, Any], stop_reason: str = "end_turn") -> dict[str, Any]:
    fixed = {"id": "msg_1", "type": "message", "role": "assistant", "model": "m", "stop_sequence": None}
    usage = {"input_tokens": 20, "output_tokens": 10**7}
    return fixed | {"content": list(blocks), "stop_reason": stop_reason, "usage": usage}


def stream_of(sent: dict[str, Any]) -> bytes:
    return b"".join(map(streaming.frame, streaming.events(sent)))


def text_stream(words: int) -> bytes:
    return stream_of(message({"type": "text", "text": " ".join(f"word{number}" for number in range(words))}))


def call_stream(size: int) -> bytes:
    lines = [f"line {number:025}" for number in range(size // 33)]
    call = {"type": "tool_use", "id": "toolu_1", "name": "write", "input": {"lines": lines}}
    return stream_of(message(call, stop_reason="tool_use"))


def write_archives(folder: Path, exchanges: int, faulty: bool = False) -> Path:
    """HAR files of twenty exchanges each, half of them streamed."""

    def entry(streamed: bool) -> dict[str, Any]:
        ask = {"model": "m", "max_tokens": 10**8, "stream": streamed, "messages": [{"role": "user", "content": "Hi"}]}
        sent = message({"type": "text", "text": "A short reply of a few words."}, stop_reason=reason)
        return {
            "request": {"method": "POST", "url": "http://127.0.0.1/v1/messages", "postData": {"text": json.dumps(ask)}},
            "response": {
                "status": 200,
                "content": {"text": stream_of(sent).decode() if streamed else json.dumps(sent)},
            },
        }

    reason = "stop" if faulty else "end_turn"
    archive = json.dumps({"log": {"entries": [entry(True), entry(False)] * 10}})
    folder.mkdir()
    for number in range(exchanges // 20):
        (folder / f"{number}.har").write_text(archive)
    return folder


def judge_all(streams: Streams) -> None:
    for body, request in streams:
        check(body, request)


def final_messages(streams: Streams) -> None:
    """The SDK's `get_final_message()`, without the cost of building and sending a request."""
    request = httpx2.Request("POST", "http://127.0.0.1")
    for body, _ in streams:
        response = httpx2.Response(200, content=body, request=request)
        events = anthropic.Stream(cast_to=RawMessageStreamEvent, response=response, client=CLIENT)
        anthropic.MessageStream(events, anthropic.NOT_GIVEN).get_final_message()


def bare_accumulator(streams: Streams) -> None:
    """Only the SDK's private decoder and accumulator, which is faster than any way that its users have."""
    for body, _ in streams:
        snapshot, buffers = None, {}
        for event in SSEDecoder().iter_bytes(iter([body])):
            if event.event != "ping":
                snapshot = accumulate_event(event=event.json(), current_snapshot=snapshot, json_bufs=buffers)


def against_the_sdk(work: str, streams: Streams, bare: bool = False) -> Row:
    events = sum(body.count(b"\ndata:") for body, _ in streams)
    ours, theirs = in_turns(timed(judge_all, streams), timed(bare_accumulator if bare else final_messages, streams))
    baseline, target = ("the SDK's internals alone", "none") if bare else ("SDK", "at least 5; aim for 10")
    rates = f"{events / ours:,.0f} events/s", f"{events / theirs:,.0f} events/s ({baseline})"
    return f"`check` of {work}", *rates, f"{theirs / ours:.1f} times the rate", target


def against_loading(work: str, folder: Path, status: int) -> Row:
    ours, theirs = in_turns(audit_timer(folder, status), lambda: measure("-c", LOAD_ONLY, str(folder)).processor)
    return f"`audit` of {work}", f"{ours:.2f} s", f"{theirs:.2f} s (load only)", f"{ours / theirs:.1f}", "at most 2"


def tenfold(work: str, size: int, timer_for: Callable[[int], Timer], rounds: int = ROUNDS) -> Row:
    large, small = in_turns(timer_for(10 * size), timer_for(size), rounds=rounds)
    times = f"{large:.3f} s", f"{small:.3f} s (a tenth)"
    return work.format(f"{10 * size:,}"), *times, f"{large / small:.1f}", "at most 12"


def rows() -> Iterator[Row]:
    if REAL_TRAFFIC.is_dir():
        exchanges = [each for capture in read_paths([str(REAL_TRAFFIC / "anthropic")]) for each in capture.exchanges]
        bodies = [(each.response.body, each.request and each.request.body) for each in exchanges]
        streams = [pair for pair in bodies if pair[0].startswith(b"event:")]
        yield against_the_sdk(f"{len(streams)} real streams", streams)
        yield against_the_sdk("the same streams", streams, bare=True)
        yield against_loading("the real traffic", REAL_TRAFFIC, status=1)  # it includes other servers' faults
    yield against_the_sdk("1,000 streams of 3 deltas", [(text_stream(3), None)] * 1000)
    yield against_the_sdk("one stream of 20,000 deltas", [(text_stream(20_000), None)])
    for size in (1000, 20_000):
        yield tenfold("`check` of a stream of {} events", size, lambda count: timed(check, text_stream(count)))
    for size in (20_000, 400_000):
        yield tenfold("`check` of a tool call of {} bytes", size, lambda count: timed(check, call_stream(count)))
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)

        def audit_of(count: int, faulty: bool = False) -> Timer:
            return audit_timer(write_archives(folder / f"{count}-{faulty}", count, faulty), status=int(faulty))

        def audit_of_a_stream(count: int) -> Timer:
            (path := folder / f"{count}.sse").write_bytes(text_stream(count))
            return audit_timer(path)

        yield tenfold("`audit` of a stream of {} events", 50_000, audit_of_a_stream, rounds=2)
        yield tenfold("`audit` of {} clean exchanges", 2000, audit_of, rounds=2)
        yield tenfold("`audit` with {} findings", 1000, partial(audit_of, faulty=True), rounds=2)
        cost = measure("-m", "conformance", "audit", str(write_archives(folder / "many", 100_000)))
        used = f"{cost.megabytes:.0f} MB, {cost.processor:.0f} s"
        yield "`audit` of 100,000 clean exchanges in 5,000 files", used, "", "", "under 300 MB"
