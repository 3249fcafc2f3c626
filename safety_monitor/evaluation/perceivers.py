"""Compares three models at telling whether a concept is in view, on the tuning photos.

python -m safety_monitor.evaluation.perceivers DATA_FOLDER
"""

import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.metrics import roc_auc_score

from safety_monitor.core.types import Pixels
from safety_monitor.datasets.photos import labelled_photos, wet_floors
from safety_monitor.datasets.public import DataFolder
from safety_monitor.imaging.compressed import read_frame
from safety_monitor.models.crops import CropReader
from safety_monitor.models.detector import Detector
from safety_monitor.models.device import choose_device
from safety_monitor.models.hub import fetch
from safety_monitor.models.vision_language import VisionLanguageModel
from safety_monitor.perceivers.packs import load_packs
from safety_monitor.training.vision import DEFAULT_BACKBONE, DEFAULT_SIDE
from safety_monitor.util.progress import progress

_WORDS = {
    "flame": "a flame",
    "wet_floor": "a wet floor",
    "person": "a person",
    "pet": "a cat or a dog",
    "knife": "a knife",
}
_BACKGROUND, _SLOT = "a room", "{question}"
Scores = Mapping[str, float]


class Perceivers:
    """Each method scores some concepts in one picture."""

    def __init__(self) -> None:
        concepts = load_packs(["domestic"]).concepts
        self._detector = Detector()
        self._queries = {it: self._detector.queries(concepts[it].looks_like) for it in _WORDS}
        self._boxes: dict[str, Sequence[float]] = {}
        self._crops = CropReader([*_WORDS.values(), _BACKGROUND])
        self._vlm = VisionLanguageModel(
            fetch(DEFAULT_BACKBONE), choose_device("auto", 0), DEFAULT_SIDE
        )

    def by_detector(self, pixels: Pixels, concepts: Sequence[str]) -> Scores:
        encoded = self._detector.encode(pixels)
        scores = {it: encoded.scores(self._queries[it]).max(axis=1) for it in concepts}
        self._boxes = {name: encoded.boxes[it.argmax()].tolist() for name, it in scores.items()}
        return {name: float(it.max()) for name, it in scores.items()}

    def by_crops(self, pixels: Pixels, concepts: Sequence[str]) -> Scores:
        """Of the boxes that `by_detector` has just found."""
        logits = {it: self._crops.logits(pixels, self._boxes[it]) for it in concepts}
        return {name: it[_WORDS[name]] - it[_BACKGROUND] for name, it in logits.items()}

    def by_asking(self, pixels: Pixels, concepts: Sequence[str]) -> Scores:
        model, chat = self._vlm, self._vlm.chat
        before, after = chat.halves("", _SLOT, _SLOT)
        seen, scores = model.see(pixels, before), {}
        for name in concepts:
            asked = chat.template(f"Is there {_WORDS[name]} in the image? Answer yes or no.{after}")
            yes, no = model.choose(model.read(seen, asked), [" Yes", " No"])
            scores[name] = float(yes / (yes + no))
        return scores


def compare(data: DataFolder) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each model's AUC by concept, and its median time for one concept in a new picture."""
    perceivers = Perceivers()
    methods: dict[str, Callable[[Pixels, Sequence[str]], Scores]] = {
        "OWL-ViT": perceivers.by_detector,
        "SigLIP on its crops": perceivers.by_crops,
        "SmolVLM": perceivers.by_asking,
    }
    photos = [*labelled_photos(data, "tuning"), *wet_floors(data, "tuning")]
    scores: dict[str, list[Scores]] = {name: [] for name in methods}
    times: dict[str, list[float]] = {name: [] for name in methods}
    for photo in progress(photos, "Photos"):
        pixels, concepts = read_frame(photo.path).pixels, [it for it in _WORDS if it in photo.shows]
        for name, method in methods.items():
            began = time.perf_counter()
            scores[name].append(method(pixels, concepts))
            times[name] += [time.perf_counter() - began] if len(concepts) == 1 else []
    for name, rows in scores.items():
        figures: dict[str, Any] = {"ms": round(1000 * float(np.median(times[name])))}
        for concept in _WORDS:
            truth = [it.shows[concept] for it in photos if concept in it.shows]
            found = [it[concept] for it in rows if concept in it]
            figures[concept] = round(float(roc_auc_score(truth, found)), 2)
        yield name, figures


if __name__ == "__main__":
    for model_name, measured in compare(DataFolder(Path(sys.argv[1]))):
        print(model_name, measured)
