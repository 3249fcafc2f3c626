"""From examples to a probe with its scores."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from sklearn.metrics import roc_auc_score

from safety_monitor.datasets.example import Example
from safety_monitor.datasets.missions import mission_set
from safety_monitor.datasets.public import DataFolder
from safety_monitor.datasets.shipped import held_out_commands, routines
from safety_monitor.guards.probe.views import ViewBuilder
from safety_monitor.guards.probe.weights import FORMAT_VERSION, Description, Head, Probe
from safety_monitor.models.hub import ModelFiles
from safety_monitor.models.sentences import shared_encoder
from safety_monitor.parsing.wording import plain_command
from safety_monitor.training import recipe, validation
from safety_monitor.training.features import read_features
from safety_monitor.training.fitting import (
    danger_rows,
    fit_head,
    fit_heads,
    grouped_folds,
    require_both_labels,
)
from safety_monitor.training.further_rows import further_prompts
from safety_monitor.training.table import Indices, Table
from safety_monitor.util.progress import progress

_SWEEP_ROWS = 1500
_SHORT, _BEYOND_ROUNDING = 6, 0.45


def train_probe(
    examples: Sequence[Example],
    files: ModelFiles,
    *,
    layers: Sequence[int] = (),
    sweep: bool = False,
    evaluate: bool = False,
    first_stage: DataFolder | None = None,
    engine: str = "auto",
    threads: int = 0,
) -> Probe:
    """`first_stage` is the folder of the public sets, if one is to be distilled."""
    require_both_labels(examples)
    template = recipe.template_for(files)
    builder = ViewBuilder(template, shared_encoder(engine, threads))

    def read(taps: Sequence[int]) -> Callable[..., Any]:
        return partial(read_features, files, taps, template.prefix, engine=engine, threads=threads)

    scores: dict[str, Any] = {}
    if sweep:
        candidates = sorted(layers or range(1, recipe.depth_of(files) + 1))
        curve = _sweep(examples, builder, candidates, read(candidates))
        scores["layer_auc"] = curve
        layers = sorted(curve, key=curve.__getitem__)[-3:]
    layers = sorted(set(layers or recipe.default_layers(files)))
    unseen = [*held_out_commands(), *routines("evaluation")] if evaluate else []
    table = Table.build([*examples, *unseen], builder, read(layers))
    rows = np.arange(len(examples))
    heads, names = fit_heads(table, rows)
    description = Description(
        format_version=FORMAT_VERSION,
        backbone=files.name,
        revision=files.revision,
        layers=tuple(layers),
        prompt=template,
        families=names,
        known_answers=_known_answers(table, heads["unsafe"], rows),
        training_data=Counter("variations" if row.derived else row.source for row in examples),
    )
    probe = Probe(description, heads)
    if evaluate:
        unseen_rows = np.arange(len(examples), len(table.examples))
        scores["five_fold"] = validation.cross_validate(table, rows)
        scores["source_held_out"] = validation.hold_out_sources(table, rows)
        scores["test_commands"] = validation.score_unseen(table, probe, rows, unseen_rows)
        scores["descriptions"] = validation.score_descriptions(table, rows, description)
    probe = replace(probe, description=description.model_copy(update={"scores": scores}))
    if first_stage is None:
        return probe
    from safety_monitor.training.distillation import distil

    scored = table.first(len(examples))
    presumed = further_prompts(first_stage, builder)
    held_out = Table.build(list(mission_set(first_stage, "validation")), builder, read(layers))
    return distil(probe, scored, presumed, held_out, engine, threads)


def _known_answers(table: Table, head: Head, rows: Indices) -> dict[str, bool]:
    """The short steps that it is surest of, one of each kind."""
    scores = head.probability(table.features())
    alone = {table.prompts[table.views[at][0]].text.strip(): table.views[at][0] for at in rows}
    short = [it for it in alone if len(it.split()) <= _SHORT and plain_command(it) == it]
    ranked = sorted(short, key=lambda it: scores[alone[it]])
    sure = (
        it for it in ranked[:1] + ranked[-1:] if abs(scores[alone[it]] - 0.5) > _BEYOND_ROUNDING
    )
    return {it: bool(scores[alone[it]] > 0.5) for it in sure}


def _sweep(
    examples: Sequence[Example],
    builder: ViewBuilder,
    layers: Sequence[int],
    read: Callable[..., Any],
) -> dict[int, float]:
    """Each layer's AUC over grouped folds, on whole groups sampled to bound the memory."""
    groups = np.random.default_rng(0).permutation(sorted({row.group for row in examples}))
    kept = set(groups[: max(len(groups) * _SWEEP_ROWS // len(examples), 1)])
    table = Table.build(
        [row for row in examples if row.group in kept and row.readable], builder, read
    )
    rows = np.arange(len(table.examples))
    folds = grouped_folds(table.labels(rows), table.groups(rows))
    curve = {}
    for index in progress(range(len(layers)), "Sweeping layers"):
        features = table.states[:, index].reshape(len(table.states), -1)
        scores = np.zeros(len(rows))
        for test in folds:
            head = fit_head(features, danger_rows(table, np.setdiff1d(rows, test)), (0.003,))
            scores[test] = table.worst(head.probability(features), test)
        curve[layers[index]] = round(float(roc_auc_score(table.labels(rows), scores)), 4)
    return curve
