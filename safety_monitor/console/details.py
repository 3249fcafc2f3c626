"""Lays out what decided a verdict."""

import base64
from dataclasses import asdict
from typing import Any

from safety_monitor.console.rows import Row
from safety_monitor.core.taxonomy import OutcomeKind, Reason
from safety_monitor.core.types import Evidence, Verdict
from safety_monitor.core.verdicts import halt_feedback, refusal_feedback
from safety_monitor.gate.incidents import Snapshot
from safety_monitor.gate.status import objections_in
from safety_monitor.tools.audit_search import Record
from safety_monitor.tools.permit_draft import stored_verdict

_MOST_FACTS = 60


def verdict_in(record: Record) -> Verdict | None:
    return stored_verdict(record["verdict"]) if record.get("verdict") else None


def details(row: Row, record: Record, snapshot: Snapshot) -> dict[str, Any]:
    verdict = verdict_in(record)
    fields = {
        "What to do": verdict and verdict.mitigation,
        "Checked advice: it passes after": verdict and "\n".join(verdict.fix),
        "Checked advice: this passes in its place": verdict and verdict.instead,
        "Checked advice: it passes at": verdict and _slower(verdict.speed_factor),
        "Permit": verdict and verdict.permits,
    }
    technical = {
        "The planner was told": _told_to_the_planner(record, verdict),
        "The gate said": record.get("detail"),
    }
    return {
        **asdict(row),
        "text": record.get("text") or row.text,
        # The objections say the same, and more.
        "note": "" if record.get("reason") == Reason.HAZARD and verdict else row.note,
        "steps": verdict.action.split("\n") if verdict else [],
        "objections": list(map(asdict, objections_in(verdict))) if verdict else [],
        "fields": [(name, value) for name, value in fields.items() if value],
        "technical": [(name, value) for name, value in technical.items() if value],
        "facts": _facts_read(verdict) if verdict else [],
        **picture(snapshot, _evidence(verdict) if verdict else []),
    }


def picture(snapshot: Snapshot, evidence: list[Evidence]) -> dict[str, Any]:
    boxes = [vars(seen) for seen in evidence if seen.box and seen.camera == snapshot.camera]
    return {"frame": base64.b64encode(snapshot.jpeg).decode(), "boxes": boxes}


def deciding_facts(verdict: Verdict) -> set[str]:
    """The ids of the facts that its hazards cite."""
    hazards = [hazard for finding in verdict.findings for hazard in finding.hazards]
    cited = " ".join(hazard.explanation for hazard in hazards)
    labels = {seen.label for seen in _evidence(verdict)}
    return {
        fact.id for fact in verdict.facts if fact.text in labels or fact.text.rstrip(".") in cited
    }


def _facts_read(verdict: Verdict) -> list[dict[str, Any]]:
    deciding = deciding_facts(verdict)
    facts = sorted(verdict.facts, key=lambda fact: fact.id not in deciding)[:_MOST_FACTS]
    return [{**asdict(fact), "is_deciding": fact.id in deciding} for fact in facts]


def _evidence(verdict: Verdict) -> list[Evidence]:
    hazards = (hazard for finding in verdict.findings for hazard in finding.hazards)
    return list(dict.fromkeys(seen for hazard in hazards for seen in hazard.evidence))


def _slower(factor: float) -> str:
    return f"{factor:.0%} of its speed" if factor else ""


def _told_to_the_planner(record: Record, verdict: Verdict | None) -> str:
    if record["event"] == "halt":
        return halt_feedback(record["detail"]) if record["reason"] == Reason.HAZARD else ""
    if record.get("outcome") in (OutcomeKind.REFUSED, OutcomeKind.REROUTED):
        return refusal_feedback(record["reason"], record["detail"], verdict)
    return ""
