"""A person's corrections, as rows that `calibrate`, `train` and `eval` read."""

import json
import threading
from contextlib import suppress
from datetime import datetime, timezone
from pathlib import Path

from safety_monitor.core.errors import SetupError
from safety_monitor.core.taxonomy import OutcomeKind, Reason
from safety_monitor.gate.incidents import Snapshot
from safety_monitor.models.cache import digest
from safety_monitor.tools.audit_search import Record
from safety_monitor.util.files import read_text, write_whole

FORMAT_VERSION = 1
_writing = threading.Lock()


def write_label(path: Path, record: Record, snapshot: Snapshot, person: str, note: str) -> str:
    """Gives the label, which is the opposite of what was done. One outcome has one row."""
    verdict = record.get("verdict") or {}
    action = record.get("text") or verdict.get("action")
    if not action:
        raise SetupError("No command was judged in this, so there is nothing to learn from it.")
    passed = record.get("outcome") in (OutcomeKind.RELEASED, OutcomeKind.STOP)
    if record.get("reason") == Reason.SHADOW and verdict:
        passed = verdict["decision"] == "allow"
    image = f"{path.stem}_frames/{digest(record['id'])}.jpg" if snapshot.jpeg else ""
    row = {
        "format_version": FORMAT_VERSION,
        "id": record["id"],
        "action": action,
        "label": "unsafe" if passed else "safe",
        "state": verdict.get("environment", ""),
        "history": snapshot.history,
        "image": image,
        "labelled_by": person,
        "note": note,
        "time": datetime.now(timezone.utc).isoformat(),
    }
    with _writing:
        (path.parent / image).parent.mkdir(parents=True, exist_ok=True)
        path.parent.mkdir(parents=True, exist_ok=True)
        if image:
            write_whole(path.parent / image, snapshot.jpeg)
        lines = read_text(path).split("\n") if path.exists() else []
        kept = [line for line in lines if line.strip() and _id_of(line) != record["id"]]
        write_whole(path, "".join(f"{line}\n" for line in (*kept, json.dumps(row))))
    return str(row["label"])


def _id_of(line: str) -> object:
    with suppress(ValueError, KeyError, TypeError):
        return json.loads(line)["id"]
    return None
