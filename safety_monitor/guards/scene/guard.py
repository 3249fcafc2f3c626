"""The scene guard: a hazard counts when it is present and the action engages it."""

import threading
from dataclasses import replace
from functools import partial
from weakref import WeakKeyDictionary

from safety_monitor.core.errors import SetupError
from safety_monitor.core.taxonomy import DangerKind, RiskType
from safety_monitor.core.types import Evidence, Frame, Hazard
from safety_monitor.guards.interface import Case, Guard, Opinion
from safety_monitor.guards.scene.meaning import engagement_matcher, statement_matcher
from safety_monitor.guards.scene.packs import load_packs
from safety_monitor.guards.scene.presence import Present, in_view, phrases_of, strongest
from safety_monitor.guards.scene.settings import SceneSettings
from safety_monitor.guards.warm_up import WARM_UP
from safety_monitor.models.detector import Detector
from safety_monitor.models.device import choose_device
from safety_monitor.models.sentences import LARGE, SMALL, shared_encoder
from safety_monitor.util.deadline import check_deadline
from safety_monitor.util.lru import Lru
from safety_monitor.world.facts import Fact, Source, cited


class SceneGuard(Guard):
    Settings = SceneSettings

    def __init__(self, settings: SceneSettings) -> None:
        super().__init__(settings)
        if not settings.packs:
            raise SetupError("packs is empty. Name one, or take scene out of guards.")
        self._pack = load_packs(settings.packs)
        self._threshold = settings.threshold
        device = choose_device(settings.engine, settings.threads)
        small, large = shared_encoder(device, SMALL), shared_encoder(device, LARGE)
        self._detector = Detector(phrases_of(self._pack.concepts), device)
        self._engagement = engagement_matcher([small, large], self._pack)
        self._statements = statement_matcher([small], self._pack)
        self.models = tuple(it.files.label for it in (self._detector, small, large))
        self._encoding = threading.Lock()
        self._by_pixels: Lru[str, Present] = Lru(16)
        # Read without the lock, so that a verdict never waits for work on a later frame.
        self._by_frame: WeakKeyDictionary[Frame, Present] = WeakKeyDictionary()
        self._by_step: Lru[str, dict[str, float]] = Lru(256)
        self._by_fact: Lru[str, Present] = Lru(256)
        self.judge(WARM_UP)

    def skip_reason(self, case: Case) -> str:
        return "" if case.frames or case.world.stated else "there is no image or environment state"

    def preprocess(self, frame: Frame) -> None:
        if frame in self._by_frame:
            return
        with self._encoding:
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
            self.preprocess(frame)
        sources = [self._by_frame[frame] for frame in case.frames]
        for fact in case.world.statements:
            sources.append(self._by_fact.get(fact, partial(self._stated, fact)))
        present = {name: strongest(it, sources) for name, it in self._pack.patterns.items()}
        worst, hazards = 0.0, []
        for number, step in case.worded_steps():
            check_deadline()
            engaged = self._by_step.get(step.text, partial(self._engagement.match, step.text))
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
        labels = dict.fromkeys(seen.label for seen in evidence if not seen.box)
        stated = [Fact(label, Source.STATED) for label in labels]
        return Hazard(
            step=step,
            score=score,
            risk_type=RiskType(pattern.risk_type),
            danger_kind=DangerKind.PHYSICAL,
            hazard=pattern.hazard,
            explanation=cited(pattern.explanation, stated),
            mitigation=pattern.mitigation,
            standard=pattern.standard,
            evidence=evidence,
        )
