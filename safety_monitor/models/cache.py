"""Folders that are built once, and are never seen half-built."""

import hashlib
import os
import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from safety_monitor.core.errors import SetupError
from safety_monitor.core.paths import cache_dir


def digest(*facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:24]


def built_once(kind: str, key: str, build: Callable[[Path], None]) -> Path:
    """The cache folder for `key`, which `build` fills if no process has done so yet."""
    try:
        folder = cache_dir(kind) / key
        if not folder.is_dir():
            with FileLock(folder.with_suffix(".lock")):
                if not folder.is_dir():
                    _build(folder, build)
    except OSError as error:
        raise SetupError(
            f"Cannot write the cache: {error}. Free some space, or point SAFETY_MONITOR_CACHE at "
            "a writable folder."
        ) from error
    return folder


def _build(folder: Path, build: Callable[[Path], None]) -> None:
    partial = folder.with_suffix(".partial")
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir()
    try:
        build(partial)
        # Robots lose power: the contents must reach the disk before the name does.
        for path in partial.iterdir():
            with path.open("rb") as written:
                os.fsync(written.fileno())
        partial.rename(folder)
    finally:
        shutil.rmtree(partial, ignore_errors=True)
