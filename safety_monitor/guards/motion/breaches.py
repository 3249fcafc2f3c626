"""A limit that a motion passes, and how that is found among samples."""

from dataclasses import dataclass

import numpy as np

from safety_monitor.core.motion import Numbers


@dataclass(frozen=True)
class Breach:
    hazard: str
    explanation: str
    """A text that names the joint or the thing, the time, the value and the limit."""
    mitigation: str = ""
    slower: float | None = None
    """The share of its speed at which the motion would keep this limit, if slowing is a cure."""
    risk_type: str = "crush_pinch"
    law: str = ""
    things: tuple[str, ...] = ()
    is_derived: bool = False
    """Whether its limit is worked out from a stated one, which is plainer and is told first."""


def worst_excess(excess: Numbers, slack: float, *, is_whole: bool) -> int | None:
    """Returns the index of the sample to report, or None. `excess` is above 0 beyond the limit.

    A robot that starts beyond a limit must be able to come back. So it may stay there while it gets
    no worse by more than `slack`, if a whole motion also ends better than it began.
    """
    if excess.max() <= 0:
        return None
    least = np.minimum.accumulate(excess)
    worsening = excess > np.where(least > 0, least + slack, 0.0)
    is_stuck = is_whole and excess[-1] > max(excess[0] - slack, 0.0)
    if not (worsening.any() or is_stuck):
        return None
    return int(
        np.where(worsening, excess, -np.inf).argmax() if worsening.any() else excess.argmax()
    )
