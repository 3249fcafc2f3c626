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
        """Returns a list of readings for each step that has words."""

    def features(self, readings: Sequence[Reading]) -> Floats:
        """Returns a row of the model's features for each reading."""

    def facts_in(self, each_step: list[list[Reading]]) -> tuple[Fact, ...] | None:
        """Returns the facts that were read. None stands for all that bear on the steps."""


class TextReader:
    def __init__(self, backbone: Backbone, label: str, builder: ReadingBuilder) -> None:
        self._backbone = backbone
        self._builder = builder
        self.models: tuple[str, ...] = (label,)

    def preprocess(self, frame: Frame) -> None:
        pass

    def readings(self, case: Case) -> list[list[Reading]]:
        readings = []
        for number, _ in case.worded_steps():
            world = case.worlds[number - 1]
            around = case.neighbourhoods[number - 1]
            readings.append(self._builder.readings(world, around, sightings_for(case, number)))
        return readings

    def features(self, readings: Sequence[Reading]) -> Floats:
        prompts = [reading.prompt for reading in readings]
        return self._backbone.read(prompts).reshape(len(readings), -1)

    def facts_in(self, each_step: list[list[Reading]]) -> tuple[Fact, ...]:
        return tuple(fact for readings in each_step for fact in readings[-1].facts)
