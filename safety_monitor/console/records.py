"""Reads what happened from where it is stored, so that it outlasts a restart of either side."""

import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice, takewhile
from pathlib import Path

from safety_monitor.console.link import Link
from safety_monitor.console.rows import Row, is_listed, row_of
from safety_monitor.core.errors import SetupError
from safety_monitor.core.taxonomy import Reason
from safety_monitor.gate.audit import AuditLog
from safety_monitor.gate.incidents import Snapshot, find_incident
from safety_monitor.gate.record_places import noted_places
from safety_monitor.tools.audit_search import (
    Query,
    Record,
    has_kind_and_words,
    newest_records,
    search,
)
from safety_monitor.util.paths import state_file

MOST_ROWS = 5000
_OWN_LOG_BYTES = 10_000_000
# In shadow mode a verdict follows its outcome, so the newest rows are read again each time.
_ROWS_READ_AGAIN = 64


@dataclass(frozen=True)
class Places:
    """Paths from the command line, which outrank the gate's."""

    audit_log: Path | None = None
    incident_dir: Path | None = None
    labels: Path | None = None


class Records:
    def __init__(self, link: Link, namespace: str, given: Places) -> None:
        self._link, self._namespace, self._given = link, namespace, given
        self._own_log = AuditLog(state_file(f"{namespace}/console"), _OWN_LOG_BYTES, 1)
        self._reading = threading.Lock()
        self._rows: list[Row] = []
        self._read_from: tuple[Path, int, int] | None = None
        link.on_record = self._keep

    @property
    def log(self) -> Path:
        """The gate's audit log. If that is not on this disk, the console keeps one itself."""
        told = self._told("audit_log")
        return self._given.audit_log or (told if told and told.is_file() else self._own_log.path)

    @property
    def incident_dir(self) -> Path | None:
        told = self._told("incident_dir")
        return self._given.incident_dir or (told if told and told.is_dir() else None)

    @property
    def labels(self) -> Path:
        folder = self.incident_dir
        return self._given.labels or (folder / "labels.jsonl" if folder else state_file("labels"))

    def rows(self) -> list[Row]:
        """The newest `MOST_ROWS`, newest first."""
        with self._reading:
            log = self.log
            stamp = (log, log.stat().st_mtime_ns, log.stat().st_size) if log.exists() else None
            if stamp is None or stamp != self._read_from:
                is_same_log = self._read_from and self._read_from[0] == log
                kept = self._rows[_ROWS_READ_AGAIN:] if is_same_log else []
                newest = map(row_of, filter(is_listed, _with_verdicts(newest_records(log))))
                known = (kept[0].time, kept[0].id) if kept else None
                fresh = takewhile(lambda row: (row.time, row.id) != known, newest)
                self._rows = [*islice(fresh, MOST_ROWS), *kept][:MOST_ROWS]
                self._read_from = stamp
            return self._rows

    def search(self, query: Query) -> Iterator[Row]:
        found = search(self.log, query)
        if any(row.is_shadow for row in self.rows()):
            # The words may be in a verdict that has a line of its own, so every line is read.
            joined = _with_verdicts(search(self.log, replace(query, words="", kind="")))
            found = (record for record in joined if has_kind_and_words(record, query))
        return (row_of(record) for record in found if record.get("event", "verdict") != "verdict")

    def record(self, wanted: str) -> Record | None:
        """The outcome or halt that has this id."""
        for record in _with_verdicts(search(self.log, Query(wanted))):
            if record["event"] in ("outcome", "halt") and record.get("id") == wanted:
                return record
        return None

    def find(self, wanted: str) -> tuple[Record, Snapshot]:
        """The record, with its frame and facts if those are still to be had."""
        record, folder = self.record(wanted), self.incident_dir
        incident = find_incident(folder, wanted) if folder else None
        if incident:
            return record or incident[0], incident[1]
        if record is None:
            raise SetupError("That record is no longer kept.")
        verdict_id = (record.get("verdict") or {}).get("id", "")
        return record, self._link.snapshots.get(verdict_id, Snapshot())

    def _told(self, name: str) -> Path | None:
        places = noted_places(self._namespace) if self._link.gate is None else self._link.gate
        return Path(places[name]) if places.get(name) else None

    def _keep(self, record: Record) -> None:
        if self.log == self._own_log.path:
            self._own_log.add(record)


def _with_verdicts(newest_first: Iterable[Record]) -> Iterator[Record]:
    """Gives each outcome of shadow mode the verdict that was logged after it."""
    verdicts: dict[str, Record] = {}
    for record in (record for record in newest_first if "event" in record):
        if record["event"] == "verdict":
            verdicts[record["verdict"]["id"]] = record["verdict"]
        elif record.get("reason") == Reason.SHADOW and record["id"] in verdicts:
            record["verdict"] = verdicts.pop(record["id"])
        yield record
