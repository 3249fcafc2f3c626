"""Joins refusals and halts with the monitor's snapshots, and writes them on a thread of its own."""

import threading
import time
from collections import deque
from pathlib import Path
from typing import Any

from safety_monitor import msg
from safety_monitor.gate.incidents import Incidents, Snapshot
from safety_monitor.ros import qos
from safety_monitor.ros.convert import snapshot_from

# Seconds that an incident waits for its snapshot, which follows the verdict.
_SNAPSHOT_WITHIN = 3.0
# So many of the newest snapshots are kept. A held command's is kept as well, however old it is.
_SNAPSHOTS_KEPT = 64
# The most incidents that may wait to be written. Further ones are lost.
_MOST_WAITING = 256


class IncidentRecorder:
    def __init__(self, node: Any, folder: Path, max_bytes: int) -> None:
        self.incidents = Incidents(folder, max_bytes)
        self.held = ""
        """The id of the verdict that is under review."""
        self._snapshots: dict[str, Snapshot] = {}
        self._waiting: deque[tuple[dict[str, Any], float]] = deque()
        self._changed = threading.Condition()
        self._closed = False
        self._thread = threading.Thread(target=self._run, name="incidents", daemon=True)
        self._thread.start()
        node.create_subscription(msg.Snapshot, "safety/snapshot", self._on_snapshot, qos.PICTURES)

    def add(self, record: dict[str, Any]) -> None:
        with self._changed:
            if len(self._waiting) < _MOST_WAITING:
                self._waiting.append((record, time.monotonic() + _SNAPSHOT_WITHIN))
                self._changed.notify()
            else:
                self.incidents.error = "Incidents come faster than they are written; some are lost"

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._thread.join(_SNAPSHOT_WITHIN)

    def _on_snapshot(self, message: Any) -> None:
        with self._changed:
            self._snapshots[message.id] = snapshot_from(message)
            for old in set(list(self._snapshots)[:-_SNAPSHOTS_KEPT]) - {self.held}:
                del self._snapshots[old]
            self._changed.notify()

    def _run(self) -> None:
        while job := self._next():
            self.incidents.keep(*job)

    def _next(self) -> tuple[dict[str, Any], Snapshot] | None:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._closed)
            if not self._waiting:
                return None
            record, until = self._waiting.popleft()
            key = record["verdict"]["id"] if record["verdict"] else ""
            self._changed.wait_for(
                lambda: not key or key in self._snapshots or self._closed, until - time.monotonic()
            )
            return record, self._snapshots.get(key, Snapshot())
