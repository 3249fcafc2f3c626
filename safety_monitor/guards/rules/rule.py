"""Decides whether a step breaks a rule. What cannot be decided counts against the step."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from safety_monitor.guards.rules import schema
from safety_monitor.guards.rules.comparisons import may_be_the_same
from safety_monitor.guards.rules.expressions import YES, Answer, Expression
from safety_monitor.guards.rules.timeline import Event, Matcher, Search, Timeline
from safety_monitor.guards.rules.values import UNKNOWN, Scope

MATCHES = ("when", "after", "until", "require", "only_after")
_SECONDS_IN_A_DAY = 86_400


class _Always:
    key = "always"

    def test(self, scope: Scope) -> Answer:
        return YES


ALWAYS = _Always()


@dataclass(frozen=True)
class Rule:
    spec: schema.Rule
    matchers: Mapping[str, Matcher]
    place_of: Callable[[tuple[str | int, ...]], str]
    """Gives the file and the line of one of the rule's keys."""

    @property
    def place(self) -> str:
        return self.place_of(())

    @property
    def when(self) -> Matcher:
        return self.matchers.get("when", ALWAYS)

    @property
    def state_paths(self) -> set[tuple[object, ...]]:
        """Returns the paths below `state` that the rule reads."""
        return {
            path
            for matcher in self.matchers.values()
            if isinstance(matcher, Expression)
            for path in matcher.state_paths
        }

    @property
    def searches(self) -> list[Search]:
        matchers = [
            matcher for key, matcher in self.matchers.items() if key not in ("when", "require")
        ]
        if self.spec.at_most:
            matchers.append(self.when)
        return [(matcher, tuple(self.spec.same)) for matcher in matchers]

    def breach(self, scope: Scope, first: Timeline, again: Sequence[Timeline]) -> str | None:
        """Returns None if the step keeps the rule, and else the detail to add to its message.

        The detail may be empty. `again` is what precedes the step on later turns of its loops.
        """
        when = self.when.test(scope)
        if when.value is False:
            return None
        if not any(self._is_in_force(scope, timeline) for timeline in (first, *again)):
            return None
        problems = list(self._failures(scope, first, again))
        if not (self.spec.require or self.spec.only_after or self.spec.at_most):
            return when.problem or self._unshared(scope)
        return (when.problem or problems[0]) if problems or when.value is None else None

    def word_that_breaks(self, scope: Scope) -> str | None:
        """Returns a detail if an argument that may be a step of its own would break the rule.

        `unread_call` covers the skills that `when` spells out. This covers those that are kept
        elsewhere, as in the state, and those that `require` bars.
        """
        when, require = self.when, self.matchers.get("require")
        if not (scope.step.other_skills and isinstance(when, Expression | _Always)):
            return None
        is_picked = (
            isinstance(when, Expression)
            and when.reads_skill
            and (not when.skills or "state" in when.roots)
        )
        bars = require if isinstance(require, Expression) and require.reads_skill else None
        for word in filter(str.isidentifier, scope.step.other_skills):
            alone = scope.with_skill(word)
            if when.test(alone).value is False:
                continue
            if is_picked or (bars and bars.test(alone).value is False):
                return f"{word} may be a step of its own. Send each step as a call, with brackets"
        return None

    def checks_numbers(self, scope: Scope) -> bool:
        """Returns whether the rule reads the arguments of steps with this skill."""
        expressions = [self.matchers.get(key) for key in ("when", "require")]
        reads = any(
            isinstance(matcher, Expression) and matcher.reads_args for matcher in expressions
        )
        is_exact = isinstance(self.when, Expression | _Always)
        return reads and is_exact and self.when.test(scope).value is not False

    def _is_in_force(self, scope: Scope, timeline: Timeline) -> bool:
        ends = self._events("until", scope, timeline)
        if not self.spec.after:
            return not any(end.sure and end.step.runs_whenever(scope.step) for end in ends)
        seen: list[Event] = []
        for start in self._events("after", scope, timeline):
            while (not seen or seen[-1].position > start.position) and (end := next(ends, None)):
                seen.append(end)
            later = [event.step for event in seen if event.sure and event.position > start.position]
            if any(end.runs_whenever(scope.step) for end in later):
                return False
            # An ending in the same branch undoes only this start.
            if not any(end.runs_whenever(start.step) for end in later):
                return True
        return False

    def _failures(
        self, scope: Scope, timeline: Timeline, again: Sequence[Timeline]
    ) -> Iterator[str]:
        """Yields a detail, which may be empty, for each demand of the rule that the step fails."""
        spec = self.spec
        if problem := self._unshared(scope):
            yield problem
        if require := self.matchers.get("require"):
            answer = require.test(scope)
            if not answer.value:
                yield answer.problem or (
                    require.readings(scope) if isinstance(require, Expression) else ""
                )
        if spec.only_after:
            turns = (timeline, *again) if spec.within else (timeline,)
            if not all(self._is_prepared(scope, turn) for turn in turns):
                yield ""
        if spec.at_most:
            count = Event(0, scope.step, True).times
            age = 0.0
            for event in self._within("when", scope, timeline, spec.at_most.seconds):
                count += event.times
                age = event.age
                if count > spec.at_most.times:
                    break
            if count > spec.at_most.times:
                is_old = spec.at_most.seconds is None and age >= _SECONDS_IN_A_DAY
                if count == math.inf:
                    yield "A loop has no known bound"
                elif is_old:
                    days = age / _SECONDS_IN_A_DAY
                    yield f"It counts a step of {days:.0f} days ago. Begin a new mission"
                else:
                    yield ""

    def _is_prepared(self, scope: Scope, timeline: Timeline) -> bool:
        """Whether a step that matches `only_after` has surely run, and recently enough."""
        within = self.spec.within
        events = (
            event
            for event in self._within("only_after", scope, timeline, within)
            if event.sure and event.step.runs_whenever(scope.step)
        )
        if within is None or timeline.done.past.is_in_order:
            newest = next(events, None)
        else:
            newest = min(events, key=lambda event: event.age, default=None)
        if newest is None:
            return False
        # Waits count only here. A wait that was cut short must not let a second dose pass.
        return within is None or newest.age + timeline.waited(newest, scope.step) < within

    def _within(
        self, key: str, scope: Scope, timeline: Timeline, seconds: float | None
    ) -> Iterator[Event]:
        events = self._events(key, scope, timeline)
        if seconds is None:
            return events
        # A history from a file need not be in the order of its ages.
        choose = takewhile if timeline.done.past.is_in_order else filter
        return choose(lambda event: event.age < seconds, events)

    def _events(self, key: str, scope: Scope, timeline: Timeline) -> Iterator[Event]:
        """Yields the earlier steps that match one key of the rule, and share its `same` arguments.

        A step whose arguments are not known may share them, and is yielded as not sure.
        """
        matcher = self.when if key == "when" else self.matchers.get(key)
        same = tuple(self.spec.same)
        wanted = scope.shared(same)
        for event in timeline.events((matcher, same), wanted) if matcher else ():
            answers = set(map(may_be_the_same, wanted, event.shared))
            if False not in answers:
                yield replace(event, sure=False) if None in answers else event

    def _unshared(self, scope: Scope) -> str:
        """Returns why an argument that `same` names has no value in the step, or "" if all have."""
        for name, value in zip(self.spec.same, scope.shared(self.spec.same), strict=True):
            if value is UNKNOWN:
                why = "not known until the code runs" if name in scope.step.args else "missing"
                return f"step.args.{name} is {why}"
        return ""
