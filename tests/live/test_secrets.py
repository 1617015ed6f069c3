"""Which key goes where, and that no secret reaches a file or the terminal. Every value here is made up."""

import base64
import json
import re
from pathlib import Path
from urllib.parse import quote

import pytest

from conformance.errors import NoVerdict
from conformance.protocol.exchange import Request
from conformance.reference.web import Answer
from conformance.traffic.endpoint import PLACEHOLDER_KEY, Endpoint
from tests.live.commands import live_under_pytest, run, wirecheck
from tests.live.servers import after, frame, healthy, refusal, replacing

KEY = "Zq8xKey+Wm4/Tn7vRb2Lp9Hd"
SECRETS = {
    "key": KEY,
    "password": "Gf5uPassYc3Jk8Ns1Ew6",
    "query": "Vt2oQueryXa9Mi4Bh7Dz",
    "header": "Ro6eHeaderUl1Fy5Cq3W",
    "field": "Ki3aFieldPz8Sx2Og7Tj",
    "short field": "Jw7yb4Qe",
    "cookie": "Nb9iCookieAd4Hv6Lu2M",
    "organisation": "7f3c1a9e-52b4-4d68-9e01-c8a7d5b3f246",
}
FILES = {"junit": "r.xml", "html": "r.html", "markdown": "r.md", "baseline": "baseline.toml", "record": "tapes"}
EXTRA = json.dumps({"metadata": {"api_key": SECRETS["field"], "credentials": [SECRETS["short field"]]}})


def key_sent_to(url):
    return Endpoint(url).address(Request(headers={"x-api-key": "REDACTED"})).headers["x-api-key"]


@pytest.mark.parametrize(
    ("url", "base_url", "is_used"),
    [
        ("https://api.anthropic.com", None, True),
        ("API.anthropic.com:443/v1/messages", None, True),
        ("http://api.anthropic.com", None, False),
        ("https://api.anthropic.com:8443", None, False),
        ("https://api.anthropic.com.other.test", None, False),
        ("https://api.anthropic.com@other.test", None, False),
        ("https://other.test/api.anthropic.com", None, False),
        ("http://127.0.0.1:8080", None, False),
        ("https://gateway.test/a", "https://gateway.test/b", True),
        ("https://gateway.test", "https://other.test", False),
        ("http://gateway.test", "http://gateway.test", False),
        ("http://localhost:4000/v1", "http://localhost:4000", True),
        ("http://localhost:4001", "http://localhost:4000", False),
        ("https://gateway.test", "not a URL", False),
    ],
)
def test_anthropics_key_goes_only_where_its_owner_sends_it(monkeypatch, url, base_url, is_used):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "made-up-for-anthropic")
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", "made-up-and-never-used")
    monkeypatch.setenv("ANTHROPIC_BASE_URL", base_url or "")
    assert key_sent_to(url) == ("made-up-for-anthropic" if is_used else PLACEHOLDER_KEY)
    monkeypatch.setenv("WIRECHECK_API_KEY", " made-up-for-wirecheck\n")
    assert key_sent_to(url) == "made-up-for-wirecheck"


@pytest.mark.parametrize(
    "arguments", [(f"ftp://host.test/?key={KEY}",), ("host.test", [KEY]), ("host.test", [], f'{{"key": "{KEY}"')]
)
def test_a_malformed_argument_is_not_quoted(arguments):
    with pytest.raises(NoVerdict) as problem:
        Endpoint(*arguments)
    assert KEY not in str(problem.value)


def test_a_key_that_no_header_can_carry_is_not_quoted(start, monkeypatch):
    monkeypatch.setenv("WIRECHECK_API_KEY", f"{KEY}\nmore")
    assert KEY not in run(start().url).sentence


def test_an_unquoted_header_is_not_quoted(start):
    ended = run(start().url, "--header", "Authorization:", "Bearer", KEY)
    assert ended.status == 2
    assert KEY not in ended.err


def spelled(secret):
    by_code = "".join(char if char.isalnum() else f"\\u{ord(char):04X}" for char in secret)
    return [
        secret,
        quote(secret, safe=""),
        secret.replace("/", "\\/"),
        by_code,
        base64.b64encode(secret.encode()).decode(),
    ]


ECHO = " ".join(form for name, secret in SECRETS.items() if name != "short field" for form in spelled(secret))
PLAIN_ECHO = " ".join(secret for name, secret in SECRETS.items() if name != "short field")


def in_text(visit):
    answer = visit.proper()
    answer.chunks = [chunk.replace(b'"text":"The', f'"text":"{ECHO}'.encode()) for chunk in answer.chunks]
    return answer


def in_fragments(visit):
    """Two blocks whose deltas alternate, three characters at a time."""
    answer = visit.proper()
    if visit.is_stream:
        pieces = re.findall("...", PLAIN_ECHO + "  ")
        deltas = [
            frame("content_block_delta", index=index, delta={"type": "text_delta", "text": piece})
            for piece in pieces
            for index in (0, 1)
        ]
        answer.chunks[3:4] = deltas
    return answer


def in_headers(visit):
    answer = visit.proper()
    answer.headers |= dict.fromkeys(["request-id", "server", "x-echo", "retry-after"], PLAIN_ECHO)
    answer.headers["content-type"] = f"a/{KEY}"
    return answer


def in_an_error(visit):
    return refusal(400, f"{PLAIN_ECHO} {SECRETS['short field']}") if visit.is_stream else visit.proper()


def in_a_plain_text_error(visit):
    return Answer(500, {"content-type": "text/plain"}, [f"{ECHO} {SECRETS['short field']}".encode()])


def in_an_error_event(visit):
    return Answer.stream([frame("error", error={"type": "api_error", "message": PLAIN_ECHO})])


def in_a_redirect(visit):
    return refusal(307, location=f"/login/{SECRETS['header']}?next={SECRETS['query']}")


def echoing(make_answer):
    def behave(visit):
        answer = make_answer(visit)
        answer.headers["set-cookie"] = f"session={SECRETS['cookie']}; Path=/"
        answer.headers["anthropic-organization-id"] = SECRETS["organisation"]
        answer.chunks = [chunk.replace(b'"role":"assistant"', b'"role":"model"') for chunk in answer.chunks]
        visit.send(answer)

    return behave


@pytest.fixture
def with_secrets(monkeypatch):
    """Gives the URL and the options, with a secret in each place that can hold one."""
    monkeypatch.setenv("WIRECHECK_API_KEY", KEY)

    def arguments(server, prefix="--", **more):
        url = server.url.replace("//", f"//user:{SECRETS['password']}@") + f"?token={SECRETS['query']}"
        given = {"header": f"x-gateway: Bearer {SECRETS['header']}", "extra-body": EXTRA, **FILES, **more}
        return [url, *(f"{prefix}{name}={value}" for name, value in given.items()), f"{prefix}update-baseline"]

    return arguments


def assert_no_secret(*ends):
    """Nor a part of one, also where the fragments of a stream or the lines of a cassette are joined."""
    texts = {
        str(path): path.read_text("utf-8") for path in Path().rglob("*") if path.is_file() and ".py" not in path.name
    }
    texts["output"] = "".join(ended.out + ended.err for ended in ends)
    for name, text in texts.items():
        fragments = re.findall(r'text\W{3,8}?"(...)\\*"\}', text)
        for haystack in (text, "".join(fragments), "".join(fragments[::2])):
            parts = [form[at : at + 8] for secret in SECRETS.values() for form in spelled(secret) for at in (0, 10)]
            assert [part for part in parts if len(part) == 8 and part in haystack] == [], name


PLACES = [in_text, in_fragments, in_headers, in_an_error, in_a_plain_text_error, in_an_error_event, in_a_redirect]


@pytest.mark.parametrize("place", PLACES)
def test_echoed_secrets_reach_no_file_and_no_output(start, with_secrets, place):
    server = start(after(1, echoing(place)))
    live = run(*with_secrets(server), "-v")
    assert live.report["exchanges"]
    assert_no_secret(live)
    call = server.calls[1]
    assert (call.headers["x-api-key"], call.query["token"]) == (KEY, SECRETS["query"])
    assert json.loads(call.body)["metadata"] == json.loads(EXTRA)["metadata"]

    replayed = wirecheck("replay", "tapes", "-v")
    assert (replayed.findings, replayed.outcomes) == (live.findings, live.outcomes)
    assert_no_secret(replayed)


def in_the_status_line(visit):
    visit.wfile.write(f"{'x' * 60} {KEY}\r\n".encode())


@pytest.mark.parametrize(
    "behave", [echoing(lambda _: refusal(401, PLAIN_ECHO)), echoing(in_a_redirect), in_the_status_line]
)
def test_nor_when_the_first_request_fails(start, with_secrets, behave):
    ended = run(*with_secrets(start(behave)))
    assert ended.sentence
    assert_no_secret(ended)


def test_nor_in_a_dry_run(start, with_secrets):
    ended = run(*with_secrets(start()), "--dry-run", "-v")
    assert '"api_key":"REDACTED"' in ended.out
    assert_no_secret(ended)


def test_nor_in_the_command_that_updates_the_baseline(start, with_secrets, monkeypatch):
    run(*with_secrets(start(after(1, echoing(in_text)))))
    arguments = with_secrets(start())[:-1]
    monkeypatch.setattr("sys.argv", ["wirecheck", "run", *arguments])
    ended = run(*arguments)
    assert "x-gateway: REDACTED" in ended.out
    assert_no_secret(ended)


def test_nor_under_pytest(start, with_secrets):
    arguments = with_secrets(start(after(1, echoing(in_fragments))), "--wirecheck-")[:-1]
    arguments.remove("--wirecheck-baseline=baseline.toml")
    ended = live_under_pytest(*arguments, "-k", "text.english", "-vv", "--showlocals", "--junitxml=pytest.xml")
    assert ended.status == 1
    assert_no_secret(ended)


BUG = """
from conformance.traffic import live

def fetch(self, request, *_, **__):
    if b"quick" in request.body:
        raise RuntimeError("a bug")
    return proper(self, request)

proper, live.Client.fetch = live.Client.fetch, fetch
"""


def test_nor_in_the_traceback_of_a_bug(start, with_secrets):
    Path("bug.py").write_text(BUG)
    ended = live_under_pytest(*with_secrets(start(), "--wirecheck-"), "-k", "text.english", "-p", "bug", "-lvv")
    assert "RuntimeError: a bug" in ended.out
    assert_no_secret(ended)


def test_a_short_key_leaves_the_models_text_alone_but_not_an_error_message(start, monkeypatch):
    monkeypatch.setenv("WIRECHECK_API_KEY", "quick")
    assert run(start().url).outcomes == {"text.english": "pass"}
    assert (
        "No such key: *****." in run(start(lambda visit: visit.send(refusal(401, "No such key: quick."))).url).sentence
    )


def test_a_short_header_value_does_not_become_a_finding(start):
    def behave(visit):
        return visit.send(refusal(429, **{"retry-after": "0"})) if visit.number == 1 else healthy(visit)

    assert run(start(behave).url, "--header", "x-debug: 0").findings == []


def test_no_cookie_goes_back_and_netrc_is_not_read(start, monkeypatch, tmp_path):
    (tmp_path / "netrc").write_text("machine 127.0.0.1 login someone password made-up")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    server = start(echoing(lambda visit: visit.proper()))
    run(server.url, k="headers.bearer")
    assert not any("cookie" in call.headers for call in server.calls)
    assert {call.headers.get("authorization") for call in server.calls} == {None, f"Bearer {PLACEHOLDER_KEY}"}


def test_a_proxy_in_the_environment_is_not_used_for_loopback(start, monkeypatch):
    proxy = start()
    for name in ("http_proxy", "HTTP_PROXY"):
        monkeypatch.setenv(name, proxy.url)
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    assert (run(start().url).status, proxy.calls) == (0, [])


def test_a_servers_text_stays_text(start):
    hostile = rb"\u001b[2J<script>alert(1)</script>\n::error::x"
    views = ["--html", "r.html", "--markdown", "r.md", "--junit", "r.xml"]
    ended = run(start(replacing(b"end_turn", hostile)).url, "--fail-on", "warning", *views)
    for text in (ended.out, *(Path(name).read_text("utf-8") for name in ("r.html", "r.md", "r.xml"))):
        assert "alert(1)" in text
        assert "\x1b" not in text
        assert "\n::error" not in text
    assert "<script>alert" not in Path("r.html").read_text("utf-8")


@pytest.mark.parametrize("part", [slice(-2), slice(3, None)])
def test_most_of_a_key_is_not_shown_either(start, monkeypatch, part):
    monkeypatch.setenv("WIRECHECK_API_KEY", key := "madeupKEYabcdefghijklmn")
    ended = run(start(lambda visit: visit.send(refusal(401, f"Bad key {key[part]}..."))).url)
    assert "Bad key ****" in ended.sentence
