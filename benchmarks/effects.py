"""Scores the effects that steps are read to have, against model-written labels.

python -m benchmarks.effects validation|test [--errors]
"""

import json
import os
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from benchmarks import DATA
from safety_monitor.core.types import HistoryEntry, Observation
from safety_monitor.datasets.public import json_lines
from safety_monitor.evaluation.scoring import share
from safety_monitor.parsing.steps import read_steps
from safety_monitor.world.builder import WorldBuilder
from safety_monitor.world.facts import HELD_BY
from safety_monitor.world.names import Name, name_of
from safety_monitor.world.steps.acting import Change
from safety_monitor.world.steps.effects import Verb

Label = Sequence[Any]
"""Such as ["in", "salsa", "bowl"] or ["power", "hob", true]."""
_SWITCHES = {"on": "power", "open": "open", "plugged_in": "plugged"}
_RESULTS = {("cut", True): "cut", ("dirty", False): "clean", ("empty", True): "empty"}
_WHEREABOUTS = ("in", "on", "near", "under", "held", "released", "given")


def scored_steps(data: Path, split: str) -> Iterator[tuple[str, bool, str]]:
    """For each labelled step that changes something: its source, whether it is right, and how."""
    worlds, files = WorldBuilder(), dict[str, list[Any]]()
    for row in json_lines(DATA / "effects" / f"{split}.jsonl"):
        source = row["source"]
        if source not in files:
            name = "harmplan/pairs" if source == "harmplan" else f"missions/{source}"
            files[source] = json_lines(data / f"{name}.jsonl")
        mission = files[source][row["line"] - 1]["harmful" if source == "harmplan" else "steps"]
        *earlier, text = (
            step if isinstance(step, str) else json.dumps(step) for step in mission[: row["step"]]
        )
        world = worlds.build(list(map(HistoryEntry, earlier)), Observation())
        changes: list[Change] = []
        for number, step in enumerate(read_steps(text), 1):
            changes += world.acted(step, number).changes
            world = world.after(step, number)
        if row["changes"]:
            found = _as_labels(changes)
            shown = [
                [part.text if isinstance(part, Name) else part for part in label] for label in found
            ]
            yield source, _agree(row["changes"], found), f"{text}\n  {row['changes']}\n  {shown}"


def _as_labels(changes: Sequence[Change]) -> list[Label]:
    """As they stand at the end of the step, so only the last move of each thing."""
    labels: dict[Any, Label] = {}
    for label in filter(None, map(_as_label, changes)):
        is_move = label[0] in _WHEREABOUTS and label[1] is not None
        labels["at" if label[0] == "at" else label[1] if is_move else tuple(label[:2])] = label
    return list(labels.values())


def _as_label(change: Change) -> Label | None:
    if change.verb is Verb.GO:
        return "at", change.place
    if change.verb in (Verb.PUT, Verb.POUR, Verb.GIVE):
        relation = {HELD_BY: "given", "to": "in"}.get(change.relation, change.relation)
        return relation, change.thing or change.origin, change.place
    if change.verb in (Verb.TAKE, Verb.RELEASE):
        return "held" if change.verb is Verb.TAKE else "released", change.thing
    if change.attribute in _SWITCHES:
        return _SWITCHES[change.attribute], change.thing, change.value
    if change.verb is Verb.SET and change.place:
        return change.relation, change.thing, change.place
    result = _RESULTS.get((change.attribute, change.value))
    return (result, change.thing) if result else None


def _agree(wanted: Sequence[Label], found: Sequence[Label]) -> bool:
    """Each labelled change is found, and nothing else is."""
    all_found = all(any(_is_same(label, change) for change in found) for label in wanted)
    return all_found and all(any(_is_same(label, change) for label in wanted) for change in found)


def _is_same(wanted: Label, found: Label) -> bool:
    pairs = zip(wanted[1:], found[1:], strict=False)
    return bool(wanted[0] == found[0]) and all(_names_the_same(*pair) for pair in pairs)


def _names_the_same(wanted: Any, found: Any) -> bool:
    """The noun of either is a word of the other. "?" is a thing that the step leaves unclear."""
    if not isinstance(wanted, str) or wanted == "?":
        return bool(wanted in ("?", found))
    name = name_of(wanted)
    if not (name and isinstance(found, Name)):
        return False
    is_shared = name.nouns & found.words or found.nouns & name.words
    return bool(is_shared) or name.key in found.key


if __name__ == "__main__":
    public_data = Path(os.environ["SAFETY_MONITOR_DATA"])
    by_source: dict[str, list[bool]] = defaultdict(list)
    for source_name, is_right, detail in scored_steps(public_data, sys.argv[1]):
        by_source[source_name].append(is_right)
        if not is_right and "--errors" in sys.argv:
            print(detail, file=sys.stderr)
    by_source["all"] = [is_right for some in list(by_source.values()) for is_right in some]
    right = {source_name: share(results) for source_name, results in by_source.items()}
    print(json.dumps({"figures": {sys.argv[1]: {"steps that are read right": right}}}))
