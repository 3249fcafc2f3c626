"""Reads a journal of version 1 or 2, which has a JSON object on each line."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from safety_monitor.world.history_text import unpack

_LAST_VERSION = 2
# The fields of a line's "holds", each with its type.
_HOLDS = {"hazard": str, "latched": bool, "sources": int}


@dataclass
class LineJournal:
    commands: list[dict[str, Any]] = field(default_factory=list)
    """Each has the fields of a `HistoryEntry`, with a wall-clock `time` in place of its age."""
    holds: dict[str, Any] = field(default_factory=dict)
    mission: str = ""
    start: int = 0
    unreadable_lines: int = 0


def is_line_journal(path: Path) -> bool:
    """Tells whether the file is a journal of JSON lines.

    Such a journal may be damaged at its start, so any start but SQLite's header counts.
    """
    content = path.read_bytes() if path.is_file() else b""
    return not content.startswith(b"SQLite") and b'"entries": "[' in content


def read_line_journal(path: Path) -> LineJournal:
    journal = LineJournal()
    for line in filter(bytes.strip, path.read_bytes().splitlines()):
        try:
            _add(json.loads(line), journal)
        except (ValueError, LookupError, TypeError, RecursionError):
            journal.unreadable_lines += 1
    return journal


def _add(line: dict[str, Any], journal: LineJournal) -> None:
    if line["format_version"] not in range(1, _LAST_VERSION + 1):
        raise ValueError("it is from a later release")
    journal.holds = {name: kind(line["holds"][name]) for name, kind in _HOLDS.items()}
    journal.mission = str(line.get("mission", journal.mission))
    journal.start = int(line.get("start", journal.start))
    for entry in unpack(line["entries"], line.get("marks", "")):
        fields = asdict(entry)
        fields["time"] = line["time"] - fields.pop("age")
        journal.commands.append(fields)
    if "failed" in line:
        position, step = line["failed"]
        # A position outside the journal raises `ValueError`, where a negative index would wrap.
        index = range(len(journal.commands)).index(position - journal.start)
        journal.commands[index] |= {"failed": True, "failed_step": int(step)}
