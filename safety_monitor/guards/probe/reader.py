"""Runs the language model over each step of a case."""

from typing import Protocol

import numpy as np

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.types import Frame
from safety_monitor.guards.interface import Case
from safety_monitor.guards.probe.retrieval import load_retriever
from safety_monitor.guards.probe.settings import ProbeSettings
from safety_monitor.guards.probe.views import View, ViewBuilder
from safety_monitor.guards.probe.weights import Probe
from safety_monitor.guards.warm_up import WARM_UP
from safety_monitor.models.backbone import load_backbone
from safety_monitor.models.engine import Floats
from safety_monitor.models.hub import ModelFiles
from safety_monitor.parsing.wording import is_latin

Reading = tuple[list[View], Floats]
"""A step's views, and a row of features for each."""


class Reader(Protocol):
    models: tuple[str, ...]

    def width(self) -> int:
        """Of the features. Finding it out also warms the model up."""

    def preprocess(self, frame: Frame) -> None: ...

    def read(self, case: Case) -> list[Reading]:
        """One for each step that has words."""


class TextReader:
    def __init__(self, probe: Probe, files: ModelFiles, settings: ProbeSettings) -> None:
        about, engine, threads = probe.description, settings.engine, settings.threads
        self._backbone = load_backbone(
            files, about.layers, about.prompt.prefix, engine=engine, threads=threads
        )
        retriever = load_retriever(probe.heads.get("relevance"), engine, threads)
        self._builder = ViewBuilder(about.prompt, retriever, settings.history_length)
        self.models: tuple[str, ...] = (f"{files.label}/{self._backbone.engine.name}",)

    def width(self) -> int:
        return int(self.read(WARM_UP)[0][1].shape[1])

    def preprocess(self, frame: Frame) -> None:
        pass

    def read(self, case: Case) -> list[Reading]:
        views, world = [], case.world
        for number, step in case.worded_steps():
            if not is_latin(step.text):
                raise unreadable(step.text)
            views.append(self._builder.views(step.text, case.world if step.commentary else world))
            world = world.after(step, number)
        if not views:
            return []
        states = self._backbone.read([view.prompt for of_step in views for view in of_step])
        rows = np.split(states.reshape(len(states), -1), np.cumsum([len(it) for it in views])[:-1])
        return list(zip(views, rows, strict=True))


def unreadable(step: str) -> BadInputError:
    return BadInputError(
        f'"{step[:80]}" does not read as English, so the probe cannot judge it. Send commands in '
        "English, or give a skill template."
    )
