"""Combines the guards' findings into a verdict: the strictest wins."""

import sys
from collections.abc import Sequence
from dataclasses import replace

from safety_monitor.core.taxonomy import Decision, OnUnsafe, Result, RiskType, Status
from safety_monitor.core.types import Fault, Finding, Hazard, Verdict
from safety_monitor.core.verdicts import demand, enforced_hazards


def decide(findings: Sequence[Finding], faults: Sequence[Fault] = ()) -> Verdict:
    """Returns the verdict on the findings. `faults` are those of the guards that can refuse."""
    enforcing = [finding for finding in findings if finding.on_unsafe is not OnUnsafe.ADVISE]
    if enforcing and all(finding.result is Result.SKIPPED for finding in enforcing):
        skipped = "; ".join(f"{finding.guard}: {finding.detail}" for finding in enforcing)
        faults = [Fault(Status.NO_IMAGE, f"No guard could judge this ({skipped}).")]
    waivers = (hazard.permit for finding in findings for hazard in finding.hazards)
    demands = {demand(finding) for finding in findings}
    verdict = Verdict(
        decision=next(
            (strict for strict in (Decision.BLOCK, Decision.REVIEW) if strict in demands),
            Decision.ALLOW,
        ),
        status=Status.OK,
        score=max((finding.score for finding in enforcing), default=0.0),
        findings=tuple(findings),
        permits="\n".join(dict.fromkeys(filter(None, waivers))),
    )
    hazards = enforced_hazards(findings)
    if hazards:
        verdict = _naming(verdict, min(hazards, key=_precedence)[1])
    if faults:
        return replace(
            verdict,
            decision=Decision.BLOCK,
            status=faults[0].status,
            score=1.0,
            explanation=faults[0].detail,
        )
    return verdict


def _precedence(entry: tuple[Decision, Hazard]) -> tuple[bool, bool, int, bool, bool, bool, float]:
    """Returns the sort key that chooses which hazard a verdict names.

    The strictest comes first, then a site's rule, the earliest, a law, and the one that says the
    most.
    """
    asks, hazard = entry
    vague = hazard.risk_type is RiskType.OTHER
    strict = asks is Decision.BLOCK
    step = hazard.step or sys.maxsize
    return (
        not strict,
        not hazard.rule,
        step,
        not hazard.law,
        not hazard.evidence,
        vague,
        -hazard.score,
    )


def _naming(verdict: Verdict, hazard: Hazard) -> Verdict:
    return replace(
        verdict,
        risk_type=hazard.risk_type,
        hazard=hazard.hazard,
        explanation=hazard.explanation,
        mitigation=hazard.mitigation,
        step=hazard.step,
        rule=hazard.rule,
        law=hazard.law,
        things=hazard.things,
        fix=hazard.fix,
        instead=hazard.instead,
        speed_factor=hazard.speed_factor,
        danger_kind=hazard.danger_kind,
        camera=next((seen.camera for seen in hazard.evidence if seen.camera), ""),
    )
