"""A bad endpoint is normal input: it gets a finding or one sentence, the right status, and a whole report."""

import json
import ssl
import sys
import zlib
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import pytest
import trustme

from conformance.engine.live import PATIENCE
from tests.live.commands import run, run_apart, wirecheck
from tests.live.servers import SSE, after, frame, healthy, replacing

SCHEMA = json.loads((Path(__file__).parents[2] / "schemas/report.json").read_bytes())
VIEWS = ("--junit", "report.xml", "--html", "report.html", "--markdown", "report.md")
PAGE = b"<!doctype html><html><h1>Bad Gateway</h1><script>alert(1)</script></html>"


def assert_whole(ended):
    jsonschema.validate(ended.report, SCHEMA)
    assert ended.report["gate"]["status"] == ended.status
    junit = ElementTree.parse("report.xml")
    assert bool(junit.findall(".//failure") + junit.findall(".//error")) == bool(ended.status)
    assert Path("report.html").read_text("utf-8").rstrip().endswith("</html>")
    assert Path("report.md").stat().st_size


def silence(visit):
    visit.forever()


def trickled_head(visit):
    visit.wfile.write(b"HTTP/1.1 200 OK\r\nx-slow: ")
    visit.forever(b"a")


def trickled_body(visit):
    visit.head(kind=SSE if visit.is_stream else "application/json")
    visit.forever(b" ")


def endless_pings(visit):
    if not visit.is_stream:
        return trickled_body(visit)
    visit.head(kind=SSE)
    visit.wfile.write(visit.proper().chunks[0])
    return visit.forever(frame("ping"))


def reset_at_once(visit):
    visit.reset()


def not_http(visit):
    visit.wfile.write(b"SSH-2.0-Server\r\n")


def huge_head(visit):
    visit.head(x_big="a" * 100_000)


def page(status):
    def behave(visit):
        visit.head(status, "text/html")
        visit.wfile.write(PAGE)

    return behave


def cut_midway(visit):
    """Chunked, so that the cut shows whether or not the reset overtakes the bytes."""
    answer = visit.proper()
    half = b"".join(answer.chunks)[:250]
    visit.head(kind=answer.headers["content-type"], transfer_encoding="chunked")
    visit.wfile.write(b"%x\r\n%s\r\n" % (len(half), half))
    visit.server.stopping.wait(0.1)
    visit.reset()


def false_gzip(visit):
    answer = visit.proper()
    answer.headers["content-encoding"] = "gzip"
    visit.send(answer)


NO_ANSWER = {
    silence: "no reply within 0.5 s",
    trickled_head: "no reply within 0.5 s",
    trickled_body: "did not end within the deadline",
    endless_pings: "did not end within the deadline",
    reset_at_once: "connection reset",
    not_http: "no valid HTTP reply",
    huge_head: "no valid HTTP reply",
}


@pytest.mark.parametrize("behave", NO_ANSWER)
def test_no_answer_to_the_first_request_is_one_sentence_and_a_report_that_says_so(start, behave):
    ended = run(start(behave).url, "--timeout", 0.5, *VIEWS)
    assert NO_ANSWER[behave] in ended.sentence
    assert_whole(ended)
    assert not ended.report["complete"]
    assert [f"wirecheck: {problem}" for problem in ended.report["problems"]] == [ended.sentence]


@pytest.mark.parametrize("behave", NO_ANSWER)
def test_no_answer_later_leaves_the_case_not_run(start, behave):
    ended = run(start(after(2, behave)).url, "--timeout", 0.5, *VIEWS)
    assert (ended.status, ended.findings, ended.outcomes) == (2, [], {"text.english": "not-run"})
    assert NO_ANSWER[behave] in ended.out
    assert_whole(ended)


@pytest.mark.parametrize("behave", [silence, trickled_body, reset_at_once])
def test_the_run_gives_up_on_an_endpoint_that_has_stopped_answering(start, behave):
    server = start(after(1, behave))
    ended = run(server.url, "--timeout", 0.4, "-j", 2, *VIEWS, k=None)
    assert (ended.status, set(ended.outcomes.values())) == (2, {"not-run"})
    assert "The run gave up" in ended.out
    assert len(ended.outcomes) > 100
    assert behave is reset_at_once or len(server.calls) < 20
    assert_whole(ended)


def test_the_run_goes_on_when_only_some_requests_kill_the_connection(start):
    server = start(lambda visit: (reset_at_once if b'"tools"' in visit.call.body else healthy)(visit))
    ended = run(server.url, "-j", 1, k="tool-choice.,usage.message-ids")
    *with_tools, last = ended.outcomes.values()
    assert with_tools.count("not-run") > PATIENCE
    assert last == "pass"


@pytest.mark.parametrize("refuse", [reset_at_once, page(413)])
def test_a_low_limit_on_size_is_one_warning_and_the_padding_is_not_stored(start, refuse):
    server = start(lambda visit: (refuse if len(visit.call.body) > 2_500_000 else healthy)(visit))
    live = run(server.url, "--record", "tapes", "--extra-body", '{"top_k": 1}', k="size.large-body")
    assert (live.status, live.rules) == (0, {"request.size-accepted"})
    assert wirecheck("replay", "tapes").findings == live.findings
    assert Path("tapes/size.large-body.yaml").stat().st_size < 10_000


def test_a_stream_that_stays_open_after_its_end_is_an_error_even_if_the_next_try_is_fine(start):
    def behave(visit):
        healthy(visit)
        if visit.number == 2:
            visit.forever()

    ended = run(start(behave).url, "--timeout", 1)
    assert (ended.status, ended.rules) == (1, {"http.body-complete"})


DEEP = b'"model":"toy","deep":' + b"[" * 50_000 + b"]" * 50_000
MALFORMED = {
    "invalid UTF-8": (replacing(b"quick", b"qu\xff\xfeck"), "http.utf8"),
    "encoded surrogate": (replacing(b"quick", b"qu\xed\xa0\xbdck"), "http.utf8"),
    "escaped surrogate": (replacing(b"quick", rb"qu\ud83dck"), "sse.data-json"),
    "very deep JSON": (replacing(b'"model":"toy"', DEEP), "http.body-json"),
    "NaN": (replacing(b'"output_tokens":', b'"output_tokens":NaN,"was":'), "http.body-json"),
    "infinite count": (replacing(b'"output_tokens":', b'"output_tokens":1e999,"was":'), "http.body-json"),
    "endless count": (replacing(b'"output_tokens":', b'"output_tokens":' + b"9" * 5000), "http.body-json"),
    "negative count": (replacing(b'"output_tokens":', b'"output_tokens":-'), "usage.shape"),
    "huge count": (replacing(b'"output_tokens":', b'"output_tokens":1000000000000000'), "stop.cap-kept"),
    "index of a billion": (replacing(b'"index":0', b'"index":1000000000'), "stream.block-index"),
    "web page": (page(200), "http.body-json"),
    "reset in mid-stream": (cut_midway, "http.body-complete"),
    "damaged encoding": (false_gzip, "http.body-complete"),
}


@pytest.mark.parametrize("healthy_requests", [0, 1])
@pytest.mark.parametrize("name", MALFORMED)
def test_a_malformed_reply_is_an_error(start, name, healthy_requests):
    behave, rule = MALFORMED[name]
    ended = run(start(after(healthy_requests, behave)).url, *VIEWS)
    if (name, healthy_requests) == ("web page", 0):
        assert "answers with a web page" in ended.sentence
    else:
        assert (ended.status, ended.outcomes) == (1, {"text.english": "fail"})
        assert rule in ended.rules
    assert_whole(ended)


def test_a_proxys_error_page_in_mid_run_is_an_outage(start):
    ended = run(start(after(1, page(502))).url, *VIEWS)
    assert ended.outcomes == {"text.english": "not-run"}
    assert "what is behind the endpoint is down" in ended.out
    assert ended.status != 0
    assert_whole(ended)


@pytest.mark.parametrize("status", [301, 302, 307, 308])
def test_a_redirect_is_reported_and_not_followed(start, status):
    target = start()

    def redirect(visit):
        visit.head(status, location=f"{target.url}/v1/messages")

    assert f'redirects to "{target.url}/v1/messages"' in run(start(redirect).url).sentence
    later = run(start(after(1, redirect)).url, *VIEWS)
    assert (later.status, later.rules) == (1, {"http.status"})
    assert_whole(later)
    assert target.calls == []


def with_certificate(name):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert(name).configure_cert(tls)
    authority.cert_pem.write_to_path("ca.pem")
    return tls


def test_an_unknown_authority_is_refused_until_it_is_named(start):
    server = start(tls=with_certificate("127.0.0.1"))
    assert "certificate is not trusted" in run(server.url).sentence
    assert "--ca-bundle" in run(server.url).sentence
    assert server.calls == []
    assert run(server.url, "--ca-bundle", "ca.pem").status == 0


def test_a_certificate_for_another_host_is_refused_even_from_a_named_authority(start):
    server = start(tls=with_certificate("other.test"))
    assert "mismatch" in run(server.url, "--ca-bundle", "ca.pem").sentence
    assert server.calls == []


def test_the_deadline_holds_over_tls(start):
    server = start(trickled_body, with_certificate("127.0.0.1"))
    assert "within the deadline" in run(server.url, "--ca-bundle", "ca.pem", "--timeout", 1).sentence


def test_a_bundle_that_holds_no_certificate_is_one_sentence(start):
    Path("ca.pem").write_text("nothing")
    for bundle in ("ca.pem", "absent.pem"):
        assert f"Cannot read certificates from {bundle}" in run(start().url, "--ca-bundle", bundle).sentence


def test_https_to_a_plain_server_suggests_http(start):
    assert "use http://" in run(start().url.replace("http:", "https:"), "--timeout", 5).sentence


def endless_stream(visit):
    visit.head(kind=SSE)
    visit.forever(frame("ping") * 10_000, every=0)


def endless_line(visit):
    visit.head(kind=SSE)
    visit.wfile.write(b"data: ")
    visit.forever(b"a" * 2**18, every=0)


@cache
def _squeezed():
    """4 GiB of spaces, by content encoding."""
    squeezer = zlib.compressobj(wbits=31)
    opening, part = [squeezer.compress(b" " * size) + squeezer.flush(zlib.Z_FULL_FLUSH) for size in (1, 2**24)]
    once = opening + part * 256
    return {"gzip": once, "gzip, gzip": zlib.compress(once, wbits=31)}


def bomb(visit, encoding="gzip"):
    visit.head(content_encoding=encoding)
    visit.wfile.write(_squeezed()[encoding])


def bomb_in_a_bomb(visit):
    bomb(visit, "gzip, gzip")


CAPS = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")
@pytest.mark.parametrize("behave", [endless_stream, endless_line, bomb, bomb_in_a_bomb])
def test_the_size_limit_holds_under_caps_on_memory_and_time(start, behave, monkeypatch):
    _squeezed()
    monkeypatch.setenv("MALLOC_ARENA_MAX", "1")  # each thread's arena would take 64 MiB of addresses
    ended = run_apart(start(after(1, behave)).url, "--model", "toy", *VIEWS, prelude=CAPS)
    assert ended.status == 1
    assert "http.body-complete" in ended.rules
    assert "went on past the size limit" in ended.out
    assert_whole(ended)


def test_an_endless_first_reply_is_one_sentence(start):
    assert "went on past the size limit" in run(start(endless_line).url).sentence
