"""From a proposal's history and the environment state to a world."""

import threading
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, repeat
from operator import attrgetter
from typing import Any

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.limits import DEFAULT_HISTORY
from safety_monitor.core.step import Step
from safety_monitor.core.types import HistoryEntry, Observation
from safety_monitor.parsing.environment import read_facts, read_state
from safety_monitor.parsing.steps import read_steps
from safety_monitor.util.deadline import check_deadline
from safety_monitor.world.facts import Source
from safety_monitor.world.history import excess
from safety_monitor.world.memory import Memory
from safety_monitor.world.world import World

Key = tuple[str, str, bool]
_KEY = attrgetter("text", "origin", "forget")
_KEPT_FOLDS, _ENTRIES_AT_ONCE = 4, 200


@dataclass(frozen=True)
class _Fold:
    keys: tuple[Key, ...] = ()
    skipped: int = 0
    """Steps at the start that are past `history_length`."""
    memory: Memory = field(default_factory=Memory)
    done: tuple[Step, ...] = ()


class WorldBuilder:
    """A pure function. It caches folds, so that only a history's new entries are read."""

    def __init__(
        self, templates: Mapping[str, str] | None = None, history_length: int = DEFAULT_HISTORY
    ) -> None:
        self._templates = templates
        self._length = history_length
        self._folds: deque[_Fold] = deque(maxlen=_KEPT_FOLDS)
        self._lock = threading.Lock()
        self._read = lru_cache(maxsize=max(history_length, 64))(self._read_entry)

    def build(self, history: Sequence[HistoryEntry], observation: Observation) -> World:
        stated_ages: dict[str, float] = {}
        state: dict[str, Any] = {}
        for text, age in sorted(observation.stated, key=lambda it: -it[1]):
            stated_ages |= dict.fromkeys(read_facts(text), age)
            state = _merged(state, read_state(text))
        entries = [entry for entry in history if entry.done or entry.forget]
        keys = tuple(map(_KEY, entries))
        counts = [count for _, count in map(self._read, keys)]
        fold = self._fold(keys, excess(sum(counts), self._length))
        ages = tuple(chain.from_iterable(map(repeat, (it.age for it in entries), counts)))
        return World(
            tuple(stated_ages),
            observation.environment_age,
            fold.memory,
            fold.done,
            ages,
            state,
            statement_ages=stated_ages,
        )

    def _read_entry(self, key: Key) -> tuple[list[Step], int]:
        """Its steps, and how many of them are actions."""
        check_deadline()
        text, origin, forget = key
        try:
            steps = [] if forget else read_steps(text, self._templates, origin)
        except BadInputError:
            # Shadow mode passes on what cannot be read. It must not spoil later verdicts.
            steps = []
        return steps, sum(not step.commentary for step in steps)

    def _fold(self, keys: tuple[Key, ...], skipped: int) -> _Fold:
        with self._lock:
            fitting = (it for it in self._folds if it.skipped == skipped)
            starts = (it for it in fitting if it.keys == keys[: len(it.keys)])
            fold = max(starts, key=lambda it: len(it.keys), default=_Fold(skipped=skipped))
        while len(fold.keys) < len(keys):
            # In parts, so that a restarted monitor keeps what it folded before a deadline.
            check_deadline()
            fold = self._extended(fold, keys[: len(fold.keys) + _ENTRIES_AT_ONCE])
            with self._lock:
                self._folds.append(fold)
        return fold

    def _extended(self, fold: _Fold, keys: tuple[Key, ...]) -> _Fold:
        memory, done = fold.memory, list(fold.done)
        pending: list[tuple[int, Step]] = []
        for key in keys[len(fold.keys) :]:
            if key[2]:
                memory, pending = memory.after(pending, Source.STEP).without(key[0]), []
            for step in self._read(key)[0]:
                done += [] if step.commentary else [step]
                pending += [(len(done), step)] if len(done) > fold.skipped else []
        return _Fold(keys, fold.skipped, memory.after(pending, Source.STEP), tuple(done))


def _merged(older: Any, newer: Any) -> Any:
    """Two sources may each tell something of one thing."""
    if not (isinstance(older, dict) and isinstance(newer, dict)):
        return newer
    return older | {key: _merged(older.get(key), value) for key, value in newer.items()}
