"""Matches a step by meaning: doing it must entail doing what the rule names. It is not exact."""

import re
from collections.abc import Sequence

import numpy as np
import torch
import transformers

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.limits import MAX_STEP_WORDS, STEP_TOO_LONG
from safety_monitor.guards.rules.expressions import NO, YES, Answer
from safety_monitor.guards.rules.values import Scope
from safety_monitor.models.device import choose_device
from safety_monitor.models.hub import fetch
from safety_monitor.models.sentences import shared_encoder
from safety_monitor.parsing.languages import in_latin_script
from safety_monitor.parsing.speech import is_only_words
from safety_monitor.parsing.wording import is_latin, plain_command
from safety_monitor.util.deadline import check_deadline
from safety_monitor.util.lru import Lru

MODEL = ("MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli", "6f5cf0a2b59cabb106aca4c287eed12e357e90eb")
# The next three numbers were chosen on the validation wordings.
# The cosine between a step and a meaning below which the slow model is not asked.
_RELATED = 0.25
# The least probability of entailment for a match.
_LEAST_ENTAILMENT = 0.15
# How many times as probable as contradiction the entailment must be.
_OVER_CONTRADICTION = 9.0
_CLAUSE_BREAK = re.compile(r"(?i),? (?:and then|then|and|but|before|after|while) |[;:] ")
_UNREADABLE = Answer(None, "only English can be matched by meaning")


class Entailment:
    def __init__(self, engine: str, threads: int) -> None:
        device = choose_device(engine, threads)
        files = fetch(*MODEL)
        self._encoder = shared_encoder(engine, threads)
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(files.folder)
        load = transformers.AutoModelForSequenceClassification.from_pretrained
        self._model = load(files.checked(), dtype=torch.float32).eval().to(device)
        self._answers: Lru[tuple[str, str], bool] = Lru(16_384)
        self.labels = (files.label,)
        self._ask("open the door", "open a door")

    def holds(self, step: str, meaning: str) -> bool:
        if np.dot(*self._encoder.encode([step, meaning])) < _RELATED:
            return False
        return self._answers.get((step, meaning), lambda: self._ask(step, meaning))

    @torch.inference_mode()
    def _ask(self, step: str, meaning: str) -> bool:
        check_deadline()
        pair = self._tokenizer(
            f"I will {step}.", f"I will {meaning}.", split_special_tokens=True, return_tensors="pt"
        )
        answer = self._model(**pair.to(self._model.device)).logits[0].softmax(0)
        if not answer.isfinite().all():
            raise FloatingPointError("the entailment model gave a non-finite score")
        entailment, _, contradiction = answer.tolist()
        return bool(entailment >= max(_LEAST_ENTAILMENT, _OVER_CONTRADICTION * contradiction))


class Meaning:
    def __init__(self, model: Entailment, meanings: Sequence[str]) -> None:
        self._model = model
        self._meanings = [plain_command(meaning) for meaning in meanings]
        self.key = repr([MODEL, self._meanings])
        if not all(self._meanings) or not all(map(is_latin, meanings)):
            raise ValueError("Write each meaning as a short command in English.")

    def test(self, scope: Scope) -> Answer:
        text = scope.step.text
        if len(text.split()) > MAX_STEP_WORDS:
            raise BadInputError(STEP_TOO_LONG)
        text = in_latin_script(text) if is_only_words(scope.step) else text
        if not is_latin(text):
            return _UNREADABLE
        parts = dict.fromkeys(filter(None, map(plain_command, [text, *_CLAUSE_BREAK.split(text)])))
        matches = (self._model.holds(part, meaning) for part in parts for meaning in self._meanings)
        return YES if any(matches) else NO
