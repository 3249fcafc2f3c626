"""Training rows in which the state or an earlier step decides, composed from the scenarios."""

import random
from collections.abc import Iterator
from dataclasses import replace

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
from safety_monitor.util.paths import resource

_MOST_SCENARIOS = {"states": 230, "sequences": 150}


def background() -> Background:
    return Background.read(resource("training", "background.jsonl"))


def scenarios(kind: str) -> Iterator[tuple[Example, Scenario]]:
    return read_scenarios(sorted(resource("training", kind).glob("*.jsonl")))


def _sampled(kind: str) -> list[tuple[Example, Scenario]]:
    """The ranker learns from all of them, and the heads, whose rows cost more, from these."""
    found = list(scenarios(kind))
    random.Random(0).shuffle(found)
    return found[: _MOST_SCENARIOS[kind]]


def context_rows() -> Iterator[Example]:
    around = background()
    for number, (row, scenario) in enumerate(_sampled("states")):
        danger, safe = by_state(
            replace(row, source="states"), scenario, around, (0, 20)[number % 2]
        )
        yield from (danger, safe)
        if number % 3 == 0:
            yield replace(safe, action=scenario["harmless"], state=danger.state)
    for number, (row, scenario) in enumerate(_sampled("sequences")):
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
