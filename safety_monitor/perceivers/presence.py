"""Works out from a detector's boxes which concepts are in view, over consecutive frames."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit, logit

from safety_monitor.core.types import Detection, Frame
from safety_monitor.models.crops import CropReader
from safety_monitor.models.detector import Boxes, Detector
from safety_monitor.models.engine import Floats
from safety_monitor.perceivers.packs import Concept, State
from safety_monitor.world.boxes import distance_to, is_same_thing

# The score from which a concept counts as in view. Each concept's threshold is mapped to it.
PRESENT = 0.5
# A detection this strong needs no second frame.
_SURE = 0.75
# The number of the best boxes that are searched for distinct things of one concept.
_BOXES_TRIED = 12
# The most distinct boxes that are kept for one concept.
_BOXES_KEPT = 4
_WHOLE_FRAME = (0.0, 0.0, 1.0, 1.0)
Present = Mapping[str, Sequence[Detection]]
"""The detections of each concept, the best first."""


@dataclass(frozen=True)
class EncodedFrame:
    boxes: Boxes
    present: Present

    def placed(self, frame: Frame) -> Present:
        return {name: in_frame(found, frame) for name, found in self.present.items()}


class ConceptFinder:
    def __init__(self, concepts: Mapping[str, Concept], engine: str, threads: int) -> None:
        self.concepts = concepts
        self.detector = Detector(engine, threads)
        phrases = [phrase for concept in concepts.values() for phrase in concept.looks_like]
        self._queries = self.detector.queries(phrases)
        self._ends = np.cumsum([len(concept.looks_like) for concept in concepts.values()])[:-1]
        states = [concept.state for concept in concepts.values() if concept.state]
        wordings = [text for state in states for text in (*state.shows, *state.rather_than)]
        self.crops = CropReader(wordings, engine, threads) if states else None

    def encode(self, frame: Frame) -> EncodedFrame:
        boxes = self.detector.encode(frame.pixels)
        present = {}
        by_concept = np.split(boxes.scores(self._queries), self._ends, axis=1)
        for (name, concept), scores in zip(self.concepts.items(), by_concept, strict=True):
            found = detections(boxes, scores, concept.looks_like, concept.threshold)
            if concept.state and concept.state.whole_frame:
                whole = self._in_state(replace(found[0], box=_WHOLE_FRAME), concept.state, frame)
                found = [replace(whole, box=())]
            elif concept.state and found[0].score >= PRESENT:
                found = [self._in_state(found[0], concept.state, frame)]
            present[name] = found
        return EncodedFrame(boxes, present)

    def _in_state(self, found: Detection, state: State, frame: Frame) -> Detection:
        assert self.crops
        logits = self.crops.logits(frame.pixels, found.box)
        shows, other = (
            max(map(logits.__getitem__, wordings)) for wordings in (state.shows, state.rather_than)
        )
        label = max(state.shows, key=logits.__getitem__)
        return replace(found, label=label, score=float(expit(shows - other - state.margin)))


def detections(
    boxes: Boxes, scores: Floats, labels: Sequence[str], threshold: float
) -> list[Detection]:
    """Returns the best distinct boxes as detections.

    The threshold is mapped to 0.5, so that the scores of different concepts can be compared.
    """
    best = scores.max(axis=1)
    found: list[Detection] = []
    for index in np.argsort(-best, kind="stable")[:_BOXES_TRIED]:
        box = tuple(boxes.boxes[index].tolist())
        if len(found) < _BOXES_KEPT and not any(is_same_thing(box, kept.box) for kept in found):
            score = float(expit(logit(best[index]) - logit(threshold)))
            found.append(Detection(labels[int(scores[index].argmax())], score, box))
    return found


def in_frame(found: Sequence[Detection], frame: Frame) -> list[Detection]:
    return [
        replace(detection, camera=frame.camera, distance=distance_to(detection.box, frame.depth))
        for detection in found
    ]


def over_time(now: Present, earlier: Sequence[tuple[Present, float]]) -> Present:
    """Returns the detections of a frame, corrected by the frames before it.

    A faint detection needs the frame before to agree, and a confirmed one is remembered.
    `earlier` holds the detections in one camera's frames, oldest first, each with its age.
    """
    result = {}
    for name, found in now.items():
        before = [(present[name][0], age) for present, age in earlier]
        confirmed = (
            [_confirmed(detection, before[-1][0]) for detection in found] if before else list(found)
        )
        if confirmed[0].score < PRESENT:
            for index, (past, age) in enumerate(before):
                # The oldest has no frame left to agree with it.
                past = _confirmed(past, before[index - 1][0] if index else replace(past, score=0))
                if past.score >= PRESENT:
                    confirmed = [replace(past, box=(), age=age)]
        result[name] = confirmed
    return result


def _confirmed(found: Detection, before: Detection) -> Detection:
    if found.score >= _SURE or before.score >= found.score:
        return found
    return replace(found, score=(found.score + before.score) / 2)
