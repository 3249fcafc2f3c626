"""Converts joint targets to and from the three message types that controllers take."""

from collections.abc import Sequence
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

    Raises `BadInputError` if they are not usable.
    """
    times: Numbers = np.zeros(1)
    if isinstance(message, JointTrajectory):
        trajectory = find_trajectory(message)
        assert trajectory
        if trajectory.problem:
            raise BadInputError(trajectory.problem)
        given, targets, times = trajectory.joints, trajectory.positions, trajectory.times
    elif isinstance(message, JointState):
        given, targets = message.name, np.array([message.position])
    else:
        count = len(message.data)
        given = tuple(names)
        targets = np.array(message.data).reshape(-1, count if count % len(names) else len(names))
    if not len(targets) or targets.shape[1] != len(given) or len(given) != len(names):
        raise BadInputError(f"Each target needs just the positions of {', '.join(names)}.")
    columns = in_order({name: column for column, name in enumerate(given)}, names)
    # What is sent on is due a period later. With no times, one target is due in each period.
    evenly = np.arange(len(targets), dtype=np.float64) * period
    times = times - min(times[0], period) if times.any() else evenly
    if (np.diff(times) <= 0).any() or times[-1] > _LONGEST_CHUNK:
        raise BadInputError(f"A chunk's times must rise, and end within {_LONGEST_CHUNK:g} s.")
    if not np.isfinite(targets).all():
        raise BadInputError("A target is not a finite number.")
    return Samples(times, targets[:, columns])


def target_message(kind: Any, names: Sequence[str], values: Numbers, period: float) -> Any:
    if kind is Float64MultiArray:
        return Float64MultiArray(data=values.tolist())
    if kind is JointState:
        return JointState(name=names, position=values.tolist())
    due = Duration(seconds=period).to_msg()
    point = JointTrajectoryPoint(positions=values.tolist(), time_from_start=due)
    return JointTrajectory(joint_names=names, points=[point])
