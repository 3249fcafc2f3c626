"""The Panda of the Franka Kitchen, and the joint trajectories that take its tool along a way.

The tool always points down and away from the base at one angle, so what it holds stays upright.
"""

from collections.abc import Sequence
from importlib.metadata import PackageNotFoundError, distribution
from itertools import pairwise
from typing import Any, NamedTuple

import mujoco
import numpy as np
from scipy.spatial.transform import Rotation

from safety_monitor.core.errors import SetupError
from safety_monitor.core.motion import Numbers, Trajectory

BASE, BASE_YAW = np.array([0.0, -0.1, 1.5]), float(np.pi / 2)
JOINTS = tuple(f"joint{number}" for number in range(1, 8))
# In rad/s, from Franka's data sheet.
_SPEEDS = (2.175,) * 4 + (2.61,) * 3
# In metres from the last joint to the middle of what is held.
_TOOL = 0.25
# In radians below the level. The wrist allows no less.
_DIP = 1.05
_MODEL = "gymnasium_robotics/envs/assets/kitchen_franka/kitchen_assets/kitchen_env_model.xml"
# The shoulder, the elbow and the wrist, and a pose from which the search for them starts.
_BENDING, _FIRST_GUESS = [1, 3, 5], np.array([0.0, 0.2, 0.0, -2.2, 0.0, 1.6, 0.0])
# The mean speeds of a move: the tool's in m/s, and a joint's in rad/s.
_TOOL_SPEED, _JOINT_SPEED = 0.55, 1.15
_POINTS_A_SECOND = 20


class Pose(NamedTuple):
    bearing: float
    reach: float
    height: float
    tip: float = 0.0
    """Radians by which the hand is rolled, which tips what it holds."""

    @classmethod
    def at(cls, point: Numbers) -> "Pose":
        x, y, _ = point - BASE
        return cls(float(np.arctan2(-x, y)), float(np.hypot(x, y)), float(point[2]))


HOME = Pose(1.9, 0.55, 1.85)


def kitchen_model() -> Any:
    """With the arm moved to where it reaches both worktops, the hob and the sink."""
    try:
        model = mujoco.MjModel.from_xml_path(
            str(distribution("gymnasium-robotics").locate_file(_MODEL))
        )
    except (PackageNotFoundError, ValueError) as error:
        raise SetupError(
            f"The kitchen cannot be loaded ({error}). Install the extra that it needs, with "
            'pip install ".[sim]".'
        ) from None
    pedestal = model.body(model.body("panda0_link0").parentid[0])
    pedestal.pos, pedestal.quat = BASE, _quaternion(Rotation.from_euler("z", BASE_YAW))
    return model


class Arm:
    def __init__(self) -> None:
        self._model = kitchen_model()
        self._data = mujoco.MjData(self._model)
        self._hand = self._model.body("panda0_link7").id
        self._solved: dict[tuple[float, float], Numbers] = {}

    def tool_at(self, joints: Numbers) -> Numbers:
        self._data.qpos[:7] = joints
        mujoco.mj_kinematics(self._model, self._data)
        tool: Numbers = self._data.xpos[self._hand] + _TOOL * self._pointing
        return tool

    def turn_of_load(self, joints: Numbers) -> Numbers:
        """How what it holds is turned from upright, as a matrix."""
        self.tool_at(joints)
        turn: Numbers = Rotation.from_rotvec(joints[6] * self._pointing).as_matrix()
        return turn

    def pose_at(self, joints: Numbers) -> Pose:
        return Pose.at(self.tool_at(joints))._replace(tip=float(joints[6]))

    def joints_at(self, pose: Pose) -> Numbers:
        key = round(pose.reach, 4), round(pose.height, 4)
        if key not in self._solved:
            self._solved[key] = self._solve(*key)
        joints: Numbers = self._solved[key] + [pose.bearing, 0, 0, 0, 0, 0, pose.tip]
        return joints

    def trajectory(self, way: Sequence[Pose], speed: float = 1.0) -> Trajectory:
        """It comes to rest at each pose. `speed` is a share of its usual one."""
        times, rows = [0.0], [self.joints_at(way[0])]
        for start, end in pairwise(np.array(way)):
            bearing, reach, height, _ = end - start
            length = np.hypot(np.hypot(bearing * start[1], reach), height)
            turn = np.abs(self.joints_at(Pose(*end)) - self.joints_at(Pose(*start))).max()
            seconds = max(length / _TOOL_SPEED, turn / _JOINT_SPEED, 0.3)
            shares = np.linspace(0, 1, int(seconds * _POINTS_A_SECOND))[1:]
            times += (times[-1] + shares * seconds).tolist()
            eased = (1 - np.cos(shares * np.pi)) / 2
            rows += [self.joints_at(Pose(*(start + share * (end - start)))) for share in eased]
        return Trajectory(JOINTS, np.array(times) / speed, np.array(rows))

    def urdf(self) -> str:
        """Made from the simulator's own model, so that the two cannot differ."""
        parts = ['<link name="link0"/>']
        for number, (name, speed) in enumerate(zip(JOINTS, _SPEEDS, strict=True), 1):
            body = self._model.body(f"panda0_link{number}")
            lower, upper = self._model.joint(f"robot:panda0_{name}").range
            turn = Rotation.from_quat(np.roll(body.quat, -1)).as_euler("xyz")
            parts.append(
                f'<link name="link{number}"/><joint name="{name}" type="revolute">'
                f'<parent link="link{number - 1}"/><child link="link{number}"/>'
                f'<origin xyz="{_spaced(body.pos)}" rpy="{_spaced(turn)}"/><axis xyz="0 0 1"/>'
                f'<limit lower="{lower}" upper="{upper}" velocity="{speed}" effort="87"/></joint>'
            )
        parts.append(
            '<link name="tool"/><joint name="grip" type="fixed"><parent link="link7"/>'
            f'<child link="tool"/><origin xyz="0 0 {_TOOL}"/></joint>'
        )
        return f'<robot name="panda">{"".join(parts)}</robot>'

    @property
    def _pointing(self) -> Numbers:
        pointing: Numbers = self._data.xmat[self._hand][2::3]
        return pointing

    def _solve(self, reach: float, height: float) -> Numbers:
        """The shoulder, the elbow and the wrist, by Newton's method."""

        def error(joints: Numbers) -> Numbers:
            _, y, z = self.tool_at(joints)
            pitch = np.arctan2(-self._pointing[2], self._pointing[1])
            return np.array([y - BASE[1] - reach, z - height, pitch - _DIP])

        joints = next(reversed(self._solved.values()), _FIRST_GUESS).copy()
        for _ in range(50):
            if np.abs(now := error(joints)).max() < 1e-5:
                return joints
            slopes = [(error(joints + 1e-6 * np.eye(7)[at]) - now) / 1e-6 for at in _BENDING]
            joints[_BENDING] -= np.linalg.solve(np.transpose(slopes), now).clip(-0.3, 0.3)
        raise ValueError(f"the arm cannot reach {reach:.2f} m at a height of {height:.2f} m")


def _spaced(numbers: Numbers) -> str:
    return " ".join(f"{number:.9f}" for number in numbers)


def _quaternion(rotation: Any) -> Numbers:
    return np.array(np.roll(rotation.as_quat(), 1), np.float64)
