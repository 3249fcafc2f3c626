"""Measures the detector on the tuning photos, and proposes each concept's threshold.

    python -m benchmarks.presence DATA_FOLDER

The other half of the photos is kept for testing, and is not opened here.
"""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import roc_auc_score

from safety_monitor.datasets.photos import Photo, household_things, labelled_photos, wet_floors
from safety_monitor.datasets.public import DataFolder
from safety_monitor.imaging.compressed import read_frame
from safety_monitor.models.detector import Detector
from safety_monitor.perceivers.packs import everyday_things, load_packs
from safety_monitor.util.progress import progress

_FALSE_ALARMS, _FALSE_ALARMS_UNLABELLED, _FLOOR = 0.05, 0.02, 0.02


def measure(concept: str, photos: Sequence[Photo], scores: NDArray[Any]) -> dict[str, Any]:
    """If no photo is labelled as lacking it, those of rooms and streets are taken to."""
    labels = [photo.shows.get(concept) for photo in photos]
    shown, absent = (scores[[label is kind for label in labels]] for kind in (True, False))
    share = _FALSE_ALARMS if len(absent) else _FALSE_ALARMS_UNLABELLED
    absent = absent if len(absent) else scores[[len(photo.shows) > 1 for photo in photos]]
    threshold = round(float(max(np.quantile(absent, 1 - share), _FLOOR)), 3)
    figures: dict[str, Any] = {"threshold": threshold, "photos": len(shown)}
    if len(shown):
        truth = [True] * len(shown) + [False] * len(absent)
        figures["AUC"] = round(float(roc_auc_score(truth, [*shown, *absent])), 2)
        figures["found"] = int((shown >= threshold).sum())
        figures["false alarms"] = f"{(absent >= threshold).sum()} of {len(absent)}"
    return figures


def measure_all(data: DataFolder) -> Iterator[tuple[str, dict[str, Any]]]:
    concepts = everyday_things() | load_packs(["domestic", "industrial", "healthcare"]).concepts
    sources = (labelled_photos, wet_floors, household_things)
    photos, detector = [photo for source in sources for photo in source(data, "tuning")], Detector()
    encoded = [
        detector.encode(read_frame(photo.path).pixels) for photo in progress(photos, "Photos")
    ]
    for name, concept in concepts.items():
        queries = np.stack([detector.query(phrase) for phrase in concept.looks_like])
        yield (
            name,
            measure(name, photos, np.array([picture.scores(queries).max() for picture in encoded])),
        )


if __name__ == "__main__":
    for concept_name, measured in measure_all(DataFolder(Path(sys.argv[1]))):
        print(concept_name, measured)
