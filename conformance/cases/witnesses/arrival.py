"""Proving that each part of a request reached the model, whole and in its place.

The first witness is the model, which must repeat a fact from each part. If it does not, the second is the
input count: a part that is made longer, yet adds nothing to the count, was dropped.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count

from conformance.cases.bodies import MAX_TOKENS, ask, filler
from conformance.cases.probe import Inconclusive, Probe, persists
from conformance.cases.witnesses.facts import LIST_WORDS, PADDING, Fact
from conformance.protocol.documents import Json, Object, pointer_to, quote
from conformance.protocol.exchange import Request
from conformance.protocol.reply import Reply
from conformance.rules.rule import ERROR, WARNING, expectation
from conformance.rules.sources import HANDLE_TOOLS, MESSAGES, observed

ARRIVES = expectation("input.arrives", ERROR, "Every part of a request reaches the model, whole.", MESSAGES)
ONCE = expectation("input.once", ERROR, "No part of a request reaches the model twice.", MESSAGES)
IN_PLACE = expectation(
    "input.in-place", ERROR, "Each part keeps its order, its speaker and the call that it answers.", HANDLE_TOOLS
)
USABLE = expectation("input.usable", WARNING, "A part reaches the model in a form that it can use.", observed(MESSAGES))

COUNT_ONLY = 8  # the cap where only the input count is wanted
LONG = 150  # words

Build = Callable[..., Object]


@dataclass
class Arrival:
    probe: Probe
    facts: list[Fact]
    build: Build  # makes the request from one part for each fact
    question: str | None = LIST_WORDS  # None if the request does not ask for its facts
    ordered: bool = False
    weighable: bool = True  # False where token counts say nothing about the part
    send: Callable[[Object], Reply] | None = None

    def _ask(self, padded: Fact | None = None) -> Reply:
        body = self.build(*[fact.padded if fact is padded else fact.part for fact in self.facts])
        return (self.send or self.probe.send)(body | {"max_tokens": COUNT_ONLY} if padded else body)

    def _control(self, padding: str, cap: int) -> Reply:
        statements = " ".join(fact.statement for fact in self.facts)
        return self.probe.send(ask(f"{statements} {padding}\n{self.question or LIST_WORDS}", max_tokens=cap))

    def _passes_control(self, like: Reply) -> bool:
        """The control is about as long as the request, since length alone defeats a weak model."""
        words = len((like.exchange.request or Request()).body.split())
        cap = min(MAX_TOKENS, 100 + 3 * (like.output_tokens or MAX_TOKENS))
        return self._is_right(self._control(filler(words) if words > LONG else "", cap))

    def _missing(self, reply: Reply) -> list[Fact]:
        return [fact for fact in self.facts if not _mentions(reply.text, fact.word)]

    def _misplaced(self, reply: Reply) -> bool:
        lines = reply.text.splitlines()
        for fact in self.facts:
            own = [line for line in lines if _mentions(line, fact.word)]
            labelled = any(re.search(r"\w\W*:.*" + re.escape(fact.word), line, re.IGNORECASE) for line in own)
            if (
                labelled
                and fact.part != fact.statement
                and fact.label != "image"
                and not any(_mentions(line, fact.label) for line in own)
            ):
                return True
        places = [at for fact in self.facts if (at := reply.text.lower().find(fact.word.lower())) >= 0]
        return self.ordered and places != sorted(places)

    def _is_right(self, reply: Reply) -> bool:
        return not self._missing(reply) and not self._misplaced(reply)

    def _is_an_answer(self, reply: Reply) -> bool:
        """A model that rambles on, or calls a tool instead, says nothing about what it was given."""
        if reply.calls or reply.stop_reason in ("", "max_tokens"):
            return False
        # With no count to back it, the model must at least show that it can do the task on a part beside this one.
        return self.weighable or len(self.facts) == 1 or self._missing(reply) != self.facts

    @cached_property
    def _scale(self) -> int | None:
        """What the padding weighs as user text, if the server counts it at all."""
        if not self.weighable:
            return None
        rise = (
            self._control(self.facts[0].padding, COUNT_ONLY).input_tokens - self._control("", COUNT_ONLY).input_tokens
        )
        return rise if rise >= len(PADDING.split()) // 2 else None

    def _weigh(self, fact: Fact, plain: Reply) -> float | None:
        """The share of the padding that this part passes on: 0 if it is dropped, 1 if it arrives."""
        if self._scale is None or not plain.input_tokens:
            return None
        rise = self._ask(padded=fact).input_tokens - plain.input_tokens
        if 0.5 <= rise / self._scale < 1.8:
            return 1
        # Counts that wobble, as behind a load balancer, prove nothing.
        is_steady = self._ask(padded=fact).input_tokens - self._ask().input_tokens == rise
        return rise / self._scale if is_steady else None

    def check(self) -> Reply:
        probe, reply = self.probe, self._ask()
        missing = self._missing(reply)
        doubled = [fact for fact in self.facts if isinstance(fact.part, str) and reply.text.count(fact.word) == 2]
        weights = [(fact, self._weigh(fact, reply)) for fact in missing + doubled]
        for fact, weight in weights:
            if weight is not None and weight < 0.5 and fact in missing:
                added = round(weight * (self._scale or 0))
                more = "a second image" if fact.label == "image" else f"{self._scale} more tokens"
                actual = f"the reply lacks its fact, and with {more} in it the input count rises by {added}"
                self._fail_part(fact, reply, actual)
                return reply
            if weight and weight >= 1.8 and fact in doubled:
                probe.fail(
                    ONCE,
                    reply,
                    f"{self._place(fact)} once",
                    "its fact is repeated, and its tokens count twice",
                    "/content",
                )
                return reply
        counted = all(weight for fact, weight in weights if fact in missing)
        if self.question and not self._is_right(reply):
            self._cross_examine(reply, missing, counted)
        elif not counted:
            raise Inconclusive("the model did not use the input, and the token counts do not show whether it arrived")
        else:
            probe.passed(ARRIVES, ONCE, IN_PLACE, USABLE)
        return reply

    def _cross_examine(self, first: Reply, missing: list[Fact], counted: bool) -> None:
        """Ask again and again, beside a control that has the same facts as plain user text."""
        probe, lost = self.probe, self.facts.index(missing[0]) if missing else None
        # Each try has other words, or a model that never varies would only repeat one piece of bad luck.
        tries = (replace(self, facts=[fact.varied(number) for fact in self.facts]) for number in count(1))
        verdicts: list[bool] = []

        def wrong_again() -> bool:
            if not (again := next(tries))._passes_control(like=first):
                return False
            verdicts.append(again._is_right(reply := again._ask()))
            return again._misplaced(reply) if lost is None else again.facts[lost] in again._missing(reply)

        if self._is_an_answer(first) and persists(wrong_again):
            actual = f"{quote(first.text)}, every time, while a control is answered rightly"
            if not missing:
                wanted = ", ".join(f"{fact.label}: {fact.word}" for fact in self.facts)
                probe.fail(IN_PLACE, first, wanted, actual, "/content")
            elif counted:
                probe.fail(
                    USABLE,
                    first,
                    f"the fact from {self._place(missing[0])}, whose tokens are counted",
                    actual,
                    "/content",
                )
            else:
                self._fail_part(missing[0], first, actual)
        elif any(verdicts):
            probe.passed(ARRIVES, IN_PLACE, USABLE)
        elif missing and counted and not self.ordered and all(fact.part == fact.statement for fact in self.facts):
            probe.passed(ARRIVES)
        else:
            shown = "that each part arrived, but not where" if missing and counted else "nothing more"
            raise Inconclusive(f"the model did not repeat the facts, and the token counts show {shown}")

    def _fail_part(self, fact: Fact, reply: Reply, actual: str) -> None:
        self.probe.fail(ARRIVES, reply, f"the model to receive {self._place(fact)}", actual, "/content")

    def _place(self, fact: Fact) -> str:
        """Where the part is in the request: the first place that padding it changes."""
        plain = self.build(*[each.part for each in self.facts])
        padded = self.build(*[each.padded if each is fact else each.part for each in self.facts])
        return "the request's " + (pointer_to(_first_difference(plain, padded)) or fact.label)


def _mentions(text: str, word: str) -> bool:
    return re.search(rf"(?<![a-z]){re.escape(word)}", text, re.IGNORECASE) is not None


def _first_difference(one: Json, other: Json) -> list[str | int]:
    if isinstance(one, dict | list) and type(one) is type(other) and len(one) == len(other):
        for step in one if isinstance(one, dict) else range(len(one)):
            if one[step] != other[step]:
                return [step, *_first_difference(one[step], other[step])]
    return []


def expect_arrival(
    probe: Probe,
    facts: list[Fact],
    build: Build,
    question: str | None = LIST_WORDS,
    *,
    ordered: bool = False,
    weighable: bool = True,
    send: Callable[[Object], Reply] | None = None,
) -> Reply:
    return Arrival(probe, facts, build, question, ordered, weighable, send).check()
