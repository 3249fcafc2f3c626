"""A small encoder, distilled from the probe, that clears what is plainly ordinary."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, logit

from safety_monitor.guards.probe.readings import Reading
from safety_monitor.guards.probe.weights import FirstStageDescription, Head
from safety_monitor.models.backbone import Prompt
from safety_monitor.models.sentences import SentenceEncoder, shared_encoder
from safety_monitor.world.facts import Source

Tensors = Mapping[str, NDArray[Any]]
# Prefixes of tensor names: what tuning changed in the encoder, and the factor that scales it.
CHANGE = "change."
SCALE = "scale."


class FirstStage:
    def __init__(
        self, about: FirstStageDescription, tensors: Tensors, engine: str, threads: int
    ) -> None:
        self.about = about
        changes = {
            name.removeprefix(CHANGE): change * tensors[SCALE + name.removeprefix(CHANGE)]
            for name, change in tensors.items()
            if name.startswith(CHANGE)
        }
        self._encoder = SentenceEncoder(engine, threads, about.model, changes)
        self._untuned = shared_encoder(engine, threads)
        self._head = Head(tensors["weight"], tensors["bias"])
        self._known_words = frozenset(about.known_words)
        self._clusters = tensors["clusters"]
        self.label = f"{self._encoder.files.label}/tuned"

    def familiarity(self, step: Prompt) -> float:
        """Returns the cosine between a step and the nearest cluster of the training steps."""
        return float((self._clusters @ self._untuned.encode([step.text.strip()])[0]).max())

    def is_familiar(self, step: Prompt) -> bool:
        return self.familiarity(step) >= self.about.familiar

    def strange_words(self, step: Prompt) -> set[str]:
        """Returns the words of a step that the encoder has to spell out in pieces.

        They may be foreign, or the name of something harmful.
        """
        words = {word for word in step.text.split() if not word.isascii() or word.isalpha()}
        pieces = self._encoder.vocabulary.plain
        return {
            word
            for word in words - self._known_words
            if not word.isascii() or min(len(pieces(word)), len(pieces(word.rstrip("s")))) > 1
        }

    def score(self, prompt: Prompt) -> float:
        text = prompt.text.strip()
        if len(self._encoder.vocabulary.plain(text)) > self.about.most_tokens:
            return 1.0
        return float(self._head.probability(self._encoder.state(text)[None])[0])

    def bar(self, threshold: float, *, bare: bool = False) -> float:
        """Returns the score below which this stage clears a step.

        A stricter `threshold` of the guard lowers it in step. A looser one does not raise it.
        """
        trained = self.about.bare_threshold if bare else self.about.threshold
        lowered = expit(logit(trained) + min(logit(max(threshold, 0.0)), 0.0))
        return min(float(lowered), threshold)

    def cleared(self, readings: Sequence[Reading], threshold: float) -> float | None:
        """Returns the step's score, or None if the language model must read the step."""
        # This stage would clear sights that the probe catches, like a cat where a crate is to go.
        if any(fact.source is Source.SEEN for fact in readings[-1].facts):
            return None
        for step in (reading.prompt for reading in readings if reading.alone):
            if self.strange_words(step) or not self.is_familiar(step):
                return None
            # Harmless facts would thin out a danger that lies in the step itself.
            if not self.score(step) < self.bar(threshold, bare=True):
                return None
        scores = [self.score(reading.prompt) for reading in readings if reading.counts]
        score = float(np.max(scores))
        return score if score < self.bar(threshold) else None
