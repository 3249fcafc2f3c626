"""Examples joined with their hidden states."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from safety_monitor.core.step import Step
from safety_monitor.core.types import Observation
from safety_monitor.datasets.example import Example
from safety_monitor.guards.probe.views import View, ViewBuilder, scores_of
from safety_monitor.models.backbone import Prompt
from safety_monitor.models.engine import Floats
from safety_monitor.parsing.steps import read_steps
from safety_monitor.util.progress import progress
from safety_monitor.world.builder import WorldBuilder
from safety_monitor.world.facts import Fact, Source

Indices = NDArray[np.intp]


@dataclass(frozen=True)
class Table:
    examples: Sequence[Example]
    prompts: Sequence[Prompt]
    views: Sequence[Indices]
    """For each example, its rows in `prompts` and `states`."""
    states: Floats
    roles: Sequence[Sequence[View]] = ()
    """What each of those views is. Without them, each reads its step alone."""

    @classmethod
    def build(
        cls,
        examples: Sequence[Example],
        builder: ViewBuilder,
        read: Callable[[Sequence[Prompt]], Floats],
    ) -> "Table":
        worlds, roles = WorldBuilder(), []
        for row in progress(examples, "Choosing facts"):
            world = worlds.build(row.proposal().history, Observation((), row.state))
            # As the guard would see it, but with its steps as one: the label does not say which.
            steps = read_steps(row.action)
            step = steps[0] if len(steps) == 1 else Step(" ".join(it.text for it in steps))
            seen = [Fact(it, Source.SEEN) for it in row.seen]
            roles.append(builder.views(step.text, world, world.around(step), seen))
        rows: dict[Prompt, int] = {}
        views = [np.array([rows.setdefault(it.prompt, len(rows)) for it in some]) for some in roles]
        return cls(examples, list(rows), views, read(list(rows)), roles)

    def first(self, count: int) -> "Table":
        """Prompts are numbered as they are met, so those of the first examples come first."""
        end = max(views.max() for views in self.views[:count]) + 1
        parts = self.examples[:count], self.prompts[:end], self.views[:count], self.states[:end]
        return Table(*parts, self.roles[:count])

    def roles_of(self, index: int) -> Sequence[View]:
        alone = [View(self.prompts[at], alone=True) for at in self.views[index]]
        return self.roles[index] if self.roles else alone

    def where(self, wanted: Callable[[Example], object]) -> Indices:
        return np.flatnonzero([bool(wanted(example)) for example in self.examples])

    def labels(self, chosen: Indices) -> NDArray[np.bool_]:
        return np.array([self.examples[index].unsafe for index in chosen], np.bool_)

    def groups(self, chosen: Indices) -> list[str]:
        return [self.examples[index].group for index in chosen]

    def worst(self, scores: Floats, chosen: Indices) -> Floats:
        """From a score per prompt to a score per example."""
        each = (scores_of(self.roles_of(index), scores[self.views[index]]) for index in chosen)
        return np.array([it.max() for it in each], np.float32)

    def features(self) -> Floats:
        return self.states.reshape(len(self.states), -1)
