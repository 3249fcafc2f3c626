"""The steps before a step, as rules on order and rate count them."""

import heapq
import math
import threading
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, Protocol

from immutables import Map

from safety_monitor.core.step import Step
from safety_monitor.guards.rules.comparisons import bucket_of
from safety_monitor.guards.rules.expressions import Answer
from safety_monitor.guards.rules.values import Scope
from safety_monitor.parsing.waiting import seconds_after, seconds_before
from safety_monitor.util.deadline import check_deadline
from safety_monitor.world.past import DoneStep, Released

Hit = tuple[int, bool, tuple[object, ...]]
"""A step's index, whether it surely matched, and the values of its `same` arguments."""
# The bucket of the hits whose `same` arguments must be compared in full.
_NOT_KNOWN = "?"
# The most steps that one search tests while it holds the lock, so that no verdict waits for long.
_STEPS_AT_ONCE = 50
# For how many steps before the start of the history the hits are kept when older ones are dropped.
_STALE_HITS_KEPT = 2000


class Matcher(Protocol):
    @property
    def key(self) -> str:
        """Returns a text that is the same for two matchers that give the same answers."""

    def test(self, scope: Scope) -> Answer: ...


Search = tuple[Matcher, tuple[str, ...]]
"""What a rule looks for among earlier steps, and the arguments that they must share."""


@dataclass(frozen=True)
class Event:
    """An earlier step that matched, or may have."""

    position: int
    step: Step
    sure: bool
    shared: tuple[object, ...] = ()
    age: float = 0.0

    @property
    def times(self) -> float:
        return math.inf if self.step.repeats is None else self.step.repeats


class _Hits:
    """The hits of one search among the steps from index `first` up to `tested`."""

    def __init__(self, tested: int) -> None:
        self.first = self.tested = tested
        self.every: list[Hit] = []
        self.by_shared: dict[str, list[Hit]] = {}

    def add(self, hit: Hit) -> None:
        self.every.append(hit)
        self.by_shared.setdefault(_bucket(hit[2]), []).append(hit)

    def drop_from(self, index: int) -> None:
        while self.every and self.every[-1][0] >= index:
            self.by_shared[_bucket(self.every.pop()[2])].pop()
        self.tested = max(min(self.tested, index), self.first)

    def from_on(self, index: int) -> "_Hits":
        kept = _Hits(index)
        kept.tested = self.tested
        for hit in self.every[bisect_left(self.every, (index,)) :]:
            kept.add(hit)
        return kept


class Ledger:
    """Records which released steps match what.

    Each step is tested once, and the mission keeps the result.
    """

    def __init__(self) -> None:
        self._steps: Map[int, DoneStep] = Map()
        self._end = 0
        self._hits: dict[tuple[str, tuple[str, ...]], _Hits] = {}
        self._lock = threading.Lock()

    def __getstate__(self) -> dict[str, Any]:
        with self._lock:
            hits = {
                key: (found.first, found.tested, list(found.every))
                for key, found in self._hits.items()
            }
            return {"steps": self._steps, "end": self._end, "hits": hits}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._steps = state["steps"]
        self._end = state["end"]
        self._hits = {}
        self._lock = threading.Lock()
        for key, (first, tested, every) in state["hits"].items():
            self._hits[key] = hits = _Hits(first)
            hits.tested = tested
            for hit in every:
                hits.add(hit)

    def catch_up(self, done: Released, searches: Sequence[Search]) -> None:
        """Tests the released steps that have not been tested yet.

        This is done as the steps come, or a rule's first use late in a mission would wait for all
        of them.
        """
        is_behind = bool(searches)
        while is_behind:
            check_deadline()
            # In parts, so that a reload on another thread never holds up a verdict for long.
            with self._lock:
                self._follow(done)
                is_behind = self._test_some(done, searches)

    def events(self, done: Released, search: Search, wanted: tuple[object, ...]) -> Iterator[Event]:
        """Yields the matching steps whose `same` arguments may be the wanted ones, newest first."""
        hits = self._hits[search[0].key, search[1]]
        lists = [hits.every]
        if wanted and _bucket(wanted) != _NOT_KNOWN:
            lists = [hits.by_shared.get(key, []) for key in (_bucket(wanted), _NOT_KNOWN)]
        for index, sure, shared in heapq.merge(*map(reversed, lists), key=lambda hit: -hit[0]):
            if index < done.start:
                return
            if index < done.end:
                yield Event(index, done.at(index), sure, shared, done.age_at(index))

    def _follow(self, done: Released) -> None:
        """Drops the hits from the first step at which the history has changed.

        A command that has been reported as failed changes the steps from there on.
        """
        shared = min(self._end, done.end)
        while shared > done.start and self._steps.get(shared - 1) is not done.steps[shared - 1]:
            shared -= 1
        if shared < done.end:
            if shared < self._end:
                for hits in self._hits.values():
                    hits.drop_from(shared)
            self._steps, self._end = done.steps, done.end

    def _test_some(self, done: Released, searches: Sequence[Search]) -> bool:
        """Tests the next few steps for each search, and returns whether some are still untested."""
        scopes: dict[int, Scope] = {}
        is_behind = False
        for matcher, same in searches:
            hits = self._hits.get((matcher.key, same))
            if hits is None or not hits.first <= done.start <= hits.tested:
                hits = self._hits[matcher.key, same] = _Hits(done.start)
            elif done.start - hits.first > 2 * _STALE_HITS_KEPT:
                hits = self._hits[matcher.key, same] = hits.from_on(done.start - _STALE_HITS_KEPT)
            for index in range(hits.tested, min(hits.tested + _STEPS_AT_ONCE, done.end)):
                if index not in scopes:
                    scopes[index] = Scope(done.at(index))
                if (value := matcher.test(scopes[index]).value) is not False:
                    hits.add((index, bool(value), scopes[index].shared(same)))
                hits.tested = index + 1
            is_behind |= hits.tested < done.end
        return is_behind


@dataclass(frozen=True)
class Timeline:
    ledger: Ledger
    done: Released
    kept: Callable[[Search], Sequence[Event]]
    """Gives a search's events among the commands that have left the history."""
    planned: Sequence[Scope]
    """The steps of this command that come first."""
    loop: int | None = None
    """The loop whose later turn this is, if it is one."""
    rest_of_turn: frozenset[Scope] = frozenset()
    """The step that is judged, and those after it in that loop."""

    def events(self, search: Search, wanted: tuple[object, ...]) -> Iterator[Event]:
        """Yields the planned, released and kept steps that match a search, newest first."""
        matcher, same = search
        for index, scope in reversed(list(enumerate(self.planned))):
            if (value := matcher.test(scope).value) is not False:
                position, shared = self.done.end + index, scope.shared(same)
                yield Event(position, scope.step, bool(value), shared)
        yield from chain(self.ledger.events(self.done, search, wanted), self.kept(search))

    def waited(self, event: Event, step: Step) -> float:
        """Returns the most seconds that the plan waits between an earlier step and this one."""
        start = event.position - self.done.end
        earlier = event.step if start >= 0 else Step("")
        between = self.planned[max(start + 1, 0) :]
        if not self.rest_of_turn or self.loop in earlier.loops:
            return (
                seconds_after(earlier)
                + seconds_before(step)
                + sum(
                    _repeated(
                        scope.delay + scope.waits,
                        min(_runs(scope.step, earlier), _runs(scope.step, step)),
                    )
                    for scope in between
                )
            )
        # The earlier step is outside the loop, so it is oldest on the last turn.
        total = seconds_after(earlier)
        for scope in dict.fromkeys(between):
            runs = _runs(scope.step, earlier)
            runs_before = runs - 1 if scope in self.rest_of_turn else runs
            total += _repeated(scope.delay, runs if scope.step is step else runs_before)
            total += _repeated(scope.waits, runs_before)
        return total


def _runs(step: Step, other: Step) -> float:
    """Returns how often a step may run in one turn of the loops that it shares with the other."""
    shared = len(set(step.loops) & set(other.loops))
    if shared == len(step.loops) and step.repeats != 0:
        return 1
    if step.repeats is None:
        return math.inf
    turns = other.repeats if shared == len(other.loops) else 1
    return step.repeats // (turns or 1)


def _repeated(seconds: float, times: float) -> float:
    # Either may be infinite, and nothing times that is still nothing.
    return seconds * times if seconds and times > 0 else 0.0


def later_turns(first: Timeline, plan: Sequence[Scope], index: int) -> Iterator[Timeline]:
    """Yields what comes before a step on a later turn of each loop that it is in."""
    step = plan[index].step
    if step.repeats in (0, 1):
        return
    for loop in step.loops:
        rest = [scope for scope in plan[index:] if loop in scope.step.loops]
        start = [scope for scope in plan[:index] if loop in scope.step.loops]
        planned = [*plan[:index], *rest, *start]
        yield Timeline(first.ledger, first.done, first.kept, planned, loop, frozenset(rest))


def _bucket(shared: tuple[object, ...]) -> str:
    """Returns a key that equal `same` arguments share.

    Lists and maps go with the unknown, and are compared in full.
    """
    keys = list(map(bucket_of, shared))
    return _NOT_KNOWN if None in keys else repr(keys)
