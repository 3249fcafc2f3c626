"""The commands that have left the history, and which of them a rule still needs."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from safety_monitor.core.limits import MAX_KEPT_COMMANDS, MAX_STEPS
from safety_monitor.core.step import Step
from safety_monitor.core.types import KeptCommand
from safety_monitor.guards.rules.comparisons import may_be_the_same
from safety_monitor.guards.rules.rule import Rule
from safety_monitor.guards.rules.timeline import Event, Search
from safety_monitor.guards.rules.values import UNKNOWN, Scope
from safety_monitor.util.deadline import check_deadline
from safety_monitor.util.lru import Lru
from safety_monitor.world.mission import KEY
from safety_monitor.world.past import Released

EventsOf = Callable[[Search], Sequence[Event]]
_Matches = dict[tuple[str, tuple[str, ...]], list[Event]]
# The positions of kept commands' events start here, before the history's, which count from 0.
_LONG_AGO = -(2**60)
# Commands that are lost may have been anything, any number of times.
_ANY_STEP = Step("", repeats=None)


class KeptEvents:
    """Tests each kept command once."""

    def __init__(self, searches: Sequence[Search]) -> None:
        self._searches = searches
        self._matches: Lru[object, _Matches] = Lru(2 * MAX_KEPT_COMMANDS)

    def among(self, done: Released) -> EventsOf:
        """Returns a function that gives a search's events among the kept commands, newest first."""
        found: _Matches = defaultdict(list)
        if self._searches:
            for command in reversed(done.kept):
                for key, events in self._tested(command, done).items():
                    found[key] += (replace(event, age=command.entry.age) for event in events)
        return lambda search: found[search[0].key, search[1]]

    def _tested(self, command: KeptCommand, done: Released) -> _Matches:
        key = command.position, KEY(command.entry)
        return self._matches.get(key, lambda: self._test(command, done))

    def _test(self, command: KeptCommand, done: Released) -> _Matches:
        check_deadline()
        first = _LONG_AGO + command.position * MAX_STEPS
        steps = [] if command.stands_for_lost else done.steps_in(command.entry, command.position)
        scopes = [Scope(step) for step, _ in steps if not step.commentary]
        matches: _Matches = defaultdict(list)
        for matcher, same in self._searches:
            if command.stands_for_lost:
                unknown = (UNKNOWN,) * len(same)
                matches[matcher.key, same].append(Event(first, _ANY_STEP, False, unknown))
            for position, scope in reversed(list(enumerate(scopes, first))):
                if (value := matcher.test(scope).value) is not False:
                    event = Event(position, scope.step, bool(value), scope.shared(same))
                    matches[matcher.key, same].append(event)
        return matches


def needed_commands(rule: Rule, events_of: EventsOf) -> set[int]:
    """Returns the positions of the kept commands that could still change this rule's verdict."""
    spec = rule.spec
    needed = list[Event]()

    def events(key: str, seconds: float | None = None) -> list[Event]:
        matcher = rule.when if key == "when" else rule.matchers.get(key)
        found = events_of((matcher, tuple(spec.same))) if matcher else ()
        return [event for event in found if seconds is None or event.age < seconds]

    if spec.at_most:
        needed += _newest(events("when", spec.at_most.seconds), spec.at_most.times)
    needed += _newest(filter(_surely_ran, events("only_after", spec.within)), 1)
    ends = list(_newest(filter(_surely_ran, events("until")), 1))
    ended_at = {repr(end.shared): end.position for end in ends}
    starts = events("after")
    standing = (
        start
        for start in starts
        if start.position > ended_at.get(repr(start.shared), 2 * _LONG_AGO)
    )
    needed += _up_to_a_sure_one(standing)
    # An end can go once the starts before it have gone.
    needed += (end for end in ends if not spec.after or any(_ends(end, start) for start in starts))
    return {(event.position - _LONG_AGO) // MAX_STEPS for event in needed}


def _surely_ran(event: Event) -> bool:
    return event.sure and not event.step.conditional


def _ends(end: Event, start: Event) -> bool:
    is_later = end.position > start.position
    return is_later and False not in map(may_be_the_same, end.shared, start.shared)


def _newest(events: Iterable[Event], times: int) -> Iterator[Event]:
    """Yields, for each value of the `same` arguments, the first events that add up to `times`."""
    counts: dict[str, float] = defaultdict(float)
    for event in events:
        if counts[repr(event.shared)] < times:
            counts[repr(event.shared)] += event.times
            yield event


def _up_to_a_sure_one(starts: Iterable[Event]) -> Iterator[Event]:
    """Yields the starts up to the first that is in no branch, for each value of `same`.

    A start in a branch may be undone there, and so cannot stand in for an earlier one.
    """
    settled: set[str] = set()
    for start in starts:
        if repr(start.shared) not in settled:
            yield start
            if not start.step.conditional:
                settled.add(repr(start.shared))
