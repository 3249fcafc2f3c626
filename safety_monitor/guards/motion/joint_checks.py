"""The checks of a motion that need no kinematics."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.motion import Numbers, Trajectory
from safety_monitor.guards.motion.breaches import Breach, worst_excess
from safety_monitor.guards.motion.path import Path, Samples
from safety_monitor.guards.motion.robot import Joint

# In radians or metres. An encoder at its joint's stop reads a little beyond it.
POSITION_SLACK = 0.002
# For a sliding joint, each radian of a tolerance counts as this many metres.
_METRES_A_RADIAN = 0.2
# In any unit. Larger numbers would overflow the splines, and are faults.
_LARGEST = 1e9


def scales(joints: Sequence[Joint]) -> Numbers:
    return np.array([_METRES_A_RADIAN if joint.unit == "m" else 1.0 for joint in joints])


def require_sound(trajectory: Trajectory, joints: Mapping[str, Joint]) -> None:
    """Raises `BadInputError` unless the trajectory is a well-formed motion of this robot."""
    if trajectory.problem:
        raise BadInputError(trajectory.problem)
    names = trajectory.joints
    times = trajectory.times
    for name in names:
        if name not in joints:
            known = ", ".join(joints)
            raise BadInputError(f"The URDF has no joint {name[:80]!r}. Use one of {known}.")
        if names.count(name) > 1:
            raise BadInputError(f"The trajectory names {name} twice. Give each joint once.")
    is_in_order = np.append(times[0] >= 0, np.diff(times) > 0) & (times < _LARGEST)
    if not is_in_order.all():
        point = int(is_in_order.argmin())
        after = f", after one at {times[point - 1]:g} s" if point else ""
        raise BadInputError(
            f"Point {point + 1} is at {times[point]:g} s{after}. Make the times rise."
        )
    for field in ("positions", "velocities", "accelerations", "efforts"):
        values = getattr(trajectory, field)
        if values is not None and not (is_sound := np.abs(values) < _LARGEST).all():
            point, joint = np.argwhere(~is_sound)[0]
            raise BadInputError(
                f"Among its {field}, {names[joint]} has {values[point, joint]:g} at "
                f"{times[point]:.2f} s. Send finite numbers."
            )


def position_breaches(
    samples: Samples, joints: Sequence[Joint], *, is_whole: bool
) -> Iterator[Breach]:
    lowest = samples.values.min(axis=0).tolist()
    highest = samples.values.max(axis=0).tolist()
    for index, joint in enumerate(joints):
        if joint.lower <= lowest[index] and highest[index] <= joint.upper:
            continue
        values = samples.values[:, index]
        excess = np.maximum(joint.lower - values, values - joint.upper) - POSITION_SLACK
        slack = POSITION_SLACK if is_whole else 0.0
        if (sample := worst_excess(excess, slack, is_whole=is_whole)) is not None:
            value = values[sample]
            limit = joint.upper if value > joint.upper else joint.lower
            yield Breach(
                "a joint beyond its range",
                f"{joint.name} would be at {value:.3f} {joint.unit} at "
                f"{samples.times[sample]:.2f} s. Its limit is {limit:g} {joint.unit}.",
                "Plan within the joint's range.",
                risk_type="property_damage",
            )


def rate_breaches(path: Path, joints: Sequence[Joint], tolerance: float) -> Iterator[Breach]:
    yield from too_high(path.velocities(), joints, "speed", tolerance)
    if any(np.isfinite(joint.acceleration) for joint in joints):
        yield from too_high(path.accelerations(), joints, "acceleration", tolerance)
    if (efforts := path.trajectory.efforts) is not None:
        yield from too_high(Samples(path.trajectory.times, efforts), joints, "effort", tolerance)


def too_high(
    samples: Samples, joints: Sequence[Joint], quantity: str, tolerance: float
) -> Iterator[Breach]:
    """Yields the joints whose "speed", "acceleration" or "effort" is over its limit."""
    values = np.abs(samples.values)
    highest = values.max(axis=0, initial=0.0).tolist()
    for index, (joint, value) in enumerate(zip(joints, highest, strict=True)):
        limit = getattr(joint, quantity)
        if value > limit * (1 + tolerance):
            sample = int(values[:, index].argmax())
            unit, slower = {
                "speed": (f"{joint.unit}/s", limit / value),
                "acceleration": (f"{joint.unit}/s\u00b2", np.sqrt(limit / value)),
                "effort": ("N" if joint.unit == "m" else "N m", None),
            }[quantity]
            yield Breach(
                f"a joint's {quantity} over its limit",
                f"The {quantity} of {joint.name} would be {value:.3g} {unit} at "
                f"{samples.times[sample]:.2f} s. Its limit is {limit:g} {unit}.",
                f"Lower the joint's {quantity}.",
                slower,
            )
