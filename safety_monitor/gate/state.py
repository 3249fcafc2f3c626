"""What the gate tells of itself, and what it must not forget."""

import uuid
from dataclasses import dataclass, field, replace

# The most causes that one halt keeps.
_MOST_CAUSES = 20


def new_cause_id() -> str:
    return uuid.uuid4().hex[:12]


@dataclass(frozen=True, kw_only=True)
class State:
    boot_id: str
    mode: str
    halted: bool
    halt_reason: str
    halt_detail: str
    latched: bool
    monitor_ready: bool
    running: str
    under_review: str
    waiting: int
    released: int
    stops: int
    rerouted: int
    refused: int
    cancelled: int
    obstacle: str = ""
    """Why commands do not pass although the robot is not halted."""
    mission: str = ""


@dataclass(frozen=True)
class HaltCause:
    """One reason for a halt that only a reset ends. No two ever have the same id."""

    text: str
    id: str = field(default_factory=new_cause_id)
    verdict_id: str = ""
    """The id of the verdict that found the hazard, if one did."""


@dataclass(frozen=True)
class Latches:
    """What only `safety/reset` clears, and a restart therefore must not."""

    causes: tuple[HaltCause, ...] = ()
    """The causes of the halt, with the oldest first."""
    latched: bool = False
    sources: int = 0
    """The most sources of the environment state that a monitor has had."""

    @property
    def hazard(self) -> str:
        return " ".join(cause.text for cause in self.causes)

    def with_cause(self, cause: HaltCause) -> "Latches":
        """Returns these latches with a cause added, in place of any that has the same text.

        A repeated cause thus gets a new id, so that a reset of the old one does not clear it.
        """
        others = [other for other in self.causes if other.text != cause.text]
        # The first are kept, since later ones often follow from them.
        return replace(self, causes=(*others[: _MOST_CAUSES - 1], cause))
