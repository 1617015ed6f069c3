"""Gateway mode as its users meet it: the command, cassettes and pytest."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from conformance.cases.gateway import failures
from conformance.errors import NoVerdict
from tests.gateway.faults import FAULTS
from tests.gateway.harness import found, gateway, run_on, run_through, undecided
from tests.gateway.proxy import Outbound, Proxy
from tests.gateway.translator import Failed, Translator


class Flawed(*(FAULTS[name].kind for name in ("stops-dropped", "midstream-error-swallowed", "cache-counted-twice"))):
    pass


SOME_CASES = ["upstream.limits", "downstream.usage", "downstream.hang-up", "downstream.paced-text", "failure.dropped"]
ERRORS = {
    ("upstream.limits", "upstream.stop-sequences"),
    ("downstream.usage", "downstream.usage"),
    ("failure.dropped", "failure.not-hidden"),
}


def python(*words, cwd=None):
    return subprocess.run([sys.executable, "-m", *map(str, words)], capture_output=True, text=True, cwd=cwd)


def wirecheck_gateway(url, port, *more):
    return python("conformance", "gateway", url, "--model", "toy", "--upstream-port", port, *more)


def essence(findings):
    keys = ("subject", "mode", "rule", "level", "expected", "actual", "pointer", "count")
    return sorted(str([finding[key] for key in keys]) for finding in findings)


def errors_in(report):
    return found([json.loads(report.read_text())], "error")


def answering(status):
    class Aloof(Proxy):
        def reply(self):
            return Outbound.json(Failed(status, "No backend is reachable.").body, status)

    return Aloof


def calling(path):
    class Astray(Translator):
        def call(self, inbound):
            return super().call(replace(inbound, path=path))

    return Astray


@pytest.mark.parametrize(
    ("kind", "advice"),
    [
        (answering(502), "never called wirecheck's backend; route this model to http://127.0.0.1:{port}/v1 as"),
        (calling("/v1/responses"), "LITELLM_USE_CHAT_COMPLETIONS_URL_FOR_ANTHROPIC_MESSAGES=true"),
    ],
    ids=["never", "responses"],
)
def test_a_misconfigured_gateway_gets_one_sentence_and_no_verdict(kind, advice):
    with gateway(kind) as (url, port):
        done = wirecheck_gateway(url, port)
    _, sentence = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (2, "")
    assert advice.format(port=port) in sentence


@pytest.mark.parametrize(
    ("kind", "said"),
    [
        (answering(200), "answered 200 .* never called"),
        (answering(500), "answered 500 .* never called"),
        (answering(401), "refuses the key"),
        (calling("/api/chat"), 'called "/api/chat"; route this model'),
    ],
)
def test_the_sentence_says_what_the_gateway_did_instead(kind, said):
    with pytest.raises(NoVerdict, match=said):
        run_through(kind)


def test_the_backend_listens_where_it_is_told():
    with gateway(Translator, "127.0.0.2") as (url, port):
        told = wirecheck_gateway(url, port, "--upstream-host", "127.0.0.2", "-k", "upstream.limits")
        with pytest.raises(NoVerdict):
            run_on(url, port)
    assert told.returncode == 0, told.stdout


def test_a_replay_gives_the_same_findings_and_shows_both_sides(tmp_path):
    live, again, folder = tmp_path / "live.json", tmp_path / "again.json", tmp_path / "cassettes"
    with gateway(Flawed) as (url, port):
        recorded = wirecheck_gateway(url, port, "-k", ",".join(SOME_CASES), "--record", folder, "--json", live)
    replayed = python("conformance", "replay", folder, "--json", again)
    first, second = json.loads(live.read_text()), json.loads(again.read_text())
    assert recorded.returncode == replayed.returncode == 1
    assert errors_in(again) == ERRORS
    assert essence(first["findings"]) == essence(second["findings"])
    assert first["exchanges"] == second["exchanges"]
    assert all(exchange["backend"] for exchange in second["exchanges"].values())
    for side in ("client sent", "backend got", "backend sent", "client got"):
        assert side in replayed.stdout


def test_the_gateways_own_key_is_not_recorded(tmp_path):
    class Keyed(Translator):
        def call(self, inbound):
            return super().call(replace(inbound, headers={"authorization": "Bearer sk-the-gateways-own"}))

    run_through(Keyed, ["upstream.system"], record=tmp_path)
    cassette = (tmp_path / "upstream.system.yaml").read_text()
    assert "/v1/chat/completions" in cassette
    assert "the-gateways-own" not in cassette


@pytest.mark.parametrize("spread", [[], ["-n", "2"]], ids=["alone", "xdist"])
def test_pytest_runs_this_mode(tmp_path, spread):
    with gateway(Flawed) as (url, port):
        options = {"url": url, "model": "toy", "upstream-port": port, "json": "report.json"}
        words = [f"--wirecheck-{name}={value}" for name, value in options.items()]
        chosen = "upstream.limits or upstream.system or failure.dropped"
        done = python("pytest", "--pyargs", "conformance", "-k", chosen, *words, *spread, cwd=tmp_path)
    assert done.returncode == 1, done.stdout
    assert "2 failed, 1 passed" in done.stdout
    assert errors_in(tmp_path / "report.json") == {error for error in ERRORS if error[0] in chosen}


def test_ten_runs_give_the_same_findings():
    cases = ["upstream.limits", "downstream.usage", "downstream.calls-", "cache.", "tool-loop.", "failure.dropped"]
    with gateway(Flawed) as (url, port):
        runs = [run_on(url, port, cases) for _ in range(10)]
    assert found(runs[0], "error") >= ERRORS
    assert len({str([essence(result["findings"]) for result in run]) for run in runs}) == 1


def cooling_down(refusals):
    """After each failure it refuses this many requests by itself."""

    class Cooling(Translator):
        left = 0

        def complete(self, request):
            if Cooling.left:
                Cooling.left -= 1
                raise Failed(429, "The backend is cooling down.")
            try:
                return super().complete(request)
            except Failed:
                Cooling.left = refusals
                raise

    return Cooling


@pytest.mark.parametrize(("refusals", "left_open"), [(2, {}), (99, {"failure.server-error": "not-run"})])
def test_a_cool_down_is_waited_out_and_never_judged(monkeypatch, refusals, left_open):
    monkeypatch.setattr(failures, "COOL_DOWNS", (0, 0, 0))
    results = run_through(cooling_down(refusals), ["failure.server-error"])
    assert (found(results), undecided(results)) == (set(), left_open)
