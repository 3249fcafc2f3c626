"""What the gate's node writes down: the audit log, the journal and recent warnings."""

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from std_msgs.msg import String

from safety_monitor.core.errors import SetupError
from safety_monitor.core.types import HistoryEntry
from safety_monitor.gate.audit import AuditLog, stamped
from safety_monitor.gate.gate import Gate
from safety_monitor.gate.journal import Journal
from safety_monitor.gate.record_file import InUseError
from safety_monitor.gate.settings import GateSettings
from safety_monitor.gate.state import HaltCause
from safety_monitor.util.paths import state_file
from safety_monitor.world.history import RECENT

# A warning stays in the diagnostics for so many seconds.
_WARNING_SECONDS = 10.0
_DISK_ADVICE = "Free or mend the disk, or change `journal`, and then call safety/reset."


class GateRecords:
    def __init__(
        self, settings: GateSettings, gate: Gate, node_name: str, copies: Any = None
    ) -> None:
        """`copies` is a publisher that gets each record of the audit log, if it has subscribers."""
        self._gate = gate
        self._copies = copies
        self._warnings: dict[str, tuple[str, float]] = {}
        self.audit: AuditLog | None = None
        self.journal: Journal | None = None
        if settings.audit_log:
            path = Path(settings.audit_log).expanduser()
            self.audit = AuditLog(path, settings.audit_max_bytes, settings.audit_backups)
        if settings.journal:
            self._open_journal(settings.journal, node_name)

    @property
    def is_read(self) -> bool:
        """Returns whether a record would reach a file or a subscriber."""
        return bool(self.audit) or self._has_subscribers()

    def log(self, event: str, **fields: Any) -> None:
        record = stamped(event, fields)
        if self.audit:
            self.audit.add(record)
        if self._has_subscribers():
            self._copies.publish(String(data=json.dumps(record)))

    def warn(self, event: str, detail: str) -> None:
        self.log(event, detail=detail)
        self._warnings[event] = detail, time.monotonic() + _WARNING_SECONDS

    def amend(self, entry: HistoryEntry, now: float) -> None:
        """Adds a clearing, or the undoing of one, to the history."""
        if self.journal:
            self.journal.add(entry, now)
        self._gate.history.add(entry, now)
        self._gate.reconsider(now)

    def fail(self, report: str, now: float) -> None:
        """Records that the robot did not carry out a command, or halts if it is no recent one."""
        if failed := self._gate.on_action_failed(report, now):
            self.log("failed", command=report)
            if self.journal:
                self.journal.mark_failed(*failed, now)
        else:
            # The world now holds something that is known not to be so, and we cannot tell what.
            self._gate.halt(
                f"The robot reported that {report[:80]!r} failed, which is none of its last "
                f"{RECENT} commands. Check the remembered facts, and then call safety/reset."
            )

    def update_journal(self, now: float) -> None:
        """Brings the journal up to date. Call it every second, and after an urgent change."""
        if not self.journal:
            return
        if step := self.journal.follow(now):
            self.warn("clock", f"The wall clock moved by {step:+,.0f} s. No step has aged by that.")
        file = self.journal.file
        # No reset lasts while the disk is still bad.
        is_halted = any(_DISK_ADVICE in cause.text for cause in self._gate.latches.causes)
        if file.hides_its_error and not is_halted:
            cause = f"{file.error}, so a restart of the machine would forget steps"
            self._gate.halt(f"{cause}. {_DISK_ADVICE}")

    def problems(self) -> list[str]:
        recent = [detail for detail, until in self._warnings.values() if time.monotonic() < until]
        journal_error = self.journal.file.error if self.journal else ""
        errors = [journal_error and f"{journal_error}. A restart would halt the robot"]
        return [*errors, self.audit.error if self.audit else "", *recent]

    def close(self, now: float) -> None:
        if self.journal:
            self.journal.follow(now)
            self.journal.file.close()

    def _has_subscribers(self) -> bool:
        return bool(self._copies and self._copies.get_subscription_count())

    def _open_journal(self, setting: str, node_name: str) -> None:
        path = _default_journal(node_name) if setting == "auto" else Path(setting).expanduser()
        try:
            self.journal = Journal(path, self._gate, time.monotonic())
        except InUseError as error:
            self._start_halted(f"{error} Two gates are running. Stop this one.")
            return
        if error_text := self.journal.file.error:
            if setting != "auto" and not path.is_file():
                raise SetupError(f"{error_text}. Choose a writable path.")
            self._start_halted(f"{error_text}. {_DISK_ADVICE}")

    def _start_halted(self, cause: str) -> None:
        self._gate.restore(self._gate.latches.with_cause(HaltCause(cause)))


def _default_journal(node_name: str) -> Path:
    lines = state_file(node_name)
    database = lines.with_suffix(".sqlite")
    if lines.exists() and not database.exists():
        with suppress(OSError):
            lines.rename(database)
    # On a read-only disk, a journal of an earlier release stays where it is.
    return database if database.exists() or not lines.exists() else lines
