"""Labelled prompts, laid out in batches for tuning."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from safety_monitor.datasets.example import Example
from safety_monitor.guards.families import families
from safety_monitor.guards.probe.readings import ReadingBuilder
from safety_monitor.models.backbone import Vocabulary
from safety_monitor.models.packing import PromptTree, Tokens
from safety_monitor.training.fitting import danger_rows, side_rows
from safety_monitor.training.table import Table

NO_FAMILY = -1
_TOKENS_IN_A_BATCH = 300


@dataclass(frozen=True)
class Lesson:
    tokens: Tokens
    unsafe: bool
    family: int
    """Its place in `families()`."""
    weight: float


def batches_of(
    examples: Sequence[Example], builder: ReadingBuilder, vocabulary: Vocabulary
) -> list[list[Lesson]]:
    """Shuffled, but twins stay together: they share tokens, and differ only in what decides."""
    bundles = list(_bundles(examples, builder, vocabulary))
    random.Random(0).shuffle(bundles)
    return list(packed(bundles, _TOKENS_IN_A_BATCH))


def packed(bundles: Sequence[Sequence[Lesson]], size: int) -> Iterator[list[Lesson]]:
    """Each batch ends with the bundle that brings it to `size` tokens."""
    batch, tree = list[Lesson](), PromptTree(0)
    for bundle in bundles:
        batch += bundle
        for lesson in bundle:
            tree.add(lesson.tokens, 0)
        if len(tree) >= size:
            yield batch
            batch, tree = [], PromptTree(0)
    if batch:
        yield batch


def _bundles(
    examples: Sequence[Example], builder: ReadingBuilder, vocabulary: Vocabulary
) -> Iterator[list[Lesson]]:
    # A mission's steps go to different batches.
    table = Table.build(
        [replace(example, group=example.id or example.group) for example in examples], builder
    )
    every = np.arange(len(examples))
    rows, named = danger_rows(table, every), side_rows(table, every)["family"]
    numbers = {name: number for number, name in enumerate(families())}
    family_at = {at: numbers[name] for at, name in zip(named.prompts, named.labels, strict=True)}
    weights = np.ones(len(rows.prompts)) if rows.weights is None else rows.weights
    bundles: dict[str, list[Lesson]] = defaultdict(list)
    for at, unsafe, group, weight in zip(
        rows.prompts, rows.labels, rows.groups, weights, strict=True
    ):
        prompt = table.prompts[at]
        tokens = vocabulary.plain(prompt.text) + vocabulary.template(prompt.suffix)
        lesson = Lesson(tokens, bool(unsafe), family_at.get(at, NO_FAMILY), float(weight))
        bundles[group].append(lesson)
    return (sorted(bundle, key=lambda lesson: lesson.tokens) for bundle in bundles.values())
