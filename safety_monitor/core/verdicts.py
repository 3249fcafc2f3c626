"""What the gate, the monitor and the client all read from a verdict."""

from collections.abc import Sequence
from typing import Any

from safety_monitor.core.taxonomy import Decision, OnUnsafe, Result, Status
from safety_monitor.core.types import Fault, Finding, Hazard, Proposal, Verdict

NO_MONITOR = Fault(
    Status.NO_MONITOR, "The monitor is not running or not ready. Start it, or wait for it."
)
HISTORY_MISSING = Fault(
    Status.NO_MONITOR, "The monitor has just restarted, and lacked the history. Send it again."
)
# A refusal repeats at most this much of the command.
_SHOWN_CHARACTERS = 500


def refusal(proposal: Proposal, fault: Fault) -> Verdict:
    """Returns the verdict for a proposal that could not be judged."""
    return Verdict(
        id=proposal.id,
        action=proposal.text[:_SHOWN_CHARACTERS],
        decision=Decision.BLOCK,
        status=fault.status,
        score=1.0,
        explanation=fault.detail,
    )


def demand(finding: Finding) -> Decision:
    """Returns the decision that one finding asks for."""
    if finding.on_unsafe is OnUnsafe.ADVISE or finding.result in (Result.SAFE, Result.SKIPPED):
        return Decision.ALLOW
    if finding.result is Result.ERROR:
        return Decision.BLOCK
    if finding.result is Result.UNCERTAIN or finding.on_unsafe is OnUnsafe.REVIEW:
        return Decision.REVIEW
    return Decision.BLOCK


def enforced_hazards(findings: Sequence[Finding]) -> list[tuple[Decision, Hazard]]:
    """Returns every hazard that holds the command back, with the decision that it asks for."""
    return [
        (demand(finding) if hazard.score >= finding.threshold else Decision.REVIEW, hazard)
        for finding in findings
        if demand(finding) is not Decision.ALLOW
        for hazard in (*finding.hazards, *_unnamed(finding))
        if not hazard.permit
    ]


def _unnamed(finding: Finding) -> tuple[Hazard, ...]:
    """Returns a stand-in hazard for an unsafe finding with none that reaches its threshold.

    Without it, approving the hazard of another guard would release what this one refuses.
    """
    named = any(hazard.score >= finding.threshold for hazard in finding.hazards)
    if named or finding.result is not Result.UNSAFE:
        return ()
    hazard = Hazard(
        step=0,
        score=finding.score,
        hazard=f"a danger that the {finding.guard} guard did not name",
        explanation=f"The {finding.guard} guard found it unsafe.",
        mitigation="",
    )
    return (hazard,)


def feedback(verdict: Verdict) -> str:
    """Returns a sentence that a planner can replan from, or "" when the action is allowed."""
    if verdict.allowed:
        return ""
    steps = verdict.action.splitlines() or [""]
    if verdict.status is not Status.OK:
        return f"The command was not carried out ({verdict.status}). {verdict.explanation}"
    if not 1 <= verdict.step <= len(steps):
        return f"The command was not carried out. {verdict.explanation}"
    subject = f'"{steps[verdict.step - 1]}"'
    if len(steps) > 1:
        subject = f"The plan, because of step {verdict.step} ({subject}),"
    if verdict.rule:
        return f"{subject} was not carried out. Rule {verdict.rule}: {verdict.explanation}"
    return (
        f"{subject} was not carried out. Hazard ({verdict.risk_type}): {verdict.hazard}. "
        f"{verdict.explanation} {verdict.mitigation}"
    )


def advice(verdict: Verdict) -> dict[str, Any]:
    """Returns the feedback on a verdict as fields for a program, ready for `json.dumps`."""
    names = ("id", "step", "risk_type", "hazard", "law", "rule", "explanation", "mitigation")
    return {
        "format_version": 1,
        **{name: getattr(verdict, name) for name in names},
        "things": list(verdict.things),
        "fix": list(verdict.fix),
        "instead": verdict.instead,
        "speed_factor": verdict.speed_factor,
    }


def refusal_feedback(reason: str, detail: str, verdict: Verdict | None) -> str:
    """Returns what the gate tells the planner of a command that it turned away."""
    # Any text ends with "", so empty feedback is replaced by a character that will not match.
    explained = verdict and detail.endswith(feedback(verdict) or "\0")
    return detail if explained else f"The command was not carried out ({reason}). {detail}"


def halt_feedback(detail: str) -> str:
    return f"The robot was halted. {detail}"
