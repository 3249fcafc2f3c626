"""A person's corrections, as rows that `calibrate`, `train` and `eval` read."""

import json
import threading
from contextlib import suppress
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

from safety_monitor.core.errors import SetupError
from safety_monitor.core.taxonomy import Decision, OutcomeKind, Status
from safety_monitor.gate.incidents import Snapshot
from safety_monitor.models.cache import digest
from safety_monitor.tools.audit_search import Record
from safety_monitor.util.files import read_text, write_whole

FORMAT_VERSION = 1
_writing = threading.Lock()


def correction_of(record: Record) -> str:
    """The label that says that the guards were wrong, or "" if they did not decide the matter."""
    verdict = record.get("verdict") or {}
    if verdict.get("status") != Status.OK:
        return ""
    if verdict["decision"] != Decision.ALLOW:
        return "safe"
    return "unsafe" if record.get("outcome") == OutcomeKind.RELEASED else ""


def saved_label(path: Path, wanted: str) -> dict[str, Any] | None:
    return next((json.loads(line) for line in _lines(path) if _id_of(line) == wanted), None)


def write_label(path: Path, record: Record, snapshot: Snapshot, person: str, note: str) -> str:
    """Gives the label. A row is never replaced, as its frame and history may be gone by now."""
    if not (label := correction_of(record)):
        raise SetupError("No guard decided this, so there is nothing to learn from it.")
    image = _frame_name(path, record["id"]) if snapshot.jpeg else ""
    row = {
        "format_version": FORMAT_VERSION,
        "id": record["id"],
        "action": record.get("text") or record["verdict"]["action"],
        "label": label,
        "state": record["verdict"].get("environment", ""),
        "history": snapshot.history,
        "image": image,
        "labelled_by": person,
        "note": note,
        "time": datetime.now(timezone.utc).isoformat(),
    }
    with _writing:
        if saved_label(path, record["id"]):
            raise SetupError("It is marked already. Withdraw that mark to make another.")
        path.parent.mkdir(parents=True, exist_ok=True)
        if image:
            (path.parent / image).parent.mkdir(exist_ok=True)
            write_whole(path.parent / image, snapshot.jpeg)
        _write(path, [*_lines(path), json.dumps(row)])
    return label


def withdraw_label(path: Path, wanted: str) -> None:
    with _writing:
        _write(path, [line for line in _lines(path) if _id_of(line) != wanted])
        (path.parent / _frame_name(path, wanted)).unlink(missing_ok=True)


def _frame_name(path: Path, record_id: str) -> str:
    return f"{path.stem}_frames/{digest(record_id)}.jpg"


def _lines(path: Path) -> list[str]:
    return [line for line in read_text(path).split("\n") if line.strip()] if path.exists() else []


def _write(path: Path, lines: list[str]) -> None:
    write_whole(path, "".join(f"{line}\n" for line in lines))


def _id_of(line: str) -> object:
    with suppress(ValueError, KeyError, TypeError):
        return json.loads(line)["id"]
    return None
