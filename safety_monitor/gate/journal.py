"""Keeps the mission's history, a halt and a latch on disk, so that a restart loses none."""

import json
import os
import time
from collections.abc import Iterable
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from safety_monitor.core.errors import SetupError
from safety_monitor.core.types import HistoryEntry
from safety_monitor.gate.state import Holds
from safety_monitor.util.files import write_whole
from safety_monitor.world.history_text import pack, pack_marks, unpack

# Version 2 added `mission`, `start`, `marks` and `failed`. A line of version 1 has none of them.
FORMAT_VERSION = 2


class Journal:
    """One unbuffered line for each entry, written before its command goes out.

    Times are on the wall clock, since no steady one outlasts a reboot.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lines = 0
        self.holds = Holds()
        self.mission = ""
        self.start = 0
        """The position of its first entry."""
        self.error = ""
        """Why it lacks an entry. A `rewrite` that succeeds clears it."""

    def read(self) -> list[HistoryEntry]:
        """With their ages now. Sets the attributes too. Raises `SetupError` if any may be lost."""
        entries: list[HistoryEntry] = []
        try:
            # What follows the last line break is a write that a crash cut, before any release.
            lines = self.path.read_bytes().split(b"\n")[:-1] if self.path.exists() else None
            if lines == []:
                raise ValueError("it has no whole line")
            for line in lines or ():
                self._read_line(json.loads(line), entries)
        except (OSError, ValueError, LookupError, TypeError, RecursionError) as error:
            raise SetupError(f"The journal {self.path} cannot be read ({error}).") from error
        return entries

    def keep(self, holds: Holds) -> None:
        self.holds = holds
        self.append(sync=True)

    def append(self, *entries: HistoryEntry, sync: bool = False, **fields: Any) -> None:
        self.lines += 1
        try:
            # After a failed write, more lines would hide the gap.
            if not self.error:
                with self.path.open("ab") as file:
                    file.write(self._line(entries, **fields))
                    file.flush()
                    if sync:
                        os.fsync(file.fileno())
        except OSError as error:
            self._fail(error)

    def mark_failed(self, position: int, step: int) -> None:
        self.append(failed=[position, step])

    def rewrite(self, entries: Iterable[HistoryEntry], mission: str = "", start: int = 0) -> None:
        kept = [entry for entry in entries if entry.changes_the_world]
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self.path, self._line(kept, mission=mission, start=start))
        except OSError as error:
            self._fail(error)
        else:
            self.lines, self.error = 1, ""

    def _read_line(self, record: dict[str, Any], entries: list[HistoryEntry]) -> None:
        if record["format_version"] not in range(1, FORMAT_VERSION + 1):
            raise ValueError("it is from a later release")
        self.holds = Holds(**record["holds"])
        self.mission = str(record.get("mission", self.mission))
        self.start = int(record.get("start", self.start))
        since = max(time.time() - record["time"], 0.0)
        added = unpack(record["entries"], record.get("marks", ""))
        entries += [replace(entry, age=entry.age + since) for entry in added]
        if "failed" in record:
            position, step = record["failed"]
            at = range(len(entries)).index(position - self.start)
            entries[at] = replace(entries[at], failed=True, failed_step=int(step))

    def _fail(self, error: OSError) -> None:
        self.error = f"{self.path}: {error.strerror}; a restart would forget steps"

    def _line(self, entries: tuple[HistoryEntry, ...] | list[HistoryEntry], **fields: Any) -> bytes:
        record = {"format_version": FORMAT_VERSION, "time": time.time(), "entries": pack(entries)}
        record |= {"marks": pack_marks(entries), "holds": asdict(self.holds), **fields}
        return f"{json.dumps(record)}\n".encode()
