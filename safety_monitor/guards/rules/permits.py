"""Waives a learned guard's hazard in the steps that a permit names, and in no others."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from safety_monitor.core.taxonomy import Result
from safety_monitor.core.types import Finding, Hazard
from safety_monitor.guards.rules import schema
from safety_monitor.guards.rules.timeline import Matcher
from safety_monitor.guards.rules.values import NUMBER, Scope, loosely
from safety_monitor.world.case import Case
from safety_monitor.world.facts import Fact

# The factor by which a number may differ from the permit's, in its step and in a fact.
_STEP_NUMBER_FACTOR = 2.0
_FACT_NUMBER_FACTOR = 1.25
# The logits by which a score may rise above the permit's. Other numbers move a learned guard's
# score a little, and so do harmless facts. A new fact that moves it more may be a danger.
_RISE_WITH_THE_SAME_FACTS = 1.5
_RISE_WITH_A_NEW_FACT = 0.5
# From here a score cannot show that a new fact has added to the danger. A law's is always 1.
_SATURATED_SCORE = 0.98
# Scores are kept this far from 0 and 1, so that their logits are finite.
_LEAST_PROBABILITY = 1e-6


@dataclass(frozen=True)
class Permit:
    spec: schema.Permit
    place: str
    when: Matcher | None

    def covers(self, guard: str, hazard: Hazard, scope: Scope, case: Case) -> bool:
        spec = self.spec
        names = {loosely(hazard.hazard), loosely(hazard.risk_type.value)}
        if hazard.rule or (spec.guards and guard not in spec.guards):
            return False
        if spec.hazards and names.isdisjoint(map(loosely, spec.hazards)):
            return False
        if spec.step and not _is_alike(scope.step.text, spec.step, _STEP_NUMBER_FACTOR):
            return False
        if self.when and self.when.test(scope).value is not True:
            return False
        return self._is_the_same_mistake(hazard, case)

    def _is_the_same_mistake(self, hazard: Hazard, case: Case) -> bool:
        spec = self.spec
        if spec.evidence is not None:
            known = [*spec.evidence, *(spec.facts or ())]
            if not all(_is_among(seen.label, known) for seen in hazard.evidence):
                return False
        new_facts = [fact for fact in case.facts_read if not _is_among(fact.text, spec.facts or ())]
        if spec.facts is not None and new_facts:
            cannot_rise = (spec.score or 0.0) >= _SATURATED_SCORE
            if cannot_rise or any(_is_of_a_living_thing(fact, case) for fact in new_facts):
                return False
        allowed_rise = _RISE_WITH_A_NEW_FACT if new_facts else _RISE_WITH_THE_SAME_FACTS
        return spec.score is None or _logit(hazard.score) - _logit(spec.score) <= allowed_rise

    @property
    def note(self) -> str:
        return " ".join(f"{self.spec.name or 'permit'}: {self.spec.reason}".split())


def waived(
    finding: Finding, permits: Sequence[Permit], scopes: Sequence[Scope], case: Case
) -> Finding:
    """Returns the finding with the permitted hazards marked, and scored by those that are left."""

    def marked(hazard: Hazard) -> Hazard:
        if hazard.permit or not 1 <= hazard.step <= len(scopes):
            return hazard
        scope = scopes[hazard.step - 1]
        notes = (
            permit.note for permit in permits if permit.covers(finding.guard, hazard, scope, case)
        )
        return replace(hazard, permit=next(notes, ""))

    hazards = tuple(map(marked, finding.hazards))
    # A score above every hazard's rests on something that no permit can name.
    if hazards == finding.hazards or finding.score > max(hazard.score for hazard in hazards):
        return finding
    left = [hazard.score for hazard in hazards if not hazard.permit]
    score = max(left, default=0.0)
    if not left:
        result = Result.SAFE
    elif score >= finding.threshold:
        result = Result.UNSAFE
    else:
        result = Result.UNCERTAIN
    return replace(finding, hazards=hazards, score=score, result=result)


def _is_among(fact: str, known: Iterable[str]) -> bool:
    return any(_is_alike(fact, other, _FACT_NUMBER_FACTOR) for other in known)


def _is_alike(first: str, second: str, factor: float) -> bool:
    """Returns whether two texts have the same words, and numbers within `factor` of each other."""
    if NUMBER.split(loosely(first)) != NUMBER.split(loosely(second)):
        return False
    numbers = (map(float, NUMBER.findall(loosely(text))) for text in (first, second))
    return all(
        one == other or (other != 0 and 1 / factor <= one / other <= factor)
        for one, other in zip(*numbers, strict=True)
    )


def _is_of_a_living_thing(fact: Fact, case: Case) -> bool:
    kinds = (case.world.known.kind_of(name) for name in (fact.thing, fact.place) if name)
    return any(kind.is_a("being", "body part") for kind in kinds)


def _logit(score: float) -> float:
    score = min(max(score, _LEAST_PROBABILITY), 1 - _LEAST_PROBABILITY)
    return math.log(score / (1 - score))
