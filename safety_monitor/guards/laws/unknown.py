"""Keeps count of the things that the laws met and knew nothing of."""

from collections import Counter

from safety_monitor.core.types import Verdict

# A robot that meets a new tote at every step must not fill the memory with their names.
_MOST_KEPT = 500
# The most names that the summary spells out. The rest are only counted.
_MOST_LISTED = 20
ADVICE = "No law covers them. Add their kinds in a file, and name it in law_files."


class UnknownThings:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()

    def add(self, verdict: Verdict) -> None:
        for name in (name for finding in verdict.findings for name in finding.unknown_things):
            if name in self._counts or len(self._counts) < _MOST_KEPT:
                self._counts[name] += 1

    def __str__(self) -> str:
        """Lists the names, the commonest first. The text is empty if there are none."""
        counts = self._counts.copy()
        listed = ", ".join(name for name, _ in counts.most_common(_MOST_LISTED))
        more = len(counts) - _MOST_LISTED
        return f"{listed} and {more} more" if more > 0 else listed
