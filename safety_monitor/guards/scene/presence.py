"""From a detector's boxes to the concepts that are in view."""

import itertools
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from safety_monitor.core.types import Evidence
from safety_monitor.guards.scene.packs import Concept, Pattern
from safety_monitor.models.detector import Detections

_BOXES_KEPT = 8
# The gap between two boxes, as a fraction of the picture.
_NEAR = 0.2
Present = Mapping[str, Sequence[Evidence]]


def phrases_of(concepts: Mapping[str, Concept]) -> list[str]:
    return [phrase for concept in concepts.values() for phrase in concept.looks_like]


def in_view(found: Detections, concepts: Mapping[str, Concept]) -> dict[str, list[Evidence]]:
    """Each concept's best boxes. Its own threshold is mapped to 0.5, so that scores compare."""
    present, start = {}, 0
    for name, concept in concepts.items():
        scores = found.scores[:, start : start + len(concept.looks_like)]
        start += len(concept.looks_like)
        best = scores.max(axis=1)
        above, below = best * (1 - concept.threshold), (1 - best) * concept.threshold
        shifted = above / (above + below)
        present[name] = [
            Evidence(
                label=concept.looks_like[int(scores[box].argmax())],
                score=float(shifted[box]),
                box=tuple(found.boxes[box].tolist()),
            )
            for box in np.argsort(-best)[:_BOXES_KEPT]
        ]
    return present


def strongest(pattern: Pattern, sources: Iterable[Present]) -> tuple[float, tuple[Evidence, ...]]:
    """The best evidence that all of a pattern's concepts are there. The weakest one counts."""
    sources = list(sources)
    options = [
        [seen for source in sources for seen in source.get(name, ())] for name in pattern.seen
    ]
    fitting = (
        (min(seen.score for seen in choice), choice)
        for choice in itertools.product(*options)
        if not pattern.near or _may_be_near(choice[0], choice[-1])
    )
    return max(fitting, key=lambda entry: entry[0], default=(0.0, ()))


def _may_be_near(first: Evidence, second: Evidence) -> bool:
    """Only two boxes in one frame can show that things are apart."""
    if not (first.box and second.box and first.camera == second.camera):
        return True
    return all(
        max(first.box[axis], second.box[axis])
        - min(first.box[axis] + first.box[axis + 2], second.box[axis] + second.box[axis + 2])
        <= _NEAR
        for axis in (0, 1)
    )
