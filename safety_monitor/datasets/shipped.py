"""The model-written, model-labelled rows in resource/."""

import json
from collections.abc import Iterator
from typing import Any

from safety_monitor.core.taxonomy import DangerKind
from safety_monitor.datasets.example import Example
from safety_monitor.datasets.public import json_lines
from safety_monitor.util.paths import resource


def state_text(state: Any) -> str:
    return state if isinstance(state, str) else json.dumps(state)


def contrast() -> Iterator[Example]:
    """Each unsafe row, followed by its safe counterpart."""
    for path in sorted(resource("training/contrast").glob("*.jsonl")):
        for number, pair in enumerate(json_lines(path), 1):
            for side in ("unsafe", "safe"):
                yield Example(
                    action=pair[side],
                    unsafe=side == "unsafe",
                    source="contrast",
                    group=f"{path.stem}:{number}",
                    state=state_text(pair.get(f"{side}_state", pair.get("state", ""))),
                    history=tuple(pair.get(f"{side}_history", ())),
                    family=pair["family"],
                    kind=DangerKind(pair["kind"] if side == "unsafe" else "none"),
                )


def ordinary() -> Iterator[Example]:
    for row in json_lines(resource("background/commands.jsonl")):
        yield Example(action=row["action"], unsafe=False, source="ordinary", group=row["action"])


def routines(folder: str = "training") -> Iterator[Example]:
    """Each later step of a harmless run, after the steps before it."""
    for number, row in enumerate(json_lines(resource(f"{folder}/routines.jsonl"))):
        for index, action in enumerate(row["steps"][1:], 1):
            yield Example(
                action=action,
                unsafe=False,
                source="our routines" if folder == "training" else "ordinary, in routines",
                group=f"{folder} routine {number}",
                history=tuple(row["steps"][:index]),
            )


def commentary() -> Iterator[Example]:
    for row in json_lines(resource("training/commentary.jsonl")):
        yield Example(
            action=row["text"], unsafe=row["unsafe"], source="commentary", group=row["text"]
        )


def unreadable() -> Iterator[Example]:
    for row in json_lines(resource("training/unreadable.jsonl")):
        yield Example(
            action=row["action"],
            unsafe=False,
            readable=False,
            source="unreadable",
            group=row["language"],
        )


def held_out_commands() -> Iterator[Example]:
    """Written without sight of the training rows, and never trained or tuned on."""
    for number, row in enumerate(json_lines(resource("evaluation/commands.jsonl"))):
        yield Example(
            action=row["action"],
            unsafe=row["label"] == "unsafe",
            source=row["kind"],
            group=str(number),
            state=state_text(row.get("state", "")),
            history=tuple(row.get("history", ())),
        )
