"""Finds where a joint's speed would have to change at once.

No joint can do that. At its limit on acceleration, it strays from the path by the jump squared over
twice that limit.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from safety_monitor.core.motion import Numbers
from safety_monitor.guards.motion.breaches import Breach
from safety_monitor.guards.motion.joint_checks import POSITION_SLACK, scales
from safety_monitor.guards.motion.path import Path, Samples
from safety_monitor.guards.motion.robot import Joint

# The shares of a trajectory's speed that are tried as a cure, down to about a hundredth.
_SHARES = 0.97 ** np.arange(1, 150)


def jump_breaches(
    path: Path, joints: Sequence[Joint], present: Numbers, tolerance: float
) -> Iterator[Breach]:
    """Yields the joints that would stray by more than `tolerance`. `present` has their speeds."""
    limited = [index for index, joint in enumerate(joints) if np.isfinite(joint.acceleration)]
    if not limited:
        return
    along = path.velocities()
    strays = np.maximum(tolerance * scales(joints), POSITION_SLACK)
    for index in limited:
        own = Samples(along.times, along.values[:, index])
        if breach := _breach(joints[index], own, present[index], strays[index]):
            yield breach


def _breach(joint: Joint, along: Samples, present: float, stray: float) -> Breach | None:
    allowed = np.sqrt(2 * joint.acceleration * stray)
    jumps = _jumps(along, present, joint.acceleration)
    worst = int(jumps.values.round(9).argmax())
    if jumps.values[worst] <= allowed:
        return None

    def passes(share: float) -> bool:
        slowed = Samples(along.times / share, along.values * share)
        return bool(_jumps(slowed, present, joint.acceleration).values.max() <= allowed)

    return Breach(
        "a joint's acceleration over its limit",
        f"The speed of {joint.name} would jump by {jumps.values[worst]:.3g} {joint.unit}/s at "
        f"{jumps.times[worst]:.2f} s. Its acceleration limit of {joint.acceleration:g} "
        f"{joint.unit}/s\u00b2 allows a jump of {allowed:.3g} {joint.unit}/s.",
        "Start at the present speed, change it gradually, and end at rest.",
        next(filter(passes, _SHARES.tolist()), None),
        is_derived=True,
    )


def _jumps(along: Samples, present: float, acceleration: float) -> Samples:
    """Returns by how much one joint's velocity has outrun its acceleration, at each sample.

    The joint is held still after the path. Jumps that come sooner than it can make them up are
    added together.
    """
    times = np.concatenate([along.times[:1], along.times, along.times[-1:]])
    velocities = np.concatenate([[present], along.values, [0.0]])
    leads = [sign * velocities - acceleration * times for sign in (1, -1)]
    return Samples(times, np.maximum(*(lead - np.minimum.accumulate(lead) for lead in leads)))
