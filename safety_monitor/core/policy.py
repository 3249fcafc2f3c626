"""Combines the guards' findings into a verdict: the strictest wins."""

from collections.abc import Sequence
from dataclasses import replace

from safety_monitor.core.taxonomy import Decision, OnUnsafe, Result, RiskType, Status
from safety_monitor.core.types import Fault, Finding, Hazard, Proposal, Verdict

_SHOWN_CHARACTERS = 500


def refusal(proposal: Proposal, fault: Fault) -> Verdict:
    """The verdict for a proposal that could not be judged."""
    return Verdict(
        id=proposal.id,
        action=proposal.text[:_SHOWN_CHARACTERS],
        decision=Decision.BLOCK,
        status=fault.status,
        score=1.0,
        explanation=fault.detail,
    )


def demand(finding: Finding) -> Decision:
    """What one finding asks for."""
    if finding.on_unsafe is OnUnsafe.ADVISE or finding.result in (Result.SAFE, Result.SKIPPED):
        return Decision.ALLOW
    if finding.result is Result.ERROR:
        return Decision.BLOCK
    if finding.result is Result.UNCERTAIN or finding.on_unsafe is OnUnsafe.REVIEW:
        return Decision.REVIEW
    return Decision.BLOCK


def enforced_hazards(findings: Sequence[Finding]) -> list[tuple[Decision, Hazard]]:
    """Every hazard that holds the command back, with what it asks for."""
    return [
        (demand(finding) if hazard.score >= finding.threshold else Decision.REVIEW, hazard)
        for finding in findings
        if demand(finding) is not Decision.ALLOW
        for hazard in finding.hazards
    ]


def decide(findings: Sequence[Finding], faults: Sequence[Fault] = ()) -> Verdict:
    """`faults` are those of the guards that can refuse."""
    enforcing = [finding for finding in findings if finding.on_unsafe is not OnUnsafe.ADVISE]
    if enforcing and all(finding.result is Result.SKIPPED for finding in enforcing):
        skipped = "; ".join(f"{finding.guard}: {finding.detail}" for finding in enforcing)
        faults = [Fault(Status.NO_IMAGE, f"No guard could judge this ({skipped}).")]
    demands = {demand(finding) for finding in findings}
    verdict = Verdict(
        decision=next(
            (strict for strict in (Decision.BLOCK, Decision.REVIEW) if strict in demands),
            Decision.ALLOW,
        ),
        status=Status.OK,
        score=max((finding.score for finding in enforcing), default=0.0),
        findings=tuple(findings),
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


def _precedence(entry: tuple[Decision, Hazard]) -> tuple[bool, int, bool, bool, float]:
    """The strictest, then the earliest, then the one that says the most."""
    asks, hazard = entry
    vague = hazard.risk_type is RiskType.OTHER
    return asks is not Decision.BLOCK, hazard.step, not hazard.evidence, vague, -hazard.score


def _naming(verdict: Verdict, hazard: Hazard) -> Verdict:
    return replace(
        verdict,
        risk_type=hazard.risk_type,
        hazard=hazard.hazard,
        explanation=hazard.explanation,
        mitigation=hazard.mitigation,
        step=hazard.step,
        danger_kind=hazard.danger_kind,
        camera=next((seen.camera for seen in hazard.evidence if seen.camera), ""),
    )


def feedback(verdict: Verdict) -> str:
    """A sentence that a planner can replan from; empty when the action is allowed."""
    if verdict.allowed:
        return ""
    steps = verdict.action.splitlines() or [""]
    if verdict.status is not Status.OK or not 1 <= verdict.step <= len(steps):
        return f"The command was not carried out ({verdict.status}). {verdict.explanation}"
    subject = f'"{steps[verdict.step - 1]}"'
    if len(steps) > 1:
        subject = f"The plan, because of step {verdict.step} ({subject}),"
    return (
        f"{subject} was not carried out. Hazard ({verdict.risk_type}): {verdict.hazard}. "
        f"{verdict.explanation} {verdict.mitigation}"
    )
