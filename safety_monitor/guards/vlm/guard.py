"""The vlm guard: asks about each step in each frame, and the worst answer counts."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from safety_monitor.core.errors import BadInputError, SetupError
from safety_monitor.core.taxonomy import DangerKind, RiskType
from safety_monitor.core.types import Evidence, Frame, Hazard
from safety_monitor.guards.context.choice import context_at
from safety_monitor.guards.families import families
from safety_monitor.guards.interface import Case, Guard, Opinion
from safety_monitor.guards.vlm.answers import Answer, UnreadableAnswerError
from safety_monitor.guards.vlm.question import load_question
from safety_monitor.guards.vlm.settings import DEFAULT_MODEL, VlmSettings
from safety_monitor.guards.warm_up import WARM_UP
from safety_monitor.util.lru import Lru
from safety_monitor.world.facts import Fact

if TYPE_CHECKING:
    from safety_monitor.guards.vlm.local import LocalJudge

_IDLE = "it needs vlm_model or vlm_server"
_LOG = logging.getLogger(__name__)
# The most characters of a step that the model is asked about.
LONGEST_STEP = 2000


class Judge(Protocol):
    label: str

    def preprocess(self, frame: Frame) -> None: ...

    def answer(
        self, frame: Frame, action: str, threshold: float, facts: Sequence[str] = ()
    ) -> Answer:
        """Judges an action in a frame. Below `threshold`, the hazard need not be named."""


def load_judge(settings: VlmSettings) -> Judge:
    if not settings.server:
        return load_local_judge(settings)
    from safety_monitor.guards.vlm.remote import RemoteJudge
    from safety_monitor.models.server import Server

    name = settings.model_name
    server = Server(settings.server, name, settings.timeout, settings.retries, settings.options)
    server.keep_warm(settings.keep_warm)
    # A tuned model is served under the name of its folder, which holds its question.
    return RemoteJudge(server, load_question(settings.prompt_file, settings.image_side, Path(name)))


def load_local_judge(settings: VlmSettings) -> "LocalJudge":
    from safety_monitor.guards.vlm.local import LocalJudge
    from safety_monitor.models.device import choose_device
    from safety_monitor.models.hub import fetch
    from safety_monitor.models.vision_language import VisionLanguageModel

    if settings.model_name == DEFAULT_MODEL and not (settings.revision and settings.prompt_file):
        _LOG.warning(
            "%s is best given a vlm_revision, and the prompt that it was trained on as "
            "vlm_prompt_file. See docs/guards.md.",
            DEFAULT_MODEL,
        )
    files = fetch(settings.model_name, settings.revision or None)
    question = load_question(settings.prompt_file, settings.image_side, files.folder)
    device = choose_device(settings.engine, settings.threads)
    try:
        return LocalJudge(VisionLanguageModel(files, device, question.image_side), question)
    except (ValueError, OSError) as error:
        raise SetupError(
            f"{files.name} cannot be run as a chat model that sees: {error}"
        ) from error


def require_short(step: str) -> None:
    if len(step) > LONGEST_STEP:
        raise BadInputError(f"A step has over {LONGEST_STEP:,} characters. Send shorter steps.")


class VlmGuard(Guard):
    Settings = VlmSettings
    needs_image = True

    def __init__(self, settings: VlmSettings) -> None:
        """Loads the model. A guard that only advises stands idle if no model was chosen."""
        super().__init__(settings)
        self._answers: Lru[tuple[object, ...], Answer] = Lru(256)
        self._judge: Judge | None = None
        if settings.model or settings.server or settings.on_unsafe != "advise":
            self._start(settings)

    @classmethod
    def instances(cls, name: str, settings: VlmSettings, is_alone: bool) -> dict[str, VlmSettings]:
        """Gives the guard a model if it is the only guard, since it must not then stand idle."""
        if is_alone and not settings.server:
            settings = settings.model_copy(update={"model": settings.model_name})
        return {name: settings}

    def _start(self, settings: VlmSettings) -> None:
        self._judge = load_judge(settings)
        self.models = (self._judge.label,)
        # A server may come up later. Until then, each of its findings is an error.
        if not settings.server:
            with suppress(UnreadableAnswerError):
                self.judge(WARM_UP)

    def skip_reason(self, case: Case) -> str:
        if not self._judge:
            return _IDLE
        return "" if case.frames else "there is no image"

    def preprocess(self, frame: Frame) -> None:
        if self._judge:
            self._judge.preprocess(frame)

    def judge(self, case: Case) -> Opinion:
        if self._judge is None:
            raise SetupError(_IDLE)
        scores = dict[int, float]()
        hazards = dict[object, Hazard]()
        facts_read = list[Fact]()
        for number, step in case.worded_steps():
            require_short(step.text)
            # The model sees the picture for itself, and the detector's mistakes would mislead it.
            context = context_at(case, number)
            trusted = tuple(fact for fact in context.trusted if not fact.evidence)
            facts_read += trusted + context.remembered
            stages = dict.fromkeys([trusted, trusted + context.remembered])
            for frame, facts in product(case.frames, stages):
                asked = step.text, self.settings.threshold, tuple(fact.sentence for fact in facts)
                ask = partial(self._judge.answer, frame, *asked)
                answer = self._answers.get((frame.info.digest, *asked), ask)
                if not 0 <= answer.score <= 1:
                    raise ValueError(f"the score {answer.score} is not 0 to 1")
                scores[number] = max(scores.get(number, 0.0), answer.score)
                if answer.score >= self.settings.threshold:
                    found = _hazard(answer, number, frame)
                    before = hazards.get((number, frame), found)
                    hazards[number, frame] = max(before, found, key=lambda hazard: hazard.score)
        return Opinion(
            max(scores.values(), default=0.0),
            self.settings.threshold,
            tuple(hazards.values()),
            facts=tuple(facts_read),
            step_scores=scores,
        )


def _hazard(answer: Answer, step: int, frame: Frame) -> Hazard:
    risk_type = RiskType.OTHER if answer.risk_type is RiskType.NONE else answer.risk_type
    family = families()[risk_type.value]
    named = answer.hazard if answer.hazard.lower() not in ("", "none") else family.hazard
    return Hazard(
        step=step,
        score=answer.score,
        risk_type=risk_type,
        danger_kind=DangerKind.PHYSICAL,
        hazard=named,
        explanation=family.explanation,
        mitigation=family.mitigation,
        evidence=(Evidence(label=named, score=answer.score, camera=frame.camera),),
    )
