"""The commands of a mission, kept by whoever releases them."""

import uuid
from collections.abc import Iterable
from dataclasses import replace

from safety_monitor.core.limits import (
    MAX_COMMAND_CHARACTERS,
    MAX_HISTORY_CHARACTERS,
    MAX_KEPT_CHARACTERS,
    MAX_KEPT_COMMANDS,
)
from safety_monitor.core.types import LOST_POSITION, Earlier, HistoryEntry, KeptCommand, Proposal

RECENT = 64
"""So many of the newest entries go with each proposal, and can still be reported as failed."""
_MOST_REFUSED = 8
# Above this length the oldest go in blocks, for the sake of callers that pass whole histories.
_EXACT_UP_TO = 1000
# The next verdict must go through a block, to see what rules need of it.
_LARGEST_BLOCK = 100
# A running action is checked against the history at its release, which may since have moved on.
_DROPPED_KEPT = 2000


class Log:
    """Entries that will not change any more. Positions count from the first mission's start."""

    def __init__(self, start: int = 0, log_id: str = "") -> None:
        self.id = log_id or uuid.uuid4().hex[:12]
        self.is_in_order = True
        # One attribute, so that another thread never sees the offset of one list with another.
        self._held: tuple[int, list[HistoryEntry], list[float]] = start, [], []

    @property
    def start(self) -> int:
        return self._held[0]

    @property
    def end(self) -> int:
        start, _, times = self._held
        return start + len(times)

    def extend(self, entries: Iterable[HistoryEntry], added_times: list[float]) -> None:
        _, held, times = self._held
        joined = times[-1:] + added_times
        self.is_in_order &= joined == sorted(joined)
        held.extend(entries)
        times.extend(added_times)

    def between(self, start: int, end: int) -> list[HistoryEntry]:
        offset, entries, _ = self._held
        return entries[max(start - offset, 0) : max(end - offset, 0)]

    def time_at(self, position: int) -> float:
        offset, _, times = self._held
        return times[max(position - offset, 0)]

    def drop_before(self, position: int) -> None:
        offset, entries, times = self._held
        if (count := position - offset - _DROPPED_KEPT) > _DROPPED_KEPT:
            self._held = offset + count, entries[count:], times[count:]


class Kept:
    """The commands that have left the history. They stay until a verdict lets them go."""

    def __init__(self) -> None:
        self.by_position: dict[int, tuple[HistoryEntry, float]] = {}
        """Each with the time of its release."""
        self._characters = 0

    def add(self, position: int, entry: HistoryEntry, released_at: float) -> None:
        held = self.by_position
        held[position] = entry, released_at
        self._characters += len(entry.text)
        while len(held) > MAX_KEPT_COMMANDS or self._characters > MAX_KEPT_CHARACTERS:
            oldest = next(position for position in held if position != LOST_POSITION)
            held[LOST_POSITION] = HistoryEntry(""), held[oldest][1]
            self.let_go([oldest])

    def let_go(self, positions: Iterable[int]) -> None:
        for position in positions:
            if position in self.by_position:
                self._characters -= len(self.by_position.pop(position)[0].text)

    def commands(self, now: float) -> tuple[KeptCommand, ...]:
        return tuple(
            KeptCommand(position, replace(entry, age=max(now - released_at, 0.0)))
            for position, (entry, released_at) in sorted(self.by_position.items())
        )


class History:
    """Times are seconds on any one steady clock."""

    def __init__(self, length: int) -> None:
        self.changes = 0
        self._length = length
        self._begin_at(0, "")

    def proposal(self, text: str, now: float) -> Proposal:
        """A proposal that follows this history, at a cost that does not grow with its length."""
        recent = tuple(replace(entry, age=max(now - at, 0.0)) for entry, at in self._recent)
        earlier = Earlier(self._log, self.start, self._log.end, now) if self._log.end else None
        return Proposal(text, recent, earlier=earlier, kept=self.kept.commands(now))

    def entries(self, now: float) -> tuple[HistoryEntry, ...]:
        return whole_history(self.proposal("", now))

    def add(self, entry: HistoryEntry, now: float) -> None:
        """Each kind has its own bound, so that refusals cannot push out what the robot did."""
        entry = replace(entry, text=entry.text[:MAX_COMMAND_CHARACTERS])
        self._recent.append((entry, now - entry.age))
        self.end += entry.changes_the_world
        if not entry.changes_the_world:
            refused = [at for at, (it, _) in enumerate(self._recent) if not it.changes_the_world]
            if len(refused) > min(self._length, _MOST_REFUSED):
                del self._recent[refused[0]]
            return
        self.changes += 1
        self._done += entry.done
        self._characters += len(entry.text)
        while self.end - self._log.end > RECENT:
            self._settle_oldest()
        block = min(max((self._length - _EXACT_UP_TO) // 10, 1), _LARGEST_BLOCK)
        if self._done > self._length:
            self._drop_oldest(block)
        while self._characters > MAX_HISTORY_CHARACTERS:
            self._drop_oldest(min(self._done // 10 + 1, _LARGEST_BLOCK))

    def forget(self, words: str, now: float) -> None:
        """Clear the fact of this id, the facts that have these words, or with none, all of them."""
        self.add(HistoryEntry(words.strip(), done=False, forget=True), now)

    def restore(self, words: str, now: float) -> None:
        """Undo the last clearing by these words."""
        self.add(HistoryEntry(words.strip(), done=False, restore=True), now)

    def position_of(self, text: str) -> int | None:
        """Of the newest recent command with this text, or with no text, any."""
        positions = reversed(list(enumerate(self._changing(), self._log.end)))
        fitting = (at for at, entry in positions if entry.done and text in ("", entry.text))
        return next(fitting, None)

    def fail(self, position: int, step: int = 0) -> bool:
        """Note that the robot did not carry a command out. False if that is too long ago."""
        indices = [at for at, (entry, _) in enumerate(self._recent) if entry.changes_the_world]
        if not self._log.end <= position < self.end:
            return False
        index = indices[position - self._log.end]
        entry, at = self._recent[index]
        self._recent[index] = replace(entry, failed=True, failed_step=step), at
        self.changes += 1
        return True

    def begin(self, mission: str, start: int | None = None) -> None:
        """Positions go on counting, so that no new fact has the id of an earlier mission's."""
        self._begin_at(self.end if start is None else start, mission)
        self.changes += 1

    def _begin_at(self, start: int, mission: str) -> None:
        self.mission, self.start = mission, start
        self.end = start
        """The position that the next command will have."""
        self._log, self.kept = Log(start), Kept()
        self._recent: list[tuple[HistoryEntry, float]] = []
        self._done = self._characters = 0

    def _changing(self) -> list[HistoryEntry]:
        return [entry for entry, _ in self._recent if entry.changes_the_world]

    def _settle_oldest(self) -> None:
        while not self._recent[0][0].changes_the_world:
            del self._recent[0]
        entry, at = self._recent.pop(0)
        self._log.extend([entry], [at])

    def _drop_oldest(self, commands: int) -> None:
        while commands and self.start < self.end:
            if self.start == self._log.end:
                self._settle_oldest()
            (entry,) = self._log.between(self.start, self.start + 1)
            if entry.done:
                self.kept.add(self.start, entry, self._log.time_at(self.start))
            self.start += 1
            commands -= entry.done
            self._done -= entry.done
            self._characters -= len(entry.text)
        self._log.drop_before(self.start)


def earlier_entries(earlier: Earlier, start: int = 0) -> list[HistoryEntry]:
    """Those from a position on, with their ages."""
    log = earlier.log
    start = max(start, earlier.start, log.start)
    return [
        replace(entry, age=max(earlier.now - log.time_at(position), 0.0))
        for position, entry in enumerate(log.between(start, earlier.end), start)
    ]


def whole_history(proposal: Proposal, most: int | None = None) -> tuple[HistoryEntry, ...]:
    """All the entries that a proposal follows, or the newest `most` of them."""
    entries = proposal.history
    if earlier := proposal.earlier:
        entries = (*earlier_entries(earlier, earlier.end - most if most else 0), *entries)
    return entries[-most:] if most else entries


def aged(proposal: Proposal, seconds: float) -> Proposal:
    """The same history, so much later."""
    history = tuple(replace(entry, age=entry.age + seconds) for entry in proposal.history)
    earlier = proposal.earlier and replace(proposal.earlier, now=proposal.earlier.now + seconds)
    kept = tuple(
        replace(it, entry=replace(it.entry, age=it.entry.age + seconds)) for it in proposal.kept
    )
    return replace(proposal, history=history, earlier=earlier, kept=kept)
