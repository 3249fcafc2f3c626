"""An output folder that a long run can resume in."""

import json
from collections.abc import Mapping
from pathlib import Path

from safety_monitor.core.errors import SetupError

_RECORD = "run.json"


def claim(folder: Path, settings: Mapping[str, object]) -> None:
    """It must be new, empty, or hold a run with the same settings."""
    record, wanted = folder / _RECORD, {"format_version": 1, **settings}
    if not record.exists():
        if folder.exists() and (folder.is_file() or any(folder.iterdir())):
            raise SetupError(f"{folder} is in use for something else. Name a new folder.")
        folder.mkdir(parents=True, exist_ok=True)
        record.write_text(json.dumps(wanted, indent=1), "utf-8")
        return
    try:
        found = dict(json.loads(record.read_text("utf-8")))
    except (ValueError, TypeError):
        found = {}
    if changed := [name for name, value in wanted.items() if found.get(name) != value]:
        raise SetupError(
            f"{folder} holds a run with another {', '.join(changed)}. Repeat its options to "
            "resume it, or name a new folder."
        )
