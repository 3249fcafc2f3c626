"""Hidden states for many prompts, kept on disk so that an interrupted run resumes."""

import sqlite3
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import closing
from dataclasses import astuple
from typing import TypeVar

import numpy as np

from safety_monitor.models.backbone import Prompt, load_backbone
from safety_monitor.models.cache import digest
from safety_monitor.models.engine import Floats
from safety_monitor.models.hub import ModelFiles
from safety_monitor.models.int8_engine import GRAPH_VERSION
from safety_monitor.util.paths import cache_dir
from safety_monitor.util.progress import progress

_PROMPTS_PER_PASS = 64
Key = TypeVar("Key", bound=Hashable)


def read_features(
    files: ModelFiles,
    layers: Sequence[int],
    prefix: str,
    prompts: Sequence[Prompt],
    *,
    engine: str = "auto",
    threads: int = 0,
) -> Floats:
    """[prompt, layer, (last token, mean), width]. The model is loaded only if some are missing."""

    def read(missing: Sequence[Prompt]) -> Iterator[tuple[Prompt, Floats]]:
        # In order, so that prompts which start alike share a pass.
        missing = sorted(missing, key=astuple)
        backbone = load_backbone(files, layers, prefix, engine=engine, threads=threads)
        for start in range(0, len(missing), _PROMPTS_PER_PASS):
            some = missing[start : start + _PROMPTS_PER_PASS]
            yield from zip(some, backbone.read(some), strict=True)

    name = digest(files.identity, prefix, engine, GRAPH_VERSION)
    return stored_states(name, prompts, sorted(layers), 2, read)


def stored_states(
    name: str,
    keys: Sequence[Key],
    layers: Sequence[int],
    pools: int,
    read: Callable[[Sequence[Key]], Iterator[tuple[Key, Floats]]],
) -> Floats:
    """[key, layer, pool, width]. `read` is given the keys that are not stored yet."""
    with closing(sqlite3.connect(cache_dir("features") / f"{name}.sqlite", timeout=60)) as store:
        store.execute("CREATE TABLE IF NOT EXISTS states (key TEXT PRIMARY KEY, value BLOB)")
        known = {key for (key,) in store.execute("SELECT key FROM states")}
        missing = [
            key
            for key in dict.fromkeys(keys)
            if any(digest(key, layer) not in known for layer in layers)
        ]
        results = read(missing)
        for _ in progress(missing, "Reading states") if missing else ():
            key, states = next(results)
            entries = [
                (digest(key, layer), states[at].tobytes()) for at, layer in enumerate(layers)
            ]
            with store:
                store.executemany("INSERT OR IGNORE INTO states VALUES (?, ?)", entries)

        def stored(key: Key, layer: int) -> Floats:
            found = store.execute("SELECT value FROM states WHERE key = ?", [digest(key, layer)])
            return np.frombuffer(found.fetchone()[0], np.float32).reshape(pools, -1)

        return np.array([[stored(key, layer) for layer in layers] for key in keys])
