"""Running many cases side by side, to the end or to an interruption."""

import threading
from collections.abc import Callable, Iterator
from queue import Empty, SimpleQueue

from conformance.cases.case import Case
from conformance.engine.session import INTERRUPTED, Session
from conformance.engine.trial import Trial
from conformance.errors import NoVerdict
from conformance.reports.records import Result
from conformance.reports.report import Run

# These features' cases take the most requests. Started last, they would keep the other workers waiting at the end.
LONGEST = ("count-tokens", "stop-sequences", "tool-loop", "usage", "cache")


def run_cases(session: Session, cases: list[Case], on_result: Callable[[], object] = lambda: None) -> Run:
    run = session.new_run()
    results: dict[str, Result] = {}
    try:
        for alone in (False, True):
            batch = [case for case in cases if case.alone == alone]
            for trial in _trials(session, batch, 1 if alone else session.jobs):
                results[trial.case.id] = session.conclude(trial)
                on_result()
                if session.gave_up:
                    raise NoVerdict(f"{session.gave_up[0].upper()}{session.gave_up[1:]}.")
    except KeyboardInterrupt:
        run.problems.append(INTERRUPTED)
    except NoVerdict as problem:
        run.problems.append(str(problem))
    session.gave_up = "the run ended before it"
    for case in cases:
        run.results.append(results.get(case.id) or Trial(case, session.terms).skip(session.gave_up).result(""))
    return run


def _trials(session: Session, cases: list[Case], jobs: int) -> Iterator[Trial]:
    """The workers are daemons, unlike an executor's, so that a request in flight cannot delay the exit."""
    if jobs == 1:
        yield from map(session.attempt, cases)
        return
    waiting: SimpleQueue[Case] = SimpleQueue()
    finished: SimpleQueue[Trial | Exception] = SimpleQueue()
    for case in sorted(cases, key=lambda case: case.feature not in LONGEST):
        waiting.put(case)

    def work() -> None:
        try:
            while True:
                finished.put(session.attempt(waiting.get_nowait()))
        except Empty:
            pass
        except Exception as bug:
            finished.put(bug)

    for _ in range(min(jobs, len(cases))):
        threading.Thread(target=work, daemon=True).start()
    for _ in cases:
        if isinstance(outcome := finished.get(), Exception):
            raise outcome
        yield outcome
