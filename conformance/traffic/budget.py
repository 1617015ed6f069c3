"""The token budget. A request reserves the most that it could use, and then pays what it did use."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from conformance.errors import NotRun
from conformance.protocol.asked import Asked
from conformance.protocol.exchange import Request
from conformance.protocol.reply import Reply

BYTES_A_TOKEN = 2  # on the safe side: English has about four
LONGEST_WAIT = 600
MOST_BELIEVABLE = 2_000_000  # tokens of one exchange: no context window is larger


def most_tokens(request: Request) -> int:
    asked = Asked.read(request)
    return len(request.unpadded().body) // BYTES_A_TOKEN + ((asked and asked.max_tokens) or 0)


def tokens_used(reply: Reply) -> int:
    """What the server reports, or an estimate where it reports nothing or nonsense."""
    request = reply.exchange.request
    if request is None or reply.is_error or reply.endpoint != "messages":
        return 0
    used = (reply.input_tokens or len(request.body) // 4) + (reply.output_tokens or len(reply.text) // 4)
    if used > MOST_BELIEVABLE:
        return most_tokens(request)
    # The model may have written more than the part that we could read.
    return used if reply.intact or reply.output_tokens else max(used, most_tokens(request))


@dataclass
class Balance:
    spent: int = 0
    reserved: int = 0


class Budget:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._lock = threading.Lock()
        self._own = Balance()

    @contextmanager
    def _balance(self) -> Iterator[Balance]:
        with self._lock:
            yield self._own

    def reserve(self, tokens: int) -> None:
        give_up_at = time.monotonic() + LONGEST_WAIT
        while True:
            with self._balance() as balance:
                if balance.spent + tokens > self.limit or time.monotonic() > give_up_at:
                    raise NotRun(f"the budget of {self.limit:,} tokens does not cover it; raise --budget")
                if balance.spent + balance.reserved + tokens <= self.limit:
                    balance.reserved += tokens
                    return
            time.sleep(0.02)  # requests in flight will give most of their share back

    def settle(self, reserved: int, used: int) -> None:
        with self._balance() as balance:
            balance.reserved -= reserved
            balance.spent += used


class SharedBudget(Budget):
    """One budget for several processes, kept in a file."""

    def __init__(self, limit: int, ledger: Path) -> None:
        super().__init__(limit)
        self._ledger = ledger

    @contextmanager
    def _balance(self) -> Iterator[Balance]:
        from filelock import FileLock

        with FileLock(self._ledger.with_suffix(".lock")):
            figures = self._ledger.read_bytes().split() if self._ledger.exists() else []
            balance = Balance(*map(int, figures))
            yield balance
            self._ledger.write_bytes(b"%d %d" % (balance.spent, balance.reserved))
