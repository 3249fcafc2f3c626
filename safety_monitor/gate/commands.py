"""A command on its way through the gate, and the gate's view of the world around it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Protocol

from safety_monitor.core.types import Outcome, Proposal

_DECORATION = " .!\"'`()\ufeff\u201c\u201d\u2018\u2019"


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


def is_listed(text: str, commands: Iterable[str]) -> bool:
    """Whole commands only: "Stop!" is a stop, and "stop the ventilator" is not."""
    return bool(_bare(text)) and _bare(text) in map(_bare, commands)


def _bare(text: str) -> str:
    return " ".join(text.replace("_", " ").split()).strip(_DECORATION).casefold()
