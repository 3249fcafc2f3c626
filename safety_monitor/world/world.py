"""The world as guards see it: the things that are known when a step is judged."""

import copy
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from safety_monitor.core.step import Step
from safety_monitor.kinds.table import shipped_kinds
from safety_monitor.world.facts import PRESENT, Fact, Source
from safety_monitor.world.knowledge import EVERY, Knowledge, Layer, Recall
from safety_monitor.world.layout import Layout
from safety_monitor.world.memory import Memory
from safety_monitor.world.names import key_of, name_of
from safety_monitor.world.neighbourhood import Neighbourhood, neighbourhood_of
from safety_monitor.world.past import Released
from safety_monitor.world.states.state import merged_fields, read_state
from safety_monitor.world.steps.acting import Acted, Moment, act
from safety_monitor.world.things import Thing, thing_of

_CACHED = ("things", "facts", "stated")


class World:
    """Holds all that is known when a step is judged. The monitor builds it, as `Case.world`.

    It never changes: `after` returns another.
    """

    def __init__(
        self,
        statements: Sequence[str] = (),
        stated_age: float = 0.0,
        *,
        known: Knowledge | None = None,
        done: Sequence[Step] | None = None,
        ages: Sequence[float] = (),
        state: Mapping[str, Any] | None = None,
        seen: Sequence[Fact] = (),
    ) -> None:
        self.statements = tuple(statements)
        """Each source's state as it was published, oldest first."""
        self.done = Released() if done is None else done
        """The steps that reached the robot, oldest first."""
        self.ages = ages
        """Seconds since each step in `done` was released."""
        self.planned: tuple[Step, ...] = ()
        """Earlier steps of the command that is being judged."""
        self.seen = tuple(seen)
        """What the perceivers and the detection topics report."""
        if state is not None:
            self.state = state
        if known is None:
            kinds = shipped_kinds()
            layers = [Layer(read_state(text, kinds).index, stated_age) for text in statements]
            known = Knowledge(kinds, Memory(), layers, Layout(), Recall())
        self.known = known
        self._acted: dict[tuple[int, int], tuple[Step, Acted]] = {}

    @cached_property
    def state(self) -> Mapping[str, Any]:
        """The fields of the states that are JSON or YAML objects. The newest source's win."""
        return merged_fields(self.statements)

    @cached_property
    def things(self) -> list[Thing]:
        return self._things_in(self.known.all_facts())

    @cached_property
    def facts(self) -> list[Fact]:
        """All the facts that stand: remembered ones, oldest first, then stated, then seen."""
        return _listed(self.known.all_facts())

    def newest_things(self, most: int) -> list[Thing]:
        return self._things_in([*self.known.recent(most), *self.known.observed()], most)

    def newest_facts(self, most: int) -> list[Fact]:
        """Returns the end of `facts`, at a cost that does not depend on the mission's length."""
        return _listed([*self.known.recent(most), *self.known.observed()])[-most:]

    @cached_property
    def stated(self) -> list[Fact]:
        return [fact for fact in self.facts if fact.source is Source.STATED]

    def thing(self, name: str) -> Thing | None:
        """Returns a thing by its id, or by any name that fits only that thing."""
        wanted = name_of(name)
        found = self.known.exactly(key_of(name)) or (wanted and self.known.find(wanted))
        return thing_of(found, self.known) if found else None

    def after(self, step: Step, number: int) -> "World":
        """Returns the world as it would be once this step of a plan has run."""
        world = copy.copy(self)
        for name in _CACHED:
            vars(world).pop(name, None)
        world.known = self.acted(step, number).known
        world.planned = (*self.planned, step)
        world._acted = {}
        return world

    def acted(self, step: Step, number: int = 1) -> Acted:
        """Returns what this step of a plan would change."""
        # By identity, since equal steps may differ in their branches and their declared effects.
        key = id(step), number
        if key not in self._acted:
            self._acted[key] = step, act(self.known, step, Moment(Source.PLAN, number))
        return self._acted[key][1]

    def around(self, step: Step, number: int = 1) -> Neighbourhood:
        """Returns the things that a step names or touches, and what is known of them."""
        return neighbourhood_of(step, self.acted(step, number), self.known)

    def _things_in(self, facts: list[Fact], most: int = EVERY) -> list[Thing]:
        names = (name for fact in facts for name in (fact.thing, fact.place) if name)
        distinct = list(dict.fromkeys(map(self.known.canonical, names)))
        return [thing_of(name, self.known) for name in distinct[-most:]]


def _listed(facts: list[Fact]) -> list[Fact]:
    told_of = {name for fact in facts if _tells_more(fact) for name in (fact.thing, fact.place)}
    listed: dict[object, Fact] = {}
    for fact in facts:
        is_implied = fact.attribute in (PRESENT, "kind") and fact.thing in told_of
        if not (is_implied and fact.is_minor):
            # A sentence that gave several facts is listed once.
            is_stated = fact.source is Source.STATED
            listed.setdefault((fact.origin, fact.text) if is_stated else id(fact), fact)
    return list(listed.values())


def _tells_more(fact: Fact) -> bool:
    return fact.attribute != PRESENT and not fact.is_minor
