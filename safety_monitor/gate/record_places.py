"""A note of where a gate keeps its records, so that they can be found while it is down."""

import json
from contextlib import suppress
from pathlib import Path

from safety_monitor.util.files import write_whole
from safety_monitor.util.paths import state_file

FORMAT_VERSION = 1


def note_places(namespace: str, places: dict[str, str]) -> None:
    """Notes where the records are. The gate runs without the note, so a failure is no error."""
    path = _note(namespace)
    with suppress(OSError):
        if any(places.values()):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, json.dumps({"format_version": FORMAT_VERSION, **places}))
        else:
            path.unlink()


def noted_places(namespace: str) -> dict[str, str]:
    try:
        return dict(json.loads(_note(namespace).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def _note(namespace: str) -> Path:
    return state_file(f"{namespace}/records").with_suffix(".json")
