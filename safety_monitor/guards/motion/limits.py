"""The limits that a site adds to the URDF's: on joints, and on where the arm may go."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from safety_monitor.core.errors import SetupError
from safety_monitor.core.motion import Numbers
from safety_monitor.guards.motion.robot import Joint
from safety_monitor.util.files import read_yaml

# Each key of MoveIt's file, with the flag that switches it off and the field that it tightens.
_KEYS = {
    "min_position": ("has_position_limits", "lower"),
    "max_position": ("has_position_limits", "upper"),
    "max_velocity": ("has_velocity_limits", "speed"),
    "max_acceleration": ("has_acceleration_limits", "acceleration"),
    "max_effort": ("has_effort_limits", "effort"),
}
# MoveIt, Pilz and ros2_control know these too. We do not check them.
_OTHER_KEYS = ("has_", "max_jerk", "max_deceleration", "angle_wraparound", "k_", "soft_")


@dataclass(frozen=True, eq=False)
class Box:
    name: str
    low: Numbers
    high: Numbers

    def distance(self, points: Numbers) -> Numbers:
        """Returns each point's distance from the box in metres, which is below 0 inside it."""
        gaps = np.maximum(self.low - points, points - self.high)
        outside = np.sqrt((np.maximum(gaps, 0.0) ** 2).sum(axis=-1))
        distance: Numbers = outside + np.minimum(gaps.max(axis=-1), 0.0)
        return distance

    def may_be_met_by(self, points: Numbers) -> list[int]:
        """Returns the links that do not keep to one side of the box throughout a motion.

        `points` is indexed by [sample, link, axis].
        """
        is_clear = ((points.min(axis=0) > self.high) | (points.max(axis=0) < self.low)).tolist()
        return [link for link, on_each_axis in enumerate(is_clear) if not any(on_each_axis)]

    def seen_from_above(self) -> "Box":
        """Returns this box, stretched up and down without end."""
        low, high = np.append(self.low[:2], -1e6), np.append(self.high[:2], 1e6)
        return Box(self.name, low, high)


def read_numbers(text: str, count: int, parameter: str) -> tuple[str, Numbers]:
    """Returns the name that the text begins with, if any, and the numbers that follow it."""
    words = text.replace(",", " ").replace(":", " ").split()
    try:
        numbers = np.array(words[-count:], float)
    except ValueError:
        numbers = np.zeros(0)
    name = " ".join(words[:-count])
    has_more = name[:1] in set("-.0123456789") or re.search(r"\d,\d", text)
    if len(numbers) != count or has_more or not np.isfinite(numbers).all():
        raise SetupError(
            f"{parameter} is {text!r}. Give {count} numbers with decimal points, parted by spaces."
        )
    return name, numbers


def read_box(text: str, parameter: str) -> Box:
    name, numbers = read_numbers(text, 6, parameter)
    corners = numbers.reshape(2, 3)
    return Box(name or text, corners.min(axis=0), corners.max(axis=0))


def tightened(joints: Mapping[str, Joint], files: Sequence[str]) -> dict[str, Joint]:
    joints = dict(joints)
    for path in (Path(name).expanduser() for name in files):
        for name, entry in _joint_limits(read_yaml(path), path).items():
            if name not in joints:
                raise SetupError(f"{path} limits {name}, which the URDF lacks. Correct the name.")
            try:
                joints[name] = _tightened(joints[name], entry)
            except ValueError as error:
                raise SetupError(f"{path}: {name}: {error}. Correct it.") from None
    return joints


def _joint_limits(content: Any, path: Path) -> dict[str, Any]:
    """Returns a file's `joint_limits` section.

    That is at the top in MoveIt's file, and further down in a file of ROS parameters.
    """
    while isinstance(content, dict) and "joint_limits" not in content and len(content) == 1:
        (content,) = content.values()
    limits = content.get("joint_limits") if isinstance(content, dict) else None
    if not (isinstance(limits, dict) and all(isinstance(entry, dict) for entry in limits.values())):
        raise SetupError(f"{path} needs `joint_limits:`, with the limits under each joint's name.")
    return limits


def _tightened(joint: Joint, entry: Mapping[str, Any]) -> Joint:
    for key, given in entry.items():
        if key not in _KEYS:
            if not str(key).startswith(_OTHER_KEYS):
                raise ValueError(f"there is no key {key}. There are {', '.join(_KEYS)}")
            continue
        flag, field = _KEYS[key]
        if entry.get(flag) is False:
            continue
        try:
            value = math.nan if isinstance(given, bool) else float(given)
        except (TypeError, ValueError):
            value = math.nan
        if math.isnan(value) or (value <= 0 and "position" not in key):
            raise ValueError(f"{key} is {given!r}, which is no limit")
        current = getattr(joint, field)
        tightest = max(value, current) if field == "lower" else min(value, current)
        joint = replace(joint, **{field: tightest})  # type: ignore[arg-type]
    for key in ("max_velocity", "max_acceleration"):
        flag, field = _KEYS[key]
        if entry.get(flag) is True and math.isinf(getattr(joint, field)) and key not in entry:
            raise ValueError(f"{flag} is true, but there is no {key}")
    if joint.lower > joint.upper:
        raise ValueError("its limits leave it no position")
    return joint
