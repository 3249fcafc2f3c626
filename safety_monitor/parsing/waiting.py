"""How long a plan waits at a step."""

import math
import re

from safety_monitor.core.step import Step
from safety_monitor.parsing.quantities import extremes

_WAITS = re.compile(r"(?i)(?:\w+ )?(?:wait|sleep|delay|pause|idle)\b")
# The seconds in each unit that the name of a skill or an argument may give.
_UNITS = {
    r"(?:^|_)ms(?:_|$)|msec|milli": 1e-3,
    r"min": 60.0,
    r"hour|(?:^|_)hrs?(?:_|$)": 3600.0,
    r"day": 86_400.0,
}


def seconds_waited(step: Step) -> float:
    """Returns the longest that a step may wait. A wait of unknown length counts as endless."""
    if not _WAITS.match(step.text):
        return 0.0
    numbers = [
        value * _seconds_per_unit(f"{step.skill}_{key}")
        for key, value in step.args.items()
        if type(value) in (int, float)
    ]
    once = extremes(step.text)[1].get("seconds", max(numbers, default=0.0))
    if step.has_unknown_arguments or (once and step.repeats is None):
        return math.inf
    return float(max(once, 0) * (step.repeats or 0))


def _seconds_per_unit(name: str) -> float:
    """Returns the length of the unit in a name such as `wait_minutes`. The default is a second."""
    return next((seconds for unit, seconds in _UNITS.items() if re.search(unit, name)), 1)
