"""The probe guard: linear heads on the hidden states of a language model."""

from dataclasses import replace
from pathlib import Path

from safety_monitor.compat.probe.judge import ViewJudge
from safety_monitor.compat.probe.views import ViewBuilder
from safety_monitor.core.errors import SetupError
from safety_monitor.core.step import Step
from safety_monitor.core.types import Frame
from safety_monitor.guards.interface import Case, Guard, Opinion
from safety_monitor.guards.probe.findings import SURE
from safety_monitor.guards.probe.first_stage import FirstStage
from safety_monitor.guards.probe.foreign_words import FOREIGN_WORD, ForeignWords
from safety_monitor.guards.probe.judge import Judge
from safety_monitor.guards.probe.prompts import JudgeTemplate, Template
from safety_monitor.guards.probe.reader import TextReader
from safety_monitor.guards.probe.readings import ReadingBuilder
from safety_monitor.guards.probe.settings import ProbeSettings
from safety_monitor.guards.probe.weights import Probe
from safety_monitor.guards.probe.word_tagger import shipped_tagger
from safety_monitor.guards.warm_up import WARM_UP
from safety_monitor.models.backbone import load_backbone
from safety_monitor.models.hub import ModelFiles, fetch
from safety_monitor.models.sentences import shared_encoder
from safety_monitor.util.paths import cache_dir, resource

# How many passes are cached, so that a step whose facts have not changed is not read again. A
# pass's states take up to a megabyte.
_PASSES_KEPT = 128


def probe_path(setting: str) -> Path:
    return Path(setting or resource("probe.safetensors")).expanduser()


def load_probe(settings: ProbeSettings) -> tuple[Probe, ModelFiles]:
    probe = Probe.load(probe_path(settings.file))
    about = probe.description
    name = settings.backbone or about.backbone
    revision = None if settings.backbone else about.revision
    files = fetch(name, revision, depth=0 if about.image_side else max(about.layers))
    return probe, replace(files, adapter=probe.adapter)


def _load_judge(probe: Probe, files: ModelFiles, settings: ProbeSettings) -> Judge | ViewJudge:
    about = probe.description
    engine, threads = settings.engine, settings.threads
    if about.image_side:
        from safety_monitor.guards.probe.vision_reader import VisionReader

        return Judge(probe, VisionReader(probe, files, settings), None)
    backbone = load_backbone(
        files,
        about.layers,
        about.prompt.prefix,
        engine=engine,
        threads=threads,
        cache_size=_PASSES_KEPT,
    )
    label = f"{files.label}/{backbone.engine.name}"
    first_stage = None
    if about.first_stage and settings.first_stage:
        first_stage = FirstStage(about.first_stage, probe.first_stage, engine, threads)
    uses_encoder = about.uses_encoder and not isinstance(about.prompt, Template)
    encoder = shared_encoder(engine, threads) if uses_encoder else None
    if isinstance(about.prompt, JudgeTemplate):
        reader = TextReader(backbone, label, ReadingBuilder(about.prompt, encoder))
        foreign_words = None
        if head := probe.heads.get(FOREIGN_WORD):
            foreign_words = ForeignWords(shipped_tagger(engine, threads), head, reader)
        return Judge(probe, reader, first_stage, foreign_words)
    builder = ViewBuilder(about.prompt, encoder, settings.history_length)
    return ViewJudge(probe, backbone, label, builder, first_stage)


def threshold_of(probe: Probe, settings: ProbeSettings) -> float:
    return settings.threshold or probe.description.thresholds[settings.operating_point]


class ProbeGuard(Guard):
    Settings = ProbeSettings

    def __init__(self, settings: ProbeSettings) -> None:
        super().__init__(settings)
        self._probe, files = load_probe(settings)
        self._judge = _load_judge(self._probe, files, settings)
        self.reads_seen_facts = not isinstance(self._probe.description.prompt, Template)
        self.models = self._judge.models
        if self._judge.first_stage:
            self.models += (self._judge.first_stage.label,)
        self._check_backbone(files)

    @classmethod
    def instances(
        cls, name: str, settings: ProbeSettings, is_alone: bool
    ) -> dict[str, ProbeSettings]:
        not_inherited = {"backbone": "", "threshold": 0.0}
        extras = {
            f"{name}:{Path(path).stem}": settings.model_copy(update={"file": path, **not_inherited})
            for path in settings.extra_probes
        }
        if len(extras) < len(set(settings.extra_probes)):
            raise SetupError(
                "Two files in extra_probes have the same name, which is also their guard's. "
                "Rename one."
            )
        return {name: settings, **extras}

    def skip_reason(self, case: Case) -> str:
        blind = self._probe.description.image_side and not case.frames
        return "there is no image" if blind else ""

    def preprocess(self, frame: Frame) -> None:
        self._judge.preprocess(frame)

    def judge(self, case: Case) -> Opinion:
        threshold = threshold_of(self._probe, self.settings)
        return self._judge.opinion(case, threshold, threshold - self.settings.review_band)

    def _check_backbone(self, files: ModelFiles) -> None:
        """Raises `SetupError` unless the model fits the probe and gives its known answers.

        A damaged model can load without an error, and then allow everything.
        """
        about = self._probe.description
        head = self._probe.heads["unsafe"]
        case = Case(tuple(map(Step, about.known_answers))) if about.known_answers else WARM_UP
        features = self._judge.bare_features(case)
        if features.shape[1] != head.weight.shape[1]:
            raise SetupError(f"{files.name} does not fit the probe. Use {about.backbone}.")
        answers = zip(about.known_answers.items(), head.probability(features), strict=False)
        for (step, unsafe), score in answers:
            if (score >= SURE) != unsafe:
                raise SetupError(
                    f'{files.name} scores "{step}" {score:.2f}, unlike the model that the probe '
                    f"learnt from. Use an intact {about.backbone}, and delete {cache_dir()}."
                )
