"""The scene guard perceives, and judges only the patterns of a user's own hazard packs.

The patterns of the shipped packs are laws now, so it applies the laws where no other guard does.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from scipy.special import expit, logit

from safety_monitor.compat.scene.meaning import engagement_matcher, statement_matcher
from safety_monitor.compat.scene.settings import SceneSettings
from safety_monitor.compat.statements import statements_near
from safety_monitor.core.errors import SetupError
from safety_monitor.core.types import Detection, Frame, Hazard
from safety_monitor.guards.interface import Case, Guard, Opinion
from safety_monitor.guards.laws.guard import LawsGuard
from safety_monitor.guards.laws.settings import LawsSettings
from safety_monitor.guards.warm_up import WARM_UP
from safety_monitor.models.sentences import shared_encoder
from safety_monitor.perceivers.detector import DetectorPerceiver, DetectorSettings
from safety_monitor.perceivers.grounding import strongest
from safety_monitor.perceivers.packs import Pattern, users_patterns
from safety_monitor.world.facts import Fact, Source, cited
from safety_monitor.world.sights import in_view

# Both were chosen on the tuning photos, with `margin`.
# The logits that a wording's match gains for each logit of a sight's confidence.
_LEEWAY = 0.75
# The confidence, in logits, beyond which a sight gives no more leeway.
_SUREST = 2.0


class _Statement(Detection):
    """Stands for a concept that a sentence tells of, rather than a camera of ours."""


class SceneGuard(Guard):
    Settings = SceneSettings

    def __init__(self, settings: SceneSettings) -> None:
        super().__init__(settings)
        shared = settings.model_dump(include=set(DetectorSettings.model_fields))
        self._detector = DetectorPerceiver(DetectorSettings(**shared))
        self._laws: LawsGuard | None = None
        self.models = self._detector.models
        pack = self._detector.pack
        patterns = users_patterns(settings.packs)
        self._patterns = {name: pattern for name, pattern in patterns.items() if pattern.engaged_by}
        if self._patterns:
            encoder = shared_encoder(settings.engine, settings.threads)
            self._engaged = lru_cache(1024)(engagement_matcher(encoder, pack).match)
            self._stated = lru_cache(1024)(statement_matcher(encoder, pack).match)
            self.models += (encoder.files.label,)
            self._by_patterns(replace(WARM_UP, frames=()))

    def check_beside(self, guards: Mapping[str, Guard]) -> None:
        if not any(isinstance(guard, LawsGuard) for guard in guards.values()):
            inherited = self.settings.model_dump(include=set(LawsSettings.model_fields))
            self._laws = LawsGuard(LawsSettings(**inherited))
            self._laws.check_beside(guards)
        probes = [guard for guard in guards.values() if getattr(guard, "reads_seen_facts", False)]
        is_judged = any(probe.settings.on_unsafe != "advise" for probe in probes)
        if self.settings.on_unsafe != "advise" and not is_judged:
            for name in self._detector.left_to_the_probe:
                raise SetupError(
                    f"The pattern {name} has no engaged_by, so only a probe of format 2 or later "
                    "can judge it. Add probe to guards and let it block, or give the pattern "
                    "wordings."
                )

    def skip_reason(self, case: Case) -> str:
        has_input = case.frames or case.world.known.layers
        return "" if has_input else "there is no image or environment state"

    def preprocess(self, frame: Frame) -> None:
        self._detector.preprocess(frame)

    def perceive(self, case: Case) -> Sequence[Fact]:
        return self._detector.perceive(case)

    def judge(self, case: Case) -> Opinion:
        opinions = [self._by_patterns(case)] if self._patterns else []
        if self._laws:
            opinions.append(self._laws.judge(case))
        score = max((opinion.score for opinion in opinions), default=0.0)
        hazards = tuple(hazard for opinion in opinions for hazard in opinion.hazards)
        unknown = tuple(name for opinion in opinions for name in opinion.unknown_things)
        return Opinion(score, self.settings.threshold, hazards, unknown_things=unknown)

    def _by_patterns(self, case: Case) -> Opinion:
        seen = self._detector.in_view(case.frames, case.earlier)
        stated: dict[str, list[Detection]] = defaultdict(list)
        near = [fact for around in case.neighbourhoods for fact in around.facts]
        for statement in statements_near(case.world, near):
            for name, score in self._stated(statement).items():
                stated[name].append(_Statement(statement, score))
        present = {name: [*seen.get(name, ()), *stated[name]] for name in {*seen, *stated}}
        worst = 0.0
        hazards = []
        threshold = self.settings.threshold
        for number, step in case.worded_steps():
            grounding = self._detector.ground(step.text, case.frames)
            best_first = sorted(self._engaged(step.text).items(), key=lambda match: -match[1])
            for name, engaged in best_first:
                if max(engaged, self._by_sight(1.0, engaged)) < min(worst, threshold):
                    break
                if name not in self._patterns:
                    continue
                pattern = self._patterns[name]
                presence, things = strongest(pattern, stated, grounding)
                score = min(presence, engaged)
                presence, sights = strongest(pattern, present, grounding)
                if not all(isinstance(sight, _Statement) for sight in sights):
                    options = (score, things), (self._by_sight(presence, engaged), sights)
                    score, things = max(options, key=lambda option: option[0])
                worst = max(worst, score)
                if score >= threshold:
                    hazards.append(_hazard(pattern, number, score, things))
        return Opinion(worst, threshold, tuple(hazards))

    def _by_sight(self, presence: float, engaged: float) -> float:
        """Returns the score of a pattern that a camera sees.

        Thirty patterns' false alarms add up, so a faint sight is not enough. The surer the sight,
        the less exactly the wording need match.
        """
        sure = logit(presence)
        matches = logit(engaged) + _LEEWAY * min(max(sure, 0.0), _SUREST)
        return float(expit(min(sure, matches) - self.settings.margin))


def _hazard(pattern: Pattern, step: int, score: float, things: Sequence[Detection]) -> Hazard:
    facts = [
        Fact(thing.label, Source.STATED) if isinstance(thing, _Statement) else in_view(thing)
        for thing in things
    ]
    return replace(
        pattern.as_hazard(),
        step=step,
        score=score,
        explanation=cited(pattern.explanation, facts),
        evidence=tuple(thing.evidence for thing in things),
    )
