"""What the gate says is true now. It goes out whole in each heartbeat, for the console."""

from dataclasses import dataclass

from safety_monitor.core.types import Verdict
from safety_monitor.core.verdicts import enforced_hazards

# The reasons of the causes that are not also the reason of an outcome.
CONFLICT = "conflict"
STATE_LOST = "state_lost"


@dataclass(frozen=True)
class Cause:
    """One reason why commands do not pass."""

    reason: str
    """A word for programs, as in an outcome."""
    text: str
    id: str = ""
    """What a reset must name to clear it. A cause with no id ends by itself."""


@dataclass(frozen=True)
class Objection:
    """One hazard that holds a command back."""

    step: int
    """Steps count from 1, and 0 stands for the command as a whole."""
    name: str
    explanation: str


@dataclass(frozen=True)
class HeldCommand:
    review_id: str
    """What an approval must name. It changes if the command is judged again."""
    command_id: str
    text: str
    steps: tuple[str, ...]
    objections: tuple[Objection, ...]
    """All that an approval would waive."""
    seconds_left: float


@dataclass(frozen=True)
class GateStatus:
    mode: str
    is_halted: bool
    causes: tuple[Cause, ...]
    held: HeldCommand | None
    mission: str
    mission_id: str = ""
    """What the beginning of the next mission, or the end of this one, may name."""


def objections_in(verdict: Verdict) -> tuple[Objection, ...]:
    found = (
        Objection(hazard.step, hazard.hazard, hazard.explanation)
        for _, hazard in enforced_hazards(verdict.findings)
    )
    return tuple(sorted(dict.fromkeys(found), key=lambda objection: objection.step))
