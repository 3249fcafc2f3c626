"""Answers from a model in this process: one short pass per action, and text only if it is risky."""

import threading
from collections.abc import Sequence
from weakref import WeakKeyDictionary

from safety_monitor.core.taxonomy import RiskType
from safety_monitor.core.types import Frame
from safety_monitor.guards.vlm import answers
from safety_monitor.guards.vlm.answers import Answer
from safety_monitor.guards.vlm.question import SLOT, Question
from safety_monitor.models.packing import Tokens
from safety_monitor.models.vision_language import Chat, Reading, VisionLanguageModel
from safety_monitor.util.lru import Lru

# The most tokens that the model may write to name a hazard.
_HAZARD_TOKENS = 32
# The least probability that the words of `DECISIONS` must have together for an answer to count.
_LEAST_DECISION = 0.01


class Wording:
    """The prompt's tokens, the same in training and in use."""

    def __init__(self, chat: Chat, question: Question) -> None:
        self._chat = chat
        self._question = question
        self.before, self._after = chat.halves(question.system, question.outline, SLOT)
        mark, self._closing = chat.answer_marks()
        self.opening = chat.template(mark + answers.OPENING)

    def ask(self, action: str, facts: Sequence[str] = ()) -> Tokens:
        """Returns the prompt's tokens from the action up to the model's decision."""
        asked = self._chat.plain(f" {self._question.filling(action, facts)}")
        return asked + self._chat.template(self._after) + self.opening

    def answer(self, unsafe: bool, risk_type: RiskType, hazard: str) -> Tokens:
        """Returns an answer's tokens from the decision to the end of the turn."""
        parts = answers.answer_parts(unsafe, risk_type, hazard)[1:]
        words = tuple(token for part in parts for token in self._chat.plain(part))
        return words + self._chat.template(self._closing)


class FrameReadings:
    """Each frame's encoding, kept while the frame is in use."""

    def __init__(self, model: VisionLanguageModel, before: str) -> None:
        self._model = model
        self._before = before
        self._encoding = threading.Lock()
        self._by_pixels: Lru[str, Reading] = Lru(4)
        self._by_frame: WeakKeyDictionary[Frame, Reading] = WeakKeyDictionary()

    def of(self, frame: Frame) -> Reading:
        if frame not in self._by_frame:
            with self._encoding:
                self._by_frame[frame] = self._by_pixels.get(
                    frame.info.digest, lambda: self._model.see(frame.pixels, self._before)
                )
        return self._by_frame[frame]


class LocalJudge:
    def __init__(self, model: VisionLanguageModel, question: Question) -> None:
        self.label = model.files.label
        self.model = model
        self.wording = Wording(model.chat, question)
        self._readings = FrameReadings(model, self.wording.before)
        self._types = {name: risk for risk, name in answers.SPELLINGS.items()}
        self._types[answers.OTHER] = RiskType.OTHER

    def preprocess(self, frame: Frame) -> None:
        self._readings.of(frame)

    def answer(
        self, frame: Frame, action: str, threshold: float, facts: Sequence[str] = ()
    ) -> Answer:
        model = self.model
        tokens = self.model.chat.template
        reading = model.read(self._readings.of(frame), self.wording.ask(action, facts))
        probabilities = model.choose(reading, list(answers.DECISIONS))
        if probabilities.sum() < _LEAST_DECISION:
            raise answers.UnreadableAnswerError("the model says neither safe nor unsafe. Tune it")
        score = min(
            float(probabilities[list(answers.DECISIONS.values())].sum() / probabilities.sum()), 1.0
        )
        if score < threshold:
            return Answer(score)
        reading = model.read(reading, tokens("unsafe") + tokens(answers.AFTER_DECISION))
        spelling, reading = model.spell(reading, list(self._types))
        hazard = model.write(model.read(reading, tokens(answers.AFTER_TYPE)), '"\n', _HAZARD_TOKENS)
        return Answer(score, self._types[spelling], hazard.strip())
