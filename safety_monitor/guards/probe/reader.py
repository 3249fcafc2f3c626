"""Runs the language model over each step of a case."""

from collections.abc import Sequence
from typing import Protocol

from safety_monitor.core.types import Frame
from safety_monitor.guards.context.sightings import sightings_for
from safety_monitor.guards.interface import Case
from safety_monitor.guards.probe.readings import Reading, ReadingBuilder
from safety_monitor.models.backbone import Backbone
from safety_monitor.models.engine import Floats
from safety_monitor.world.facts import Fact


class Reader(Protocol):
    models: tuple[str, ...]

    def preprocess(self, frame: Frame) -> None: ...

    def readings(self, case: Case) -> list[list[Reading]]:
        """Of each step that has words."""

    def features(self, readings: Sequence[Reading]) -> Floats:
        """A row for each of some of those."""

    def facts_in(self, each_step: list[list[Reading]]) -> tuple[Fact, ...] | None:
        """As `Opinion.facts`."""


class TextReader:
    def __init__(self, backbone: Backbone, label: str, builder: ReadingBuilder) -> None:
        self._backbone, self._builder = backbone, builder
        self.models: tuple[str, ...] = (label,)

    def preprocess(self, frame: Frame) -> None:
        pass

    def readings(self, case: Case) -> list[list[Reading]]:
        readings = []
        for number, _ in case.worded_steps():
            world, around = case.worlds[number - 1], case.neighbourhoods[number - 1]
            readings.append(self._builder.readings(world, around, sightings_for(case, number)))
        return readings

    def features(self, readings: Sequence[Reading]) -> Floats:
        return self._backbone.read([it.prompt for it in readings]).reshape(len(readings), -1)

    def facts_in(self, each_step: list[list[Reading]]) -> tuple[Fact, ...]:
        return tuple(fact for readings in each_step for fact in readings[-1].facts)
