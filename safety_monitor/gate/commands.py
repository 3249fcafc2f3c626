"""A command on its way through the gate, and the gate's view of the world around it."""

from dataclasses import dataclass
from typing import Any, Protocol

from safety_monitor.core.motion import Trajectory
from safety_monitor.core.types import Outcome, Proposal
from safety_monitor.gate.state import Holds


@dataclass(frozen=True)
class Command:
    text: str
    source: str = ""
    payload: Any = None
    """The original message, which the gate never looks into."""
    is_stop: bool = False
    ends_itself: bool = False
    """The gate will be told when it is done, however long that takes."""
    origin: str = ""
    """As in `Proposal`."""
    stripped: bool = False
    """It is a stop, and what came with it was taken out of `payload`."""
    late: bool = False
    """It was sent while the gate was stalled."""
    trajectory: Trajectory | None = None
    """As in `Proposal`."""
    id: str = ""
    """The id of its outcome, once it is released after a verdict."""


class Ports(Protocol):
    """None of these may raise, or call back into the gate."""

    def propose(self, proposal: Proposal) -> None: ...

    def release(self, command: Command) -> bool:
        """Pass it to the robot. False if nobody is there to take it; a stop goes out anyway."""

    def reroute(self, command: Command) -> bool: ...

    def report(self, outcome: Outcome, command: Command) -> None: ...

    def tell_planner(self, sentence: str) -> None: ...

    def stop_robot(self) -> None:
        """Called when a halt begins."""

    def keep(self, holds: Holds) -> None:
        """Called when they change, before anything follows from that."""

    def warn(self, event: str, detail: str) -> None: ...
