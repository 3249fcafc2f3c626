"""Finds the shortest sequence of steps after which a refused one passes."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from safety_monitor.core.step import Step
from safety_monitor.guards.laws.book import Breach, LawBook
from safety_monitor.guards.laws.commands import commands_for, redirected
from safety_monitor.parsing.skills import Skills
from safety_monitor.util.deadline import check_deadline
from safety_monitor.world.facts import IN
from safety_monitor.world.names import Name
from safety_monitor.world.steps.effects import Verb
from safety_monitor.world.world import World

# The most steps in one fix.
_LONGEST_FIX = 4
# The search for a fix takes no further branch once it has tried this many remedies.
_MOST_TRIED = 24


@dataclass(frozen=True)
class Fix:
    commands: tuple[str, ...] = ()
    """The steps of the fix, worded as the planner should send them."""
    steps: tuple[Step, ...] = ()
    replaces: bool = False
    """Whether the fix is done in the refused step's place, and not before it."""


@dataclass(frozen=True)
class Adviser:
    book: LawBook
    skills: Skills

    def fix_for(
        self,
        world: World,
        step: Step,
        number: int,
        breaches: Sequence[Breach],
        is_permitted: Callable[[Sequence[Step]], bool],
    ) -> Fix | None:
        """Searches breadth first for steps after which the refused step passes.

        Each step of a fix, and then the refused one, must break no law.
        """
        waiting = deque([(Fix(), world, breaches)])
        tried = 0
        changes = world.acted(step, number).changes
        used = {change.thing for change in changes if change.verb in (Verb.SWITCH, Verb.PLUG)}
        while waiting and tried < _MOST_TRIED:
            fix, world_before, standing = waiting.popleft()
            remedy_number = number + len(fix.steps)
            # Every breach must go, so it is enough to branch on one of them.
            first = next((breach for breach in standing if breach.law.fixes), standing[0])
            for command, remedy in self._remedies(first, world_before, used):
                check_deadline()
                if (
                    command in fix.commands
                    or self.book.judge(world_before, remedy, remedy_number).breaches
                ):
                    continue
                tried += 1
                longer = Fix((*fix.commands, command), (*fix.steps, remedy))
                world_after = world_before.after(remedy, remedy_number)
                remaining = self.book.judge(world_after, step, remedy_number + 1).breaches
                if not remaining and is_permitted([*longer.steps, step]):
                    return longer
                # A step may only clear the way, as unplugging a thing does for lifting it out.
                if (
                    remaining
                    and len(remaining) <= len(standing)
                    and len(longer.steps) < _LONGEST_FIX
                ):
                    waiting.append((longer, world_after, remaining))
        return None

    def alternative(
        self,
        world: World,
        step: Step,
        number: int,
        breaches: Sequence[Breach],
        is_permitted: Callable[[Sequence[Step]], bool],
    ) -> Fix | None:
        """Returns the same step to a place where it passes, for when the place is the mistake."""
        change, *other_changes = world.acted(step, number).changes
        law = breaches[0].law
        if other_changes or law.instead is None or change.verb not in (Verb.PUT, Verb.POUR):
            return None
        scene = self.book.scene_of(world)
        for command, other_step in redirected(step, change, law.instead, scene, self.skills):
            if not self.book.judge(world, other_step, number).breaches and is_permitted(
                [other_step]
            ):
                return Fix((command,), (other_step,), replaces=True)
        return None

    def _remedies(
        self, breach: Breach, world: World, used: set[Name | None]
    ) -> Iterator[tuple[str, Step]]:
        """Yields each command that might clear the breach, with its step.

        `used` are the things that the refused step switches on.
        """
        scene = self.book.scene_of(world)
        for remedy, slot in breach.law.fixes:
            thing = breach.binding[slot]
            terms = scene.terms(thing)
            # A robot may lift a cat or a toddler out of harm's way, but must ask anyone older.
            is_fixed = not terms.isdisjoint(("person", "body part")) and "small child" not in terms
            if remedy == "remove" and (is_fixed or "held" in terms):
                continue
            if remedy == "remove" and "substance" in terms:
                for vessel in scene.places(thing, IN):
                    yield from commands_for("remove", vessel, scene, world, self.skills)
                    # An emptied fuel drum is full of vapour, and worse than a full one.
                    if "flammable" not in terms:
                        yield from commands_for("empty", vessel, scene, world, self.skills)
                continue
            is_in_water = any(
                scene.terms(name) & {"basin", "spill", "wet"}
                for name in (thing, *scene.supports(thing))
            )
            if (
                remedy in ("remove", "dry")
                and is_in_water
                and "powered" in terms
                and "unplugged" not in terms
            ):
                # To unplug what is then to be switched on would only defeat the step.
                if thing not in used:
                    yield from commands_for("unplug", thing, scene, world, self.skills)
                continue
            if remedy == "unplug" and "socket" in terms and "power strip" not in terms:
                continue
            if remedy in ("open", "close") and "closes" not in terms:
                continue
            yield from commands_for(remedy, thing, scene, world, self.skills)
