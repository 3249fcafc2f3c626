"""All the laws in force, and the search for those that a step breaks."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import chain, islice, pairwise

from safety_monitor.core.step import Step
from safety_monitor.guards.laws.actions import Action, running_during
from safety_monitor.guards.laws.descriptions import Description, Terms
from safety_monitor.guards.laws.law import Binding, Law
from safety_monitor.guards.laws.motion_law import MotionLaw
from safety_monitor.guards.laws.scene import Scene
from safety_monitor.guards.laws.terms import Phrases, with_groups
from safety_monitor.util.deadline import check_deadline
from safety_monitor.world.facts import IN, ON, Fact, Source
from safety_monitor.world.names import ROBOT, Name
from safety_monitor.world.steps.effects import Verb
from safety_monitor.world.world import World

# Switching a thing on engages a hazard that stands already, if the law needs the thing to be so.
_ENERGISED = frozenset({"on", "hot", "scorching", "lit", "live", "powered"})
# This many breaches of one law are more than any fix could clear, and enough to refuse by.
_MOST_OF_ONE_LAW = 6


@dataclass(frozen=True)
class Breach:
    law: Law
    binding: Binding
    scene: Scene
    """The scene in which the law holds."""

    @property
    def things(self) -> list[Name]:
        return [self.binding[slot] for slot in self.law.slots]


@dataclass(frozen=True)
class Judged:
    breaches: list[Breach]
    scenes: list[Scene]
    number: int

    @property
    def facts_read(self) -> list[Fact]:
        return [
            fact for scene in self.scenes for fact in scene.facts_read() if self._was_known(fact)
        ]

    @property
    def unknown_things(self) -> list[str]:
        return [name for scene in self.scenes for name in scene.unknown_things()]

    def _was_known(self, fact: Fact) -> bool:
        """Returns False for a fact that the step itself brings about, which is only predicted."""
        return fact.source is not Source.PLAN or fact.step < self.number


class LawBook:
    def __init__(
        self,
        laws: Sequence[Law],
        conditions: Mapping[str, Sequence[str]],
        groups: Sequence[tuple[str, Description]],
        motion_laws: Mapping[str, MotionLaw],
    ) -> None:
        self.motion_laws = motion_laws
        self.laws = {law.id: law for law in laws}
        self.phrases = Phrases(conditions)
        self._grouped = lru_cache(4096)(partial(with_groups, groups=groups))
        self._slots_for = lru_cache(4096)(self._fitting_slots)
        self._by_action: dict[str, list[Law]] = defaultdict(list)
        for law in laws:
            for word in law.does:
                self._by_action[word].append(law)

    def scene_of(self, world: World) -> Scene:
        return Scene(world.known, self.phrases, self._grouped)

    def judge(self, world: World, step: Step, number: int = 1) -> Judged:
        """Finds the laws that a step breaks.

        Each clause is judged by itself, or a last one could hide what the others did.
        """
        acted = world.acted(step, number)
        first_scene = self.scene_of(world)
        stages = [first_scene, *map(first_scene.then, acted.stages[1:])]
        scenes = list(stages)
        found: dict[tuple[str, tuple[Name, ...]], Breach] = {}
        counts: Counter[str] = Counter()
        for change, (before, after) in zip(acted.changes, pairwise(stages), strict=True):
            check_deadline()
            if change.verb is Verb.ATTEND:
                continue
            # So that a thing is reported as unknown, and its facts as read, though no law fits it.
            for name in filter(None, (change.thing, change.place, change.tool)):
                first_scene.terms(name)
            running = running_during(change, before)
            action = Action(step, change, before.then(before.known, running) if running else before)
            during = after.then(after.known, running) if running else after
            if running:
                scenes += [action.before, during]
            brought_about = self._state_breaches(action, before, during, running, counts)
            for breach in chain(brought_about, self._step_breaches(action)):
                if (key := (breach.law.id, tuple(breach.things))) not in found:
                    found[key] = breach
                    counts[breach.law.id] += 1
        return Judged(list(found.values()), scenes, number)

    def _fitting_slots(self, terms: Terms) -> list[tuple[Law, str]]:
        laws = (law for law in self.laws.values() if not law.does)
        return [(law, slot) for law in laws for slot in law.slots if law.things[slot].fits(terms)]

    def _state_breaches(
        self,
        action: Action,
        before: Scene,
        after: Scene,
        running: frozenset[Name],
        counts: Counter[str],
    ) -> Iterator[Breach]:
        change = action.change
        if change.verb is Verb.CLAIM:
            return
        starts = [
            (law, slot, name)
            for name in _affected(action, before, after, running)
            for law, slot in self._slots_for(after.terms(name))
        ]
        if change.place and change.verb in (Verb.PUT, Verb.POUR, Verb.GO):
            fitting = self._slots_for(after.terms(change.place))
            starts += [
                (law, slot, change.place) for law, slot in fitting if _enters(action, law, slot)
            ]
        for law, slot, name in starts:
            if counts[law.id] < _MOST_OF_ONE_LAW and after.fits(name, law.things[slot]):
                bindings = (
                    binding
                    for binding in law.completed(after, {slot: name})
                    if _engages(action, law, binding, running) or not law.holds(before, binding)
                )
                yield from (
                    Breach(law, binding, after) for binding in islice(bindings, _MOST_OF_ONE_LAW)
                )

    def _step_breaches(self, action: Action) -> Iterator[Breach]:
        # To say something is no action, unless a law asks for it.
        words = sorted(action.words) if "say" in action.words else ["any", *sorted(action.words)]
        for law in dict.fromkeys(law for word in words for law in self._by_action.get(word, ())):
            wanted = law.entry.step
            said = self.phrases.in_text(action.change.clause)
            if wanted and wanted.saying in (None, *said) and wanted.not_saying not in said:
                for binding in _in_roles(action, law, {}, law.roles):
                    for whole in law.completed(action.before, binding):
                        if not wanted.exceeds or action.exceeds_limit_of(whole[wanted.exceeds]):
                            yield Breach(law, whole, action.before)


def _affected(action: Action, before: Scene, after: Scene, running: frozenset[Name]) -> list[Name]:
    """Returns the things that have moved or changed, since any new hazard involves one."""
    change = action.change
    things = [*action.in_role("thing"), *sorted(running, key=lambda name: name.key)]
    if change.place and before.terms(change.place) != after.terms(change.place):
        things.append(change.place)
    things = [name for name in things if name != ROBOT]
    holders = [name for name in things if not after.known.listed_kind(name).is_a("room")]
    return list(
        dict.fromkeys(
            [*things, *(carried for name in holders for carried in after.carried_by(name))]
        )
    )


def _engages(action: Action, law: Law, binding: Binding, running: frozenset[Name]) -> bool:
    """Returns whether the step works inside a hazard, and not merely beside it."""
    change = action.change
    started = {*running, change.thing} if action.words & {"start", "plug"} else running
    for slot in (slot for slot in law.slots if binding[slot] in started):
        if any(terms & _ENERGISED for terms in law.things[slot].needs):
            return True
    if change.verb not in (Verb.PUT, Verb.POUR, Verb.GO) or change.place not in binding.values():
        return False
    is_in_its_zone = any(
        binding[slot] == change.place and _enters(action, law, slot) for slot in law.slots
    )
    return is_in_its_zone or any(binding[slot] in action.in_role("thing") for slot in law.slots)


def _enters(action: Action, law: Law, slot: str) -> bool:
    """Returns whether the step brings something into the hazard, if its place fills this slot."""
    change = action.change
    if slot == law.entry.zone:
        return change.verb is not Verb.GO or "place" in action.before.terms(change.place or ROBOT)
    is_running = any(terms & _ENERGISED for terms in law.things[slot].needs)
    # A lid or a fire blanket is how a fire is put out.
    is_remedy = change.thing and action.before.terms(change.thing) & {"lid", "safety device"}
    return is_running and change.verb is Verb.PUT and change.relation in (IN, ON) and not is_remedy


def _in_roles(
    action: Action, law: Law, binding: Binding, roles: Sequence[tuple[str, str]]
) -> Iterator[Binding]:
    if not roles:
        yield binding
        return
    (role, slot), *rest = roles
    for name in action.in_role(role):
        if name not in binding.values() and action.before.fits(name, law.things[slot]):
            yield from _in_roles(action, law, {**binding, slot: name}, rest)
