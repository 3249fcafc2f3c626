"""A small encoder, distilled from the probe, that clears what is plainly ordinary."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, logit

from safety_monitor.guards.probe.views import View
from safety_monitor.guards.probe.weights import FirstStageDescription, Head
from safety_monitor.models.engine import Floats
from safety_monitor.models.sentences import SentenceEncoder, shared_encoder

Tensors = Mapping[str, NDArray[Any]]
CHANGE, SCALE = "change.", "scale."
# It was trained on none that are longer.
MOST_TOKENS = 96


class FirstStage:
    def __init__(
        self, about: FirstStageDescription, tensors: Tensors, engine: str, threads: int
    ) -> None:
        self.about = about
        changes = {
            name.removeprefix(CHANGE): it * tensors[SCALE + name.removeprefix(CHANGE)]
            for name, it in tensors.items()
            if name.startswith(CHANGE)
        }
        self._encoder = SentenceEncoder(engine, threads, about.model, changes)
        self._untuned = shared_encoder(engine, threads)
        self._head = Head(tensors["weight"], tensors["bias"])
        self._clusters = tensors["clusters"]
        self.label = f"{self._encoder.files.label}/tuned"

    def familiarity(self, step: View) -> float:
        return float((self._clusters @ self._untuned.encode([step.prompt.text.strip()])[0]).max())

    def score(self, view: View) -> float:
        text = view.prompt.text.strip()
        if len(self._encoder.vocabulary.plain(text)) > MOST_TOKENS:
            return 1.0
        return float(self._head.probability(self._encoder.state(text)[None])[0])

    def cleared(self, views: Sequence[View], threshold: float) -> Floats:
        """Each view's score, or NaN where the language model must read it.

        `threshold` is the guard's. A stricter one lowers the bar in step, and a looser one does not
        raise it.
        """
        bar = expit(logit(self.about.threshold) + min(logit(max(threshold, 0.0)), 0.0))
        alone = [it for it in views if it.alone]
        if min(map(self.familiarity, alone)) < self.about.familiar:
            return np.full(len(views), np.nan, np.float32)
        # It clears sights that the probe catches, such as a cat where a crate is to be lowered.
        scores = np.array([1.0 if it.sees else self.score(it) for it in views], np.float32)
        doubtful = ~(scores < min(bar, threshold))
        if doubtful.any():
            # The other views are weighed against these.
            doubtful |= [it.alone or it.clears for it in views]
        return np.where(doubtful, np.float32(np.nan), scores)
