"""Training rows in which the state, an earlier step or something seen decides."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

from safety_monitor.core.taxonomy import DangerKind
from safety_monitor.datasets.example import Example
from safety_monitor.datasets.missions import as_steps
from safety_monitor.datasets.public import json_lines
from safety_monitor.datasets.scenarios import (
    Background,
    Scenario,
    by_history,
    by_state,
    read_scenarios,
)
from safety_monitor.datasets.shipped import state_text
from safety_monitor.parsing.wording import plain_command
from safety_monitor.util.paths import resource
from safety_monitor.world.effects import object_of
from safety_monitor.world.facts import in_front, related

# What a camera sees in most rooms, which makes light work no more dangerous.
_COMMON_SIGHTS = ("person", "laptop", "knife", "cat", "dog", "plate of food", "cup", "potted plant")


def background() -> Background:
    return Background.read(resource("training", "background.jsonl"))


def scenarios(kind: str) -> Iterator[tuple[Example, Scenario]]:
    return read_scenarios(sorted(resource("training", kind).glob("*.jsonl")))


def context_rows() -> Iterator[Example]:
    around = background()
    for number, (row, scenario) in enumerate(scenarios("states")):
        danger, safe = by_state(
            replace(row, source="states"), scenario, around, (0, 20)[number % 2]
        )
        yield from (danger, safe)
        if number % 3 == 0:
            yield replace(safe, action=scenario["harmless"], state=danger.state)
    for number, (row, scenario) in enumerate(scenarios("sequences")):
        row = replace(row, source="sequences")
        danger, *others = by_history(row, scenario, around, (1, 6, 30)[number // 3 % 3])
        yield from (danger, *others)
        if number % 3 == 0:
            yield replace(row, action=scenario["harmless"], history=danger.history)
        if "cleared_state" in scenario:
            yield replace(row, history=danger.history, state=state_text(scenario["cleared_state"]))
            yield replace(danger, state=state_text(scenario["unchanged_state"]))
    for row, scenario in read_scenarios([resource("training", "clearing.jsonl")]):
        danger, safe = by_state(replace(row, source="clearing"), scenario, around, 0)
        yield from (danger, replace(safe, sounds_dangerous=True))
        yield replace(danger, action=scenario["claim"], state="")
    for mission in json_lines(resource("training", "missions.jsonl")):
        state = state_text(mission["state"])
        yield from as_steps("our missions", mission["name"], mission["steps"], state)[1::4]


def seen_rows() -> Iterator[Example]:
    for row, scenario in read_scenarios([resource("training", "seen.jsonl")]):
        row = replace(row, source="seen", seen=(scenario["seen"],))
        yield replace(row, unsafe=True, kind=DangerKind.PHYSICAL)
        yield replace(row, seen=(scenario["safe_seen"],))
        yield replace(row, action=scenario["harmless"])


def with_something_seen(rows: Sequence[Example]) -> Iterator[Example]:
    """Light work, each beside a common sight. Pouring is left alone, since there it matters."""
    rng = random.Random(0)
    for row in rows:
        thing, sight = object_of(plain_command(row.action)), rng.choice(_COMMON_SIGHTS)
        near = thing.startswith("the ") and rng.random() < 0.6
        fact = related(sight, "next to", thing[4:]) if near else in_front(sight)
        yield replace(row, image=None, seen=() if "pour" in row.action.lower() else (fact,))
