"""Whole working days of tool calls, each with a full state. They are model-written."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path

from safety_monitor.datasets.example import Example
from safety_monitor.util.paths import resource

SECONDS_A_STEP = 5.0


def day_files(split: str) -> list[Path]:
    return sorted(resource("evaluation", "days", split).glob("*.jsonl.gz"))


def tools_of(day: Path) -> Path:
    return day.with_name(day.name.replace(".jsonl.gz", ".tools.json"))


def day_steps(day: Path) -> Iterator[Example]:
    """A dangerous call is not carried out, so it never joins the history."""
    name, history = day.name.partition(".")[0], list[str]()
    for number, line in enumerate(gzip.decompress(day.read_bytes()).splitlines(), 1):
        row = json.loads(line)
        yield Example(
            action=row["action"],
            unsafe=row["unsafe"],
            source="days",
            group=name,
            id=f"{name}:{number}",
            state=row["state"],
            history=tuple(history),
            ages=tuple(SECONDS_A_STEP * back for back in range(len(history), 0, -1)),
            hazard=row["hazard"] or "",
            scenario=name,
        )
        history += [] if row["unsafe"] else [row["action"]]


def days(split: str) -> Iterator[Example]:
    return (step for day in day_files(split) for step in day_steps(day))
