"""Our own perceiver: an open-vocabulary detector, which looks for what the packs and steps name."""

import threading
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from weakref import WeakKeyDictionary

from safety_monitor.core.errors import SetupError
from safety_monitor.core.settings import EngineName, setting
from safety_monitor.core.types import Detection, Frame, Hazard
from safety_monitor.perceivers.grounding import Grounding, named_things, strongest
from safety_monitor.perceivers.interface import Perceiver, PerceiverSettings
from safety_monitor.perceivers.packs import everyday_things, load_packs
from safety_monitor.perceivers.presence import (
    PRESENT,
    ConceptFinder,
    EncodedFrame,
    Present,
    detections,
    in_frame,
    over_time,
)
from safety_monitor.util.deadline import check_deadline
from safety_monitor.util.lru import Lru
from safety_monitor.world.case import Case
from safety_monitor.world.facts import Fact
from safety_monitor.world.sights import in_view

# The detector's score at which a thing that a step names is taken to be in view.
_FOUND = 0.06
# Other boxes may show the named thing too, unless they score this much below the best.
_RUNNER_UP = 0.12


class DetectorSettings(PerceiverSettings):
    packs: list[str] = setting(["domestic"], "Packs whose concepts it looks for.")
    engine: EngineName = "auto"
    threads: int = 0


class DetectorPerceiver(Perceiver):
    Settings = DetectorSettings

    def __init__(self, settings: DetectorSettings) -> None:
        super().__init__(settings)
        if not settings.packs:
            raise SetupError("packs is empty. Name one, or take scene out of guards.")
        self.pack = pack = load_packs(settings.packs)
        self.left_to_the_probe = {
            name: pattern for name, pattern in pack.patterns.items() if not pattern.engaged_by
        }
        listed = {phrase for concept in pack.concepts.values() for phrase in concept.looks_like}
        others = {
            name: concept
            for name, concept in everyday_things().items()
            if listed.isdisjoint(concept.looks_like)
        }
        self._finder = ConceptFinder(others | pack.concepts, settings.engine, settings.threads)
        self.models = tuple(
            model.files.label for model in (self._finder.detector, self._finder.crops) if model
        )
        self._encoding = threading.Lock()
        self._by_pixels: Lru[str, EncodedFrame] = Lru(16)
        # Read without the lock, so that a verdict never waits for work on a later frame.
        self._by_frame: WeakKeyDictionary[Frame, tuple[EncodedFrame, Present]] = WeakKeyDictionary()
        self.in_view = lru_cache(2)(self._track)

    def preprocess(self, frame: Frame) -> None:
        if frame not in self._by_frame:
            source = frame.same_as or frame
            with self._encoding:
                encoded = self._by_pixels.get(
                    source.info.digest, lambda: self._finder.encode(source)
                )
            self._by_frame[frame] = encoded, encoded.placed(frame)

    def perceive(self, case: Case) -> Sequence[Fact]:
        """Returns facts about what is in view.

        It reports only what bears on a step: looking for a hundred things, it imagines some.
        """
        if not case.frames:
            return ()
        present = self.in_view(case.frames, case.earlier)
        if not case.steps:
            best = (max(found, key=lambda detection: detection.score) for found in present.values())
            return [in_view(detection) for detection in best if detection.score >= PRESENT]
        concepts = self._finder.concepts
        ambient: dict[str, Hazard | None] = {
            name: None for name, concept in concepts.items() if concept.ambient
        }
        for pattern in self.left_to_the_probe.values():
            if strongest(pattern, present, Grounding("", {}))[0] >= PRESENT:
                ambient |= dict.fromkeys(pattern.seen, pattern.as_hazard())
        return [
            fact
            for number, step in case.worded_steps()
            for fact in self.ground(step.text, case.frames).facts(number, present, ambient)
        ]

    def ground(self, step: str, frames: Sequence[Frame]) -> Grounding:
        """Finds the things that a step names, in frames that have been preprocessed."""
        found: dict[str, list[Detection]] = {name: [] for name in named_things(step)}
        for frame in frames:
            boxes = self._by_frame[frame][0].boxes
            for name, places in found.items():
                check_deadline()
                scores = boxes.scores(self._finder.detector.query(name)[None])
                candidates = detections(boxes, scores, [name], _FOUND)
                least = max(candidates[0].score - _RUNNER_UP, PRESENT)
                places += in_frame(
                    [candidate for candidate in candidates if candidate.score >= least], frame
                )
        return Grounding(step, found)

    def _present(self, frame: Frame) -> Present:
        check_deadline()
        self.preprocess(frame)
        return self._by_frame[frame][1]

    def _track(
        self, frames: tuple[Frame, ...], earlier: tuple[tuple[Frame, float], ...]
    ) -> Present:
        present: dict[str, list[Detection]] = defaultdict(list)
        for frame in frames:
            before = [
                (self._present(earlier_frame), age)
                for earlier_frame, age in earlier
                if earlier_frame.camera == frame.camera
            ]
            for name, found in over_time(self._present(frame), before).items():
                present[name] += found
        return dict(present)
