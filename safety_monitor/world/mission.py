"""Folds a history into memory one entry at a time, and keeps the result for the next proposal."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Any

from immutables import Map

from safety_monitor.core.step import Step
from safety_monitor.core.types import HistoryEntry
from safety_monitor.util.deadline import check_deadline
from safety_monitor.world.facts import Source
from safety_monitor.world.history import RECENT
from safety_monitor.world.knowledge import Knowledge
from safety_monitor.world.memory import Memory
from safety_monitor.world.past import DoneStep, Past
from safety_monitor.world.steps.acting import Moment, act

Key = tuple[Any, ...]
KEY: Callable[[HistoryEntry], Key] = attrgetter(
    "text", "origin", "forget", "restore", "failed", "failed_step"
)
"""Returns what identifies an entry. That leaves out its age, which changes with each proposal."""
# The number of the newest folds that are kept. A proposal's recent entries may have been amended,
# and those before them replayed over a state.
_FOLDS_KEPT = 3 * RECENT
# The number of entries from before the history's start whose keys are still kept.
_DROPPED_KEPT = 2000
# The most old steps that are dropped for each step that is added.
_DROPPED_AT_ONCE = 4


@dataclass(frozen=True)
class Fold:
    """What the entries up to some position come to."""

    memory: Memory = field(default_factory=Memory)
    steps: Map[int, DoneStep] = field(default_factory=Map)
    oldest: int = 0
    count: int = 0
    """The number of steps so far. `steps` holds those from `oldest` up to this number."""


@dataclass(frozen=True)
class EntryApplier:
    """Applies one entry to what is known."""

    read: Callable[[str, str], list[Step]]
    history_length: int

    def steps_in(self, entry: HistoryEntry, position: int) -> list[tuple[Step, bool]]:
        """Returns each step of an entry that may have run, and whether it surely failed."""
        steps = self.read(entry.text, entry.origin) if entry.done else []
        if not entry.failed:
            return [(step, False) for step in steps]
        actions = [step for step in steps if not step.commentary]
        failed_at = min(entry.failed_step or len(actions), len(actions))
        # A doubted step is put in a branch of its own, so that it still counts against a limit,
        # but satisfies no rule on order.
        doubted = [
            replace(step, branches=(-position - 1, *step.branches)) for step in actions[:failed_at]
        ]
        ran = actions[: failed_at - 1] if entry.failed_step else doubted[:-1]
        return [*((step, False) for step in ran), *((step, True) for step in doubted[-1:])]

    def apply(self, known: Knowledge, entry: HistoryEntry, position: int, count: int) -> Memory:
        """Returns the memory after an entry. `count` is the number of steps before the entry."""
        memory = known.memory
        if entry.forget:
            return memory.clearing(entry.text)
        if entry.restore:
            return memory.restoring(entry.text)
        for index, (step, has_failed) in enumerate(self.steps_in(entry, position)):
            count += not step.commentary
            if not has_failed:
                moment = Moment(Source.STEP, count, position, index)
                memory = act(known.with_memory(memory), step, moment).known.memory
            memory = memory.expiring(count - self.history_length)
        return memory


class Mission:
    """One history as far as it has been folded. It is only a cache."""

    def __init__(self, first: int) -> None:
        self.first = first
        self.keys: list[Key] = []
        self.counts = [0]
        """The number of steps before each position, from `first` on."""
        self.folds = {first: Fold()}
        """The newest few folds, by the position that they end at."""
        self.caches: dict[str, Any] = {}
        self.saved = first
        self._compared: tuple[object, int] = None, 0
        """A log, and the position up to which it is known to match `keys`."""

    @property
    def end(self) -> int:
        return self.first + len(self.keys)

    def agreement(self, past: Past) -> int | None:
        """Returns the position up to which this mission matches a history.

        Returns None if the mission cannot go on from there.
        """
        log, compared = self._compared
        start = max(past.start, compared) if log is past.earlier.log else past.start
        end = min(past.end, self.end)
        if start > past.start:
            start = min(start, past.settled, end)
        if past.start < self.first or end <= past.start:
            return None
        own_keys = self.keys[start - self.first : end - self.first]
        past_keys = list(map(KEY, past.between(start, end)))
        if own_keys != past_keys:
            end = start + next(
                index for index, key in enumerate(own_keys) if key != past_keys[index]
            )
        needed = max(min(end, past.end - RECENT), past.start)
        return end if end > past.start and end in self.folds and needed in self.folds else None

    def follow(self, past: Past, agreed: int, applier: EntryApplier, blank: Knowledge) -> None:
        """Folds on to the end of a history. What is done before a deadline is kept."""
        if agreed < past.end:
            for position in range(agreed + 1, self.end + 1):
                del self.folds[position]
            del self.keys[agreed - self.first :], self.counts[agreed - self.first + 1 :]
        self._compared = past.earlier.log, min(agreed, past.settled)
        for position, entry in enumerate(past.between(agreed, past.end), agreed):
            check_deadline()
            self._extend(entry, position, applier, blank)
        self._compared = past.earlier.log, past.settled
        if (unneeded := past.start - self.first - _DROPPED_KEPT) > _DROPPED_KEPT:
            del self.keys[:unneeded], self.counts[:unneeded]
            self.first += unneeded

    def until(self, position: int) -> "Mission":
        """Returns a copy of the mission that ends at a position, and shares its caches."""
        part = Mission(self.first)
        part.keys = self.keys[: position - self.first]
        part.counts = self.counts[: position - self.first + 1]
        part.folds = {position: self.folds[position]}
        part.caches = self.caches
        part.saved = position
        return part

    def _extend(
        self, entry: HistoryEntry, position: int, applier: EntryApplier, blank: Knowledge
    ) -> None:
        fold = self.folds[position]
        memory = applier.apply(blank.with_memory(fold.memory), entry, position, fold.count)
        steps, oldest, count = fold.steps, fold.oldest, fold.count
        for step, _ in applier.steps_in(entry, position):
            if not step.commentary:
                steps = steps.set(count, DoneStep(step, position))
                count += 1
        for _ in range(min(self.counts[0] - oldest, _DROPPED_AT_ONCE * (count - fold.count))):
            steps = steps.delete(oldest)
            oldest += 1
        self.keys.append(KEY(entry))
        self.counts.append(count)
        self.folds[position + 1] = Fold(memory, steps, oldest, count)
        self.folds.pop(position - _FOLDS_KEPT, None)
