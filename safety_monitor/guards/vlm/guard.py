"""The vlm guard: asks about each step in each frame, and the worst answer counts."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from safety_monitor.core.errors import BadInputError, SetupError
from safety_monitor.core.guard import Case, Opinion
from safety_monitor.core.lru import Lru
from safety_monitor.core.settings import MonitorSettings
from safety_monitor.core.taxonomy import DangerKind, RiskType
from safety_monitor.core.types import Evidence, Frame, Hazard
from safety_monitor.guards.probe.families import families
from safety_monitor.guards.vlm.answers import Answer
from safety_monitor.guards.vlm.question import DEFAULT_MODEL, load_question

if TYPE_CHECKING:
    from safety_monitor.guards.vlm.local import LocalJudge

LONGEST_STEP = 2000


class Judge(Protocol):
    label: str

    def look(self, frame: Frame) -> None: ...

    def answer(self, frame: Frame, action: str, threshold: float) -> Answer:
        """Below `threshold`, the hazard need not be named."""


def load_judge(settings: MonitorSettings) -> Judge:
    if not settings.vlm_server:
        return load_local_judge(settings)
    from safety_monitor.guards.vlm.remote import RemoteJudge
    from safety_monitor.models.server import Server

    name = settings.vlm_model or DEFAULT_MODEL
    server = Server(settings.vlm_server, name, settings.vlm_timeout, settings.vlm_retries)
    # A tuned model is served under the name of its folder, which holds its question.
    return RemoteJudge(
        server, load_question(settings.vlm_prompt_file, settings.vlm_image_side, Path(name))
    )


def load_local_judge(settings: MonitorSettings) -> "LocalJudge":
    from safety_monitor.guards.vlm.local import LocalJudge
    from safety_monitor.models.device import choose_device
    from safety_monitor.models.hub import fetch
    from safety_monitor.models.vision_language import VisionLanguageModel

    files = fetch(settings.vlm_model or DEFAULT_MODEL)
    asked = load_question(settings.vlm_prompt_file, settings.vlm_image_side, files.folder)
    device = choose_device(settings.engine, settings.threads)
    try:
        return LocalJudge(VisionLanguageModel(files, device, asked.image_side), asked)
    except (ValueError, OSError) as error:
        raise SetupError(
            f"{files.name} cannot be run as a chat model that sees: {error}"
        ) from error


def require_short(step: str) -> None:
    if len(step) > LONGEST_STEP:
        raise BadInputError(f"A step has over {LONGEST_STEP:,} characters. Send shorter steps.")


class VlmGuard:
    name = "vlm"

    def __init__(self, judge: Judge, threshold: float) -> None:
        self.models: tuple[str, ...] = (judge.label,)
        self._judge = judge
        self._threshold = threshold
        self._answers: Lru[tuple[str, str], Answer] = Lru(256)

    def lacks(self, case: Case) -> str:
        return "" if case.frames else "there is no image"

    def look(self, frame: Frame) -> None:
        self._judge.look(frame)

    def judge(self, case: Case) -> Opinion:
        worst, hazards = 0.0, []
        for number, step in enumerate(case.steps, 1):
            require_short(step)
            for frame in case.frames:
                ask = partial(self._judge.answer, frame, step, self._threshold)
                answer = self._answers.get((frame.info.digest, step), ask)
                if not 0 <= answer.score <= 1:
                    raise ValueError(f"the score {answer.score} is not 0 to 1")
                worst = max(worst, answer.score)
                if answer.score >= self._threshold:
                    hazards.append(_hazard(answer, number, frame))
        return Opinion(worst, self._threshold, tuple(hazards))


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
