"""A clock for the journal, which runs on across restarts and never jumps."""

import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

_BOOT_ID = Path("/proc/sys/kernel/random/boot_id")
# Seconds. Smaller corrections of the wall clock are routine.
_NOTABLE_STEP = 2.0


def boot_id() -> str:
    return _BOOT_ID.read_text().strip()


def uptime() -> float:
    return time.clock_gettime(time.CLOCK_BOOTTIME)


class MissionClock:
    """Counts the machine's uptime, and uses the wall clock only for the time between two boots."""

    def __init__(self, stored: Mapping[str, Any], newest: float) -> None:
        """Resumes from `stored`, the `record` of an earlier clock whose last time was `newest`."""
        self._boot = boot_id()
        self._ahead_of_wall = stored.get("ahead_of_wall", 0.0)
        self.booted_into_the_past = False
        """If so, the time for which the machine was off is not known."""
        if stored.get("boot") == self._boot:
            self._at_boot: float = stored["at_boot"]
        else:
            by_the_wall = time.time() + self._ahead_of_wall - uptime()
            # A machine with no battery boots into the past.
            earliest = newest if stored else newest - uptime()
            self._at_boot = max(by_the_wall, earliest)
            self.booted_into_the_past = bool(stored) and by_the_wall + uptime() < newest

    def now(self) -> float:
        return self._at_boot + uptime()

    def follow_the_wall(self) -> float:
        """Returns the seconds by which the wall clock was stepped since the last call, or 0."""
        step = self._ahead_of_wall - (self.now() - time.time())
        if abs(step) < _NOTABLE_STEP:
            return 0.0
        self._ahead_of_wall -= step
        return float(step)

    @property
    def record(self) -> dict[str, Any]:
        return {"boot": self._boot, "at_boot": self._at_boot, "ahead_of_wall": self._ahead_of_wall}
