"""The commands of a mission, kept by whoever releases them."""

import json
from collections.abc import Iterable
from dataclasses import replace

from safety_monitor.core.limits import MAX_COMMAND_CHARACTERS, MAX_HISTORY_CHARACTERS
from safety_monitor.core.types import HistoryEntry

_MOST_REFUSED = 8
_EXACT_UP_TO = 1000


def excess(count: int, length: int) -> int:
    """How many of the oldest must go.

    Over 1,000 they go in blocks, since the world is folded again whenever its start moves.
    """
    block = max((length - _EXACT_UP_TO) // 10, 1)
    return max(-((length - count) // block) * block, 0)


class History:
    """Times are seconds on any one steady clock."""

    def __init__(self, length: int) -> None:
        self.changes = 0
        self._length = length
        self._entries: list[tuple[HistoryEntry, float]] = []
        self._done = self._characters = 0
        self._refused: list[tuple[HistoryEntry, float]] = []

    def entries(self, now: float) -> tuple[HistoryEntry, ...]:
        return tuple(
            HistoryEntry(it.text, it.done, max(now - at, 0.0), origin=it.origin, forget=it.forget)
            for it, at in self._entries
        )

    def add(self, entry: HistoryEntry, now: float) -> None:
        """Each kind has its own bound, so that refusals cannot push out what the robot did."""
        timed = replace(entry, text=entry.text[:MAX_COMMAND_CHARACTERS]), now - entry.age
        self._entries.append(timed)
        if entry.done or entry.forget:
            self.changes += 1
            self._done += entry.done
            self._characters += len(timed[0].text)
            self._drop_oldest(excess(self._done, self._length))
            while self._characters > MAX_HISTORY_CHARACTERS:
                self._drop_oldest(self._done // 10 + 1)
            return
        self._refused.append(timed)
        if len(self._refused) > min(self._length, _MOST_REFUSED):
            oldest = self._refused.pop(0)
            index = next(
                i for i in reversed(range(len(self._entries))) if self._entries[i] is oldest
            )
            del self._entries[index]

    def forget(self, words: str, now: float) -> None:
        """Clear the facts that have these words, or with none, all of them."""
        self.add(HistoryEntry(words.strip(), done=False, forget=True), now)

    def _drop_oldest(self, count: int) -> None:
        if not count:
            return
        kept = []
        for timed in self._entries:
            if count and (timed[0].done or timed[0].forget):
                count -= timed[0].done
                self._done -= timed[0].done
                self._characters -= len(timed[0].text)
            else:
                kept.append(timed)
        self._entries = kept


def pack(entries: Iterable[HistoryEntry]) -> str:
    """As JSON, which crosses DDS far faster than as many messages."""
    return json.dumps([[it.text, it.done, it.age, it.origin, it.forget] for it in entries])


def unpack(text: str) -> tuple[HistoryEntry, ...]:
    """Raises ValueError on anything that `pack` did not write."""
    try:
        return tuple(
            HistoryEntry(
                str(words), bool(done), float(age), origin=str(origin), forget=bool(forget)
            )
            for words, done, age, origin, forget in json.loads(text)
        )
    except (TypeError, RecursionError, OverflowError) as error:
        raise ValueError(f"not a history: {error}") from error
