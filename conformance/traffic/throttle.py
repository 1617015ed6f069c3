"""How many requests are in flight. The limit only falls: a busy endpoint is no violation."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count


class _Place(threading.local):
    """A thread's place in the queue, which it keeps for a retry, so that no request is always the one turned away."""

    ticket = 0
    is_kept = False
    limit = 0  # when its last request began


class Throttle:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._active = self._started = 0
        self._resume_at = 0.0
        self._changed = threading.Condition()
        self._tickets, self._place = count(), _Place()
        self._waiting: set[int] = set()

    @contextmanager
    def slot(self) -> Iterator[Callable[[], bool]]:
        """Wait for a turn. Gives a function that says whether the request has had company."""
        with self._changed:
            self._wait_in_line()
            self._place.limit = self.limit
            self._active += 1
            self._started += 1
            crowded, started = self._active > 1, self._started
        try:
            yield lambda: crowded or self._started != started
        finally:
            with self._changed:
                self._active -= 1
                self._changed.notify_all()

    def _wait_in_line(self) -> None:
        place = self._place
        ticket = place.ticket if place.is_kept else next(self._tickets)
        place.ticket, place.is_kept = ticket, False
        self._waiting.add(ticket)
        try:
            while True:
                pause = self._resume_at - time.monotonic()
                if pause <= 0 and self._active < self.limit and ticket == min(self._waiting):
                    return
                self._changed.wait(pause if pause > 0 else None)
        finally:
            self._waiting.remove(ticket)
            self._changed.notify_all()

    def slow_down(self, pause: float = 0) -> None:
        """Halve the limit, once for a whole burst of complaints. After a pause for all, the caller goes first."""
        with self._changed:
            self.limit = max(1, min(self.limit, self._place.limit // 2))
            self._resume_at = max(self._resume_at, time.monotonic() + pause)
            self._place.is_kept = pause > 0

    def one_at_a_time(self) -> None:
        with self._changed:
            self.limit = 1
