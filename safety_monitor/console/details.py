"""Finds an outcome or a halt by its id, and lays out what decided it."""

import base64
from pathlib import Path
from typing import Any

from safety_monitor.console.link import Link
from safety_monitor.core.errors import SetupError
from safety_monitor.core.taxonomy import OutcomeKind, Reason
from safety_monitor.core.verdicts import halt_feedback, refusal_feedback
from safety_monitor.gate.incidents import Snapshot, find_incident
from safety_monitor.tools.audit_search import Query, Record, search, summary
from safety_monitor.tools.permit_draft import stored_verdict

_MOST_FACTS = 30


def find(link: Link, audit_log: Path | None, wanted: str) -> tuple[Record, Snapshot]:
    """Among what was heard, then the incidents, then the audit log, which has no frames."""
    record = next((it for it in list(link.records) if it["id"] == wanted), None)
    if record is None and wanted == link.gate.get("review_id") and wanted in link.verdicts:
        verdict = link.verdicts[wanted].to_dict()
        record = {"event": "held", "text": link.gate.get("review_text"), "verdict": verdict}
    folder = link.gate.get("incident_dir")
    if record is None and folder and (incident := find_incident(Path(folder), wanted)):
        return incident
    if record is None and audit_log:
        found = (it for it in search(audit_log, Query(wanted)) if summary(it)["id"] == wanted)
        record = next(found, None)
    if record is None:
        raise SetupError("That is no longer kept. Set audit_log or incident_dir to keep more.")
    # In shadow mode the verdict comes after the outcome.
    if not record.get("verdict") and wanted in link.verdicts:
        record = record | {"verdict": link.verdicts[wanted].to_dict()}
    return record, link.snapshots.get((record.get("verdict") or {}).get("id", ""), Snapshot())


def details(record: Record, snapshot: Snapshot) -> dict[str, Any]:
    verdict = stored_verdict(record["verdict"]) if record.get("verdict") else None
    hazards = [it for finding in verdict.findings for it in finding.hazards] if verdict else []
    evidence = list(dict.fromkeys(seen for hazard in hazards for seen in hazard.evidence))
    detail, told = record.get("detail", ""), ""
    if record.get("outcome") in (OutcomeKind.REFUSED, OutcomeKind.REROUTED):
        told = refusal_feedback(record["reason"], detail, verdict)
    elif record["event"] == "halt" and record["reason"] == Reason.HAZARD:
        told = halt_feedback(detail)
    fields = {
        "Why": "" if verdict and verdict.explanation in told and told else detail,
        "Rule": verdict and verdict.rule,
        "Hazard": verdict and not verdict.rule and verdict.hazard,
        "Explanation": verdict and verdict.explanation,
        "What to do": verdict and not verdict.rule and verdict.mitigation,
        "Decided by": "\n".join(dict.fromkeys(it.label for it in evidence)),
        "Permit": verdict and verdict.permits,
        "The planner was told": told,
        "Known at the time": "\n".join(it["text"] for it in snapshot.facts[-_MOST_FACTS:]),
    }
    return summary(record) | {
        "text": record.get("text") or (verdict.action if verdict else ""),
        "fields": [item for item in fields.items() if item[1]],
        "frame": base64.b64encode(snapshot.jpeg).decode(),
        "boxes": [vars(it) for it in evidence if it.box and it.camera == snapshot.camera],
    }
