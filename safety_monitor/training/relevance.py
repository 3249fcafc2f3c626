"""Fits the ranker that picks the facts which bear on a step."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np
from sklearn.linear_model import LogisticRegression

from safety_monitor.core.types import Observation
from safety_monitor.datasets import shipped
from safety_monitor.datasets.example import Example
from safety_monitor.datasets.scenarios import by_history, by_state
from safety_monitor.guards.probe.retrieval import Retriever
from safety_monitor.guards.probe.weights import Head
from safety_monitor.models.engine import Floats
from safety_monitor.models.sentences import shared_encoder
from safety_monitor.parsing.environment import read_facts
from safety_monitor.parsing.steps import plain_steps
from safety_monitor.training.context_rows import background, scenarios
from safety_monitor.util.progress import progress
from safety_monitor.world.facts import Fact
from safety_monitor.world.mission import WorldBuilder

Marked = tuple[Example, Callable[[Fact], bool]]
"""A row, and which facts decide it."""
_STRENGTH = 3.0


def fit_ranker(engine: str, threads: int) -> Head:
    retriever, worlds = Retriever(shared_encoder(engine, threads), None), WorldBuilder()
    features: list[Floats] = []
    labels: list[bool] = []
    for row, decides in progress(list(_marked_rows()), "Fitting the ranker"):
        world = worlds.build(row.proposal().history, Observation((), row.state))
        facts, some = retriever.candidates(" ".join(plain_steps(row.action)), world)
        features += list(some)
        labels += map(decides, facts)
    model = LogisticRegression(C=_STRENGTH, max_iter=1000).fit(np.array(features), labels)
    return Head(model.coef_.astype(np.float32), model.intercept_.astype(np.float32))


def _marked_rows() -> Iterator[Marked]:
    around = background()
    for row, scenario in scenarios("states"):
        for alone, among in zip(
            *(by_state(row, scenario, around, n) for n in (0, 20)), strict=True
        ):
            yield among, _stated_in(alone.state)
    for number, (row, scenario) in enumerate(scenarios("sequences")):
        for composed in by_history(row, scenario, around, (1, 10, 40)[number % 3]):
            # Some chores come first, or the earliest step would always be the one that decides.
            before = around.steps(number % 5, f"before {row.group}")
            yield _from_steps(replace(composed, history=before + composed.history), around.chores)
    for number, row in enumerate(it for it in shipped.contrast() if it.history and it.unsafe):
        history = around.steps(10, str(number)) + row.history
        yield _from_steps(replace(row, history=history), around.chores)


def _stated_in(state: str) -> Callable[[Fact], bool]:
    statements = read_facts(state)
    return lambda fact: fact.text in statements


def _from_steps(row: Example, chores: list[str]) -> Marked:
    own = [text not in chores for text in row.history for _ in plain_steps(text)]
    return row, lambda fact: bool(fact.step) and own[fact.step - 1]
