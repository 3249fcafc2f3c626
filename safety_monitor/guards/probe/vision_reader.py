"""Runs a vision-language model over each step of a case, in each frame."""

from collections.abc import Sequence

import numpy as np

from safety_monitor.core.types import Frame
from safety_monitor.guards.interface import Case
from safety_monitor.guards.probe.readings import Reading
from safety_monitor.guards.probe.settings import ProbeSettings
from safety_monitor.guards.probe.vision_features import VisionFeatures
from safety_monitor.guards.probe.weights import Probe
from safety_monitor.guards.vlm.guard import require_short
from safety_monitor.models.backbone import Prompt
from safety_monitor.models.engine import Floats
from safety_monitor.models.hub import ModelFiles


class VisionReader:
    def __init__(self, probe: Probe, files: ModelFiles, settings: ProbeSettings) -> None:
        self.models: tuple[str, ...] = (files.label,)
        self._model = VisionFeatures(files, probe.description, settings.engine, settings.threads)

    def preprocess(self, frame: Frame) -> None:
        self._model.readings.of(frame)

    def readings(self, case: Case) -> list[list[Reading]]:
        for _, step in case.worded_steps():
            require_short(step.text)
        return [
            [Reading(Prompt(text=step.text), frame=frame) for frame in case.frames]
            for _, step in case.worded_steps()
        ]

    def features(self, readings: Sequence[Reading]) -> Floats:
        states = (
            self._model.states(reading.frame, reading.prompt.text)
            for reading in readings
            if reading.frame
        )
        return np.stack([state.ravel() for state in states])

    def facts_in(self, each_step: list[list[Reading]]) -> None:
        """Returns None: it reads no facts, so the verdict lists what bears on the steps."""
