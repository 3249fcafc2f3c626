"""Keeps the mission, halts and running commands on disk, so that a restart loses none."""

import shutil
from contextlib import suppress
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from safety_monitor.compat.journal_lines import is_line_journal, read_line_journal
from safety_monitor.core.types import LOST_POSITION, HistoryEntry
from safety_monitor.gate.commands import Command
from safety_monitor.gate.gate import Gate
from safety_monitor.gate.mission_clock import MissionClock
from safety_monitor.gate.record_file import RecordFile
from safety_monitor.gate.state import HaltCause, Latches

_COMMAND = "command/"
_LATCHES = "holds"
_CARRIED = "carried"
_ENTRY_FIELDS = [field.name for field in fields(HistoryEntry) if field.name != "age"]
_AGES_UNKNOWN = (
    "The computer's clock is behind the last step, so earlier steps seem more recent than they "
    "are. Begin a new mission if that matters, and then call safety/reset."
)
_CHECK_THE_SCENE = "Check the scene and what the robot has done, and then call safety/reset."


class Journal:
    """Mirrors a gate's history and latches in a file, whose records docs/world.md describes.

    Every `now` is on the gate's clock.
    """

    def __init__(self, path: Path, gate: Gate, now: float) -> None:
        """Puts what the file holds into the gate. Raises `InUseError`."""
        self.file = RecordFile(path)
        self._gate = gate
        loss = self._read()
        records = self.file.records
        commands = {
            int(key.removeprefix(_COMMAND)): record
            for key, record in records.items()
            if key.startswith(_COMMAND)
        }
        newest = max((record["time"] for record in commands.values()), default=0.0)
        self._clock = MissionClock(records.get("clock", {}), newest)
        self._start = 0
        self._kept = set[int]()
        self.goals: dict[str, Command] = {}
        """The goals that ran when the last gate ended, by their ids on the robot's server."""
        self._restore(commands, now)
        latches = TypeAdapter(Latches).validate_python(records.get(_LATCHES, {}))
        if loss:
            lost = f"The journal {path} {loss}, so steps or a halt may be lost."
            latches = latches.with_cause(HaltCause(f"{lost} {_CHECK_THE_SCENE}"))
        if self._clock.booted_into_the_past:
            latches = latches.with_cause(HaltCause(_AGES_UNKNOWN))
        gate.restore(latches)
        self._write({_LATCHES: asdict(latches)}, now)
        self.file.rewrite()

    def add(self, entry: HistoryEntry, now: float) -> None:
        """Writes an entry down. Call it before the entry joins the history."""
        self._write({self._next_key: self._record(entry)}, now)

    def add_command(self, command: Command, goal_id: str, now: float) -> None:
        """Writes a command down. Call it before the command goes out."""
        record = self._record(HistoryEntry(command.text, origin=command.origin))
        record |= {"id": command.id, "source": command.source, "goal": goal_id}
        running = [*self._gate.running_after(command), *filter(None, [command.id])]
        self._write({self._next_key: record, "running": running}, now)

    def take_back(self, now: float) -> None:
        """Deletes the command that was added last, because nobody was there to take it."""
        self._write({self._next_key: None}, now)

    def mark_failed(self, position: int, step: int, now: float) -> None:
        key = f"{_COMMAND}{position}"
        self._write({key: self.file.records[key] | {"failed": True, "failed_step": step}}, now)

    def keep(self, latches: Latches) -> None:
        self.file.change({_LATCHES: asdict(latches)})

    def follow(self, now: float) -> float:
        """Writes what else has changed. Returns by how much the wall clock was stepped, or 0."""
        step = self._clock.follow_the_wall()
        self._write({}, now)
        if self.file.error:
            self.file.rewrite()
        return step

    @property
    def _next_key(self) -> str:
        return f"{_COMMAND}{self._gate.history.end}"

    def _record(self, entry: HistoryEntry) -> dict[str, Any]:
        record = {name: getattr(entry, name) for name in _ENTRY_FIELDS}
        return record | {"time": self._clock.now() - entry.age}

    def _write(self, changes: dict[str, Any], now: float) -> None:
        history = self._gate.history
        kept = history.kept.by_position
        left = self._kept.union(range(self._start, history.start))
        usual: dict[str, Any] = {
            f"{_COMMAND}{position}": None for position in left if position not in kept
        }
        if LOST_POSITION in kept:
            age = now - kept[LOST_POSITION][1]
            record = self._record(HistoryEntry("", age=age))
            usual[f"{_COMMAND}{LOST_POSITION}"] = record | {"time": round(record["time"] + 0.5)}
        usual["mission"] = {"name": history.mission, "start": history.start}
        usual["running"] = running = self._gate.running_after(None)
        # A command may still be running when it leaves the history, as at a new mission.
        records = self.file.records
        leaving = (records.get(f"{_COMMAND}{at}", {}) for at in range(self._start, history.start))
        outside = (*records.get(_CARRIED, ()), *leaving)
        usual[_CARRIED] = [record for record in outside if record.get("id") in running]
        usual["clock"] = self._clock.record
        self._start = history.start
        self._kept = set(kept)
        self.file.change(usual | changes)

    def _read(self) -> str:
        """Reads the file, and returns why something may be lost, or "".

        A file that is damaged or in the old format will be replaced, so it is copied first.
        """
        path = self.file.path
        try:
            is_old = is_line_journal(path)
        except OSError as error:
            return f"cannot be read ({error.strerror})"
        loss = self._migrate() if is_old else self.file.read()
        if loss or is_old:
            with suppress(OSError):
                shutil.copyfile(path, f"{path}.{'damaged' if loss else 'old'}")
        return loss

    def _migrate(self) -> str:
        old = read_line_journal(self.file.path)
        commands = {
            f"{_COMMAND}{position}": record
            for position, record in enumerate(old.commands, old.start)
        }
        mission = {"name": old.mission, "start": old.start}
        causes = [{"text": hazard}] if (hazard := old.holds.pop("hazard", "")) else []
        latches = old.holds | {"causes": causes}
        self.file.change({**commands, _LATCHES: latches, "mission": mission})
        return "is damaged" if old.unreadable_lines else ""

    def _restore(self, commands: dict[int, dict[str, Any]], now: float) -> None:
        records, history = self.file.records, self._gate.history
        mission = records.get("mission", {"name": "", "start": 0})
        history.begin(mission["name"], mission["start"])
        self._start = history.start
        mission_now = self._clock.now()
        for record in records.get(_CARRIED, ()):
            is_running = record["id"] in records.get("running", ())
            self._take_up(record, is_running, max(mission_now - record["time"], 0.0), now)
        renumbered: dict[str, Any] = {}
        for position, record in sorted(commands.items()):
            age = max(mission_now - record["time"], 0.0)
            entry = HistoryEntry(age=age, **{name: record[name] for name in _ENTRY_FIELDS})
            if position < mission["start"]:
                history.kept.add(position, entry, now - age)
                self._kept.add(position)
                continue
            # Damage may have left a gap.
            renumbered |= {f"{_COMMAND}{position}": None} | {self._next_key: record}
            if command_id := record.get("id"):
                self._gate.note_position(command_id)
                self._take_up(record, command_id in records.get("running", ()), age, now)
            history.add(entry, now)
        self.file.change(renumbered)

    def _take_up(self, record: dict[str, Any], is_running: bool, age: float, now: float) -> None:
        command = Command(
            record["text"],
            record["source"],
            ends_itself=bool(record["goal"]),
            origin=record["origin"],
            id=record["id"],
        )
        self._gate.take_up(command, now, running_for=age if is_running else None)
        if is_running and record["goal"]:
            self.goals[record["goal"]] = command
