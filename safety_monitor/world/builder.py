"""Builds a world from a proposal's history and an observation."""

import threading
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache

from safety_monitor.core.limits import DEFAULT_HISTORY
from safety_monitor.core.types import Detection, Earlier, HistoryEntry, Observation, Proposal
from safety_monitor.kinds.table import Kinds, shipped_kinds
from safety_monitor.parsing.skills import Skills
from safety_monitor.util.deadline import check_deadline
from safety_monitor.world.checkpoints import Checkpoints
from safety_monitor.world.facts import Fact
from safety_monitor.world.history import RECENT, Log
from safety_monitor.world.index import FactIndex
from safety_monitor.world.knowledge import Knowledge, Layer, Recall
from safety_monitor.world.layout import Layout
from safety_monitor.world.memory import Memory
from safety_monitor.world.mission import EntryApplier, Fold, Mission
from safety_monitor.world.past import Ages, Past, Released
from safety_monitor.world.sights import in_one_frame, read_sights
from safety_monitor.world.states.state import read_state
from safety_monitor.world.world import World

# The number of histories whose folded memory is cached.
_MISSIONS_KEPT = 4
# The number of commands whose parsed steps are cached.
_COMMANDS_KEPT = 4096
# Steps that are newer than a state are applied again over it, up to this many.
_MOST_REPLAYED = 32
# Seconds to wait for the lock between two checks of the deadline.
_LOCK_PATIENCE = 0.05


class WorldBuilder:
    """Builds the same world from the same inputs. It caches its work, and reads what is new."""

    def __init__(
        self,
        skills: Skills | None = None,
        history_length: int = DEFAULT_HISTORY,
        kinds: Kinds | None = None,
        world_frame: str = "",
    ) -> None:
        self.skills = skills or Skills()
        self.kinds = kinds or shipped_kinds()
        self._frame = world_frame
        self._applier = EntryApplier(
            lru_cache(_COMMANDS_KEPT)(self.skills.read_released), history_length
        )
        self._blank = Knowledge(self.kinds, Memory(), (), Layout(), Recall())
        self._checkpoints = Checkpoints(self.skills, self.kinds, history_length)
        self._missions: deque[Mission] = deque(maxlen=_MISSIONS_KEPT)
        self._last_whole: tuple[tuple[HistoryEntry, ...], Log] = (), Log()
        self._lock = threading.Lock()

    def build(
        self,
        history: Proposal | Sequence[HistoryEntry],
        observation: Observation,
        perceived: Sequence[Detection | Fact] = (),
    ) -> World:
        """Returns the world as it is after a history, given what is stated and seen.

        Raises `BadInputError` on a state or a detection that cannot be read.
        """
        with_text = ((text, age) for text, age in observation.stated if text)
        stated = sorted(with_text, key=lambda text_and_age: -text_and_age[1])
        states = [(read_state(text, self.kinds), age) for text, age in stated]
        layers = [Layer(state.index, age) for state, age in states]
        seen, bodies = read_sights([*observation.detections, *perceived], self.kinds)
        bodies += [replace(body, age=age) for state, age in states for body in state.bodies]
        layout = Layout(in_one_frame(bodies, self._frame, observation.transforms))
        with self._locked():
            past = self._past(history)
            mission = self._mission(past)
            fold = mission.folds[past.end]
            replayed_from = self._first_newer(past, mission, stated[0][1] if stated else 0.0)
            base = mission.folds[replayed_from]
            start = max(mission.counts[past.start - mission.first], fold.oldest)
        recall = Recall(past.age_of, past.start)
        memory = self._replayed(base, replayed_from, past, layers)
        if seen:
            layers.append(Layer(FactIndex.of(seen)))
        kept = history.kept if isinstance(history, Proposal) else ()
        done = Released(
            fold.steps, start, fold.count, past, mission.caches, kept, self._applier.steps_in
        )
        return World(
            [text for text, _ in stated],
            known=Knowledge(self.kinds, memory, layers, layout, recall),
            done=done,
            ages=Ages(done),
            seen=seen,
        )

    def keep(self, world: World) -> None:
        """Saves a checkpoint of the world's mission, if one is due.

        Call it once the guards have judged, so that their caches are kept with the mission.
        """
        done = world.done
        if isinstance(done, Released):
            with self._locked():
                for mission in self._missions:
                    if mission.caches is done.caches:
                        self._checkpoints.save(mission, done.past)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        # Another thread may be folding a long history, and this one must still show life.
        while not self._lock.acquire(timeout=_LOCK_PATIENCE):
            check_deadline()
        try:
            yield
        finally:
            self._lock.release()

    def _past(self, history: Proposal | Sequence[HistoryEntry]) -> Past:
        if isinstance(history, Proposal) and history.earlier:
            return Past(history.earlier, history.history)
        entries = tuple(history.history if isinstance(history, Proposal) else history)
        if len(entries) <= RECENT:
            return Past(None, entries)
        # A caller that passes its whole history mostly passes the last one and a little more.
        older = entries[:-RECENT]
        last, log = self._last_whole
        if older[: len(last)] != last:
            last, log = (), Log()
        added = [entry for entry in older[len(last) :] if entry.changes_the_world]
        log.extend(added, [-entry.age for entry in added])
        self._last_whole = older, log
        return Past(Earlier(log, 0, log.end, 0.0), entries[-RECENT:])

    def _mission(self, past: Past) -> Mission:
        """Returns a mission folded to the end of a history, reusing a cached one that fits."""
        agreements = [(mission.agreement(past), mission) for mission in self._missions]
        fitting = [(agreed, mission) for agreed, mission in agreements if agreed is not None]
        if fitting:
            agreed, mission = max(fitting, key=lambda agreement: agreement[0])
            self._missions.remove(mission)
        else:
            mission = self._checkpoints.load(past) or Mission(past.start)
            agreed = mission.end
        if past.end > past.start:
            self._missions.append(mission)
        mission.follow(past, agreed, self._applier, self._blank)
        return mission

    @staticmethod
    def _first_newer(past: Past, mission: Mission, age: float) -> int:
        """Returns the position from which the entries are newer than the oldest state."""
        position = past.end
        count = mission.counts[past.end - mission.first]
        while position > max(past.start, past.end - RECENT) and past.age_of(position - 1) < age:
            if count - mission.counts[position - mission.first] >= _MOST_REPLAYED:
                break
            position -= 1
        return position

    def _replayed(self, base: Fold, start: int, past: Past, layers: list[Layer]) -> Memory:
        """Returns the memory after the newest entries are applied again over the older states.

        Pouring from a glass moves what a state has said is in it, which no fold can know.
        """
        memory, count = base.memory, base.count
        for position, entry in enumerate(past.between(start, past.end), start):
            older = [layer for layer in layers if (layer.age or 0.0) > past.age_of(position)]
            known = Knowledge(self.kinds, memory, older, Layout(), Recall(past.age_of, past.start))
            memory = self._applier.apply(known, entry, position, count)
            count += sum(not step.commentary for step, _ in self._applier.steps_in(entry, position))
        return memory
