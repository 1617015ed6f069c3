"""How many requests are in flight. The limit only falls: a busy endpoint is no violation."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Throttle:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._active = self._started = 0
        self._resume_at = self._slowed_at = 0.0
        self._changed = threading.Condition()

    @contextmanager
    def slot(self) -> Iterator[Callable[[], bool]]:
        """Wait for a turn. Gives a function that says whether the request has had company."""
        with self._changed:
            while (pause := self._resume_at - time.monotonic()) > 0 or self._active >= self.limit:
                self._changed.wait(pause if pause > 0 else None)
            self._active += 1
            self._started += 1
            crowded, started = self._active > 1, self._started
        try:
            yield lambda: crowded or self._started != started
        finally:
            with self._changed:
                self._active -= 1
                self._changed.notify_all()

    def slow_down(self, pause: float = 0) -> None:
        """Halve the limit, once for a whole burst of complaints, and hold everything for a while."""
        with self._changed:
            now = time.monotonic()
            if now > self._slowed_at + 0.1:
                self.limit, self._slowed_at = max(1, self.limit // 2), now
            self._resume_at = max(self._resume_at, now + pause)

    def one_at_a_time(self) -> None:
        self.limit = 1
