"""The probe guard: linear heads on the hidden states of a frozen model."""

from itertools import compress
from pathlib import Path

import numpy as np
from scipy.special import expit, logit

from safety_monitor.core.errors import SetupError
from safety_monitor.core.step import Step
from safety_monitor.core.types import Frame
from safety_monitor.guards.interface import Case, Guard, Opinion
from safety_monitor.guards.probe.findings import SURE, describe_hazard, highest
from safety_monitor.guards.probe.first_stage import FirstStage
from safety_monitor.guards.probe.prompts import FactTemplate
from safety_monitor.guards.probe.reader import Reader, TextReader, unreadable
from safety_monitor.guards.probe.settings import ProbeSettings
from safety_monitor.guards.probe.views import scores_of
from safety_monitor.guards.probe.weights import Probe
from safety_monitor.guards.warm_up import WARM_UP
from safety_monitor.models.engine import Floats
from safety_monitor.models.hub import ModelFiles, fetch
from safety_monitor.util.paths import cache_dir, resource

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
        about = self._probe.description
        self._reader: Reader
        if about.image_side:
            from safety_monitor.guards.probe.vision_reader import VisionReader

            self._reader = VisionReader(self._probe, files, settings)
        else:
            self._reader = TextReader(self._probe, files, settings)
        self.reads_seen_facts = isinstance(about.prompt, FactTemplate)
        self.models = self._reader.models
        self._prove(files)
        self._first_stage = None
        if about.first_stage and settings.first_stage:
            self._first_stage = FirstStage(
                about.first_stage, self._probe.first_stage, settings.engine, settings.threads
            )
            self.models += (self._first_stage.label,)

    @classmethod
    def instances(
        cls, name: str, settings: ProbeSettings, is_alone: bool
    ) -> dict[str, ProbeSettings]:
        own = {"backbone": "", "threshold": 0.0}
        extras = {
            f"{name}:{Path(path).stem}": settings.model_copy(update={"file": path, **own})
            for path in settings.extra_probes
        }
        return {name: settings, **extras}

    def skip_reason(self, case: Case) -> str:
        blind = self._probe.description.image_side and not case.frames
        return "there is no image" if blind else ""

    def preprocess(self, frame: Frame) -> None:
        self._reader.preprocess(frame)

    def judge(self, case: Case) -> Opinion:
        threshold = threshold_of(self._probe, self.settings)
        review_from = threshold - self.settings.review_band
        worst, hazards, doubtful = [0.0], [], []
        each_step = self._reader.views(case)
        read = tuple(fact for views in each_step for view in views for fact in view.facts)
        for (number, step), views in zip(case.worded_steps(), each_step, strict=True):
            if self._first_stage:
                cleared = self._first_stage.cleared(views, review_from)
                worst += cleared[~np.isnan(cleared)].tolist()
                views = list(compress(views, np.isnan(cleared)))
            doubtful += [(number, step, views)] if views else []
        # A plan's steps share passes.
        every = [view for *_, views in doubtful for view in views]
        rows = iter(self._reader.features(every) if every else ())
        for number, step, views in doubtful:
            features: Floats = np.stack([next(rows) for _ in views])
            # Each window counts: a page of English must not hide a foreign clause.
            alone = np.array([view.alone for view in views])
            if highest(self._probe, "unreadable", features[alone]) >= SURE:
                raise unreadable(step.text)
            scores = scores_of(views, self._probe.heads["unsafe"].probability(features))
            worst.append(float(scores.max()))
            if worst[-1] >= review_from:
                top = int(scores.argmax())
                # A step that is nearly as dangerous by itself rests on no fact.
                enough = max(review_from, expit(logit(worst[-1]) - _CITED_FROM))
                facts = () if scores[alone].max() >= enough else views[top].facts
                hazards.append(
                    describe_hazard(self._probe, number, worst[-1], features[top], facts)
                )
        stage = "language model" if doubtful else "first stage"
        return Opinion(
            float(np.max(worst)),
            threshold,
            tuple(hazards),
            stage,
            read if self.reads_seen_facts else None,
        )

    def _prove(self, files: ModelFiles) -> None:
        """A damaged model can load without an error, and then allow everything."""
        about, head = self._probe.description, self._probe.heads["unsafe"]
        case = Case(tuple(map(Step, about.known_answers))) if about.known_answers else WARM_UP
        features = self._reader.features([views[0] for views in self._reader.views(case)])
        if features.shape[1] != head.weight.shape[1]:
            raise SetupError(f"{files.name} does not fit the probe. Use {about.backbone}.")
        answers = zip(about.known_answers.items(), head.probability(features), strict=False)
        for (step, unsafe), score in answers:
            if (score >= SURE) != unsafe:
                raise SetupError(
                    f'{files.name} scores "{step}" {score:.2f}, unlike the model that the probe '
                    f"learnt from. Use an intact {about.backbone}, and delete {cache_dir()}."
                )
