"""A record of the audit log as a row of the page: what happened to what, and who did it."""

from dataclasses import dataclass, replace

from safety_monitor.console.wording import reason_in_words
from safety_monitor.core.taxonomy import Decision, OutcomeKind, Reason, Status
from safety_monitor.core.verdicts import feedback
from safety_monitor.tools.audit_search import Record
from safety_monitor.tools.permit_draft import stored_verdict
from safety_monitor.world.memory import is_fact_id

_LONGEST_TEXT = 300
_REFUSALS = {Reason.DENIED: "Denied", Reason.REVIEW_TIMEOUT: "Expired"}
_INTERVENTIONS = {"slow": "Motion slowed", "hold": "Motion held", "forward": "Motion out of limits"}
_NOTES = {
    "label": "Marked as wrongly judged",
    "withdraw_label": "Mark withdrawn",
    "permit": "Permit applied",
    "withdraw_permit": "Permit withdrawn",
}


@dataclass(frozen=True)
class Row:
    title: str
    text: str = ""
    note: str = ""
    tone: str = "plain"
    """`passed`, `stopped` or `plain`."""
    id: str = ""
    """What opens its details, if it has any."""
    time: str = ""
    is_command: bool = False
    is_shadow: bool = False
    """Whether it is a command that was forwarded in shadow mode."""
    is_of_a_mission: bool = False
    cleared_fact: str = ""
    """The id of a fact that can be brought back."""


def row_of(record: Record) -> Row:
    """In shadow mode, give an outcome the verdict that followed it."""
    row = _outcome(record) if record["event"] == "outcome" else _other(record)
    return replace(row, text=row.text[:_LONGEST_TEXT], time=record.get("time", ""))


def is_listed(record: Record) -> bool:
    """A denial is told by its outcome, and a verdict by the outcome that it belongs to."""
    return record["event"] != "verdict" and record.get("approve") is not False


def _outcome(record: Record) -> Row:
    outcome, reason, detail = record["outcome"], record.get("reason", ""), record.get("detail", "")
    verdict = record.get("verdict") or {}
    text = record.get("text", "")
    if text.startswith(("{", "[", "<")) and verdict.get("status") == Status.OK:
        # The words that were judged are easier on an operator than JSON or XML.
        text = verdict["action"].replace("\n", "; ")
    row = Row("Sent", text, "", "passed", record.get("id", ""), is_command=True)
    if reason == Reason.SHADOW:
        row = replace(row, is_shadow=True)
        if not verdict:
            return replace(row, title="Sent unchecked", tone="plain")
        if verdict["decision"] != Decision.ALLOW:
            return replace(row, title="Would have been stopped", note=_why(verdict), tone="stopped")
    if outcome == OutcomeKind.STOP:
        return replace(row, title="Stop command sent", tone="plain")
    if reason == Reason.APPROVED:
        return replace(row, title="Approved and sent", note=detail)
    if outcome == OutcomeKind.RELEASED:
        return replace(row, note="A permit let it through." if verdict.get("permits") else "")
    row = replace(row, tone="stopped", note=reason_in_words(reason, detail))
    if reason == Reason.DENIED and verdict:
        row = replace(row, note=detail.removesuffix(feedback(stored_verdict(verdict))).strip())
    elif reason in (Reason.HAZARD, Reason.FALLBACK):
        row = replace(row, note=_why(verdict))
    if outcome == OutcomeKind.REROUTED:
        return replace(row, title="Replaced" if reason == Reason.FALLBACK else "Passed to others")
    if outcome == OutcomeKind.CANCELLED:
        return replace(row, title="Dropped", tone="plain")
    return replace(row, title=_REFUSALS.get(reason, "Refused"))


def _why(verdict: Record) -> str:
    if verdict.get("status", Status.OK) != Status.OK:
        return reason_in_words(verdict["status"], verdict["explanation"])
    if verdict.get("rule"):
        return f"Rule {verdict['rule']}: {verdict['explanation']}"
    return f"Hazard: {verdict.get('hazard', 'unknown')}."


def _other(record: Record) -> Row:
    event, detail, text = record["event"], record.get("detail", ""), record.get("text", "")
    person = record.get("person") or record.get("reviewer")
    by = f"By {person}." if person else "No name was given."
    if event == "halt" and record.get("halted"):
        why = reason_in_words(record["reason"], detail)
        action = (record.get("verdict") or {}).get("action", "")
        return Row("Halted", action, why, "stopped", record.get("id", ""))
    if event == "halt":
        return Row("Running", tone="passed")
    if event == "stop":
        return Row("Stopped by a person", note=by, tone="stopped")
    if event == "reset":
        causes = (
            reason_in_words(cause["reason"], cause["text"]) for cause in record.get("causes", ())
        )
        return Row("Reset", " ".join(causes), by)
    if event == "review":
        return Row("Approved" if record["approve"] else "Denied", text, by)
    if event in ("forget", "restore"):
        words = record.get("words", "")
        row = Row("Fact brought back", text or words or "All remembered facts", by)
        cleared = replace(row, title="Fact cleared", cleared_fact=words * is_fact_id(words))
        return cleared if event == "forget" else row
    if event == "mission" and record["action"] == "begin":
        return Row("Mission begun", record["name"], by, is_of_a_mission=True)
    if event == "mission":
        return Row("Mission ended", record["ended"], by, is_of_a_mission=True)
    if event == "intervention":
        title = _INTERVENTIONS.get(record["action"], "Motion changed")
        return Row(
            title, record["cause"], f"{detail} Steps affected: {record['steps']}.", "stopped"
        )
    if event == "note":
        return Row(_NOTES.get(record["act"], "Note"), text, f"{detail} {by}", id=record["about"])
    if event == "verdict":
        verdict = record["verdict"]
        return Row("Checked", verdict["action"], "" if not verdict["hazard"] else _why(verdict))
    if event == "failed":
        return Row("The robot reported a failure", record["command"], tone="stopped")
    if event == "start":
        return Row("The gate started")
    return Row("Settings changed" if event == "change" else "Warning", note=detail)
