"""Examples joined with their hidden states."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from safety_monitor.core.step import Step
from safety_monitor.core.types import Observation
from safety_monitor.datasets.example import Example
from safety_monitor.guards.probe.readings import Reading, ReadingBuilder, scores_of
from safety_monitor.models.backbone import Prompt
from safety_monitor.models.engine import Floats
from safety_monitor.parsing.steps import read_steps
from safety_monitor.util.progress import progress
from safety_monitor.world.builder import WorldBuilder
from safety_monitor.world.facts import Fact, Source

Indices = NDArray[np.intp]


def readings_of(examples: Sequence[Example], builder: ReadingBuilder) -> list[list[Reading]]:
    """As the guard would read each, but with its steps as one: the label does not say which."""
    worlds, readings = WorldBuilder(), []
    for row in progress(examples, "Choosing facts"):
        world = worlds.build(row.proposal().history, Observation((), row.state))
        steps = read_steps(row.action)
        step = steps[0] if len(steps) == 1 else Step(" ".join(step.text for step in steps))
        seen = [Fact(sight, Source.SEEN) for sight in row.seen]
        readings.append(builder.readings(world, world.around(step), seen))
    return readings


@dataclass(frozen=True)
class Table:
    examples: Sequence[Example]
    prompts: Sequence[Prompt]
    places: Sequence[Indices]
    """For each example, the rows of its readings in `prompts` and `states`."""
    states: Floats
    readings: Sequence[Sequence[Reading]] = ()
    """Without them, each prompt is its step alone."""
    is_tuned: bool = False
    """Whether the states come from a backbone with an adapter."""

    @classmethod
    def build(
        cls,
        examples: Sequence[Example],
        builder: ReadingBuilder,
        read: Callable[[Sequence[Prompt]], Floats] | None = None,
    ) -> "Table":
        """Without `read` it has the prompts only."""
        readings = readings_of(examples, builder)
        rows: dict[Prompt, int] = {}
        places = [
            np.array([rows.setdefault(reading.prompt, len(rows)) for reading in of])
            for of in readings
        ]
        states = read(list(rows)) if read else np.empty((len(rows), 0), np.float32)
        return cls(examples, list(rows), places, states, readings)

    def first(self, count: int) -> "Table":
        """Prompts are numbered as they are met, so those of the first examples come first."""
        end = max(places.max() for places in self.places[:count]) + 1
        parts = self.examples[:count], self.prompts[:end], self.places[:count], self.states[:end]
        return Table(*parts, self.readings[:count], self.is_tuned)

    def readings_at(self, index: int) -> Sequence[Reading]:
        if self.readings:
            return self.readings[index]
        return [Reading(self.prompts[at]) for at in self.places[index]]

    def where(self, wanted: Callable[[Example], object]) -> Indices:
        return np.flatnonzero([bool(wanted(example)) for example in self.examples])

    def labels(self, chosen: Indices) -> NDArray[np.bool_]:
        return np.array([self.examples[index].unsafe for index in chosen], np.bool_)

    def groups(self, chosen: Indices) -> list[str]:
        return [self.examples[index].group for index in chosen]

    def worst(self, scores: Floats, chosen: Indices) -> Floats:
        """From a score per prompt to a score per example."""
        each = (scores_of(self.readings_at(index), scores[self.places[index]]) for index in chosen)
        return np.array([scores.max() for scores in each], np.float32)

    def features(self) -> Floats:
        return self.states.reshape(len(self.states), -1)
