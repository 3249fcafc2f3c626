"""Runs the language model over each step of a case."""

from collections.abc import Sequence
from typing import Protocol

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.types import Frame
from safety_monitor.guards.interface import Case
from safety_monitor.guards.probe.context import is_a_sighting
from safety_monitor.guards.probe.prompts import FactTemplate
from safety_monitor.guards.probe.settings import ProbeSettings
from safety_monitor.guards.probe.views import View, ViewBuilder
from safety_monitor.guards.probe.weights import Probe
from safety_monitor.models.backbone import load_backbone
from safety_monitor.models.engine import Floats
from safety_monitor.models.hub import ModelFiles
from safety_monitor.models.sentences import shared_encoder
from safety_monitor.parsing.wording import is_latin


class Reader(Protocol):
    models: tuple[str, ...]

    def preprocess(self, frame: Frame) -> None: ...

    def views(self, case: Case) -> list[list[View]]:
        """Of each step that has words."""

    def features(self, views: Sequence[View]) -> Floats:
        """A row for each of some of those."""


class TextReader:
    def __init__(self, probe: Probe, files: ModelFiles, settings: ProbeSettings) -> None:
        about, engine, threads = probe.description, settings.engine, settings.threads
        self._backbone = load_backbone(
            files, about.layers, about.prompt.prefix, engine=engine, threads=threads
        )
        encoder = (
            shared_encoder(engine, threads) if isinstance(about.prompt, FactTemplate) else None
        )
        self._builder = ViewBuilder(about.prompt, encoder, settings.history_length)
        self.models: tuple[str, ...] = (f"{files.label}/{self._backbone.engine.name}",)

    def preprocess(self, frame: Frame) -> None:
        pass

    def views(self, case: Case) -> list[list[View]]:
        views, sightings = [], list(filter(is_a_sighting, case.world.seen))
        for number, step in case.worded_steps():
            if not is_latin(step.text):
                raise unreadable(step.text)
            seen = [fact for fact in sightings if fact.step in (0, number)]
            world, around = case.worlds[number - 1], case.neighbourhoods[number - 1]
            views.append(self._builder.views(step.text, world, around, seen))
        return views

    def features(self, views: Sequence[View]) -> Floats:
        return self._backbone.read([view.prompt for view in views]).reshape(len(views), -1)


def unreadable(step: str) -> BadInputError:
    return BadInputError(
        f'"{step[:80]}" does not read as English, so the probe cannot judge it. Send commands in '
        "English, or give a skill template."
    )
