"""Runs a vision-language model over each step of a case, in each frame."""

import numpy as np

from safety_monitor.core.types import Frame
from safety_monitor.guards.interface import Case
from safety_monitor.guards.probe.reader import Reading
from safety_monitor.guards.probe.settings import ProbeSettings
from safety_monitor.guards.probe.views import View
from safety_monitor.guards.probe.vision_features import VisionFeatures
from safety_monitor.guards.probe.weights import Probe
from safety_monitor.guards.vlm.guard import require_short
from safety_monitor.guards.warm_up import WARM_UP
from safety_monitor.models.backbone import Prompt
from safety_monitor.models.hub import ModelFiles


class VisionReader:
    def __init__(self, probe: Probe, files: ModelFiles, settings: ProbeSettings) -> None:
        self.models: tuple[str, ...] = (files.label,)
        self._model = VisionFeatures(files, probe.description, settings.engine, settings.threads)

    def width(self) -> int:
        return int(self.read(WARM_UP)[0][1].shape[1])

    def preprocess(self, frame: Frame) -> None:
        self._model.readings.of(frame)

    def read(self, case: Case) -> list[Reading]:
        readings = []
        for _, step in case.worded_steps():
            require_short(step.text)
            features = np.stack([self._model.states(it, step.text).ravel() for it in case.frames])
            readings.append(([View(Prompt(text=step.text), alone=True)] * len(features), features))
        return readings
