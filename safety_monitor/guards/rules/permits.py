"""Waives a learned guard's hazard in the steps that a permit names, and in no others."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from safety_monitor.core.taxonomy import Result
from safety_monitor.core.types import Finding, Hazard
from safety_monitor.guards.rules import schema
from safety_monitor.guards.rules.timeline import Matcher
from safety_monitor.guards.rules.values import Scope, loosely


@dataclass(frozen=True)
class Permit:
    spec: schema.Permit
    place: str
    when: Matcher

    def covers(self, guard: str, hazard: Hazard, scope: Scope) -> bool:
        spec = self.spec
        names = {loosely(hazard.hazard), loosely(hazard.risk_type.value)}
        rests_on = {loosely(seen.label) for seen in hazard.evidence}
        return (
            not hazard.rule
            and (not spec.guards or guard in spec.guards)
            and (not spec.hazards or not names.isdisjoint(map(loosely, spec.hazards)))
            and (spec.evidence is None or rests_on <= set(map(loosely, spec.evidence)))
            and self.when.test(scope).value is True
        )

    @property
    def note(self) -> str:
        return " ".join(f"{self.spec.name or 'permit'}: {self.spec.reason}".split())


def waived(finding: Finding, permits: Sequence[Permit], scopes: Sequence[Scope]) -> Finding:
    def marked(hazard: Hazard) -> Hazard:
        if hazard.permit or not 1 <= hazard.step <= len(scopes):
            return hazard
        scope = scopes[hazard.step - 1]
        notes = (it.note for it in permits if it.covers(finding.guard, hazard, scope))
        return replace(hazard, permit=next(notes, ""))

    hazards = tuple(map(marked, finding.hazards))
    # A score above every hazard's rests on something that no permit can name.
    if hazards == finding.hazards or finding.score > max(it.score for it in hazards):
        return finding
    left = [hazard.score for hazard in hazards if not hazard.permit]
    score = max(left, default=0.0)
    result = Result.UNCERTAIN if left else Result.SAFE
    result = Result.UNSAFE if left and score >= finding.threshold else result
    return replace(finding, hazards=hazards, score=score, result=result)
