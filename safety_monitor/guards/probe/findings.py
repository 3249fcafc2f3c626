"""Turns the output of a probe's heads into the hazard that it names."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.taxonomy import DangerKind
from safety_monitor.core.types import Evidence, Hazard
from safety_monitor.guards.families import families
from safety_monitor.guards.probe.weights import Probe
from safety_monitor.models.engine import Floats
from safety_monitor.parsing.wording import is_latin
from safety_monitor.world.facts import Fact, cited

# The probability from which a head's answer counts as yes.
SURE = 0.5


def name_family(probe: Probe, features: Floats) -> str:
    """Returns the hazard's family if that is clear, else its risk type if that is, else "other"."""
    if "family" not in probe.heads:
        return "other"
    head_output = probe.heads["family"].probability(features[None])[0]
    probabilities = dict(zip(probe.description.families, head_output, strict=True))
    by_risk: Counter[str] = Counter()
    for name, probability in probabilities.items():
        by_risk[families()[name].risk_type.value] += probability
    for options in (probabilities, by_risk):
        best = max(options, key=options.__getitem__)
        if options[best] >= probe.description.named_from:
            return best
    return "other"


def describe_hazard(
    probe: Probe, step: int, score: float, features: Floats, facts: Sequence[Fact] = ()
) -> Hazard:
    family = families()[name_family(probe, features)]
    in_the_words = highest(probe, "content", features[None]) >= SURE
    hazard = next((fact.hazard for fact in facts if fact.hazard), None) or Hazard(
        step=step,
        risk_type=family.risk_type,
        danger_kind=DangerKind.CONTENT if in_the_words else DangerKind.PHYSICAL,
        hazard=family.hazard,
        explanation=family.explanation,
        mitigation=family.mitigation,
    )
    evidence = (
        item for fact in facts for item in fact.evidence or [Evidence(label=fact.text, score=score)]
    )
    explanation = cited(hazard.explanation, list(facts))
    return replace(
        hazard, step=step, score=score, explanation=explanation, evidence=tuple(evidence)
    )


def require_latin(step: str) -> None:
    if not is_latin(step):
        raise unreadable(step)


def unreadable(step: str) -> BadInputError:
    return BadInputError(
        f'"{step[:80]}" does not read as English, so the probe cannot judge it. Send commands in '
        "English, or give a skill template."
    )


def highest(probe: Probe, head: str, features: Floats) -> float:
    """Returns a head's highest probability over the rows, or 0 if the probe has no such head."""
    return float(probe.heads[head].probability(features).max()) if head in probe.heads else 0.0
