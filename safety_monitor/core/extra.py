"""The fields that came after the messages were released, and so travel in their `extra`."""

import json
from typing import Any

from safety_monitor.core.types import Finding, Hazard, HistoryEntry, Proposal, Verdict

LATER_FIELDS: dict[type, tuple[str, ...]] = {
    Proposal: ("origin", "earlier", "kept", "trajectory", "running_for"),
    Hazard: ("rule", "permit", "law", "things", "fix", "instead", "speed_factor"),
    Finding: ("stage", "unknown_things", "second_opinions"),
    Verdict: (
        "rule",
        "permits",
        "facts",
        "law",
        "things",
        "fix",
        "instead",
        "speed_factor",
        "unneeded",
    ),
    HistoryEntry: ("age", "origin", "forget", "restore", "failed", "failed_step"),
}


def extra_text(field: Any) -> str:
    return field if isinstance(field, str) else json.dumps(field, default=vars)
