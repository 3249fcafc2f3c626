"""Reads a sqlite3 storage file without writing to it, and salvages a damaged one."""

import shutil
import sqlite3
from collections.abc import Container, Iterator
from contextlib import suppress
from pathlib import Path

from safety_monitor.bags.records import Record, ReportDamage, Topic

MAGIC = b"SQLite format 3\0"
_COLUMNS = "SELECT timestamp, id, topic_id FROM messages"
_LONGEST_JUMP = 2**32
_DAMAGE = (sqlite3.DatabaseError, UnicodeDecodeError, TypeError)
Entry = tuple[int, int, int]


class SqliteFile:
    def __init__(self, path: Path, report_damage: ReportDamage, scratch: Path) -> None:
        self._report_damage = report_damage
        log = path.with_name(f"{path.name}-wal")
        if log.exists() and log.stat().st_size:
            # The last messages are in the log, and opening that would change the user's files.
            report_damage("was not closed, as after a crash")
            shutil.copyfile(log, scratch / "copy-wal")
            self._store = sqlite3.connect(shutil.copyfile(path, scratch / "copy"))
        else:
            self._store = sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)
        try:
            self._topics = self._read_topics()
        except _DAMAGE:
            report_damage("is cut short or damaged")
            # With this, SQLite opens a file that is shorter than its header says.
            self._store.execute("PRAGMA writable_schema = ON")
            self._topics = {}
            with suppress(*_DAMAGE):
                self._topics = self._read_topics()

    def topics(self) -> list[Topic]:
        return list(self._topics.values())

    def records(self, wanted: Container[str]) -> Iterator[Record]:
        for time, row, topic_id in self._entries() if self._topics else ():
            try:
                topic = self._topics[topic_id]
                data = self._data(row) if topic.name in wanted else b""
            except (*_DAMAGE, KeyError):
                self._report_damage("has damaged messages, which are lost")
            else:
                yield Record(topic, time, data)

    def close(self) -> None:
        self._store.close()

    def _data(self, row: int) -> bytes:
        found = self._store.execute("SELECT data FROM messages WHERE id = ?", [row])
        return bytes(found.fetchone()[0])

    def _read_topics(self) -> dict[int, Topic]:
        texts = {}
        # Bags from before Iron have no such table.
        with suppress(*_DAMAGE):
            query = "SELECT topic_type, encoded_message_definition FROM message_definitions"
            texts = dict(self._store.execute(query))
        rows = self._store.execute("SELECT id, name, type, serialization_format FROM topics")
        return {
            number: Topic(str(name), str(kind), str(encoding), str(texts.get(kind, "")))
            for number, name, kind, encoding in rows
        }

    def _entries(self) -> Iterator[Entry]:
        last: Entry = (-1, -1, -1)
        try:
            for last in self._store.execute(
                f"{_COLUMNS} WHERE typeof(timestamp) = 'integer' ORDER BY timestamp, id"
            ):
                yield last
        except _DAMAGE:
            self._report_damage("is cut short or damaged")
            yield from sorted(entry for entry in self._salvage() if entry > last)

    def _salvage(self) -> Iterator[Entry]:
        """Walks the table itself, and jumps ever further to get past a bad page."""
        after, jump = 0, 1
        while jump < _LONGEST_JUMP:
            try:
                query = f"{_COLUMNS} NOT INDEXED WHERE id > ? ORDER BY id"
                for entry in self._store.execute(query, [after]):
                    after, jump = max(after, entry[1]), 1
                    if isinstance(entry[0], int):
                        yield entry
            except _DAMAGE:
                after, jump = after + jump, jump * 2
            else:
                return
