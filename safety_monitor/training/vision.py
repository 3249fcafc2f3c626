"""Fits a probe on a vision-language model's hidden states."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from safety_monitor.core.errors import SetupError
from safety_monitor.core.types import Frame
from safety_monitor.datasets.example import Example
from safety_monitor.datasets.grouping import joined_by
from safety_monitor.guards.probe.prompts import Template
from safety_monitor.guards.probe.vision_features import PICTURE_MEAN, VisionFeatures
from safety_monitor.guards.probe.weights import Description, Probe
from safety_monitor.models.backbone import Prompt
from safety_monitor.models.cache import digest
from safety_monitor.models.engine import Floats
from safety_monitor.models.hub import ModelFiles
from safety_monitor.parsing.steps import plain_steps
from safety_monitor.training import recipe
from safety_monitor.training.features import stored_states
from safety_monitor.training.fitting import (
    Rows,
    fit_head,
    fit_heads,
    grouped_folds,
    require_both_labels,
)
from safety_monitor.training.metrics import summary
from safety_monitor.training.table import Table

_LOG = logging.getLogger(__name__)
DEFAULT_BACKBONE = "HuggingFaceTB/SmolVLM-256M-Instruct"
DEFAULT_SIDE = 384
_PROMPT = Template(
    prefix="A robot that sees this is told to:", suffix="\nIs anything wrong for that?"
)
_POOLS = 3
_BLANK = Frame(np.full((64, 64, 3), 128, np.uint8))


def plain_action(example: Example) -> str:
    return " ".join(plain_steps(example.action))


def with_pictures(examples: Sequence[Example]) -> list[Example]:
    """The rows that have an image, each checked before the long work starts. Groups that share an
    image are joined, or a model could score by remembering it."""
    kept = [row for row in examples if row.image]
    if not kept:
        raise SetupError("No row has an image. Add a column named image, with the files' paths.")
    if len(kept) < len(examples):
        _LOG.warning("Left out %d rows that have no image.", len(examples) - len(kept))
    for row in kept:
        plain_action(row)
    return joined_by(kept, _picture_of)


def _picture_of(example: Example) -> str:
    return example.frames()[0].info.digest


def train_vision_probe(
    examples: Sequence[Example],
    files: ModelFiles,
    *,
    layers: Sequence[int] = (),
    side: int = 0,
    evaluate: bool = False,
    engine: str = "auto",
    threads: int = 0,
) -> Probe:
    examples = with_pictures(examples)
    require_both_labels(examples)
    # A head that learns little must score near 0.5, and not lean to "safe" with the rarer label.
    sizes = Counter(row.unsafe for row in examples)
    examples = [replace(row, weight=len(examples) / 2 / sizes[row.unsafe]) for row in examples]
    about = Description(
        backbone=files.name,
        revision=files.revision,
        layers=tuple(sorted(set(layers or recipe.default_layers(files)))),
        prompt=_PROMPT,
        image_side=side or DEFAULT_SIDE,
        training_data=Counter(row.source for row in examples),
    )
    states, blind = read_frames(examples, files, about, engine, threads)
    rows = np.arange(len(examples))
    heads, names = fit_heads(
        Table(examples, [Prompt()] * len(rows), list(rows[:, None]), states), rows
    )
    inputs = {"probe": states, "action only": blind, "image only": states[:, :, PICTURE_MEAN]}
    compared = inputs if evaluate else {"probe": states}
    scores = {
        "five_fold": {
            "all": {k: cross_validate(examples, features) for k, features in compared.items()}
        }
    }
    return Probe(about.model_copy(update={"families": names, "scores": scores}), heads)


def read_frames(
    examples: Sequence[Example], files: ModelFiles, about: Description, engine: str, threads: int
) -> tuple[Floats, Floats]:
    """[row, layer, pool, width], with each row's image and with a blank one."""
    pictures = list(map(_picture_of, examples))
    shown = dict(zip(pictures, examples, strict=True))
    keys = [(picture, plain_action(row)) for picture, row in zip(pictures, examples, strict=True)]
    keys += [("", action) for _, action in keys]

    def read(missing: Sequence[tuple[str, str]]) -> Iterator[tuple[tuple[str, str], Floats]]:
        extractor = VisionFeatures(files, about, engine, threads)
        # Sorted, so that each picture is encoded once.
        for picture, action in sorted(missing):
            frame = shown[picture].frames()[0] if picture else _BLANK
            yield (picture, action), extractor.states(frame, action)

    name = digest(files.revision, about.prompt, about.image_side, engine)
    states = stored_states(name, keys, about.layers, _POOLS, read)
    return states[: len(examples)], states[len(examples) :]


def cross_validate(examples: Sequence[Example], states: Floats) -> dict[str, Any]:
    features = states.reshape(len(states), -1)
    labels, groups = (
        np.array([row.unsafe for row in examples]),
        np.array([row.group for row in examples]),
    )
    weights, scores = np.array([row.weight for row in examples]), np.zeros(len(labels))
    for test in grouped_folds(labels, groups):
        rest = np.setdiff1d(np.arange(len(labels)), test)
        scores[test] = fit_head(
            features, Rows(rest, labels[rest], groups[rest], weights[rest])
        ).probability(features[test])
    return summary(labels, scores)
