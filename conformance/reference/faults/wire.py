"""The bytes are wrong: HTTP, SSE framing and delivery."""

import re

from conformance.reference.faults.fault import deltas, fault
from conformance.reference.service import Job, Stage
from conformance.reference.web import Answer

ANSWER = Stage.ANSWER


def reframes(name: str, description: str, pattern: bytes, replacement: bytes, *trips: str) -> None:
    @fault(name, description, ANSWER, *trips)
    def _(job: Job) -> None:
        if job.events:
            job.answer.chunks = [re.sub(pattern, replacement, chunk) for chunk in job.answer.chunks]


reframes("event-names-missing", "Sends no `event:` lines", rb"\Aevent: .*\n", b"", "sse.event-name")
reframes("blank-lines-missing", "Sends no blank line after a ping", rb'(?<="ping"}\n)\n', b"", "sse.data-json")
reframes("ping-not-json", "Sends pings whose data is not JSON", rb'\{"type":"ping"\}', b"ping", "sse.data-json")
reframes("ping-without-data", "Sends pings with no `data:` line", rb'data: \{"type":"ping"\}\n', b"", "sse.has-data")
reframes("log-line-in-stream", "Lets a log line into the stream", rb"\A(?=event: ping)", b"INFO ok\n", "sse.fields")
reframes("last-line-missing", "Ends without the last blank line", rb'(?<=message_stop"}\n)\n', b"", "sse.terminated")


@fault("done-marker", "Ends a stream with `data: [DONE]`", ANSWER, "sse.no-done-marker")
def _(job: Job) -> None:
    job.answer.chunks += [b"data: [DONE]\n\n"] if job.events else []


@fault("latin-1", "Encodes é in Latin-1", ANSWER, "http.utf8")
def _(job: Job) -> None:
    job.answer.chunks = [chunk.replace("é".encode(), b"\xe9") for chunk in job.answer.chunks]


@fault("json-with-trailer", "Writes a log line after a plain reply", ANSWER, "http.body-json")
def _(job: Job) -> None:
    if job.message and not job.events:
        job.answer.chunks[0] += b"\nINFO ok"


@fault("content-type-wrong", "Labels every reply text/plain", ANSWER, "http.content-type")
def _(job: Job) -> None:
    job.answer.headers["content-type"] = "text/plain"


@fault("request-id-missing", "Sends no request-id header", ANSWER, "http.request-id")
def _(job: Job) -> None:
    del job.answer.headers["request-id"]


@fault("stream-ignored", "Answers a streamed request with JSON", ANSWER, "http.stream-as-asked")
def _(job: Job) -> None:
    if job.events:
        job.answer.chunks = Answer.json(job.message).chunks
        job.answer.headers["content-type"] = "application/json"


@fault("connection-dropped", "Drops the connection in mid-stream", ANSWER, "http.body-complete")
def _(job: Job) -> None:
    if job.events:
        job.answer.chunks, job.answer.drops = job.answer.chunks[:-3], True


@fault("stream-buffered", "Holds a stream back, and sends it all at once", ANSWER, "stream.incremental")
def _(job: Job) -> None:
    if len(job.events) > 100:
        job.answer.chunks, job.answer.pauses = [b"".join(job.answer.chunks)], {0: 0.6}


@fault("no-keepalive", "Is silent for 65 seconds while it composes a long call", ANSWER, "http.keep-alive")
def _(job: Job) -> None:
    if len(deltas(job, "input_json_delta")) > 200:
        job.answer.pauses = {len(job.events) - 4: 65}
