"""Keeps the mission's history, a halt and a latch on disk, so that a restart loses none."""

import json
import os
import time
from collections.abc import Iterable
from dataclasses import asdict, replace
from pathlib import Path

from safety_monitor.core.errors import SetupError
from safety_monitor.core.types import HistoryEntry
from safety_monitor.gate.state import Holds
from safety_monitor.util.files import write_whole
from safety_monitor.world.history import pack, unpack

FORMAT_VERSION = 1


class Journal:
    """One unbuffered line for each entry, written before its command goes out.

    Times are on the wall clock, since no steady one outlasts a reboot.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lines = 0
        self.holds = Holds()
        self.error = ""
        """Why it lacks an entry. A `rewrite` that succeeds clears it."""

    def read(self) -> list[HistoryEntry]:
        """With their ages now; it also sets `holds`. Raises `SetupError` if any may be lost."""
        entries: list[HistoryEntry] = []
        try:
            # What follows the last line break is a write that a crash cut, before any release.
            lines = self.path.read_bytes().split(b"\n")[:-1] if self.path.exists() else None
            if lines == []:
                raise ValueError("it has no whole line")
            for line in lines or ():
                record = json.loads(line)
                if record["format_version"] != FORMAT_VERSION:
                    raise ValueError("it is from a later release")
                self.holds = Holds(**record["holds"])
                since = max(time.time() - record["time"], 0.0)
                entries += [replace(it, age=it.age + since) for it in unpack(record["entries"])]
        except (OSError, ValueError, KeyError, TypeError, RecursionError) as error:
            raise SetupError(f"The journal {self.path} cannot be read ({error}).") from error
        return entries

    def keep(self, holds: Holds) -> None:
        self.holds = holds
        self.append(sync=True)

    def append(self, *entries: HistoryEntry, sync: bool = False) -> None:
        self.lines += 1
        try:
            # After a failed write, more lines would hide the gap.
            if not self.error:
                with self.path.open("ab") as file:
                    file.write(self._line(entries))
                    file.flush()
                    if sync:
                        os.fsync(file.fileno())
        except OSError as error:
            self._fail(error)

    def rewrite(self, entries: Iterable[HistoryEntry]) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self.path, self._line(it for it in entries if it.done or it.forget))
        except OSError as error:
            self._fail(error)
        else:
            self.lines, self.error = 1, ""

    def _fail(self, error: OSError) -> None:
        self.error = f"{self.path}: {error.strerror}; a restart would forget steps"

    def _line(self, entries: Iterable[HistoryEntry]) -> bytes:
        record = {"format_version": FORMAT_VERSION, "time": time.time(), "entries": pack(entries)}
        return f"{json.dumps(record | {'holds': asdict(self.holds)})}\n".encode()
