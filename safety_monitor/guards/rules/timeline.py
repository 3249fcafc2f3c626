"""The steps before a step, as rules on order and rate count them."""

import math
import operator
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from safety_monitor.core.step import Step
from safety_monitor.guards.rules.expressions import Answer
from safety_monitor.guards.rules.values import Scope
from safety_monitor.util.deadline import check_deadline


class Matcher(Protocol):
    def test(self, scope: Scope) -> Answer: ...


@dataclass(frozen=True)
class Event:
    """An earlier step that matched, or may have."""

    position: int
    scope: Scope
    sure: bool
    age: float = 0.0

    @property
    def times(self) -> float:
        return math.inf if self.scope.step.repeats is None else self.scope.step.repeats


class Ledger:
    """Which released steps match what. It is a cache: each step is tested once."""

    def __init__(self) -> None:
        self._steps: tuple[Step, ...] = ()
        self._scopes: list[Scope] = []
        self._hits: dict[Matcher, list[tuple[int, bool]]] = {}
        self._tested: dict[Matcher, int] = {}

    def follows(self, done: tuple[Step, ...]) -> bool:
        """By identity, which the parser's cache keeps: equal steps may be in other branches."""
        return all(map(operator.is_, done, self._steps))

    def extend(self, done: tuple[Step, ...]) -> None:
        self._scopes += map(Scope, done[len(self._steps) :])
        self._steps = max(done, self._steps, key=len)

    def catch_up(self, matcher: Matcher) -> None:
        hits = self._hits.setdefault(matcher, [])
        for position in range(self._tested.get(matcher, 0), len(self._steps)):
            check_deadline()
            value = matcher.test(self._scopes[position]).value
            hits += [] if value is False else [(position, bool(value))]
            self._tested[matcher] = position + 1

    def hits(self, matcher: Matcher, ages: Sequence[float]) -> Iterator[Event]:
        """Newest first, among the first steps: as many as there are ages."""
        for position, sure in reversed(self._hits[matcher]):
            if position < len(ages):
                yield Event(position, self._scopes[position], sure, ages[position])


@dataclass(frozen=True)
class Timeline:
    ledger: Ledger
    ages: Sequence[float]
    planned: Sequence[Scope]
    """The steps of this command that come first."""

    def events(self, matcher: Matcher) -> Iterator[Event]:
        """Newest first."""
        for index in reversed(range(len(self.planned))):
            value = matcher.test(self.planned[index]).value
            if value is not False:
                yield Event(len(self.ages) + index, self.planned[index], bool(value))
        yield from self.ledger.hits(matcher, self.ages)


def later_turns(plan: Sequence[Scope], index: int) -> Iterator[list[Scope]]:
    """What comes before a step on the second turn of each loop that it is in."""
    step = plan[index].step
    for loop in step.loops if step.repeats not in (0, 1) else ():
        rest = [it for it in plan[index:] if loop in it.step.loops]
        yield [*plan[:index], *rest, *(it for it in plan[:index] if loop in it.step.loops)]
