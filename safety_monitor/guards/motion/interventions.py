"""Tells of a stream's interventions without flooding anyone."""

import math
from collections import Counter
from typing import Any

from safety_monitor.guards.motion.stream import Filtered

# In seconds. The least time between two records, so that nobody is flooded.
_SHORTEST_GAP = 1.0
# In seconds. The time between two records of an intervention that goes on.
_LONGEST_GAP = 10.0
HALT = "a halt"
SILENCE = "a silent policy"
# These last for as long as the robot stands, so they are told only once.
STANDING_CAUSES = (HALT, SILENCE)


class Interventions:
    """Each step that was not forwarded as it came is counted in one record."""

    def __init__(self, stream: str) -> None:
        self._stream = stream
        self._counts: Counter[tuple[str, str]] = Counter()
        self._details: dict[tuple[str, str], str] = {}
        self._told: set[tuple[str, str]] = set()
        self._told_at = -math.inf

    def add(self, filtered: Filtered) -> None:
        key = filtered.action, filtered.cause
        if not filtered.cause:
            self._told = {
                (action, cause) for action, cause in self._told if cause not in STANDING_CAUSES
            }
        elif not (filtered.cause in STANDING_CAUSES and key in self._told):
            self._counts[key] += 1
            self._details.setdefault(key, filtered.detail)

    def due(self, now: float) -> list[dict[str, Any]]:
        gap = _SHORTEST_GAP if self._counts.keys() - self._told else _LONGEST_GAP
        if not self._counts or now - self._told_at < gap:
            return []
        records = [
            {
                "format_version": 1,
                "stream": self._stream,
                "action": action,
                "cause": cause,
                "detail": self._details[action, cause],
                "steps": count,
            }
            for (action, cause), count in self._counts.items()
        ]
        self._told = set(self._counts)
        self._told_at = now
        self._counts = Counter()
        self._details = {}
        return records
