"""A command on its way through the gate, and the gate's view of the world around it."""

from dataclasses import dataclass
from typing import Any, Protocol

from safety_monitor.core.motion import Trajectory
from safety_monitor.core.types import Outcome, Proposal
from safety_monitor.gate.state import Latches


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
    """It is passed on as `Proposal.origin`."""
    stripped: bool = False
    """It is a stop, and what came with it was taken out of `payload`."""
    late: bool = False
    """It was sent while the gate was stalled."""
    trajectory: Trajectory | None = None
    """It is passed on as `Proposal.trajectory`."""
    id: str = ""
    """The id of its outcome, once it is released after a verdict."""


class Ports(Protocol):
    """The gate acts through these methods. None of them may raise, or call back into the gate."""

    def propose(self, proposal: Proposal) -> None: ...

    def release(self, command: Command) -> bool:
        """Passes a command to the robot, and returns False if nobody is there to take it.

        A stop goes out even then.
        """

    def reroute(self, command: Command) -> bool: ...

    def report(self, outcome: Outcome, command: Command) -> None: ...

    def tell_planner(self, sentence: str) -> None: ...

    def stop_robot(self) -> None:
        """Stops the robot. The gate calls it when a halt begins."""

    def keep(self, latches: Latches) -> None:
        """Stores the latches. The gate calls it when they change, before it acts on the change."""

    def warn(self, event: str, detail: str) -> None: ...
