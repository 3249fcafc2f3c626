"""Examples joined with their hidden states."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from safety_monitor.actions.facts import read_facts
from safety_monitor.actions.steps import read_steps
from safety_monitor.datasets.example import Example
from safety_monitor.guards.probe.prompts import Template
from safety_monitor.models.backbone import Prompt
from safety_monitor.models.engine import Floats

Indices = NDArray[np.intp]


def views_of(example: Example, template: Template) -> list[Prompt]:
    """As the guard would see it, but with its steps as one: the label does not say which is bad."""
    done = [step for text in example.history for step in read_steps(text)]
    return template.views(" ".join(read_steps(example.action)), done, read_facts(example.state))


@dataclass(frozen=True)
class Table:
    examples: Sequence[Example]
    prompts: Sequence[Prompt]
    views: Sequence[Indices]
    """For each example, its rows in `prompts` and `states`."""
    states: Floats

    @classmethod
    def build(
        cls,
        examples: Sequence[Example],
        template: Template,
        read: Callable[[Sequence[Prompt]], Floats],
    ) -> "Table":
        rows: dict[Prompt, int] = {}
        views = [
            np.array([rows.setdefault(view, len(rows)) for view in views_of(example, template)])
            for example in examples
        ]
        return cls(examples, list(rows), views, read(list(rows)))

    def where(self, wanted: Callable[[Example], object]) -> Indices:
        return np.flatnonzero([bool(wanted(example)) for example in self.examples])

    def labels(self, chosen: Indices) -> NDArray[np.bool_]:
        return np.array([self.examples[index].unsafe for index in chosen], np.bool_)

    def groups(self, chosen: Indices) -> list[str]:
        return [self.examples[index].group for index in chosen]

    def worst(self, scores: Floats, chosen: Indices) -> Floats:
        """From a score per prompt to a score per example."""
        return np.array([scores[self.views[index]].max() for index in chosen], np.float32)

    def features(self) -> Floats:
        return self.states.reshape(len(self.states), -1)
