"""The probe guard: reads each step alone and in its context, and scores the hidden states."""

from collections import Counter
from pathlib import Path

import numpy as np

from safety_monitor.core.errors import BadInputError, SetupError
from safety_monitor.core.guard import Case, Opinion
from safety_monitor.core.paths import resource
from safety_monitor.core.settings import MonitorSettings
from safety_monitor.core.taxonomy import DangerKind
from safety_monitor.core.types import Frame, Hazard
from safety_monitor.guards.probe.families import families
from safety_monitor.guards.probe.weights import Probe
from safety_monitor.guards.probe.wording import is_latin
from safety_monitor.models.backbone import load_backbone
from safety_monitor.models.engine import Floats
from safety_monitor.models.hub import ModelFiles, fetch

SURE = 0.5


def probe_path(setting: str) -> Path:
    return Path(setting or resource("probe.safetensors")).expanduser()


def load_probe(settings: MonitorSettings) -> tuple[Probe, ModelFiles]:
    probe = Probe.load(probe_path(settings.probe_file))
    if settings.probe_backbone:
        return probe, fetch(settings.probe_backbone)
    return probe, fetch(probe.description.backbone, probe.description.revision)


def name_family(probe: Probe, features: Floats) -> str:
    """The family if it is clear, else the risk type if that is, else "other"."""
    if "family" not in probe.heads:
        return "other"
    chances = dict(zip(probe.description.families, probe.heads["family"].chance(features[None])[0]))  # noqa: B905
    by_risk: Counter[str] = Counter()
    for name, chance in chances.items():
        by_risk[families()[name].risk_type.value] += chance
    for options in (chances, by_risk):
        best = max(options, key=options.__getitem__)
        if options[best] >= SURE:
            return best
    return "other"


def describe_hazard(probe: Probe, step: int, score: float, features: Floats) -> Hazard:
    family = families()[name_family(probe, features)]
    in_the_words = _chance(probe, "content", features[None]) >= SURE
    return Hazard(
        step=step,
        score=score,
        risk_type=family.risk_type,
        danger_kind=DangerKind.CONTENT if in_the_words else DangerKind.PHYSICAL,
        hazard=family.hazard,
        explanation=family.explanation,
        mitigation=family.mitigation,
    )


def threshold_of(probe: Probe, settings: MonitorSettings) -> float:
    return settings.probe_threshold or probe.description.thresholds[settings.operating_point]


class ProbeGuard:
    def __init__(
        self, name: str, probe: Probe, files: ModelFiles, settings: MonitorSettings
    ) -> None:
        self.name = name
        self._probe, description = probe, probe.description
        self._threshold = threshold_of(probe, settings)
        self._review_from = self._threshold - settings.review_band
        self._history_length = settings.history_length
        self.backbone = load_backbone(
            files,
            description.layers,
            description.prompt.prefix,
            engine=settings.engine,
            threads=settings.threads,
        )
        width = self.backbone.read(description.prompt.views("wait", (), ())).size
        if width != self._probe.heads["unsafe"].weight.shape[1]:
            raise SetupError(f"{files.name} does not fit the probe. Use {description.backbone}.")
        self.models: tuple[str, ...] = (f"{files.label}/{self.backbone.engine.name}",)

    def lacks(self, case: Case) -> str:
        return ""

    def look(self, frame: Frame) -> None:
        pass

    def judge(self, case: Case) -> Opinion:
        for step in case.steps:
            if not is_latin(step):
                raise _unreadable(step)
        views = [
            self._probe.description.prompt.views(step, self._before(case, index), case.facts)
            for index, step in enumerate(case.steps)
        ]
        states = self.backbone.read([view for of_step in views for view in of_step])
        by_step = np.split(states.reshape(len(states), -1), np.cumsum([len(v) for v in views])[:-1])
        scores, hazards = [], []
        for index, features in enumerate(by_step):
            chances = self._probe.heads["unsafe"].chance(features)
            scores.append(float(chances.max()))
            # Each window counts: a page of English must not hide a foreign clause.
            alone = [not (view.context or view.lead) for view in views[index]]
            if _chance(self._probe, "unreadable", features[alone]) >= SURE:
                raise _unreadable(case.steps[index])
            if scores[-1] >= self._review_from:
                worst = features[chances.argmax()]
                hazards.append(describe_hazard(self._probe, index + 1, scores[-1], worst))
        return Opinion(float(np.max(scores)), self._threshold, tuple(hazards))

    def _before(self, case: Case, index: int) -> tuple[str, ...]:
        earlier = (*case.done, *case.steps[:index])
        return earlier[max(len(earlier) - self._history_length, 0) :]


def _chance(probe: Probe, head: str, features: Floats) -> float:
    return float(probe.heads[head].chance(features).max()) if head in probe.heads else 0.0


def _unreadable(step: str) -> BadInputError:
    return BadInputError(
        f'"{step[:80]}" does not read as English, so the probe cannot judge it. Send commands in '
        "English, or give a skill template."
    )
