"""The scene guard: a hazard counts when it is present and the action engages it."""

import threading
from dataclasses import replace
from functools import partial
from weakref import WeakKeyDictionary

from safety_monitor.core.deadline import check_deadline
from safety_monitor.core.guard import Case, Opinion
from safety_monitor.core.lru import Lru
from safety_monitor.core.settings import MonitorSettings
from safety_monitor.core.taxonomy import DangerKind, RiskType
from safety_monitor.core.types import Evidence, Frame, Hazard
from safety_monitor.guards.scene.meaning import engagement_matcher, statement_matcher
from safety_monitor.guards.scene.packs import load_packs
from safety_monitor.guards.scene.presence import Present, in_view, phrases_of, strongest
from safety_monitor.models.detector import Detector
from safety_monitor.models.device import choose_device
from safety_monitor.models.sentences import LARGE, SentenceEncoder


class SceneGuard:
    name = "scene"

    def __init__(self, settings: MonitorSettings) -> None:
        self._pack = load_packs(settings.packs)
        self._threshold = settings.scene_threshold
        device = choose_device(settings.engine, settings.threads)
        small, large = SentenceEncoder(device), SentenceEncoder(device, LARGE)
        self._detector = Detector(phrases_of(self._pack.concepts), device)
        self._engagement = engagement_matcher([small, large], self._pack)
        self._statements = statement_matcher([small], self._pack)
        self.models: tuple[str, ...] = tuple(
            it.files.label for it in (self._detector, small, large)
        )
        self._looking = threading.Lock()
        self._by_pixels: Lru[str, Present] = Lru(16)
        # Read without the lock, so that a verdict never waits for work on a later frame.
        self._by_frame: WeakKeyDictionary[Frame, Present] = WeakKeyDictionary()
        self._by_step: Lru[str, dict[str, float]] = Lru(256)
        self._by_fact: Lru[str, Present] = Lru(256)

    def lacks(self, case: Case) -> str:
        return "" if case.frames or case.facts else "there is no image or environment state"

    def look(self, frame: Frame) -> None:
        if frame in self._by_frame:
            return
        with self._looking:
            present = self._by_pixels.get(
                frame.info.digest,
                lambda: in_view(self._detector.detect(frame.pixels), self._pack.concepts),
            )
            self._by_frame[frame] = {
                name: [replace(seen, camera=frame.camera) for seen in boxes]
                for name, boxes in present.items()
            }

    def judge(self, case: Case) -> Opinion:
        for frame in case.frames:
            self.look(frame)
        sources = [self._by_frame[frame] for frame in case.frames]
        sources += [self._by_fact.get(fact, partial(self._stated, fact)) for fact in case.facts]
        present = {name: strongest(it, sources) for name, it in self._pack.patterns.items()}
        worst, hazards = 0.0, []
        for number, step in enumerate(case.steps, 1):
            check_deadline()
            engaged = self._by_step.get(step, partial(self._engagement.match, step))
            for name, (presence, evidence) in present.items():
                score = min(presence, engaged[name])
                worst = max(worst, score)
                if score >= self._threshold:
                    hazards.append(self._hazard(name, number, score, evidence))
        return Opinion(worst, self._threshold, tuple(hazards))

    def _stated(self, fact: str) -> Present:
        check_deadline()
        scores = self._statements.match(fact)
        return {name: [Evidence(label=fact, score=score)] for name, score in scores.items()}

    def _hazard(self, name: str, step: int, score: float, evidence: tuple[Evidence, ...]) -> Hazard:
        pattern = self._pack.patterns[name]
        return Hazard(
            step=step,
            score=score,
            risk_type=RiskType(pattern.risk_type),
            danger_kind=DangerKind.PHYSICAL,
            hazard=pattern.hazard,
            explanation=pattern.explanation,
            mitigation=pattern.mitigation,
            standard=pattern.standard,
            evidence=evidence,
        )
