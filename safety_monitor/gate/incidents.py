"""Keeps each refusal and halt in a folder of its own, under a cap on disk use."""

import json
import math
import re
import shutil
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

from safety_monitor.core.errors import SetupError
from safety_monitor.util.files import made_whole

FORMAT_VERSION = 1
_RECORD = "incident.json"
_FRAME = "frame.jpg"
# Only folders of this form are ever deleted.
_NAME = re.compile(r"\d{8}T\d{12}Z_([\w.-]+)")
# Bytes in a disk block, the unit in which disk use is counted.
_BLOCK = 4096


@dataclass(frozen=True)
class Snapshot:
    camera: str = ""
    jpeg: bytes = b""
    facts: list[dict[str, Any]] = field(default_factory=list)
    history: list[str] = field(default_factory=list)


class Incidents:
    def __init__(self, folder: Path, max_bytes: int) -> None:
        self.folder = folder
        self._max_bytes = max_bytes
        self.error = ""
        try:
            folder.mkdir(parents=True, exist_ok=True)
            ours = (path for path in sorted(folder.iterdir()) if _NAME.fullmatch(path.name))
            self._sizes = {path: _size(path) for path in ours}
        except OSError as error:
            raise SetupError(
                f"Cannot use the incident_dir {folder}: {error.strerror}. Choose a writable folder."
            ) from error
        self._total = sum(self._sizes.values())

    def keep(self, record: Mapping[str, Any], snapshot: Snapshot) -> None:
        """Saves an audit record with its snapshot, and deletes the oldest incidents for room."""
        now = datetime.now(timezone.utc)
        path = self.folder / f"{now:%Y%m%dT%H%M%S%f}Z_{record['id']}"
        seen = {"camera": snapshot.camera, "world": snapshot.facts, "history": snapshot.history}
        content = {"format_version": FORMAT_VERSION, "time": now.isoformat(), **record, **seen}
        try:
            with made_whole(path) as partial:
                partial.mkdir()
                (partial / _RECORD).write_text(json.dumps(content, indent=1), "utf-8")
                if snapshot.jpeg:
                    (partial / _FRAME).write_bytes(snapshot.jpeg)
            self._sizes[path] = _size(path)
            self._total += self._sizes[path]
            self.error = ""
        except OSError as error:
            self.error = f"{self.folder}: {error.strerror}; an incident was lost"
        while self._total > self._max_bytes:
            oldest = next(iter(self._sizes))
            self._total -= self._sizes.pop(oldest)
            shutil.rmtree(oldest, ignore_errors=True)


def find_incident(folder: Path, wanted: str) -> tuple[dict[str, Any], Snapshot] | None:
    try:
        for path in folder.iterdir():
            if (name := _NAME.fullmatch(path.name)) and name[1] == wanted:
                record = json.loads((path / _RECORD).read_bytes())
                jpeg = (path / _FRAME).read_bytes() if (path / _FRAME).exists() else b""
                camera, world, history = map(record.pop, ("camera", "world", "history"))
                return record, Snapshot(camera, jpeg, world, history)
    except (OSError, ValueError, KeyError):
        pass
    return None


def _size(incident: Path) -> int:
    """Returns the bytes that an incident takes on disk, counted in whole blocks.

    Counted in plain bytes, a flood of small incidents would take far more than the cap.
    """
    file_blocks = sum(math.ceil(file.stat().st_size / _BLOCK) for file in incident.iterdir())
    return _BLOCK * (1 + file_blocks)
