"""A busy endpoint is no violation, and waiting for it hides none."""

import threading
import time
from email.utils import formatdate

import pytest

from conformance.cases.probe import BUSY_TRIES
from conformance.traffic.throttle import Throttle
from tests.live.commands import run, wirecheck
from tests.live.servers import SSE, after, frame, healthy, refusal, replacing

pytestmark = pytest.mark.usefixtures("short_pauses")


def busy(status=429, **headers):
    return lambda visit: visit.send(refusal(status, "Busy.", **headers))


def only(number, behave, otherwise=healthy):
    return lambda visit: (behave if visit.number == number else otherwise)(visit)


def overloaded_in_stream(visit):
    visit.head(kind=SSE)
    visit.wfile.write(visit.proper().chunks[0] + frame("error", error={"type": "overloaded_error", "message": "Busy."}))


@pytest.mark.parametrize("behave", [busy(429), busy(529), busy(503), overloaded_in_stream])
def test_a_busy_reply_is_retried_and_replays_the_same(start, behave):
    live = run(start(only(2, behave)).url, "--record", "tapes")
    for ended in live, wirecheck("replay", "tapes"):
        assert (ended.status, ended.findings, ended.report["summary"]["exchanges"]) == (0, [], 3)


@pytest.mark.parametrize(("status", "form"), [(429, "seconds"), (529, "seconds"), (429, "fraction"), (429, "date")])
def test_retry_after_is_honoured(start, status, form):
    closed_until = []

    def behave(visit):
        if visit.number == 1:
            until = int(time.time()) + 2 if form == "date" else time.time() + {"seconds": 1, "fraction": 0.5}[form]
            closed_until.append(until)
            pause = {"seconds": "1", "fraction": "0.5", "date": formatdate(until, usegmt=True)}[form]
            return busy(status, retry_after=pause)(visit)
        return (busy(status) if closed_until and time.time() < closed_until[0] else healthy)(visit)

    ended = run(start(behave).url)
    assert (ended.status, ended.report["summary"]["exchanges"]) == (0, 3)


@pytest.mark.parametrize("value", ["soon", "-5", "nan", "", "Wed, 99 Oct 99999 07:28:00 GMT"])
def test_a_retry_after_that_makes_no_sense_is_passed_over(start, value):
    ended = run(start(only(1, busy(**{"retry-after": value}))).url)
    assert (ended.status, ended.rules) == (0, {"error.retry-after"})


@pytest.mark.parametrize("status", [429, 529])
def test_retries_are_bounded_and_leave_the_case_not_run(start, status):
    server = start(after(1, busy(status)))
    ended = run(server.url)
    assert (ended.status, ended.findings, ended.outcomes) == (2, [], {"text.english": "not-run"})
    assert len(server.calls) == 1 + BUSY_TRIES


def test_a_long_pause_is_not_waited_out(start):
    server = start(busy(retry_after="3600"))
    assert "asks for a pause of 3600 s" in run(server.url).sentence
    assert len(server.calls) == 1


def test_a_fault_is_not_retried_into_a_pass(start):
    server = start(only(1, busy(), only(2, replacing(b'"end_turn"', b'"stop"'))))
    assert run(server.url).outcomes == {"text.english": "fail"}


def test_a_server_error_that_goes_away_is_still_a_warning(start):
    ended = run(start(only(1, busy(500))).url)
    assert (ended.status, ended.rules) == (0, {"request.steady"})


def test_the_concurrency_falls_to_what_the_endpoint_takes(start):
    slot, turned_away = threading.Lock(), []

    def behave(visit):
        if not slot.acquire(blocking=False):
            turned_away.append(visit.number)
            return busy()(visit)
        time.sleep(0.03)
        slot.release()
        return healthy(visit)

    server = start(behave)
    ended = run(server.url, k="text.,turns.,system.")
    assert (ended.status, ended.findings) == (0, [])
    assert turned_away
    assert max(turned_away) < len(server.calls) - 10


def test_an_endpoint_that_limits_requests_a_second_finishes(start):
    windows, lock = set(), threading.Lock()

    def behave(visit):
        with lock:
            window = int(time.monotonic() * 40)
            is_taken = window in windows
            windows.add(window)
        (busy(retry_after="0") if is_taken else healthy)(visit)

    ended = run(start(behave).url, k="text.,turns.,system.")
    assert (ended.status, ended.findings, set(ended.outcomes.values())) == (0, [], {"pass"})


def one_slot(seconds):
    """As inference servers do, it drops a queued request whose client has left."""
    slot = threading.Lock()

    def behave(visit):
        with slot:
            visit.connection.setblocking(False)
            try:
                visit.connection.recv(1)
            except BlockingIOError:
                visit.connection.setblocking(True)
                time.sleep(seconds)
                healthy(visit)

    return behave


def test_an_endpoint_with_one_slot_finishes_under_default_settings(start):
    ended = run(start(one_slot(0.005)).url, k="text.,turns.,system.")
    assert (ended.status, ended.findings) == (0, [])


def test_it_finishes_even_if_its_queue_is_longer_than_the_deadline(start):
    ended = run(
        start(one_slot(0.25)).url,
        "--timeout",
        1.5,
        k="text.stream-false,count-tokens.beta,models,invalid.no-m,invalid.json,invalid.role",
    )
    assert (ended.status, ended.findings) == (0, [])


def test_a_request_that_was_turned_away_keeps_its_place():
    throttle, order = Throttle(1), []

    def take_a_turn(name):
        with throttle.slot():
            order.append(name)

    others = [threading.Thread(target=take_a_turn, args=["other"]) for _ in range(3)]
    with throttle.slot():
        for other in others:
            other.start()
        throttle.slow_down(0.5)
    take_a_turn("retry")
    for other in others:
        other.join()
    assert order == ["retry", "other", "other", "other"]
