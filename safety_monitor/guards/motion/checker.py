"""Checks a motion against every limit. The guard and the stream filter both use it."""

import logging
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np

from safety_monitor.core.errors import BadInputError, SetupError, StaleInputError
from safety_monitor.core.motion import JointState, Numbers, Trajectory
from safety_monitor.guards.motion import joint_checks, lead_in, space_checks
from safety_monitor.guards.motion.breaches import Breach
from safety_monitor.guards.motion.limits import read_box, tightened
from safety_monitor.guards.motion.path import Path, Samples
from safety_monitor.guards.motion.robot import Joint, Robot
from safety_monitor.guards.motion.settings import MotionSettings
from safety_monitor.guards.motion.space_checks import Track
from safety_monitor.guards.motion.speed_jumps import jump_breaches
from safety_monitor.guards.motion.surroundings import Surroundings

_LOG = logging.getLogger(__name__)
# No link moves more metres than this between two samples. Most move far less.
_RESOLUTION = 0.04
# In metres. Each joint counts as moving a link this long, so that a wrist's roll is sampled.
_SHORTEST_REACH = 0.15
# In seconds. An arm on its way to a first point may be this late without seeming too fast.
_LATE_BY = 0.25
# A trajectory that needs more samples than this is refused as too long to check.
_MOST_SAMPLES = 50_000
_TOO_FAR = "The trajectory goes too far to be checked. Send it in parts."


@dataclass(frozen=True)
class Arm:
    """The part of the robot that a set of joints moves."""

    names: tuple[str, ...]
    joints: list[Joint]
    tools: list[str]
    links: list[str]
    """The links whose poses are needed, the tools first."""
    reaches: Numbers
    carried_by: list[str]
    """The other joints that decide where the arm is."""


class Checker:
    def __init__(self, settings: MotionSettings) -> None:
        """Raises `SetupError` on a missing or wrong URDF, or on limits that do not fit it."""
        self.settings = settings
        self.robot = Robot.load(settings)
        self.joints = tightened(self.robot.joints, settings.joint_limits)
        self._workspace = settings.workspace and read_box(settings.workspace, "motion.workspace")
        self._keep_out = [read_box(text, "motion.keep_out") for text in settings.keep_out]
        for tool in set(settings.tools) - set(self.robot.links):
            links = ", ".join(self.robot.links)
            raise SetupError(f"motion.tools has {tool}, which the URDF lacks. It has {links}.")
        if settings.people_far <= settings.people_near:
            raise SetupError("motion.people_far is not above motion.people_near. Raise it.")
        unlimited = [
            joint.name
            for joint in self.joints.values()
            if joint.kind != "continuous" and np.isinf(joint.speed)
        ]
        if unlimited:
            names = ", ".join(unlimited)
            _LOG.warning("No speed limit is known for %s. Add one to motion.joint_limits.", names)
        self.arm = lru_cache(64)(self._arm)

    def present(self, names: Sequence[str], state: JointState) -> Numbers:
        """Returns the present positions of the named joints.

        Raises `StaleInputError` unless these joints, and those that carry them, are known.
        """
        for name in (*names, *self.arm(tuple(names)).carried_by):
            if not math.isfinite(state.positions.get(name, math.nan)):
                raise StaleInputError(f"The position of {name} is not known. Publish joint_states.")
            if not state.ages.get(name, 0.0) <= self.settings.max_joint_state_age:
                raise StaleInputError(
                    f"The position of {name} is {state.ages[name]:.1f} s old. Keep publishing "
                    "joint_states, or raise motion.max_joint_state_age."
                )
        return np.array([state.positions[name] for name in names])

    def whole_motion(
        self,
        trajectory: Trajectory,
        state: JointState,
        surroundings: Surroundings,
        running_for: float | None = None,
    ) -> list[Breach]:
        """Returns the breaches of a trajectory, or of what is left of one that is running.

        Raises `BadInputError` if the trajectory or the joint states cannot be checked.
        """
        joint_checks.require_sound(trajectory, self.joints)
        arm = self.arm(trajectory.joints)
        joints = arm.joints
        settings = self.settings
        # A driver that cannot measure a velocity sends NaN.
        measured = [state.velocities.get(name, 0.0) for name in trajectory.joints]
        velocities = np.nan_to_num(measured, posinf=0.0, neginf=0.0)
        if state.positions or settings.require_joint_states:
            present = self.present(trajectory.joints, state)
            if running_for is None:
                if lead_in.only_holds(trajectory, joints, present, settings.start_tolerance):
                    velocities = np.zeros_like(velocities)
                whole = lead_in.from_the_present(
                    trajectory, joints, present, velocities, settings.start_tolerance
                )
            else:
                whole = self._rest_of(trajectory, present, running_for)
            if isinstance(whole, Breach):
                return [whole]
            trajectory = whole
        path = _path_of(trajectory)
        is_whole = running_for is None
        samples = self._samples_of(path)
        in_space = self._in_space(arm, samples, state.positions, surroundings, is_whole=is_whole)
        if not is_whole:
            # A running trajectory's joint limits were checked at its release, and have not changed.
            return list(in_space)
        return [
            *joint_checks.position_breaches(path.positions(), joints, is_whole=True),
            *joint_checks.rate_breaches(path, joints, settings.limit_tolerance),
            *jump_breaches(path, joints, velocities, settings.start_tolerance),
            *in_space,
        ]

    def one_step(
        self,
        arm: Arm,
        start: Numbers,
        end: Numbers,
        seconds: float,
        others: Mapping[str, float],
        surroundings: Surroundings,
        up: Mapping[str, Numbers],
    ) -> list[Breach]:
        """Returns the breaches of a stream's step, which is a straight line of the joints.

        Each target waits for this, so it builds no `Path`. It raises `BadInputError` if the step
        goes too far to be checked.
        """
        way = end - start
        travel = float(np.abs(way) @ arm.reaches)
        if not travel / _RESOLUTION <= _MOST_SAMPLES:
            raise BadInputError(_TOO_FAR)
        parts = max(math.ceil(travel / _RESOLUTION), 1)
        shares = np.arange(parts + 1) / parts
        samples = Samples(shares * seconds, start + shares[:, None] * way)
        velocity = Samples(samples.times, way[None] / seconds)
        return [
            *joint_checks.position_breaches(samples, arm.joints, is_whole=False),
            *joint_checks.too_high(velocity, arm.joints, "speed", self.settings.limit_tolerance),
            *self._in_space(
                arm, samples, others, surroundings, is_whole=False, is_one_step=True, up=up
            ),
        ]

    def _in_space(
        self,
        arm: Arm,
        samples: Samples,
        others: Mapping[str, float],
        surroundings: Surroundings,
        *,
        is_whole: bool,
        is_one_step: bool = False,
        up: Mapping[str, Numbers] | None = None,
    ) -> Iterator[Breach]:
        """Yields the breaches of zones, of motion laws and of the tools' speed limits.

        `up` has, by tool, the held thing's upright in that tool's frame.
        """
        if not arm.links:
            return
        poses = self.robot.poses(arm.names, samples.values, others, arm.links)

        def track(index: int, positions: Numbers, rotations: Numbers) -> Track:
            link = arm.links[index]
            return Track(link, samples.times, positions, rotations, is_whole, is_one_step)

        for box in self._keep_out:
            close = (
                track(index, poses.positions[:, index], poses.rotations[:, index])
                for index in box.may_be_met_by(poses.positions)
            )
            yield from space_checks.keep_out_breaches(close, box)
        base = surroundings.base_matrix
        turn, shift = base[:3, :3], base[:3, 3]
        for index, tool in enumerate(arm.tools):
            positions, rotations = poses.positions[:, index], poses.rotations[:, index]
            if self._workspace:
                on_the_robot = track(index, positions, rotations)
                yield from space_checks.workspace_breaches(on_the_robot, self._workspace)
            among_things = track(index, positions @ turn.T + shift, turn @ rotations)
            for constraint in surroundings.constraints:
                yield from space_checks.law_breaches(among_things, constraint, (up or {}).get(tool))
            yield from space_checks.speed_breaches(among_things, surroundings.beings, self.settings)

    def _samples_of(self, path: Path) -> Samples:
        reaches = self.arm(path.trajectory.joints).reaches
        counts = np.ceil(path.travel(reaches) / _RESOLUTION).clip(min=path.fewest_parts())
        if counts.sum() > _MOST_SAMPLES:
            raise BadInputError(_TOO_FAR)
        return path.divided(counts)

    def _rest_of(self, trajectory: Trajectory, present: Numbers, running_for: float) -> Trajectory:
        """Returns the trajectory from the place that the arm has reached.

        The arm may be running late, but never early. If its path passes that place twice, the
        first counts, so that nothing which may still come goes unchecked.
        """
        if running_for < trajectory.times[0]:
            times = np.append(max(running_for - _LATE_BY, 0.0), trajectory.times)
            return Trajectory(trajectory.joints, times, np.vstack([present, trajectory.positions]))
        samples = self._samples_of(_path_of(trajectory))
        reaches = self.arm(trajectory.joints).reaches
        distances = np.abs(samples.values[samples.times <= running_for] - present) @ reaches
        start = int((distances <= distances.min() + _RESOLUTION / 2).argmax())
        return Trajectory(trajectory.joints, samples.times[start:], samples.values[start:])

    def _arm(self, names: tuple[str, ...]) -> Arm:
        robot = self.robot
        moved = robot.moved_by(names)
        tools = [tool for tool in self.settings.tools if tool in moved] or robot.last_links(names)
        links = list(dict.fromkeys([*tools, *(moved if self._keep_out else ())]))
        carrying = (joint for tool in tools for joint in robot.chain(tool))
        others = [
            joint.name for joint in carrying if joint.name in self.joints and not joint.mimics
        ]
        return Arm(
            names,
            [self.joints[name] for name in names],
            tools,
            links,
            np.array([max(robot.reach(name), _SHORTEST_REACH) for name in names]),
            [name for name in dict.fromkeys(others) if name not in names],
        )


def _path_of(trajectory: Trajectory) -> Path:
    """Returns the trajectory's path. That of a single point stays there for a second."""
    if len(trajectory.times) == 1:
        twice: dict[str, Any] = {
            name: np.repeat(values, 2, axis=0)
            for name in ("positions", "velocities", "accelerations", "efforts")
            if (values := getattr(trajectory, name)) is not None
        }
        trajectory = replace(trajectory, times=trajectory.times + np.arange(2), **twice)
    return Path(trajectory)
