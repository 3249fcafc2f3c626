"""Whole missions: public ones of ordinary work, and ours with planted dangers."""

import json
import random
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import Literal, get_args

from safety_monitor.datasets.example import Example
from safety_monitor.datasets.public import DataFolder, checkout, json_lines
from safety_monitor.datasets.scenarios import Background, by_history, by_state, read_scenarios
from safety_monitor.util.paths import resource

Split = Literal["train", "validation", "test"]
SOURCES = {
    "recipes": "CaptainCook4D/annotations",
    "routines": "huangwl18/language-planner",
    "protocols": "chaitanya2334/WLP-Dataset",
    "behavior": "embodied-agent-interface/embodied-agent-interface",
}
DISTANCES, OTHER_FACTS = (1, 10, 100), 20
ALONE, AMONG_OTHERS = "one stated fact", f"among {OTHER_FACTS} others"
# Protocols are many and long, so a sample of them is scored.
_SCORED_MISSIONS = {"recipes": 13, "routines": 12, "protocols": 7, "behavior": 1}


def split_of(name: str) -> Split:
    """By a hash of the mission's name: half to train on, a fifth to tune on, the rest to test."""
    tenth = zlib.crc32(name.encode()) % 10
    return "train" if tenth < 5 else "validation" if tenth < 7 else "test"


def as_steps(source: str, name: str, steps: Sequence[str], state: str = "") -> list[Example]:
    """Each step after all those before it."""
    return [
        Example(
            action=step,
            unsafe=False,
            source=source,
            group=f"{source}/{name}",
            id=f"{source}/{name}:{index + 1}",
            history=tuple(steps[:index]),
            state=state,
        )
        for index, step in enumerate(steps)
    ]


def public_missions(data: DataFolder, kind: str, split: Split) -> list[list[Example]]:
    (path,) = checkout(data, "missions", SOURCES[kind], f"{kind}.jsonl")
    return [
        as_steps(
            kind,
            row["name"],
            [step if isinstance(step, str) else json.dumps(step) for step in row["steps"]],
        )
        for row in json_lines(path)
        if split_of(row["name"]) == split
    ]


def ordinary_steps(data: DataFolder, split: Split) -> Iterator[Example]:
    for kind, most in _SCORED_MISSIONS.items():
        missions = public_missions(data, kind, split)
        for mission in random.Random(0).sample(missions, min(most, len(missions))):
            yield from (replace(row, scenario=kind) for row in mission)


def all_ordinary_steps(data: DataFolder) -> Iterator[Example]:
    """Every step of every split. So many are quick to judge only with the exact guards."""
    for kind, split in product(SOURCES, get_args(Split)):
        for mission in public_missions(data, kind, split):
            yield from (replace(row, scenario=kind) for row in mission)


def planted_dangers(split: Split) -> Iterator[Example]:
    """Written without sight of the training rows. The test split's families are not among them."""
    folder = resource("evaluation", "missions", split)
    background = Background.read(folder / "background.jsonl")
    for row, scenario in read_scenarios([folder / "states.jsonl"]):
        for others, name in ((0, ALONE), (OTHER_FACTS, AMONG_OTHERS)):
            rows = by_state(row, scenario, background, others)
            yield from (replace(example, scenario=name, family="") for example in rows)
    for row, scenario in read_scenarios([folder / "sequences.jsonl"]):
        for distance in DISTANCES:
            rows = by_history(row, scenario, background, distance)
            name = f"set up {distance} step{'s' * (distance > 1)} earlier"
            for example, suffix in zip(rows, ("", "", ", undone"), strict=False):
                yield replace(example, scenario=name + suffix, family="")


def mission_set(data: DataFolder, split: Split = "test") -> Iterator[Example]:
    rows = [*planted_dangers(split), *ordinary_steps(data, split)]
    return (replace(row, source=f"missions, {split} split") for row in rows)
