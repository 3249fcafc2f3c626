"""The gate's words for engineers, put for the person beside the robot."""

import re
from typing import Any

from safety_monitor.core.taxonomy import Reason, Status
from safety_monitor.gate.status import CONFLICT, STATE_LOST, Cause, GateStatus

_SENTENCES: dict[str, str] = {
    Status.NO_IMAGE: "No picture is coming from the camera.",
    Status.STALE_IMAGE: "The camera's last picture is too old.",
    Status.BAD_IMAGE: "The camera's picture is dark, frozen or damaged.",
    Status.STALE_ENVIRONMENT: "The robot's report of its surroundings is missing or too old.",
    Status.BAD_INPUT: "The command or the robot's report of its surroundings could not be read.",
    Status.TIMEOUT: "The safety check took too long.",
    Status.OVERLOADED: "Too many commands were waiting.",
    Status.GUARD_ERROR: "The safety check failed.",
    Status.NO_MONITOR: "The safety check is not running, or is still starting.",
    Reason.NO_SUBSCRIBER: "The robot is not listening for commands.",
    Reason.LATCHED: "A command was refused, and no other passes until someone resets.",
    Reason.HALTED: "The robot was halted.",
    Reason.REVIEW_TIMEOUT: "Nobody approved or denied it in time.",
    Reason.EARLIER_REFUSAL: "A command before it was not carried out.",
    Reason.STOP: "A stop came after it.",
    Reason.WITHDRAWN: "The planner took it back.",
    Reason.SHUTDOWN: "The gate shut down.",
    STATE_LOST: "The safety check restarted, and lost the robot's report of its surroundings. "
    "Reset to go on without that report.",
}
_HEADLINES = {
    "lost": ("No connection", "The gate is not answering, so nothing is known of the robot."),
    "halted": ("Halted", "The robot stands until the causes below are gone."),
    "waiting": ("Waiting for a person", "Read what is asked below."),
    "shadow": ("Only watching", "Shadow mode: every command goes to the robot."),
    "blocked": ("Commands do not pass", "The causes are below."),
    "running": ("Running", "Commands are checked, and the safe ones go to the robot."),
}


def reason_in_words(reason: str, detail: str) -> str:
    """Only a hazard's or a conflict's own sentence tells an operator more than ours."""
    if reason in (Reason.HAZARD, CONFLICT) or reason not in _SENTENCES:
        return re.sub(r"\b[Cc]all safety/reset\b", "press Reset", detail)
    return _SENTENCES[reason]


def shown_cause(cause: Cause) -> dict[str, str]:
    text = reason_in_words(cause.reason, cause.text)
    return {"id": cause.id, "text": text, "technical": "" if text == cause.text else cause.text}


def headline(status: GateStatus | None) -> dict[str, Any]:
    state = _state_of(status)
    title, sentence = _HEADLINES[state]
    return {"state": state, "title": title, "sentence": sentence}


def quoted(command: str) -> str:
    short = " ".join(command.split())
    return f"“{short[:80]}{'…' if len(short) > 80 else ''}”"


def _state_of(status: GateStatus | None) -> str:
    if status is None:
        return "lost"
    if status.mode == "shadow":
        return "shadow"
    if status.is_halted:
        return "halted"
    if status.held or any(cause.id for cause in status.causes):
        return "waiting"
    return "blocked" if status.causes else "running"
