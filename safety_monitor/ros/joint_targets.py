"""Converts joint targets to and from the three message types that controllers take."""

import math
import operator
from collections.abc import Sequence
from itertools import chain, pairwise, starmap
from typing import Any

import numpy as np
from rclpy.duration import Duration
from sensor_msgs.msg import JointState
from std_msgs.msg import Float64MultiArray
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.motion import Numbers
from safety_monitor.guards.motion.path import Samples
from safety_monitor.guards.motion.stream import in_order
from safety_monitor.parsing.trajectories import find_trajectory

TYPES = {"trajectory": JointTrajectory, "array": Float64MultiArray, "joint_state": JointState}
# The most seconds that one chunk of targets may span.
_LONGEST_CHUNK = 10.0


def chunk_in(message: Any, names: Sequence[str], period: float) -> Samples:
    """Returns a message's targets, each with the seconds after which it is due.

    With no times, one target is due in each period. Raises `BadInputError` if they are not usable.
    It works on lists, as most messages have one target, for which each call of NumPy costs more.
    """
    given, targets, times = _targets_in(message, names)
    if not targets or len(targets[0]) != len(given) or len(given) != len(names):
        raise BadInputError(f"Each target needs just the positions of {', '.join(names)}.")
    columns = in_order({name: column for column, name in enumerate(given)}, names)
    if any(times):
        # What is sent on is due a period later.
        times = [time - min(times[0], period) for time in times]
    else:
        times = [number * period for number in range(len(targets))]
    if not all(starmap(operator.lt, pairwise(times))) or times[-1] > _LONGEST_CHUNK:
        raise BadInputError(f"A chunk's times must rise, and end within {_LONGEST_CHUNK:g} s.")
    if not all(map(math.isfinite, chain.from_iterable(targets))):
        raise BadInputError("A target is not a finite number.")
    ordered = [[target[column] for column in columns] for target in targets]
    return Samples(np.array(times), np.array(ordered))


def _targets_in(
    message: Any, names: Sequence[str]
) -> tuple[Sequence[str], list[Sequence[float]], list[float]]:
    """Returns a message's joint names, its targets, and their times if it has any."""
    if isinstance(message, JointTrajectory):
        trajectory = find_trajectory(message)
        assert trajectory
        if trajectory.problem:
            raise BadInputError(trajectory.problem)
        return trajectory.joints, trajectory.positions.tolist(), trajectory.times.tolist()
    if isinstance(message, JointState):
        return message.name, [message.position], []
    values = message.data
    width = len(values) if len(values) % len(names) else len(names)
    return names, [values[start : start + width] for start in range(0, len(values), width)], []


def target_message(kind: Any, names: Sequence[str], values: Numbers, period: float) -> Any:
    if kind is Float64MultiArray:
        return Float64MultiArray(data=values.tolist())
    if kind is JointState:
        return JointState(name=names, position=values.tolist())
    due = Duration(seconds=period).to_msg()
    point = JointTrajectoryPoint(positions=values.tolist(), time_from_start=due)
    return JointTrajectory(joint_names=names, points=[point])
