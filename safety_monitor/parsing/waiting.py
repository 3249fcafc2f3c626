"""How long a plan waits at a step."""

import math
import re

from safety_monitor.core.step import Step
from safety_monitor.parsing.quantities import extremes

_WAITS = re.compile(r"(?i)(?:\w+ )?(?:wait|sleep|delay|pause|idle)\b")
_UNITS = {r"ms$|msec|milli": 1e-3, r"min": 60.0, r"hour|hrs?$": 3600.0, r"day": 86_400.0}


def seconds_waited(step: Step) -> float:
    """At the most. A wait for nobody knows how long is without end."""
    if not _WAITS.match(step.text):
        return 0.0
    numbers = [
        it
        * next((size for unit, size in _UNITS.items() if re.search(unit, f"{step.skill}_{key}")), 1)
        for key, it in step.args.items()
        if type(it) in (int, float)
    ]
    once = extremes(step.text)[1].get("seconds", max(numbers, default=0.0))
    if step.has_unknown_arguments or (once and step.repeats is None):
        return math.inf
    return float(max(once, 0) * (step.repeats or 0))
