"""Keeps folders that are built once, are never seen half-built, and are built again if damaged."""

import hashlib
import logging
import shutil
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from filelock import FileLock

from safety_monitor.core.errors import SetupError
from safety_monitor.util.files import made_whole
from safety_monitor.util.paths import cache_dir

_LOG = logging.getLogger(__name__)
_CHECKSUMS = ".checksums"


def digest(*facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:24]


def built_once(kind: str, key: str, build: Callable[[Path], None]) -> Path:
    """Returns the cache folder for `key`, which `build` fills if no process has done so yet."""
    try:
        folder = cache_dir(kind) / key
        if not _is_intact(folder):
            with FileLock(folder.with_suffix(".lock")):
                if not _is_intact(folder):
                    _build(folder, build)
    except OSError as error:
        raise SetupError(
            f"Cannot write the cache: {error}. Free some space, or point SAFETY_MONITOR_CACHE at "
            "a writable folder."
        ) from error
    return folder


def blocks_of(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        yield from iter(partial(file.read, 1 << 24), b"")


def _build(folder: Path, build: Callable[[Path], None]) -> None:
    if folder.exists():
        _LOG.warning("%s does not match its checksums. Building it again.", folder)
        shutil.rmtree(folder)
    with made_whole(folder) as unfinished:
        unfinished.mkdir()
        build(unfinished)
        (unfinished / _CHECKSUMS).write_bytes(_checksums(unfinished))


def _is_intact(folder: Path) -> bool:
    """Checks the folder against its stored checksums.

    An interrupted copy can leave zeros, which load without an error and allow everything.
    """
    stored = folder / _CHECKSUMS
    return stored.is_file() and stored.read_bytes() == _checksums(folder)


def _checksums(folder: Path) -> bytes:
    lines = []
    for path in sorted(
        entry for entry in folder.iterdir() if entry.is_file() and entry.name != _CHECKSUMS
    ):
        checksum = 0
        for block in blocks_of(path):
            checksum = zlib.crc32(block, checksum)
        lines.append(f"{checksum:08x} {path.name}\n")
    return "".join(lines).encode()
