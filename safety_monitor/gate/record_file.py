"""An SQLite file of JSON records, which can tell when it may lack one."""

import hashlib
import json
import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from safety_monitor.core.errors import SetupError
from safety_monitor.util.files import made_whole

# Versions 1 and 2 were JSON lines.
FORMAT_VERSION = 3
_TABLE = "CREATE TABLE records (key TEXT PRIMARY KEY, value TEXT, checksum INTEGER)"
_PUT = "INSERT OR REPLACE INTO records VALUES (?, ?, ?)"
# SQLite notices neither a changed byte in a value nor a missing row. So each row has a checksum,
# and the row of this key has their sum.
_TALLY = "tally"
# Seconds to wait for the file's lock: long enough for a gate that is shutting down to let go.
_LOCK_PATIENCE = 2.0
_Row = tuple[str, str, int]


class InUseError(SetupError):
    """Another process has the file open."""


class RecordFile:
    """Each change is on the disk before `change` returns, or else the file is marked incomplete."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.records: dict[str, Any] = {}
        self.error = ""
        """Why the file lacks a change. A `rewrite` that succeeds clears it."""
        self._database: sqlite3.Connection | None = None
        self._sum = 0
        self._inode = 0
        # Taking a file away works on a full disk, where nothing can be written.
        self._complete_mark = Path(f"{path}.complete")
        # On a read-only disk that fails too. This one is in memory, until the machine restarts.
        name = hashlib.sha256(bytes(path.absolute())).hexdigest()[:16]
        self._incomplete_mark = Path(f"/dev/shm/safety_monitor_{name}.incomplete")

    @property
    def hides_its_error(self) -> bool:
        """Returns whether the file lacks a change, yet would pass for complete after a reboot."""
        return bool(self.error) and self._complete_mark.exists() == self.path.exists()

    def read(self) -> str:
        """Fills `records` with all that is readable. Returns why some may be lost, or ""."""
        if not self.path.exists():
            was_there = self._complete_mark.exists() or self._incomplete_mark.exists()
            return "is missing" if was_there else ""
        rows = {key: (value, checksum) for key, value, checksum in self._sound_rows()}
        tally = json.loads(rows.pop(_TALLY, ("{}", 0))[0])
        if tally.get("format_version", FORMAT_VERSION) > FORMAT_VERSION:
            return "is from a later release"
        self.records = {key: json.loads(value) for key, (value, _) in rows.items()}
        if tally.get("sum") != sum(checksum for _, checksum in rows.values()):
            return "is damaged"
        is_complete = self._complete_mark.exists() and not self._incomplete_mark.exists()
        return "" if is_complete else "could not always be written"

    def change(self, changes: Mapping[str, Any]) -> None:
        """Applies the changes in one transaction. A value of None deletes its record."""
        changes = {key: value for key, value in changes.items() if self.records.get(key) != value}
        put = [_row(key, value) for key, value in changes.items() if value is not None]
        for key in self.records.keys() & changes.keys():
            self._sum -= _row(key, self.records.pop(key))[2]
        self.records |= {key: value for key, value in changes.items() if value is not None}
        self._sum += sum(checksum for *_, checksum in put)
        if self._database and not self._is_in_place():
            # SQLite would go on writing to a file that has been deleted or replaced.
            self.rewrite()
            return
        if not (changes and self._database):
            return
        try:
            with self._database:
                gone = [(key,) for key, value in changes.items() if value is None]
                self._database.executemany("DELETE FROM records WHERE key = ?", gone)
                self._database.executemany(_PUT, [*put, self._tally()])
        except sqlite3.Error as error:
            self._fail(error)

    def rewrite(self) -> None:
        """Makes the file anew from `records`, and keeps it open for changes."""
        self.close()
        rows = [_row(key, value) for key, value in self.records.items()]
        self._sum = sum(checksum for *_, checksum in rows)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with made_whole(self.path) as new, closing(sqlite3.connect(new)) as database:
                with database:
                    database.execute(_TABLE)
                    database.executemany(_PUT, [*rows, self._tally()])
                # SQLite would roll the old file's last change back into the new one.
                Path(f"{self.path}-journal").unlink(missing_ok=True)
            self._database = sqlite3.connect(self.path, _LOCK_PATIENCE)
            # Not a write-ahead log: SQLite would drop the damaged end of one in silence.
            self._database.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
            self._inode = self.path.stat().st_ino
            self._complete_mark.touch()
            self._incomplete_mark.unlink(missing_ok=True)
            self.error = ""
        except (OSError, sqlite3.Error) as error:
            self._fail(error)

    def close(self) -> None:
        if self._database:
            self._database.close()
        self._database = None

    def _is_in_place(self) -> bool:
        try:
            return self.path.stat().st_ino == self._inode and self._complete_mark.exists()
        except OSError:
            return False

    def _tally(self) -> _Row:
        return _row(_TALLY, {"format_version": FORMAT_VERSION, "sum": self._sum})

    def _sound_rows(self) -> Iterator[_Row]:
        """Yields the rows whose checksums match.

        It reads from both ends, since reading stops at a damaged page.
        """
        for order in ("ASC", "DESC"):
            try:
                with closing(sqlite3.connect(self.path, _LOCK_PATIENCE)) as database:
                    database.text_factory = lambda data: data.decode(errors="replace")
                    # This lets it read a file that has been cut short.
                    database.execute("PRAGMA writable_schema = ON")
                    rows = database.execute(f"SELECT * FROM records ORDER BY rowid {order}")
                    yield from (row for row in rows if _checksum(*row[:2]) == row[-1])
                return
            except (sqlite3.Error, ValueError, TypeError, MemoryError) as error:
                if "locked" in str(error):
                    raise InUseError(f"Another gate has the journal {self.path} open.") from None

    def _fail(self, error: Exception) -> None:
        self.close()
        cause = getattr(error, "strerror", None) or error
        self.error = f"The journal {self.path} cannot be written ({cause})"
        with suppress(OSError):
            self._complete_mark.unlink(missing_ok=True)
        if self.hides_its_error:
            with suppress(OSError):
                self._incomplete_mark.touch()


def _row(key: str, value: Any) -> _Row:
    text = json.dumps(value)
    return key, text, _checksum(key, text)


def _checksum(key: object, text: object) -> int:
    return zlib.crc32(ascii([key, text]).encode())
