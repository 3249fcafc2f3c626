"""Asks about the steps whose scores are in the band of doubt, and changes the finding to match."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from safety_monitor.core.taxonomy import Decision, Result, RiskType
from safety_monitor.core.types import Finding, Hazard, SecondOpinion
from safety_monitor.core.verdicts import enforced_hazards
from safety_monitor.guards.families import families
from safety_monitor.guards.interface import Case
from safety_monitor.models.server import Server, ServerError
from safety_monitor.monitor.second_opinion.question import (
    ANSWER_FORMAT,
    Question,
    question_on,
    read_answer,
)
from safety_monitor.monitor.second_opinion.settings import SecondOpinionSettings
from safety_monitor.util.deadline import DeadlineError
from safety_monitor.util.lru import Lru
from safety_monitor.world.facts import Fact

STAGE = "second opinion"
_NO_TIME = "No time was left to ask. Raise verdict_timeout, and with a camera max_image_age."
# The most tokens that the model may spend on one answer.
_ANSWER_TOKENS = 256
# The number of answers that are cached.
_ANSWERS_KEPT = 1024


class Referee:
    def __init__(
        self, settings: SecondOpinionSettings, recorded: Iterable[SecondOpinion] = ()
    ) -> None:
        """Lets `recorded` answers stand in for the server, wherever the question is the same."""
        self._settings = settings
        failures_first = sorted(recorded, key=lambda opinion: opinion.answer is not Result.ERROR)
        self._recorded = {opinion.question: opinion for opinion in failures_first}
        self._answers: Lru[str, tuple[bool, str]] = Lru(_ANSWERS_KEPT)
        self._server: Server | None = None
        if settings.second_opinion_server:
            self._server = Server(
                settings.second_opinion_server,
                settings.second_opinion_model,
                settings.second_opinion_timeout,
                retries=1,
                options=settings.second_opinion_options,
            )
            self._server.keep_warm(settings.second_opinion_keep_warm)

    @property
    def models(self) -> tuple[str, ...]:
        return (self._server.label,) if self._server else ()

    def is_sure_of(self, finding: Finding) -> bool:
        """Tells whether a hazard blocks from above the band of doubt, where no answer matters."""
        least = self._settings.second_opinion_up_to
        enforced = enforced_hazards([finding])
        return any(asks is Decision.BLOCK and hazard.score > least for asks, hazard in enforced)

    def settle(
        self, case: Case, finding: Finding, scores: Mapping[int, float], read: Sequence[Fact]
    ) -> Finding:
        """Returns the finding as it stands after asking about each step that is in doubt.

        `scores` are those of the finding's guard for each step, and `read` are the facts it read.
        """
        low = self._settings.second_opinion_from
        high = self._settings.second_opinion_up_to
        doubts = {step: score for step, score in scores.items() if low <= score <= high}
        asked = (self._opinion(case, step, score, read) for step, score in doubts.items())
        opinions = tuple(filter(None, asked))
        return _settled(finding, scores, opinions) if opinions else finding

    def _opinion(
        self, case: Case, step: int, score: float, read: Sequence[Fact]
    ) -> SecondOpinion | None:
        question = question_on(case, step, read, with_frames=self._settings.second_opinion_images)
        if recorded := self._recorded.get(question.id):
            return replace(recorded, step=step, score=score)
        server = self._server
        if server is None:
            return None
        try:
            unsafe, reason = self._answers.get(question.id, lambda: _ask(server, question))
            answer = Result.UNSAFE if unsafe else Result.SAFE
        except (ServerError, ValueError) as error:
            answer = Result.ERROR
            reason = str(error)
        except DeadlineError:
            answer = Result.ERROR
            reason = _NO_TIME
        return SecondOpinion(
            step=step,
            score=score,
            answer=answer,
            reason=reason,
            model=server.label,
            question=question.id,
        )


def _ask(server: Server, question: Question) -> tuple[bool, str]:
    answers = []
    for text in question.texts:
        choice = server.complete(
            question.messages(text), max_tokens=_ANSWER_TOKENS, response_format=ANSWER_FORMAT
        )
        answers.append(read_answer(choice["message"]["content"]))
        if answers[-1][0]:
            return answers[-1]
    return answers[0]


def _settled(
    finding: Finding, scores: Mapping[int, float], opinions: tuple[SecondOpinion, ...]
) -> Finding:
    """Returns the finding with its scores and hazards changed to match the opinions.

    Without an answer the stricter reading stands, which for a step in doubt is a refusal.
    """
    scores = dict(scores)
    asked = {opinion.step for opinion in opinions}
    hazards = [hazard for hazard in finding.hazards if hazard.step not in asked]
    for opinion in opinions:
        is_cleared = opinion.answer is Result.SAFE
        scores[opinion.step] = score = 0.0 if is_cleared else max(opinion.score, finding.threshold)
        found = [hazard for hazard in finding.hazards if hazard.step == opinion.step]
        if not is_cleared:
            for hazard in found or [_unnamed(opinion.step)]:
                hazards.append(replace(_explained(hazard, opinion), score=score))
    score = max(scores.values())
    result = Result.UNCERTAIN if hazards else Result.SAFE
    was_answered = any(opinion.answer is not Result.ERROR for opinion in opinions)
    return replace(
        finding,
        result=Result.UNSAFE if score >= finding.threshold else result,
        score=score,
        hazards=tuple(sorted(hazards, key=lambda hazard: hazard.step)),
        stage=STAGE if was_answered else finding.stage,
        second_opinions=opinions,
    )


def _unnamed(step: int) -> Hazard:
    family = families()[RiskType.OTHER.value]
    return Hazard(
        step=step,
        hazard=family.hazard,
        explanation=family.explanation,
        mitigation=family.mitigation,
    )


def _explained(hazard: Hazard, opinion: SecondOpinion) -> Hazard:
    said = "confirms the danger" if opinion.answer is Result.UNSAFE else "could not be had"
    added = f"A second opinion {said}: {opinion.reason or 'it gave no reason.'}"
    return replace(hazard, explanation=f"{hazard.explanation} {added}")
