"""Declaring a fault, and words for reaching into a job."""

from collections.abc import Callable

from conformance.reference.service import Fault, Job, Stage
from conformance.reference.web import Object

Strike = Callable[[Job], object]

FAULTS: dict[str, Fault] = {}


def fault(name: str, description: str, stage: Stage, *trips: str) -> Callable[[Strike], None]:
    def declare(strike: Strike) -> None:
        if name in FAULTS:
            raise ValueError(f"{name} is declared twice")
        FAULTS[name] = Fault(name, description, frozenset(trips), stage, strike)

    return declare


def of_type(items: list[Object], kind: str) -> list[Object]:
    return [item for item in items if item["type"] == kind]


def without(items: list[Object], kind: str) -> list[Object]:
    return [item for item in items if item["type"] != kind]


def contents(job: Job) -> list[list[Object]]:
    """The content of each turn that has it as blocks."""
    return [turn["content"] for turn in job.body["messages"] if isinstance(turn["content"], list)]


def sent(job: Job, kind: str) -> list[Object]:
    """The request's blocks of one type."""
    return [block for content in contents(job) for block in of_type(content, kind)]


def said(job: Job, kind: str) -> list[Object]:
    """The message's blocks of one type."""
    return of_type(job.message["content"], kind)


def event(job: Job, kind: str) -> Object:
    return of_type(job.events, kind)[0]


def openings(job: Job, kind: str) -> list[Object]:
    """The blocks of one type, as their start events give them."""
    return of_type([start["content_block"] for start in of_type(job.events, "content_block_start")], kind)


def deltas(job: Job, kind: str) -> list[Object]:
    """The events that carry a delta of one type."""
    return [each for each in of_type(job.events, "content_block_delta") if each["delta"]["type"] == kind]


def drop(job: Job, events: list[Object]) -> None:
    unwanted = set(map(id, events))
    job.events = [each for each in job.events if id(each) not in unwanted]


def choice(job: Job) -> Object:
    return job.body.get("tool_choice") or {"type": "auto"}
