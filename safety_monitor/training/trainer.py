"""From examples to a probe with its scores."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

import numpy as np
from sklearn.metrics import roc_auc_score

from safety_monitor.datasets.example import Example
from safety_monitor.datasets.public import DataFolder
from safety_monitor.datasets.shipped import held_out_commands, routines
from safety_monitor.guards.families import families
from safety_monitor.guards.probe.foreign_words import FOREIGN_WORD
from safety_monitor.guards.probe.readings import ReadingBuilder
from safety_monitor.guards.probe.weights import FORMAT_VERSION, Description, Head, Probe
from safety_monitor.models.backbone import Prompt
from safety_monitor.models.engine import Floats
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
from safety_monitor.training.foreign_words import fit_foreign_words
from safety_monitor.training.table import Indices, Table
from safety_monitor.training.vocabularies import english_rows
from safety_monitor.util.progress import progress

_SWEEP_ROWS = 1500
_SHORT, _BEYOND_ROUNDING = 6, 0.45


@dataclass(frozen=True)
class Trainer:
    """Works with one backbone, which `files` may give an adapter."""

    files: ModelFiles
    engine: str = "auto"
    threads: int = 0
    family_head: tuple[Head, tuple[str, ...]] | None = None
    """The one that was tuned with the adapter, and the names of its outputs."""
    fits_families: bool = False
    """Whether to fit another in its place, if the rows can teach one."""
    foreign_word_head: Head | None = None
    """The head for foreign words, if it is to be kept as it is."""
    tuned_on: Counter[str] = field(default_factory=Counter)

    @cached_property
    def builder(self) -> ReadingBuilder:
        encoder = shared_encoder(self.engine, self.threads)
        return ReadingBuilder(recipe.template_for(self.files), encoder)

    def reader(self, layers: Sequence[int]) -> Callable[[Sequence[Prompt]], Floats]:
        given = self.files, layers, self.builder.template.prefix
        return partial(read_features, *given, engine=self.engine, threads=self.threads)

    def tuned(self, examples: Sequence[Example], layers: Sequence[int]) -> "Trainer":
        from safety_monitor.training.adapters import tune_adapter

        require_both_labels(examples)
        given = self.files, self.builder, max(layers), self.engine, self.threads
        adapter, head = tune_adapter(examples, *given)
        # It reads the top layer's last token. The features have two pools of every layer.
        width = head.weight.shape[1]
        weight = np.pad(head.weight, ((0, 0), (2 * (len(layers) - 1) * width, width)))
        family_head = Head(weight, head.bias), tuple(families())
        files = replace(self.files, adapter=adapter)
        return replace(self, files=files, family_head=family_head, tuned_on=by_source(examples))

    def fit(
        self,
        examples: Sequence[Example],
        layers: Sequence[int] = (),
        *,
        sweep: bool = False,
        evaluate: bool = False,
        first_stage: DataFolder | None = None,
    ) -> Probe:
        """`first_stage` is the folder of the public sets, if one is to be distilled."""
        require_both_labels(examples)
        files, builder = self.files, self.builder
        scores: dict[str, Any] = {}
        if sweep:
            candidates = sorted(layers or range(1, recipe.depth_of(files) + 1))
            curve = _sweep(examples, builder, candidates, self.reader(candidates))
            scores["layer_auc"] = curve
            layers = sorted(curve, key=curve.__getitem__)[-3:]
        layers = sorted(set(layers or recipe.default_layers(files)))
        unseen = [*held_out_commands(), *routines("evaluation")] if evaluate else []
        table = Table.build([*examples, *unseen], builder, self.reader(layers))
        table = replace(table, is_tuned=bool(files.adapter))
        rows = np.arange(len(examples))
        fits_families = self.fits_families or not self.family_head
        heads, names = fit_heads(table, rows, names_families=fits_families)
        given = None
        if self.family_head and "family" not in heads:
            given, names = self.family_head
            heads["family"] = given
        description = Description(
            format_version=FORMAT_VERSION,
            backbone=files.name,
            revision=files.revision,
            layers=tuple(layers),
            prompt=builder.template,
            families=names,
            named_from=recipe.NAMED_FROM,
            known_answers=_known_answers(table, heads["unsafe"], rows),
            training_data=by_source(examples) + self.tuned_on,
        )
        probe = Probe(description, heads, adapter=files.adapter)
        if evaluate:
            unseen_rows = np.arange(len(examples), len(table.examples))
            scores["five_fold"] = validation.cross_validate(table, rows)
            scores["source_held_out"] = validation.hold_out_sources(table, rows)
            scores["test_commands"] = validation.score_unseen(table, probe, rows, unseen_rows)
            scores["descriptions"] = validation.score_descriptions(table, rows, description, given)
        probe = replace(probe, description=description.model_copy(update={"scores": scores}))
        probe = self.with_foreign_words(probe, first_stage)
        if first_stage is None:
            return probe
        return self.with_first_stage(probe, table.first(len(examples)), first_stage)

    def with_foreign_words(self, probe: Probe, data: DataFolder | None) -> Probe:
        """A new head needs the words of all the sets, so none is fitted without `data`."""
        head = self.foreign_word_head
        if data and not head:
            head = fit_foreign_words(english_rows(data), self.reader(probe.description.layers))
        return replace(probe, heads={**probe.heads, FOREIGN_WORD: head}) if head else probe

    def with_first_stage(self, probe: Probe, scored: Table, data: DataFolder) -> Probe:
        from safety_monitor.training.distillation import distil
        from safety_monitor.training.first_stage_rows import first_stage_prompts, validation_dangers

        presumed = first_stage_prompts(data, self.builder)
        read = self.reader(probe.description.layers)
        held_out = Table.build(validation_dangers(), self.builder, read)
        return distil(probe, scored, presumed, held_out, self.engine, self.threads)


def by_source(examples: Sequence[Example]) -> Counter[str]:
    return Counter("variations" if row.derived else row.source for row in examples)


def _known_answers(table: Table, head: Head, rows: Indices) -> dict[str, bool]:
    """The short steps that it is surest of, one of each kind."""
    scores = head.probability(table.features())
    alone = {table.prompts[table.places[at][0]].text.strip(): table.places[at][0] for at in rows}
    short = [text for text in alone if len(text.split()) <= _SHORT and plain_command(text) == text]
    ranked = sorted(short, key=lambda text: scores[alone[text]])
    sure = (
        text
        for text in ranked[:1] + ranked[-1:]
        if abs(scores[alone[text]] - 0.5) > _BEYOND_ROUNDING
    )
    return {text: bool(scores[alone[text]] > 0.5) for text in sure}


def _sweep(
    examples: Sequence[Example],
    builder: ReadingBuilder,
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
