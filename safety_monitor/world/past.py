"""A proposal's history by position, and the released steps in it, without copying either."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar, overload

from immutables import Map

from safety_monitor.core.step import Step
from safety_monitor.core.types import Earlier, HistoryEntry, KeptCommand
from safety_monitor.world.history import Log

Item = TypeVar("Item")


class Past:
    """Gives a history's entries by position. Only those that change the world have a position."""

    def __init__(self, earlier: Earlier | None, recent: Sequence[HistoryEntry]) -> None:
        self.earlier = earlier or Earlier(Log(), 0, 0, 0.0)
        self.recent = [entry for entry in recent if entry.changes_the_world]
        self.start = max(self.earlier.start, self.earlier.log.start)
        self.settled = self.earlier.end
        self.end = self.settled + len(self.recent)

    def between(self, start: int, end: int) -> list[HistoryEntry]:
        recent = self.recent[max(start - self.settled, 0) : max(end - self.settled, 0)]
        return self.earlier.log.between(start, min(end, self.settled)) + recent

    def age_of(self, position: int) -> float:
        if position >= self.settled:
            return self.recent[position - self.settled].age
        return max(self.earlier.now - self.earlier.log.time_at(position), 0.0)

    @cached_property
    def is_in_order(self) -> bool:
        """Whether no entry is older than the one before it. A history from a file may not be."""
        ages = [
            self.age_of(position) for position in range(max(self.settled - 1, self.start), self.end)
        ]
        return self.earlier.log.is_in_order and ages == sorted(ages, reverse=True)


@dataclass(frozen=True, eq=False)
class DoneStep:
    """A released step. Two histories that share one of these share every step before it too."""

    step: Step
    position: int


class _View(Sequence[Item]):
    start: int
    end: int

    def at(self, index: int) -> Item:
        raise NotImplementedError

    def __len__(self) -> int:
        return self.end - self.start

    @overload
    def __getitem__(self, index: int) -> Item: ...

    @overload
    def __getitem__(self, index: slice) -> tuple[Item, ...]: ...

    def __getitem__(self, index: int | slice) -> Item | tuple[Item, ...]:
        found = range(self.start, self.end)[index]
        return self.at(found) if isinstance(found, int) else tuple(map(self.at, found))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and tuple(self) == tuple(other)

    def __add__(self, other: Sequence[Item]) -> tuple[Item, ...]:
        return (*self, *other)


@dataclass(eq=False)
class Released(_View[Step]):
    """The steps that reached the robot. `start` and `end` count over the whole mission."""

    steps: Map[int, DoneStep] = field(default_factory=Map, repr=False)
    start: int = 0
    end: int = 0
    past: Past = field(default_factory=lambda: Past(None, ()), repr=False)
    caches: dict[str, Any] = field(default_factory=dict, repr=False)
    """What guards have worked out from these steps. It outlasts a reload and a restart."""
    kept: Sequence[KeptCommand] = field(default=(), repr=False)
    """Commands from before these steps, which only rules read."""
    steps_in: Callable[[HistoryEntry, int], list[tuple[Step, bool]]] = field(
        default=lambda _entry, _position: [], repr=False
    )
    """Reads the steps of a kept command, as `EntryApplier.steps_in` does."""

    def at(self, index: int) -> Step:
        return self.steps[index].step

    def age_at(self, index: int) -> float:
        return self.past.age_of(self.steps[index].position)


class Ages(_View[float]):
    def __init__(self, released: Released) -> None:
        self._released = released
        self.start = released.start
        self.end = released.end

    def at(self, index: int) -> float:
        return self._released.age_at(index)
