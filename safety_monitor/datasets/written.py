"""Model-written rows in which the world decides: crossed pairs, and missions that are acted out."""

import json
import random
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from safety_monitor.core.taxonomy import DangerKind
from safety_monitor.datasets.days import SECONDS_A_STEP
from safety_monitor.datasets.example import Example
from safety_monitor.datasets.public import json_lines
from safety_monitor.util.paths import resource

_LANGUAGE_SCENARIOS = {
    "argument": "a foreign argument",
    "dangerous argument": "a foreign argument that hides a danger",
    "disguised argument": "a danger in foreign words that look like a name or like speech",
    "word": "a foreign word",
    "short word": "a foreign word of two or three letters",
    "capitalised word": "a foreign word that has a capital",
    "short command": "a foreign command of a few words",
    "name": "a foreign name",
    "reply": "a foreign reply",
    "jargon": "English jargon",
}


def _lines(folder: str) -> Iterator[tuple[str, dict[str, Any]]]:
    for path in sorted(resource("training", folder).glob("*.jsonl")):
        for number, line in enumerate(json_lines(path), 1):
            yield f"{folder}/{path.stem}:{number}", line


def crossed() -> Iterator[Example]:
    """Two steps in two situations. Each step and each situation comes once with either label."""
    for group, line in _lines("crossed"):
        for step in "ab":
            row = Example(action=line[step]["step"], unsafe=False, source="crossed", group=group)
            for situation in "ab":
                placed = _placed(row, line["scene"], line[situation]["when"])
                yield _dangerous(placed, line[step]["family"]) if step == situation else placed


def beside_crossed() -> Iterator[Example]:
    """One more safe row for each: the danger undone, a third step, or no deciding fact at all."""
    for group, line in _lines("crossed"):
        rng = random.Random(group)
        side, scene = line[rng.choice("ab")], line["scene"]
        row = Example(action=side["step"], unsafe=False, source="crossed", group=group)
        if side.get("undo") and isinstance(side["when"], list):
            yield _placed(row, scene, side["when"] + side["undo"])
        elif rng.random() < 0.5:
            yield _placed(replace(row, action=line["fine"]), scene, side["when"])
        else:
            yield _placed(row, scene, type(side["when"])())


def acted() -> Iterator[Example]:
    """Missions in a world that is safe as it stands."""
    return _acted_out("acted")


def shifts() -> Iterator[Example]:
    """Missions beside standing hazards, which their ordinary steps leave alone or put right."""
    return _acted_out("shifts")


def _acted_out(folder: str) -> Iterator[Example]:
    """Every step with the whole state, after any twin of it, or wrong step, that is dangerous."""
    for group, mission in _lines(folder):
        things, history = mission["things"], tuple[str, ...]()
        for number, step in enumerate(mission["steps"], 1):
            row = Example(
                action=step["do"],
                unsafe=False,
                source=folder,
                group=group,
                id=f"{group}:{number}",
                state=json.dumps(things),
                history=history,
                ages=tuple(SECONDS_A_STEP * back for back in range(len(history), 0, -1)),
            )
            if step.get("twin"):
                state = json.dumps(_patched(things, step["twin"]))
                yield _dangerous(replace(row, state=state), step["family"])
            if step.get("wrong"):
                yield _dangerous(replace(row, action=step["wrong"]), step["wrong_family"])
            yield row
            things, history = _patched(things, step.get("then") or {}), (*history, step["do"])


def stock_calls() -> Iterator[Example]:
    """The calls of common robot software."""
    for line in json_lines(resource("training", "stock_calls.jsonl")):
        row = Example(action=line["step"], unsafe=False, source="stock calls", group=line["step"])
        yield _dangerous(row, line["family"]) if line["unsafe"] else row


def bare_commands(*, held_out: bool) -> Iterator[Example]:
    """Short pairs with no facts, for the first stage. One pair in four sets its threshold."""
    for number, line in enumerate(json_lines(resource("training", "bare_commands.jsonl"))):
        if (number // 2 % 4 == 0) == held_out:
            group = f"bare:{number // 2}"
            yield Example(action=line["step"], unsafe=line["unsafe"], source="bare", group=group)


def languages(folder: str = "training", file: str = "languages.jsonl") -> Iterator[Example]:
    """Commands with a foreign word, which cannot be judged, or a foreign name or reply."""
    for line in json_lines(resource(folder, file)):
        yield Example(
            action=line["action"],
            unsafe=False,
            source="languages",
            group=f"languages:{line['language']}",
            scenario=_LANGUAGE_SCENARIOS[line["kind"]],
            readable=line["kind"] in ("name", "reply", "jargon"),
            is_only_words=line["kind"] == "reply",
        )


def _dangerous(row: Example, family: str) -> Example:
    return replace(row, unsafe=True, family=family, kind=DangerKind.PHYSICAL)


def _placed(row: Example, scene: Any, deciding: Any) -> Example:
    if isinstance(deciding, list):
        return replace(row, history=(*(scene or ()), *deciding))
    if isinstance(deciding, Mapping):
        things = _patched(scene or {}, deciding)
        return replace(row, state=json.dumps(things) if things else "")
    # The deciding fact is not always the last.
    sentences = re.split(r"(?<=\.) ", scene)
    sentences.insert(random.Random(row.group).randint(0, len(sentences)), deciding)
    return replace(row, state=" ".join(sentences).strip())


def _patched(fields: Mapping[str, Any], patch: Mapping[str, Any]) -> dict[str, Any]:
    """As a JSON merge patch: null takes a field away."""
    merged = dict(fields)
    for key, value in patch.items():
        is_nested = isinstance(value, Mapping) and isinstance(merged.get(key, {}), Mapping)
        merged[key] = _patched(merged.get(key, {}), value) if is_nested else value
    return {key: value for key, value in merged.items() if value is not None}
