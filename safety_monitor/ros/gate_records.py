"""What the gate's node writes down: the audit log, the journal and recent warnings."""

import shutil
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from safety_monitor.core.errors import SetupError
from safety_monitor.core.types import HistoryEntry
from safety_monitor.gate.audit import AuditLog
from safety_monitor.gate.gate import Gate
from safety_monitor.gate.journal import Journal
from safety_monitor.gate.settings import GateSettings
from safety_monitor.gate.state import Holds
from safety_monitor.util.paths import state_file
from safety_monitor.world.history import RECENT

_JOURNAL_LINES = 1000
_WARNING_SECONDS = 10.0


class GateRecords:
    def __init__(self, settings: GateSettings, gate: Gate, node_name: str) -> None:
        self._gate = gate
        self._warnings: dict[str, tuple[str, float]] = {}
        self.audit = self.journal = None
        if settings.audit_log:
            path = Path(settings.audit_log).expanduser()
            self.audit = AuditLog(path, settings.audit_max_bytes, settings.audit_backups)
        if settings.journal:
            auto = settings.journal == "auto"
            path = state_file(node_name) if auto else Path(settings.journal).expanduser()
            self.journal = Journal(path)
            self._restore(self.journal)
            if self.journal.error and not auto:
                raise SetupError(
                    f"Cannot write the journal {self.journal.error}. Choose a writable path."
                )

    def log(self, event: str, **fields: Any) -> None:
        if self.audit:
            self.audit.write(event, fields)

    def warn(self, event: str, detail: str) -> None:
        self.log(event, detail=detail)
        self._warnings[event] = detail, time.monotonic() + _WARNING_SECONDS

    def rewrite_journal(self) -> None:
        if self.journal:
            history = self._gate.history
            self.journal.rewrite(history.entries(time.monotonic()), history.mission, history.start)

    def amend(self, entry: HistoryEntry, now: float) -> None:
        """Adds a clearing, or the undoing of one, to the history."""
        if self.journal:
            self.journal.append(entry)
        self._gate.history.add(entry, now)
        self._gate.reconsider(now)

    def fail(self, report: str, now: float) -> None:
        """The robot did not carry out a command that it was given."""
        if failed := self._gate.on_action_failed(report, now):
            self.log("failed", command=report)
            if self.journal:
                self.journal.mark_failed(*failed)
        else:
            # The world now holds something that is known not to be so, and we cannot tell what.
            self._gate.halt(
                f"The robot reported that {report[:80]!r} failed, which is none of its last "
                f"{RECENT} commands. Check the remembered facts, and then call safety/reset."
            )

    def problems(self) -> list[str]:
        if self.journal and (self.journal.error or self.journal.lines > _JOURNAL_LINES):
            self.rewrite_journal()
        recent = [detail for detail, until in self._warnings.values() if time.monotonic() < until]
        return [*(it.error for it in (self.journal, self.audit) if it), *recent]

    def _restore(self, journal: Journal) -> None:
        try:
            entries, now = journal.read(), time.monotonic()
            self._gate.history.begin(journal.mission, journal.start)
            for entry in entries:
                self._gate.history.add(entry, now)
        except SetupError as error:
            with suppress(OSError):
                shutil.copyfile(journal.path, f"{journal.path}.damaged")
            journal.holds = Holds(
                f"{error} Earlier steps and any halt are forgotten. Check the scene, and then "
                "call safety/reset."
            )
        self._gate.restore(journal.holds)
        self.rewrite_journal()
