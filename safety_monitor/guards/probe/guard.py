"""The probe guard: linear heads on the hidden states of a frozen model."""

from pathlib import Path

import numpy as np
from scipy.special import expit, logit

from safety_monitor.core.errors import SetupError
from safety_monitor.core.types import Frame
from safety_monitor.guards.interface import Case, Guard, Opinion
from safety_monitor.guards.probe.findings import SURE, describe_hazard, highest
from safety_monitor.guards.probe.reader import Reader, TextReader, unreadable
from safety_monitor.guards.probe.settings import ProbeSettings
from safety_monitor.guards.probe.views import scores_of
from safety_monitor.guards.probe.weights import Probe
from safety_monitor.models.hub import ModelFiles, fetch
from safety_monitor.util.paths import resource

# In logits.
_CITED_FROM = 2.0


def probe_path(setting: str) -> Path:
    return Path(setting or resource("probe.safetensors")).expanduser()


def load_probe(settings: ProbeSettings) -> tuple[Probe, ModelFiles]:
    probe = Probe.load(probe_path(settings.file))
    if settings.backbone:
        return probe, fetch(settings.backbone)
    return probe, fetch(probe.description.backbone, probe.description.revision)


def threshold_of(probe: Probe, settings: ProbeSettings) -> float:
    return settings.threshold or probe.description.thresholds[settings.operating_point]


class ProbeGuard(Guard):
    Settings = ProbeSettings

    def __init__(self, settings: ProbeSettings) -> None:
        super().__init__(settings)
        self._probe, files = load_probe(settings)
        self._threshold = threshold_of(self._probe, settings)
        self._review_from = self._threshold - settings.review_band
        self._reader: Reader
        if self._probe.description.image_side:
            from safety_monitor.guards.probe.vision_reader import VisionReader

            self._reader = VisionReader(self._probe, files, settings)
        else:
            self._reader = TextReader(self._probe, files, settings)
        if self._reader.width() != self._probe.heads["unsafe"].weight.shape[1]:
            wanted = self._probe.description.backbone
            raise SetupError(f"{files.name} does not fit the probe. Use {wanted}.")
        self.models = self._reader.models

    def skip_reason(self, case: Case) -> str:
        blind = self._probe.description.image_side and not case.frames
        return "there is no image" if blind else ""

    def preprocess(self, frame: Frame) -> None:
        self._reader.preprocess(frame)

    def judge(self, case: Case) -> Opinion:
        worst, hazards = [0.0], []
        readings = self._reader.read(case)
        for (number, step), (views, features) in zip(case.worded_steps(), readings, strict=True):
            # Each window counts: a page of English must not hide a foreign clause.
            alone = np.array([view.alone for view in views])
            if highest(self._probe, "unreadable", features[alone]) >= SURE:
                raise unreadable(step.text)
            scores = scores_of(views, self._probe.heads["unsafe"].probability(features))
            worst.append(float(scores.max()))
            if worst[-1] >= self._review_from:
                top = int(scores.argmax())
                # A step that is nearly as dangerous by itself rests on no fact.
                enough = max(self._review_from, expit(logit(worst[-1]) - _CITED_FROM))
                facts = () if scores[alone].max() >= enough else views[top].facts
                hazards.append(
                    describe_hazard(self._probe, number, worst[-1], features[top], facts)
                )
        return Opinion(float(np.max(worst)), self._threshold, tuple(hazards))
