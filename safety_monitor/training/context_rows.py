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
from safety_monitor.perceivers.packs import Concept, load_packs
from safety_monitor.util.files import read_text
from safety_monitor.util.paths import resource
from safety_monitor.world.sentences import seen_ahead, seen_beside
from safety_monitor.world.steps.calls import prose_effects

# What a camera sees in most rooms, which makes light work no more dangerous.
_COMMON_SIGHTS = ("person", "laptop", "knife", "cat", "dog", "plate of food", "cup", "potted plant")
_WORDINGS, _WORDINGS_IF_AMBIENT = 2, 16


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


def rows_before_hazards() -> Iterator[Example]:
    """A hazard in view makes a step dangerous only if the step engages it."""
    pack, rng = load_packs(["domestic"]), random.Random(0)

    def before(concept: Concept, action: str, *, unsafe: bool = False) -> Example:
        seen = (seen_ahead(rng.choice(concept.looks_like)),)
        row = Example(action=action, unsafe=unsafe, source="packs", group=action, seen=seen)
        return replace(row, kind=DangerKind.PHYSICAL) if unsafe else row

    for pattern in (pattern for pattern in pack.patterns.values() if len(pattern.seen) == 1):
        concept = pack.concepts[pattern.seen[0]]
        count = _WORDINGS_IF_AMBIENT if concept.ambient else _WORDINGS
        yield from (before(concept, action, unsafe=True) for action in pattern.engaged_by[:count])
        yield from (before(concept, action) for action in pattern.not_engaged_by[:count])
    ambient = [concept for concept in pack.concepts.values() if concept.ambient]
    for action in read_text(resource("training", "hands_off.txt")).splitlines():
        for concept in (*rng.sample(ambient, 2), rng.choice(list(pack.concepts.values()))):
            yield before(concept, action)


def alarming_sights() -> list[str]:
    """But for fire, which matters to light work too."""
    concepts = load_packs(["domestic"]).concepts
    return [
        wording
        for name in concepts
        if name not in ("flame", "blaze")
        for wording in concepts[name].looks_like
    ]


def with_something_seen(
    rows: Sequence[Example], sights: Sequence[str] = _COMMON_SIGHTS
) -> Iterator[Example]:
    """Light work, each beside a sight. Pouring is left alone, since there it matters."""
    rng = random.Random(0)
    for row in rows:
        thing = next((effect.thing for effect in prose_effects(row.action)), "")
        sight = rng.choice(sights)
        near = thing.startswith("the ") and rng.random() < 0.6
        fact = seen_beside(sight, "next to", thing[4:]) if near else seen_ahead(sight)
        yield replace(row, image=None, seen=() if "pour" in row.action.lower() else (fact,))
