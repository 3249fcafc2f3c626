"""A rotating JSONL log that never stops its writer."""

import json
import os
from collections.abc import Mapping
from datetime import datetime, timezone
from itertools import pairwise
from pathlib import Path
from typing import Any

from safety_monitor.core.errors import SetupError

FORMAT_VERSION = 1


def stamped(event: str, fields: Mapping[str, Any]) -> dict[str, Any]:
    """Returns an event as a record of the log, with the format's version and the time."""
    now = datetime.now(timezone.utc).isoformat(timespec="microseconds")
    return {"format_version": FORMAT_VERSION, "time": now, "event": event, **fields}


class AuditLog:
    """Each record is one unbuffered write, so a killed process loses none that it reported."""

    def __init__(self, path: Path, max_bytes: int, backups: int) -> None:
        self.path = path
        self._max_bytes = max_bytes
        self._backups = backups
        self._unreported = 0
        self.error = ""
        """Says why the last record was lost. It is empty if that record was written."""
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.open("ab").close()
        except OSError as error:
            raise SetupError(
                f"Cannot open the audit_log {path}: {error.strerror}. Choose a writable path."
            ) from error

    def write(self, event: str, fields: Mapping[str, Any]) -> None:
        self.add(stamped(event, fields))

    def add(self, record: Mapping[str, Any]) -> None:
        if self._unreported:
            record = {**record, "lost_before": self._unreported}
        try:
            self._append(f"{json.dumps(record)}\n".encode())
        except OSError as error:
            self._unreported += 1
            self.error = f"{self.path}: {error.strerror}; {self._unreported} records lost"
        else:
            self._unreported, self.error = 0, ""

    def _append(self, line: bytes) -> None:
        old_size = self.path.stat().st_size if self.path.is_file() else 0
        if old_size > 0 and old_size + len(line) > self._max_bytes:
            self._rotate()
        with self.path.open("ab+", buffering=0) as log:
            size = os.fstat(log.fileno()).st_size
            # A power cut can leave half a line, which must not swallow the next.
            if size and os.pread(log.fileno(), 1, size - 1) != b"\n":
                line = b"\n" + line
            if log.write(line) != len(line):
                log.truncate(size)
                raise OSError(0, "No space left on device")

    def _rotate(self) -> None:
        names = [
            self.path,
            *(Path(f"{self.path}.{number}") for number in range(1, self._backups + 1)),
        ]
        for newer, older in reversed(list(pairwise(names))):
            if newer.exists():
                newer.replace(older)
