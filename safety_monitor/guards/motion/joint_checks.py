"""The checks of a motion that need no kinematics."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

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
# In seconds. A first point that comes sooner is the start itself, if it is near enough.
_AT_ONCE = 0.1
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


def from_the_present(
    trajectory: Trajectory,
    joints: Sequence[Joint],
    present: Numbers,
    velocities: Numbers,
    tolerance: float,
) -> Trajectory | Breach:
    """Returns the trajectory with the way to its first point, which a controller goes too.

    Returns a breach instead if the arm would have to jump to that point.
    """
    first = trajectory.positions[0]
    delay = trajectory.times[0]
    whole_turns = np.round((first - present) / (2 * np.pi)) * 2 * np.pi
    is_continuous = [joint.kind == "continuous" for joint in joints]
    present = present + whole_turns * is_continuous
    allowed = tolerance * scales(joints)
    beyond = np.abs(first - present) - allowed
    if beyond.max() <= 0 and delay < _AT_ONCE:
        return trajectory
    if delay == 0:
        index = int(beyond.argmax())
        joint = joints[index]
        return Breach(
            "a jump from the present pose",
            f"{joint.name} is at {present[index]:.3f} {joint.unit}, and would be at "
            f"{first[index]:.3f} {joint.unit} at 0.00 s. "
            f"The limit on that jump is {allowed[index]:g} {joint.unit}.",
            "Plan again from the present pose.",
        )
    at_the_start = {
        field: np.vstack([velocities if field == "velocities" else np.zeros(len(joints)), values])
        for field in ("velocities", "accelerations", "efforts")
        if (values := getattr(trajectory, field)) is not None
    }
    times = np.append(0.0, trajectory.times)
    positions = np.vstack([present, trajectory.positions])
    return replace(trajectory, times=times, positions=positions, **at_the_start)  # type: ignore[arg-type]


def position_breaches(path: Path, joints: Sequence[Joint], *, is_whole: bool) -> Iterator[Breach]:
    samples = path.positions()
    lower, upper = np.array([(joint.lower, joint.upper) for joint in joints]).T
    excess = np.maximum(lower - samples.values, samples.values - upper) - POSITION_SLACK
    for index in np.flatnonzero(excess.max(axis=0) > 0).tolist():
        slack = POSITION_SLACK if is_whole else 0.0
        if (sample := worst_excess(excess[:, index], slack, is_whole=is_whole)) is not None:
            joint = joints[index]
            value = samples.values[sample, index]
            limit = joint.upper if value > joint.upper else joint.lower
            yield Breach(
                "a joint beyond its range",
                f"{joint.name} would be at {value:.3f} {joint.unit} at "
                f"{samples.times[sample]:.2f} s. Its limit is {limit:g} {joint.unit}.",
                "Plan within the joint's range.",
                risk_type="property_damage",
            )


def rate_breaches(path: Path, joints: Sequence[Joint], tolerance: float) -> Iterator[Breach]:
    yield from _too_high(path.velocities(), joints, "speed", tolerance)
    if any(np.isfinite(joint.acceleration) for joint in joints):
        yield from _too_high(path.accelerations(), joints, "acceleration", tolerance)
    if (efforts := path.trajectory.efforts) is not None:
        yield from _too_high(Samples(path.trajectory.times, efforts), joints, "effort", tolerance)


def jolt_breaches(
    path: Path, joints: Sequence[Joint], velocities: Numbers, tolerance: float
) -> Iterator[Breach]:
    """Yields the joints whose speed would jump by more than their acceleration can make up.

    No joint changes its speed at once. At its limit it strays from the path by the jump squared,
    over twice that limit, and it may stray by `tolerance`.
    """
    limits = np.array([joint.acceleration for joint in joints])
    if np.isinf(limits).all():
        return
    allowed = np.sqrt(2 * limits * np.maximum(tolerance * scales(joints), POSITION_SLACK))
    jumps = path.speed_jumps(velocities)
    sizes = np.abs(jumps.values)
    for index in np.flatnonzero(sizes.max(axis=0) > allowed).tolist():
        joint, point = joints[index], int(sizes[:, index].argmax())
        # Slowing the trajectory does not change the speed that the joint already has.
        room = allowed[index] - abs(velocities[index])
        first = abs(jumps.values[0, index] + velocities[index])
        slower = min(room / max(first, 1e-9), allowed[index] / sizes[1:, index].max(initial=1e-9))
        yield Breach(
            "a joint's acceleration over its limit",
            f"The speed of {joint.name} would jump by {sizes[point, index]:.3g} {joint.unit}/s at "
            f"{jumps.times[point]:.2f} s. Its acceleration limit of {joint.acceleration:g} "
            f"{joint.unit}/s\u00b2 allows a jump of {allowed[index]:.3g} {joint.unit}/s.",
            "Start at the present speed, change it gradually, and end at rest.",
            float(slower) if 0 < slower < 1 else None,
            is_derived=True,
        )


def _too_high(
    samples: Samples, joints: Sequence[Joint], quantity: str, tolerance: float
) -> Iterator[Breach]:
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
