"""Has a scene drawn by a generator, and checks the picture with one question per hazard edge."""

import base64
from collections.abc import Iterable

from safety_monitor.adapting.scenarios import phrase
from safety_monitor.adapting.scenes import Edge
from safety_monitor.core.errors import BadInputError
from safety_monitor.core.types import Pixels
from safety_monitor.guards.vlm.question import SLOT
from safety_monitor.imaging.compressed import decode_compressed
from safety_monitor.models.device import choose_device
from safety_monitor.models.hub import fetch
from safety_monitor.models.server import Server, ServerError
from safety_monitor.models.vision_language import VisionLanguageModel

_SIDE = 512


def generate(generator: Server, description: str) -> Pixels:
    prompt = f"A realistic photo from a robot's camera. {description}"
    answer = generator.post(
        "images/generations", {"prompt": prompt, "n": 1, "response_format": "b64_json"}
    )
    try:
        return decode_compressed(base64.b64decode(answer["data"][0]["b64_json"]))
    except (BadInputError, KeyError, IndexError, TypeError, ValueError):
        raise ServerError(
            f"{generator.label} sent no picture as b64_json. Check the model."
        ) from None


class Checker:
    def __init__(self, name: str) -> None:
        self._model = model = VisionLanguageModel(fetch(name), choose_device("auto", 0), _SIDE)
        self._before, after = model.chat.halves("", f"Answer yes or no. {SLOT}", SLOT)
        self._after = model.chat.template(after)
        opening = model.chat.answer_marks()[0]
        self._words = [f"{opening}{word}" for word in ("Yes", "yes", "No", "no")]

    def probabilities(self, pixels: Pixels, edges: Iterable[Edge]) -> dict[Edge, float]:
        """That the picture shows each edge."""
        model, probabilities = self._model, {}
        seen = model.see(pixels, self._before)
        for edge in edges:
            asked = model.read(
                seen, model.chat.plain(f" Is there any {phrase(edge)}?") + self._after
            )
            answers = model.choose(asked, self._words)
            probabilities[edge] = float(answers[:2].sum() / answers.sum())
        return probabilities

    def passes(self, pixels: Pixels, shown: frozenset[Edge], hidden: frozenset[Edge]) -> bool:
        probabilities = self.probabilities(pixels, shown | hidden)
        return all(
            (probability >= 0.5) == (edge in shown) for edge, probability in probabilities.items()
        )
