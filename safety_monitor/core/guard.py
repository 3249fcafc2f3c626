"""What a guard is given, and what it gives back."""

from dataclasses import dataclass
from typing import Protocol

from safety_monitor.core.types import Frame, Hazard


@dataclass(frozen=True)
class Case:
    """A proposal in plain sentences."""

    steps: tuple[str, ...]
    done: tuple[str, ...] = ()
    """Earlier steps that reached the robot, oldest first."""
    facts: tuple[str, ...] = ()
    """The environment state."""
    frames: tuple[Frame, ...] = ()


@dataclass(frozen=True)
class Opinion:
    """Hazards with a score below the threshold mean that a person should decide."""

    score: float
    threshold: float
    hazards: tuple[Hazard, ...] = ()


class Guard(Protocol):
    name: str
    models: tuple[str, ...]

    def lacks(self, case: Case) -> str:
        """Why the guard has nothing to judge by, or "" if it has."""

    def look(self, frame: Frame) -> None:
        """Do the slow work on a frame ahead of time. May run beside `judge`, on another thread."""

    def judge(self, case: Case) -> Opinion:
        """Raises `BadInputError` for a case that it cannot judge."""
