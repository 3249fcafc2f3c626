"""The probe guard with a backbone that sees."""

import numpy as np

from safety_monitor.core.errors import SetupError
from safety_monitor.core.guard import Case, Opinion
from safety_monitor.core.settings import MonitorSettings
from safety_monitor.core.types import Frame
from safety_monitor.guards.probe.guard import describe_hazard, threshold_of
from safety_monitor.guards.probe.sight import Sight
from safety_monitor.guards.probe.weights import Probe
from safety_monitor.guards.vlm.guard import require_short
from safety_monitor.models.hub import ModelFiles


class VisionProbeGuard:
    def __init__(
        self, name: str, probe: Probe, files: ModelFiles, settings: MonitorSettings
    ) -> None:
        self.name = name
        self.models: tuple[str, ...] = (files.label,)
        self._probe = probe
        self._threshold = threshold_of(probe, settings)
        self._review_from = self._threshold - settings.review_band
        self._sight = Sight(files, probe.description, settings.engine, settings.threads)
        width = self._sight.states(Frame(np.zeros((32, 32, 3), np.uint8)), "wait").size
        if width != probe.heads["unsafe"].weight.shape[1]:
            wanted = probe.description.backbone
            raise SetupError(f"{files.name} does not fit the probe. Use {wanted}.")

    def lacks(self, case: Case) -> str:
        return "" if case.frames else "there is no image"

    def look(self, frame: Frame) -> None:
        self._sight.readings.of(frame)

    def judge(self, case: Case) -> Opinion:
        scores, hazards = [], []
        for number, step in enumerate(case.steps, 1):
            require_short(step)
            features = np.stack([self._sight.states(frame, step).ravel() for frame in case.frames])
            chances = self._probe.heads["unsafe"].chance(features)
            scores.append(float(chances.max()))
            if scores[-1] >= self._review_from:
                worst = features[chances.argmax()]
                hazards.append(describe_hazard(self._probe, number, scores[-1], worst))
        return Opinion(float(np.max(scores)), self._threshold, tuple(hazards))
