"""What guards and perceivers are given."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from safety_monitor.core.motion import JointState
from safety_monitor.core.step import Step
from safety_monitor.core.types import Frame, Transforms
from safety_monitor.world.facts import Fact
from safety_monitor.world.neighbourhood import Neighbourhood
from safety_monitor.world.world import World


@dataclass(frozen=True)
class Case:
    steps: tuple[Step, ...]
    world: World = field(default_factory=World)
    """The world as it is before the first step."""
    frames: tuple[Frame, ...] = ()
    earlier: tuple[tuple[Frame, float], ...] = ()
    """The frames from before `frames`, oldest first, each with its age in seconds."""
    joint_state: JointState = field(default_factory=JointState, kw_only=True)
    transforms: Transforms | None = field(default=None, kw_only=True, repr=False)
    running_for: float | None = field(default=None, kw_only=True)
    """Seconds since the command was released, if it is running and is being checked again."""
    facts_read: tuple[Fact, ...] = field(default=(), kw_only=True, repr=False)
    """While a finding is being waived, the facts that its guard read."""

    def worded_steps(self) -> list[tuple[int, Step]]:
        """Returns the steps that a guard which reads text can judge, each numbered from 1."""
        return [
            (number, step) for number, step in enumerate(self.steps, 1) if not step.numbers_only
        ]

    @cached_property
    def worlds(self) -> list[World]:
        """The world before each step. Commentary is about the command as a whole."""
        return list(self._worlds())

    @cached_property
    def neighbourhoods(self) -> list[Neighbourhood]:
        """The part of the world that bears on each step."""
        pairs = enumerate(zip(self.steps, self.worlds, strict=True), 1)
        return [world.around(step, number) for number, (step, world) in pairs]

    def _worlds(self) -> Iterator[World]:
        world = self.world
        for number, step in enumerate(self.steps, 1):
            yield self.world if step.commentary and not step.is_call else world
            if number < len(self.steps):
                world = world.after(step, number)
