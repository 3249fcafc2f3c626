"""The scene guard: it turns frames into facts, and finds the packs' hazards that a step engages."""

import threading
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from weakref import WeakKeyDictionary

from scipy.special import expit, logit

from safety_monitor.core.errors import SetupError
from safety_monitor.core.taxonomy import RiskType
from safety_monitor.core.types import Frame, Hazard
from safety_monitor.guards.interface import Case, Guard, Opinion
from safety_monitor.guards.scene.geometry import Detection
from safety_monitor.guards.scene.grounding import Grounding, named_things, strongest
from safety_monitor.guards.scene.meaning import engagement_matcher, statement_matcher
from safety_monitor.guards.scene.packs import Pattern, everyday_things, load_packs
from safety_monitor.guards.scene.presence import (
    PRESENT,
    ConceptFinder,
    EncodedFrame,
    Present,
    detections,
    in_frame,
    over_time,
)
from safety_monitor.guards.scene.settings import SceneSettings
from safety_monitor.guards.warm_up import WARM_UP
from safety_monitor.models.sentences import shared_encoder
from safety_monitor.util.deadline import check_deadline
from safety_monitor.util.lru import Lru
from safety_monitor.world.facts import Fact, Source, cited

# The detector's score at which a thing that a step names is taken to be in view.
_FOUND = 0.06
# Other boxes may be it too, unless they score this much below the best.
_RUNNER_UP = 0.12
# In logits. Chosen on the tuning photos, with `margin`.
_LEEWAY, _SUREST = 0.75, 2.0


class SceneGuard(Guard):
    Settings = SceneSettings

    def __init__(self, settings: SceneSettings) -> None:
        super().__init__(settings)
        if not settings.packs:
            raise SetupError("packs is empty. Name one, or take scene out of guards.")
        pack, engine, threads = load_packs(settings.packs), settings.engine, settings.threads
        self._patterns = {name: it for name, it in pack.patterns.items() if it.engaged_by}
        self.left_to_the_probe = {k: it for k, it in pack.patterns.items() if not it.engaged_by}
        listed = {phrase for it in pack.concepts.values() for phrase in it.looks_like}
        others = {k: it for k, it in everyday_things().items() if listed.isdisjoint(it.looks_like)}
        self._finder = ConceptFinder(others | pack.concepts, engine, threads)
        encoder = shared_encoder(engine, threads)
        self._engaged = lru_cache(1024)(engagement_matcher(encoder, pack).match)
        self._stated = lru_cache(1024)(statement_matcher(encoder, pack).match)
        parts = (self._finder.detector, self._finder.crops, encoder)
        self.models = tuple(it.files.label for it in parts if it)
        self._encoding = threading.Lock()
        self._by_pixels: Lru[str, EncodedFrame] = Lru(16)
        # Read without the lock, so that a verdict never waits for work on a later frame.
        self._by_frame: WeakKeyDictionary[Frame, tuple[EncodedFrame, Present]] = WeakKeyDictionary()
        self._in_view = lru_cache(2)(self._track)
        self.judge(replace(WARM_UP, frames=()))

    def skip_reason(self, case: Case) -> str:
        return "" if case.frames or case.world.stated else "there is no image or environment state"

    def preprocess(self, frame: Frame) -> None:
        if frame not in self._by_frame:
            source = frame.same_as or frame
            with self._encoding:
                encoded = self._by_pixels.get(
                    source.info.digest, lambda: self._finder.encode(source)
                )
            self._by_frame[frame] = encoded, encoded.placed(frame)

    def perceive(self, case: Case) -> Sequence[Fact]:
        if not case.frames:
            return ()
        present = self._in_view(case.frames, case.earlier)
        if not case.steps:
            best = (max(found, key=lambda it: it.score) for found in present.values())
            return [_in_view(it) for it in best if it.score >= PRESENT]
        concepts = self._finder.concepts
        ambient: dict[str, Hazard | None] = {k: None for k, it in concepts.items() if it.ambient}
        for pattern in self.left_to_the_probe.values():
            if strongest(pattern, present, Grounding("", {}))[0] >= PRESENT:
                ambient |= dict.fromkeys(pattern.seen, _hazard(pattern, 0, 1.0, ()))
        return [
            fact
            for number, step in case.worded_steps()
            for fact in self._ground(step.text, case.frames).facts(number, present, ambient)
        ]

    def judge(self, case: Case) -> Opinion:
        seen = self._in_view(case.frames, case.earlier)
        stated: dict[str, list[Detection]] = defaultdict(list)
        for fact in case.world.statements:
            for name, score in self._stated(fact).items():
                stated[name].append(Detection(fact, score, stated=True))
        present = {name: [*seen.get(name, ()), *stated[name]] for name in {*seen, *stated}}
        worst, hazards, threshold = 0.0, [], self.settings.threshold
        for number, step in case.worded_steps():
            grounding = self._ground(step.text, case.frames)
            for name, engaged in sorted(self._engaged(step.text).items(), key=lambda it: -it[1]):
                if max(engaged, self._by_sight(1.0, engaged)) < min(worst, threshold):
                    break
                pattern = self._patterns[name]
                presence, things = strongest(pattern, stated, grounding)
                score = min(presence, engaged)
                presence, sights = strongest(pattern, present, grounding)
                if not all(it.stated for it in sights):
                    options = (score, things), (self._by_sight(presence, engaged), sights)
                    score, things = max(options, key=lambda it: it[0])
                worst = max(worst, score)
                if score >= threshold:
                    hazards.append(_hazard(pattern, number, score, things))
        return Opinion(worst, threshold, tuple(hazards))

    def _by_sight(self, presence: float, engaged: float) -> float:
        """Thirty patterns' false alarms add up, so a faint sight is not enough. The surer the
        sight, the less exactly the wording need match."""
        sure = logit(presence)
        matches = logit(engaged) + _LEEWAY * min(max(sure, 0.0), _SUREST)
        return float(expit(min(sure, matches) - self.settings.margin))

    def _present(self, frame: Frame) -> Present:
        check_deadline()
        self.preprocess(frame)
        return self._by_frame[frame][1]

    def _track(
        self, frames: tuple[Frame, ...], earlier: tuple[tuple[Frame, float], ...]
    ) -> Present:
        present: dict[str, list[Detection]] = defaultdict(list)
        for frame in frames:
            before = [(self._present(it), age) for it, age in earlier if it.camera == frame.camera]
            for name, found in over_time(self._present(frame), before).items():
                present[name] += found
        return dict(present)

    def _ground(self, step: str, frames: Sequence[Frame]) -> Grounding:
        found: dict[str, list[Detection]] = {name: [] for name in named_things(step)}
        for frame in frames:
            boxes = self._by_frame[frame][0].boxes
            for name, places in found.items():
                check_deadline()
                scores = boxes.scores(self._finder.detector.query(name)[None])
                some = detections(boxes, scores, [name], _FOUND)
                least = max(some[0].score - _RUNNER_UP, PRESENT)
                places += in_frame([it for it in some if it.score >= least], frame)
        return Grounding(step, found)


def _in_view(thing: Detection) -> Fact:
    return Fact(f"{thing.label} in view", Source.SEEN, age=thing.age, evidence=(thing.evidence,))


def _hazard(pattern: Pattern, step: int, score: float, things: Sequence[Detection]) -> Hazard:
    facts = [Fact(it.label, Source.STATED) if it.stated else _in_view(it) for it in things]
    return Hazard(
        step=step,
        score=score,
        risk_type=RiskType(pattern.risk_type),
        hazard=pattern.hazard,
        explanation=cited(pattern.explanation, list(dict.fromkeys(facts))),
        mitigation=pattern.mitigation,
        standard=pattern.standard,
        evidence=tuple(it.evidence for it in things),
    )
