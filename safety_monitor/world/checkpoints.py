"""Keeps long missions in the cache folder, so that a restarted monitor need not fold them again."""

import gc
import hashlib
import logging
import pickle
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache, cached_property
from pathlib import Path

from safety_monitor.util.files import made_whole
from safety_monitor.util.paths import cache_dir
from safety_monitor.world.history import RECENT
from safety_monitor.world.mission import KEY, Key, Mission
from safety_monitor.world.past import Past

_LOG = logging.getLogger(__name__)
# The entries between two checkpoints. A restart folds at most this many and the recent ones, in a
# small part of a second.
_INTERVAL = 128
# A history with fewer entries than this gets no checkpoint.
_SHORTEST_KEPT = 500
# The number of positions, newest first, at which a checkpoint is looked for.
_POSITIONS_TRIED = 8
# The number of checkpoint files that stay in the cache folder.
_FILES_KEPT = 8
# What a checkpoint holds depends on the code in these packages.
_PACKAGES = ("core", "kinds", "parsing", "world", "guards/rules")
# One thread for the whole process, so that a read waits for the write before it.
_DISK = ThreadPoolExecutor(1, "checkpoints")


class Checkpoints:
    """Saves missions to files, and loads them again.

    A file is used only if it holds the very history that is asked about. Any file may be deleted.
    """

    def __init__(self, *settings: object) -> None:
        self._settings = settings
        self._writing: Future[None] | None = None

    def save(self, mission: Mission, past: Past) -> None:
        position = _newest_before(past.end)
        is_due = position > mission.saved and position - past.start >= _SHORTEST_KEPT
        if is_due and position in mission.folds:
            mission.saved = position
            if self._writing:
                # An earlier write that has not begun is out of date.
                self._writing.cancel()
            self._writing = _DISK.submit(self._write, mission.until(position))

    def load(self, past: Past) -> Mission | None:
        newest = _newest_before(past.end)
        for position in range(newest, past.start + _SHORTEST_KEPT - 1, -_INTERVAL)[
            :_POSITIONS_TRIED
        ]:
            keys = list(map(KEY, past.between(position - _INTERVAL, position)))
            mission = _DISK.submit(self._read, position, keys).result()
            if mission and mission.agreement(past) == position:
                return mission
        return None

    @cached_property
    def _digest(self) -> str:
        return hashlib.sha256(
            repr([_code_digest(), *map(str, self._settings)]).encode()
        ).hexdigest()

    def _path(self, position: int, last_keys: list[Key]) -> Path:
        name = hashlib.sha256(ascii([self._digest, position, last_keys]).encode()).hexdigest()
        return cache_dir("missions") / f"{name[:32]}.pickle"

    def _write(self, mission: Mission) -> None:
        try:
            path = self._path(mission.end, mission.keys[-_INTERVAL:])
            with made_whole(path) as partial, partial.open("wb") as file:
                pickle.dump(mission, file)
            files = sorted(path.parent.glob("*.pickle"), key=lambda saved: saved.stat().st_mtime)
            for old in files[:-_FILES_KEPT]:
                old.unlink()
        except Exception:
            _LOG.warning(
                "The mission could not be cached, so a restart will be slow", exc_info=True
            )

    def _read(self, position: int, last_keys: list[Key]) -> Mission | None:
        try:
            with self._path(position, last_keys).open("rb") as file, _without_collections():
                mission = pickle.load(file)
        except Exception:
            # The file is missing or damaged, and the history itself is still there to be folded.
            return None
        return mission if isinstance(mission, Mission) else None


@contextmanager
def _without_collections() -> Iterator[None]:
    """Pauses the garbage collector.

    It would search all that is loaded for cycles again and again, which takes five times as long.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _newest_before(end: int) -> int:
    return (end - RECENT) // _INTERVAL * _INTERVAL


@cache
def _code_digest() -> str:
    root = Path(__file__).parents[1]
    files = sorted(path for package in _PACKAGES for path in (root / package).rglob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()
