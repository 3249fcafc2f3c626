"""Follows a running gate and monitor."""

import contextlib
import re
from collections import deque
from collections.abc import Iterator
from typing import Any

from safety_monitor import msg
from safety_monitor.core.taxonomy import OutcomeKind, Status
from safety_monitor.core.types import Fault, Proposal, Verdict
from safety_monitor.core.verdicts import refusal
from safety_monitor.ros import qos
from safety_monitor.ros.convert import from_message
from safety_monitor.ros.session import Session


def watch(namespace: str) -> Iterator[Verdict | str]:
    """Verdicts, and a line whenever the gate's state changes. Checks of a running action show
    only when they object."""
    events: deque[Verdict | str] = deque()

    def on_verdict(message: Any) -> None:
        with contextlib.suppress(ValueError):
            verdict = from_message(Verdict, message)
            if not (verdict.allowed and re.search(r"\.r\d+$", verdict.id)):
                events.append(verdict)

    def on_outcome(outcome: Any) -> None:
        unjudged = outcome.outcome == OutcomeKind.REFUSED and not outcome.has_verdict
        if unjudged and outcome.reason in set(Status):
            fault = Fault(Status(outcome.reason), outcome.detail)
            events.append(refusal(Proposal(outcome.text, id=outcome.id), fault))

    with Session("safety_watch", namespace) as session:
        subscribe = session.node.create_subscription
        subscribe(msg.Verdict, "safety/verdict", on_verdict, qos.EVENTS)
        subscribe(msg.Outcome, "safety/outcome", on_outcome, qos.EVENTS)
        subscribe(msg.State, "safety/state", lambda state: events.append(_line(state)), qos.LATCHED)
        while True:
            if session.spin_until(lambda: events, 60):
                yield events.popleft()


def _line(state: Any) -> str:
    parts = [f"{state.mode}: {state.released} released, {state.refused} refused"]
    parts += [f"HALTED ({state.halt_reason})"] if state.halted else []
    parts += ["latched"] if state.latched else []
    parts += [f"{state.under_review} awaits review"] if state.under_review else []
    return ", ".join(parts)
