"""Finds the joint trajectory in a ROS message, in a bag's fields or in JSON, and packs it."""

import base64
import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from safety_monitor.core.limits import MAX_TRAJECTORY_CHARACTERS, MAX_TRAJECTORY_POINTS
from safety_monitor.core.motion import Numbers, Trajectory
from safety_monitor.core.step import Step
from safety_monitor.parsing.words import snake_case

# A goal of FollowJointTrajectory or ExecuteTrajectory has it under these, outermost first.
_WRAPPERS = ("trajectory", "joint_trajectory")
_MULTI_DOF = ("multi_dof_trajectory", "multi_dof_joint_trajectory")
# These fields of such a goal move nothing. With any other, it is not read as a trajectory.
_IDLE_FIELDS = {
    "header",
    "controller_names",
    "goal_time_tolerance",
    *(f"{part}{kind}_tolerance" for part in ("", "component_") for kind in ("path", "goal")),
}
_ARRAYS = {
    "positions": "positions",
    "velocities": "velocities",
    "accelerations": "accelerations",
    "efforts": "effort",
}
_POINT_FIELDS = {*_ARRAYS.values(), "time_from_start"}
# Read as words, its numbers would go unchecked.
_NOT_ALONE = Trajectory.unreadable(
    "A trajectory inside another command cannot be checked. Send it by itself, as a "
    "JointTrajectory or its JSON, with no other fields."
)


def find_trajectory(message: Any) -> Trajectory | None:
    """Returns a message's trajectory, or None. A malformed one comes back with its `problem`."""
    fields = _fields(message)
    names = set(fields) - _IDLE_FIELDS
    if names == {"joint_names", "points"}:
        try:
            return _trajectory(fields["joint_names"], fields["points"])
        except (ValueError, TypeError, LookupError, OverflowError) as error:
            return Trajectory.unreadable(f"The trajectory cannot be read: {error}.")
    wrappers = names - set(_MULTI_DOF)
    if len(wrappers) != 1 or not wrappers <= set(_WRAPPERS):
        return None
    found = find_trajectory(fields[wrappers.pop()])
    if found and any(len(_fields(fields.get(name)).get("points", ())) for name in _MULTI_DOF):
        return Trajectory.unreadable("A multi-DOF trajectory cannot be checked. Send joints only.")
    return found


def trajectory_in_text(text: str) -> Trajectory | None:
    """Returns the text's trajectory, or None. One that is not alone comes back with a `problem`."""
    if "joint_names" not in text:
        return None
    otherwise = _NOT_ALONE if "positions" in text and "points" in text else None
    text = text.strip().removeprefix("```json").removeprefix("```").removesuffix("```")
    if not text.lstrip().startswith("{"):
        return otherwise
    if len(text) > MAX_TRAJECTORY_CHARACTERS:
        limit = f"{MAX_TRAJECTORY_CHARACTERS:,} characters"
        return Trajectory.unreadable(f"The trajectory is longer than {limit}. Send it in parts.")
    try:
        return find_trajectory(json.loads(text, object_pairs_hook=_without_repeats)) or otherwise
    except (ValueError, RecursionError) as error:
        return Trajectory.unreadable(f"The trajectory's JSON cannot be read: {error}.")


def start_on_arrival(message: Any, now_ns: int) -> None:
    """Clears the stamp of a ROS message's trajectory, if that time has passed.

    A controller counts from the stamp, so it would skip the start, which is not what was checked.
    """
    while wrapper := next((name for name in _WRAPPERS if hasattr(message, name)), ""):
        message = getattr(message, wrapper)
    stamp = getattr(getattr(message, "header", None), "stamp", None)
    if stamp and stamp.sec * 1_000_000_000 + stamp.nanosec < now_ns:
        stamp.sec = stamp.nanosec = 0


def trajectory_step(trajectory: Trajectory, origin: str) -> Step:
    """Returns the step that stands for a trajectory.

    Its skill is the name of its message's type, as for any message that names none.
    """
    skill = snake_case(re.split("[:@]", origin)[0].rpartition("/")[2]) or "joint_trajectory"
    summary = trajectory.summary
    text = "move {joints} joints through {points} points in {seconds:g} s".format_map(summary)
    arguments = {**summary, "joint_names": list(trajectory.joints)}
    return Step(text, skill, arguments, numbers_only=True, is_call=True, trajectory=trajectory)


def pack_trajectory(trajectory: Trajectory) -> str:
    """Writes JSON with each array's doubles in base64, which is quick and loses no digit."""
    arrays = {name: getattr(trajectory, name) for name in ("times", *_ARRAYS)}
    packed = {
        name: base64.b64encode(array.astype("<f8").tobytes()).decode()
        for name, array in arrays.items()
        if array is not None
    }
    return json.dumps({"joints": trajectory.joints, "problem": trajectory.problem, **packed})


def unpack_trajectory(text: str) -> Trajectory:
    """Reads what `pack_trajectory` wrote, and raises ValueError on anything else."""
    try:
        fields = json.loads(text)
        joints = tuple(map(str, fields.pop("joints")))
        problem = str(fields.pop("problem"))
        arrays = {
            name: np.frombuffer(base64.b64decode(packed), "<f8") for name, packed in fields.items()
        }
        times = arrays.pop("times")
        shaped = {name: array.reshape(len(times), len(joints)) for name, array in arrays.items()}
        return Trajectory(joints, times, **shaped, problem=problem)
    except (TypeError, LookupError, AttributeError) as error:
        raise ValueError(f"not a trajectory: {error}") from error


def _fields(value: Any) -> Mapping[str, Any]:
    if hasattr(value, "get_fields_and_field_types"):
        return {name: getattr(value, name) for name in value.get_fields_and_field_types()}
    return value if isinstance(value, Mapping) else {}


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise ValueError("a key is given twice")
    return fields


def _trajectory(names: Sequence[Any], points: Sequence[Any]) -> Trajectory:
    if len(points) > MAX_TRAJECTORY_POINTS:
        raise ValueError(f"it has over {MAX_TRAJECTORY_POINTS:,} points. Send it in parts")
    if not (len(points) and len(names)) or isinstance(names, str):
        raise ValueError("it needs a list of joint names, and at least one point")
    if isinstance(points[0], Mapping):
        if strays := {key for point in points for key in point} - _POINT_FIELDS:
            raise ValueError(f"a point has no field {min(strays)}")
        times = [_seconds(point["time_from_start"]) for point in points]
        rows = {key: [point.get(key, ()) for point in points] for key in _ARRAYS.values()}
    else:
        times = [
            point.time_from_start.sec + point.time_from_start.nanosec / 1e9 for point in points
        ]
        rows = {key: [getattr(point, key) for point in points] for key in _ARRAYS.values()}
    arrays = {name: _array(rows[key], key, len(names)) for name, key in _ARRAYS.items()}
    if (positions := arrays.pop("positions")) is None:
        raise ValueError("its points have no positions")
    return Trajectory(tuple(map(str, names)), np.array(times, float), positions, **arrays)  # type: ignore[arg-type]


def _seconds(duration: Any) -> float:
    if not isinstance(duration, Mapping):
        return float(duration)
    if not duration.keys() <= {"sec", "nanosec"}:
        raise ValueError("time_from_start has sec and nanosec, or is a number of seconds")
    return float(duration.get("sec", 0)) + float(duration.get("nanosec", 0)) / 1e9


def _array(rows: list[Any], key: str, joints: int) -> Numbers | None:
    lengths = set(map(len, rows))
    if lengths == {0}:
        return None
    if lengths != {joints}:
        index = next(index for index, row in enumerate(rows) if len(row) != joints)
        raise ValueError(f"point {index + 1} has {len(rows[index])} {key} for {joints} joints")
    return np.array(rows, float).reshape(len(rows), joints)
