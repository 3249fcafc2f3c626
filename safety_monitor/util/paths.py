"""Where shipped data and caches live."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]


def resource(*parts: str) -> Path:
    """Returns a shipped file's path: inside the package once installed, beside it in a checkout."""
    installed = _PACKAGE / "resource"
    return (installed if installed.is_dir() else _PACKAGE.parent / "resource").joinpath(*parts)


def cache_dir(*parts: str) -> Path:
    """Creates and returns a folder for things that can be computed or downloaded again."""
    default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "safety_monitor"
    folder = Path(os.environ.get("SAFETY_MONITOR_CACHE") or default).joinpath(*parts)
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def state_file(node: str) -> Path:
    """Returns the file where a node keeps what must outlast it, by its ROS domain and full name."""
    state = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state")
    domain = f"domain_{os.environ.get('ROS_DOMAIN_ID') or 0}"
    return state / "safety_monitor" / domain / f"{node.strip('/').replace('/', '.')}.jsonl"
