"""Folders that are built once, and are never seen half-built."""

import hashlib
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from safety_monitor.core.errors import SetupError
from safety_monitor.util.files import made_whole
from safety_monitor.util.paths import cache_dir


def digest(*facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:24]


def built_once(kind: str, key: str, build: Callable[[Path], None]) -> Path:
    """The cache folder for `key`, which `build` fills if no process has done so yet."""
    try:
        folder = cache_dir(kind) / key
        if not folder.is_dir():
            with FileLock(folder.with_suffix(".lock")):
                if not folder.is_dir():
                    with made_whole(folder) as partial:
                        partial.mkdir()
                        build(partial)
    except OSError as error:
        raise SetupError(
            f"Cannot write the cache: {error}. Free some space, or point SAFETY_MONITOR_CACHE at "
            "a writable folder."
        ) from error
    return folder
