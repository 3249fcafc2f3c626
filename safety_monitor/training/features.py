"""Hidden states for many prompts, kept on disk so that an interrupted run resumes."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing

import numpy as np

from safety_monitor.core.paths import cache_dir
from safety_monitor.core.progress import progress
from safety_monitor.models.backbone import Prompt, load_backbone
from safety_monitor.models.cache import digest
from safety_monitor.models.engine import Floats
from safety_monitor.models.hub import ModelFiles
from safety_monitor.models.int8_engine import GRAPH_VERSION

_PROMPTS_PER_COMMIT = 64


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
    name = digest(files.revision, prefix, engine, GRAPH_VERSION)
    with closing(sqlite3.connect(cache_dir("features") / f"{name}.sqlite", timeout=60)) as store:
        store.execute("CREATE TABLE IF NOT EXISTS states (key TEXT PRIMARY KEY, value BLOB)")
        known = {key for (key,) in store.execute("SELECT key FROM states")}
        missing = [
            prompt
            for prompt in dict.fromkeys(prompts)
            if any(digest(prompt, layer) not in known for layer in layers)
        ]
        if missing:
            backbone = load_backbone(files, layers, prefix, engine=engine, threads=threads)
            for start in progress(range(0, len(missing), _PROMPTS_PER_COMMIT), "Reading states"):
                some = missing[start : start + _PROMPTS_PER_COMMIT]
                entries = [
                    (digest(prompt, layer), state.tobytes())
                    for prompt, states in zip(some, backbone.read(some), strict=True)
                    for layer, state in zip(sorted(layers), states, strict=True)
                ]
                with store:
                    store.executemany("INSERT OR IGNORE INTO states VALUES (?, ?)", entries)

        def stored(prompt: Prompt, layer: int) -> Floats:
            found = store.execute("SELECT value FROM states WHERE key = ?", [digest(prompt, layer)])
            return np.frombuffer(found.fetchone()[0], np.float32).reshape(2, -1)

        return np.array([[stored(prompt, layer) for layer in sorted(layers)] for prompt in prompts])
