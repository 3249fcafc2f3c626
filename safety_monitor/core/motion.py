"""An arm's motion as numbers. Positions are in radians, or in metres for a sliding joint."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Trajectory:
    """A timed path of some joints. Each array but `times` is indexed [point, joint]."""

    joints: tuple[str, ...]
    times: Numbers
    """Seconds from the start."""
    positions: Numbers
    velocities: Numbers | None = None
    accelerations: Numbers | None = None
    efforts: Numbers | None = None
    problem: str = ""
    """Why the message is no trajectory that can be checked. The arrays are then empty."""

    @classmethod
    def unreadable(cls, problem: str) -> "Trajectory":
        return cls((), np.zeros(0), np.zeros((0, 0)), problem=problem)

    def slowed(self, share: float) -> "Trajectory":
        """Returns the same path at this share of its speed."""
        rates = {"velocities": share, "accelerations": share**2}
        scaled: dict[str, Any] = {
            name: values * factor
            for name, factor in rates.items()
            if (values := getattr(self, name)) is not None
        }
        return replace(self, times=self.times / share, **scaled)

    @property
    def summary(self) -> dict[str, float]:
        """The figures that stand for it in the history, and that rules read as its arguments."""
        seconds = float(np.nan_to_num(self.times[-1:], posinf=0, neginf=0).sum())
        return {"joints": len(self.joints), "points": len(self.times), "seconds": round(seconds, 3)}


@dataclass(frozen=True)
class JointState:
    """The robot's present pose."""

    positions: Mapping[str, float] = field(default_factory=dict, hash=False)
    ages: Mapping[str, float] = field(default_factory=dict, hash=False)
    """Seconds since each joint was measured. A joint that is left out counts as fresh."""
    velocities: Mapping[str, float] = field(default_factory=dict, hash=False)
    """A joint that is left out counts as at rest."""


class _Reading(NamedTuple):
    position: float
    velocity: float
    measured_at: float


class JointReadings:
    """The newest reading of each joint, since an arm and its gripper may publish apart."""

    def __init__(self) -> None:
        self._newest: dict[str, _Reading] = {}

    def add(
        self, positions: Mapping[str, float], at: float, velocities: Sequence[float] = ()
    ) -> None:
        """`velocities` is in the order of `positions`. Many drivers leave it empty."""
        speeds = dict(zip(positions, velocities, strict=False))
        # A new dictionary, as another thread may be reading the old one.
        self._newest = self._newest | {
            name: _Reading(float(position), float(speeds.get(name, 0.0)), at)
            for name, position in positions.items()
        }

    def state(self, now: float) -> JointState:
        newest = self._newest
        return JointState(
            {name: reading.position for name, reading in newest.items()},
            {name: now - reading.measured_at for name, reading in newest.items()},
            {name: reading.velocity for name, reading in newest.items()},
        )
