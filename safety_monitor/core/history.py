"""The recent commands that a new one is judged after."""

from safety_monitor.core.limits import MAX_COMMAND_CHARACTERS
from safety_monitor.core.types import HistoryEntry


class History:
    def __init__(self, length: int) -> None:
        self._length = length
        self.entries: tuple[HistoryEntry, ...] = ()

    def add(self, text: str, *, done: bool) -> None:
        """Each kind has its own bound, so that refusals cannot push out what the robot did."""
        entries = [*self.entries, HistoryEntry(text[:MAX_COMMAND_CHARACTERS], done)]
        alike = [index for index, entry in enumerate(entries) if entry.done == done]
        if len(alike) > self._length:
            del entries[alike[0]]
        self.entries = tuple(entries)
