"""The way from the present pose to a trajectory's first point, which a controller goes too."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from safety_monitor.core.motion import Numbers, Trajectory
from safety_monitor.guards.motion.breaches import Breach
from safety_monitor.guards.motion.joint_checks import POSITION_SLACK, scales
from safety_monitor.guards.motion.robot import Joint

# In seconds. A plan's first point that comes sooner is its start, if it is near enough.
_AT_ONCE = 0.1


def from_the_present(
    trajectory: Trajectory,
    joints: Sequence[Joint],
    present: Numbers,
    velocities: Numbers,
    tolerance: float,
) -> Trajectory | Breach:
    """Returns the trajectory with that way, or a breach if the arm would have to jump."""
    first, delay = trajectory.positions[0], trajectory.times[0]
    whole_turns = np.round((first - present) / (2 * np.pi)) * 2 * np.pi
    present = present + whole_turns * [joint.kind == "continuous" for joint in joints]
    allowed = tolerance * scales(joints)
    beyond = np.abs(first - present) - allowed
    if delay == 0:
        if beyond.max() <= 0:
            return trajectory
        index = int(beyond.argmax())
        joint = joints[index]
        return Breach(
            "a jump from the present pose",
            f"{joint.name} is at {present[index]:.3f} {joint.unit}, and would be at "
            f"{first[index]:.3f} {joint.unit} at 0.00 s. "
            f"The limit on that jump is {allowed[index]:g} {joint.unit}.",
            "Plan again from the present pose.",
        )
    # A plan was made from an earlier reading, so it may start a little off. A lone goal was not.
    is_a_plan = len(trajectory.times) > 1
    if is_a_plan and trajectory.velocities is not None:
        start, start_velocities = _planned_start(trajectory, joints, velocities)
        if (np.abs(start - present) <= allowed).all():
            return _starting_at(trajectory, start, start_velocities)
    if is_a_plan and beyond.max() <= 0 and delay < _AT_ONCE:
        return trajectory
    return _starting_at(trajectory, present, velocities)


def only_holds(
    trajectory: Trajectory, joints: Sequence[Joint], present: Numbers, tolerance: float
) -> bool:
    """Whether it only stops the arm about where it is. No limit on braking may refuse that."""
    is_near = np.abs(trajectory.positions - present) <= tolerance * scales(joints)
    is_one_pose = np.ptp(trajectory.positions, axis=0) <= POSITION_SLACK
    has_speed = trajectory.velocities is not None and trajectory.velocities.any()
    return bool(is_near.all() and is_one_pose.all() and not has_speed)


def _planned_start(
    trajectory: Trajectory, joints: Sequence[Joint], velocities: Numbers
) -> tuple[Numbers, Numbers]:
    """Returns the pose and velocities from which an even acceleration leads to the first point."""
    assert trajectory.velocities is not None
    delay, at_first = trajectory.times[0], trajectory.velocities[0]
    most_change = np.array([joint.acceleration for joint in joints]) * delay
    at_start = velocities.clip(at_first - most_change, at_first + most_change)
    return trajectory.positions[0] - (at_start + at_first) / 2 * delay, at_start


def _starting_at(trajectory: Trajectory, pose: Numbers, velocities: Numbers) -> Trajectory:
    zeros = np.zeros_like(pose)
    start = {"positions": pose, "velocities": velocities, "accelerations": zeros, "efforts": zeros}
    fields: dict[str, Any] = {
        name: np.vstack([first, values])
        for name, first in start.items()
        if (values := getattr(trajectory, name)) is not None
    }
    return replace(trajectory, times=np.append(0.0, trajectory.times), **fields)
