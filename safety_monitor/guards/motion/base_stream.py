"""Filters a base's velocity."""

import numpy as np

from safety_monitor.core.motion import Numbers
from safety_monitor.guards.motion.settings import MotionSettings
from safety_monitor.guards.motion.space_checks import speed_limits
from safety_monitor.guards.motion.stream import Filtered
from safety_monitor.guards.motion.surroundings import Surroundings

STILL = np.zeros(6)


def filter_velocity(
    twist: Numbers, surroundings: Surroundings, settings: MotionSettings
) -> Filtered:
    """Checks a base's velocity against its speed limits, and returns the velocity to send.

    `twist` is x, y and z of the linear velocity, and then of the angular one.
    """
    if not np.isfinite(twist).all():
        return Filtered(STILL, "hold", "a bad target", f"The velocity is {twist.tolist()}.")
    beings = surroundings.beings
    base_position = surroundings.base_matrix[None, :3, 3]
    (limit,), distances = speed_limits(base_position, beings, settings.max_base_speed, settings)
    # Turning sweeps an arm or a load around, so it slows in the same measure.
    most_turn = settings.max_base_turn * limit / settings.max_base_speed
    speed, turn = np.linalg.norm(twist.reshape(2, 3), axis=1)
    share_of_limit = max(speed / limit, turn / most_turn)
    if share_of_limit <= 1 + settings.limit_tolerance:
        return Filtered(twist)
    cause = "the base too fast"
    near = ""
    if limit < settings.max_base_speed:
        cause += " near someone"
        near = f", {distances.min():.2f} m from {beings[int(distances.argmin())].name}"
    detail = (
        f"The base would move at {speed:.2f} m/s and {turn:.2f} rad/s{near}. The limits are "
        f"{limit:.2f} m/s and {most_turn:.2f} rad/s."
    )
    # Both parts are scaled alike, so that it keeps to its curve.
    values = {"slow": twist / share_of_limit, "hold": STILL, "forward": twist}[
        settings.stream_on_breach
    ]
    return Filtered(values, settings.stream_on_breach, cause, detail)
