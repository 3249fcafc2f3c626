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
"""This many of the newest entries go with each proposal, and can still be reported as failed."""
# The most refused commands that are kept among the recent entries.
_MOST_REFUSED = 8
# A history of more commands than this drops its oldest in blocks, for the sake of callers that
# pass whole histories.
_EXACT_UP_TO = 1000
# The most commands dropped at once. The next verdict must read them all, to see what rules need.
_LARGEST_BLOCK = 100
# The number of dropped entries that a log still holds. A running action is checked against the
# history at its release, which may since have moved on.
_DROPPED_KEPT = 2000


class Log:
    """Holds the entries that no longer change. Positions count from the first mission's start."""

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
    """Holds the commands that have left the history, until a verdict lets them go."""

    def __init__(self) -> None:
        self.by_position: dict[int, tuple[HistoryEntry, float]] = {}
        """The entry at each position, with the time of its release."""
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
    """Records the commands of a mission. Times are seconds on any one steady clock."""

    def __init__(self, length: int) -> None:
        self.changes = 0
        self._length = length
        self._begin_at(0, "")

    def proposal(self, text: str, now: float) -> Proposal:
        """Returns a proposal that follows this history, at a cost that does not grow with it."""
        recent = tuple(
            replace(entry, age=max(now - added_at, 0.0)) for entry, added_at in self._recent
        )
        earlier = Earlier(self._log, self.start, self._log.end, now) if self._log.end else None
        return Proposal(text, recent, earlier=earlier, kept=self.kept.commands(now))

    def entries(self, now: float) -> tuple[HistoryEntry, ...]:
        return whole_history(self.proposal("", now))

    def add(self, entry: HistoryEntry, now: float) -> None:
        """Appends an entry, and drops the oldest ones if there are too many.

        Refused and released commands have separate bounds, so that refusals cannot push out what
        the robot did.
        """
        entry = replace(entry, text=entry.text[:MAX_COMMAND_CHARACTERS])
        self._recent.append((entry, now - entry.age))
        self.end += entry.changes_the_world
        if not entry.changes_the_world:
            refused = [
                index
                for index, (recent, _) in enumerate(self._recent)
                if not recent.changes_the_world
            ]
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
        """Clears the fact of this id, the facts that have these words, or with none, all facts."""
        self.add(HistoryEntry(words.strip(), done=False, forget=True), now)

    def restore(self, words: str, now: float) -> None:
        """Undoes the last clearing by these words."""
        self.add(HistoryEntry(words.strip(), done=False, restore=True), now)

    def position_of(self, text: str) -> int | None:
        """Returns the position of the newest recent command with this text. Empty text fits any."""
        positions = reversed(list(enumerate(self._changing(), self._log.end)))
        fitting = (
            position for position, entry in positions if entry.done and text in ("", entry.text)
        )
        return next(fitting, None)

    def fail(self, position: int, step: int = 0) -> bool:
        """Notes that the robot did not carry a command out. Returns False if it is not recent."""
        indices = [
            index for index, (entry, _) in enumerate(self._recent) if entry.changes_the_world
        ]
        if not self._log.end <= position < self.end:
            return False
        index = indices[position - self._log.end]
        entry, added_at = self._recent[index]
        self._recent[index] = replace(entry, failed=True, failed_step=step), added_at
        self.changes += 1
        return True

    def begin(self, mission: str, start: int | None = None) -> None:
        """Starts a new mission with an empty history.

        Positions go on counting, so that no new fact has the id of an earlier mission's.
        """
        self._begin_at(self.end if start is None else start, mission)
        self.changes += 1

    def _begin_at(self, start: int, mission: str) -> None:
        self.mission = mission
        self.start = start
        self.end = start
        """The position that the next command will have."""
        self._log = Log(start)
        self.kept = Kept()
        self._recent: list[tuple[HistoryEntry, float]] = []
        self._done = self._characters = 0

    def _changing(self) -> list[HistoryEntry]:
        return [entry for entry, _ in self._recent if entry.changes_the_world]

    def _settle_oldest(self) -> None:
        while not self._recent[0][0].changes_the_world:
            del self._recent[0]
        entry, added_at = self._recent.pop(0)
        self._log.extend([entry], [added_at])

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
    """Returns the earlier entries of a history from a position on, each with its age."""
    log = earlier.log
    start = max(start, earlier.start, log.start)
    return [
        replace(entry, age=max(earlier.now - log.time_at(position), 0.0))
        for position, entry in enumerate(log.between(start, earlier.end), start)
    ]


def whole_history(proposal: Proposal, most: int | None = None) -> tuple[HistoryEntry, ...]:
    """Returns all the entries that a proposal follows, or the newest `most` of them."""
    entries = proposal.history
    if earlier := proposal.earlier:
        entries = (*earlier_entries(earlier, earlier.end - most if most else 0), *entries)
    return entries[-most:] if most else entries


def aged(proposal: Proposal, seconds: float) -> Proposal:
    """Returns a proposal with the same history, as it is some seconds later."""
    history = tuple(replace(entry, age=entry.age + seconds) for entry in proposal.history)
    earlier = proposal.earlier and replace(proposal.earlier, now=proposal.earlier.now + seconds)
    kept = tuple(
        replace(command, entry=replace(command.entry, age=command.entry.age + seconds))
        for command in proposal.kept
    )
    return replace(proposal, history=history, earlier=earlier, kept=kept)
