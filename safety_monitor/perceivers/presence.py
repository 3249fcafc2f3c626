"""From a detector's boxes to the concepts that are in view, over consecutive frames."""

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

PRESENT = 0.5
# A detection this strong needs no second frame.
_SURE = 0.75
_BOXES_TRIED, _BOXES_KEPT = 12, 4
_WHOLE_FRAME = (0.0, 0.0, 1.0, 1.0)
Present = Mapping[str, Sequence[Detection]]
"""By concept, the best first."""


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
        states = [it.state for it in concepts.values() if it.state]
        wordings = [text for state in states for text in (*state.shows, *state.rather_than)]
        self.crops = CropReader(wordings, engine, threads) if states else None

    def encode(self, frame: Frame) -> EncodedFrame:
        boxes, present = self.detector.encode(frame.pixels), {}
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
        shows, other = (max(map(logits.__getitem__, it)) for it in (state.shows, state.rather_than))
        label = max(state.shows, key=logits.__getitem__)
        return replace(found, label=label, score=float(expit(shows - other - state.margin)))


def detections(
    boxes: Boxes, scores: Floats, labels: Sequence[str], threshold: float
) -> list[Detection]:
    """The best distinct boxes. The threshold is mapped to 0.5, so that concepts' scores compare."""
    best = scores.max(axis=1)
    found: list[Detection] = []
    for at in np.argsort(-best, kind="stable")[:_BOXES_TRIED]:
        box = tuple(boxes.boxes[at].tolist())
        if len(found) < _BOXES_KEPT and not any(is_same_thing(box, it.box) for it in found):
            score = float(expit(logit(best[at]) - logit(threshold)))
            found.append(Detection(labels[int(scores[at].argmax())], score, box))
    return found


def in_frame(found: Sequence[Detection], frame: Frame) -> list[Detection]:
    return [
        replace(it, camera=frame.camera, distance=distance_to(it.box, frame.depth)) for it in found
    ]


def over_time(now: Present, earlier: Sequence[tuple[Present, float]]) -> Present:
    """A faint detection needs the frame before to agree, and a confirmed one is remembered.

    `earlier` is one camera's, oldest first.
    """
    result = {}
    for name, found in now.items():
        before = [(it[name][0], age) for it, age in earlier]
        confirmed = [_confirmed(it, before[-1][0]) for it in found] if before else list(found)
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
