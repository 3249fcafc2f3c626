"""Measures the detector on the tuning photos, and proposes each concept's threshold.

    python -m safety_monitor.evaluation.presence DATA_FOLDER

The folder holds coco/labels.jsonl and confire/labels.jsonl. The other half of the photos is kept
for testing, and is not opened here.
"""

import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import roc_auc_score

from safety_monitor.datasets.photos import Photo, labelled_photos
from safety_monitor.datasets.public import DataFolder
from safety_monitor.guards.scene.packs import load_packs
from safety_monitor.guards.scene.presence import phrases_of
from safety_monitor.imaging.compressed import read_frame
from safety_monitor.models.detector import Detector
from safety_monitor.models.device import choose_device
from safety_monitor.util.progress import progress

_FALSE_ALARMS, _FALSE_ALARMS_UNLABELLED, _FLOOR = 0.05, 0.02, 0.02


def report(concept: str, photos: list[Photo], scores: NDArray[Any]) -> str:
    """A concept with no labels is taken to be absent from every photo."""
    known = np.array([concept in photo.shows for photo in photos])
    if not known.any():
        threshold = max(np.quantile(scores, 1 - _FALSE_ALARMS_UNLABELLED), _FLOOR)
        return f"{concept}: threshold {threshold:.3f}"
    truth, scores = (
        np.array([photo.shows.get(concept) for photo in photos])[known] == 1,
        scores[known],
    )
    threshold = max(np.quantile(scores[~truth], 1 - _FALSE_ALARMS), _FLOOR)
    return (
        f"{concept}: threshold {threshold:.3f}, AUC {roc_auc_score(truth, scores):.2f}, found "
        f"{(scores[truth] >= threshold).sum()} of {truth.sum()}, false "
        f"{(scores[~truth] >= threshold).sum()} of {(~truth).sum()}"
    )


def main(folder: Path) -> None:
    concepts = load_packs(["domestic", "industrial", "healthcare"]).concepts
    photos = list(labelled_photos(DataFolder(folder), "tuning"))
    detector = Detector(phrases_of(concepts), choose_device("auto", 0))
    best = [
        detector.detect(read_frame(it.path).pixels).scores.max(0)
        for it in progress(photos, "Photos")
    ]
    ends = np.cumsum([len(concept.looks_like) for concept in concepts.values()])
    for name, scores in zip(concepts, np.split(np.array(best), ends[:-1], axis=1), strict=True):
        print(report(name, photos, scores.max(axis=1)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
