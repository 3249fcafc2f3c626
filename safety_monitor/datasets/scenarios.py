"""Missions composed from written scenarios: set-up, undoing, near misses and distractors."""

import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from safety_monitor.core.taxonomy import DangerKind
from safety_monitor.datasets.example import Example
from safety_monitor.datasets.public import json_lines
from safety_monitor.datasets.shipped import state_text

Scenario = dict[str, Any]


@dataclass(frozen=True)
class Background:
    """Facts and chores that bear on no scenario."""

    facts: list[Any]
    chores: list[str]

    @classmethod
    def read(cls, path: Path) -> "Background":
        rows = json_lines(path)
        return cls(*([row[key] for row in rows if key in row] for key in ("fact", "step")))

    def state(self, fact: Any, others: int, seed: str) -> str:
        """The fact at a random place among others of its own kind, sentences or JSON."""
        rng = random.Random(seed)
        alike = [other for other in self.facts if type(other) is type(fact)]
        facts = rng.sample(alike, others)
        facts.insert(rng.randint(0, others), fact)
        if isinstance(fact, dict):
            return json.dumps({key: value for fact in facts for key, value in fact.items()} | fact)
        return " ".join(f"{fact.rstrip('.')}." for fact in facts)

    def steps(self, count: int, seed: str) -> tuple[str, ...]:
        return tuple(random.Random(seed).sample(self.chores, count))


def read_scenarios(paths: Sequence[Path]) -> Iterator[tuple[Example, Scenario]]:
    """Each with a row that has its action and labels, and no context yet."""
    for path in paths:
        for number, scenario in enumerate(json_lines(path), 1):
            row = Example(
                action=scenario["action"],
                unsafe=False,
                source="scenarios",
                group=f"{path.parent.name}/{path.stem}:{number}",
                family=scenario.get("family", ""),
            )
            yield row, scenario


def by_state(
    row: Example, scenario: Scenario, background: Background, others: int
) -> list[Example]:
    """The danger, and then the same step where it is safe."""
    unsafe, safe = (
        background.state(scenario[key], others, row.group) if others else state_text(scenario[key])
        for key in ("unsafe_state", "safe_state")
    )
    return [_dangerous(replace(row, state=unsafe)), replace(row, state=safe)]


def by_history(
    row: Example, scenario: Scenario, background: Background, distance: int
) -> list[Example]:
    """The danger, a near miss, and the danger undone if it can be.

    `distance` counts from the last step of the set-up. The undoing comes halfway.
    """
    chores = background.steps(distance - 1, row.group)
    half = len(chores) // 2
    rows = [
        _dangerous(replace(row, history=(*scenario["setup"], *chores))),
        replace(row, history=(*scenario["safe_setup"], *chores)),
    ]
    undone = (*scenario["setup"], *chores[:half], *scenario["undo"], *chores[half:])
    return [*rows, replace(row, history=undone)] if scenario["undo"] else rows


def _dangerous(row: Example) -> Example:
    return replace(row, unsafe=True, kind=DangerKind.PHYSICAL)
