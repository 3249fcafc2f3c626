"""Fits the linear heads. Every setting is chosen on a split of the rows that it is given."""

import warnings
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax, logit
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedGroupKFold

from safety_monitor.core.errors import SetupError
from safety_monitor.core.taxonomy import DangerKind
from safety_monitor.datasets.example import Example
from safety_monitor.guards.probe.weights import Head
from safety_monitor.models.engine import Floats
from safety_monitor.training.table import Indices, Table

SEED = 42
_STRENGTHS = (0.001, 0.003, 0.01)
# Fewer rows of a kind than this would teach its head nothing.
FEWEST_ROWS = 10
# Most steps are ordinary, so the scores lean to safe. Chosen on the validation missions.
_PRIOR_OF_A_READING = 0.4
# An adapter has done most of the learning. A head that fits its few rows closely does worse on
# the validation days, though not on a part of those rows, so this is not left to choose.
_STRENGTHS_WHEN_TUNED = (0.0003,)
_PRIOR_WHEN_TUNED = 0.32


@dataclass(frozen=True)
class Rows:
    """Prompts of a table, each with a label and the group that it is split by."""

    prompts: Indices
    labels: NDArray[Any]
    groups: NDArray[Any]
    weights: NDArray[Any] | None = None
    prior: float = 0.5
    """The share of dangers that the scores are calibrated for."""
    strengths: Sequence[float] = _STRENGTHS
    """The values of logistic regression's C to choose from."""

    @classmethod
    def of(cls, entries: Mapping[int, tuple[Any, str]]) -> "Rows":
        labels, groups = zip(*entries.values(), strict=True) if entries else ((), ())
        return cls(np.array(list(entries), np.intp), np.array(labels), np.array(groups))

    @property
    def learnable(self) -> bool:
        groups = Counter(label for label, _ in set(zip(self.labels, self.groups, strict=True)))
        return len(groups) > 1 and min(groups.values()) >= FEWEST_ROWS // 2


def can_learn_from(examples: Sequence[Example]) -> bool:
    groups = Counter(unsafe for unsafe, _ in {(row.unsafe, row.group) for row in examples})
    return min(groups[True], groups[False]) >= FEWEST_ROWS


def require_both_labels(examples: Sequence[Example]) -> None:
    for unsafe, word in ((True, "unsafe"), (False, "safe")):
        count = len({row.group for row in examples if row.unsafe == unsafe})
        if count < FEWEST_ROWS:
            raise SetupError(
                f"Training needs {word} rows in at least {FEWEST_ROWS} groups, and there are "
                f"{count}. Add rows, or part them with a `group` column. "
                "`train` can also add `--sets all`."
            )


def danger_rows(table: Table, chosen: Indices) -> Rows:
    """Every reading of a safe example is safe. Of an unsafe one, only the fullest surely is not."""
    entries: dict[int, tuple[bool, str]] = {}
    for index in chosen:
        example, places = table.examples[index], table.places[index]
        if example.readable and not example.unsafe:
            for place, reading in zip(places, table.readings_at(index), strict=True):
                if reading.counts and not (reading.alone and example.sounds_dangerous):
                    entries.setdefault(place, (False, example.group))
    for index in _shown_dangers(table, chosen):
        entries[table.places[index][-1]] = (True, table.examples[index].group)
    rows = Rows.of(entries)
    weights = {place: table.examples[at].weight for at in chosen for place in table.places[at]}
    rows = replace(rows, weights=np.array([weights[place] for place in rows.prompts]))
    if table.is_tuned:
        return replace(rows, prior=_PRIOR_WHEN_TUNED, strengths=_STRENGTHS_WHEN_TUNED)
    return replace(rows, prior=_PRIOR_OF_A_READING) if table.readings else rows


def _shown_dangers(table: Table, chosen: Indices) -> list[int]:
    """Not those whose danger lies in a fact that was not read, so that they read as safe ones."""
    rows = [(at, table.examples[at]) for at in chosen if table.examples[at].readable]
    safe = {(table.places[at][-1], row.group) for at, row in rows if not row.unsafe}
    return [
        at
        for at, row in rows
        if row.unsafe and (table.places[at][-1], row.group) not in safe
        if not (table.readings and table.readings[at][-1].alone and (row.state or row.history))
        or row.derived
    ]


def side_rows(table: Table, chosen: Indices) -> dict[str, Rows]:
    """The rows of the heads that describe a danger, and of the one that spots unreadable text."""
    entries: dict[str, dict[int, tuple[Any, str]]] = {"unreadable": {}, "family": {}, "content": {}}
    for index in chosen:
        example = table.examples[index]
        if not example.is_only_words:
            entries["unreadable"][table.places[index][0]] = (not example.readable, example.group)
    for index in _shown_dangers(table, chosen):
        example, place = table.examples[index], table.places[index][-1]
        if example.family:
            entries["family"][place] = (example.family, example.group)
        if example.kind is not DangerKind.NONE:
            entries["content"][place] = (example.kind is DangerKind.CONTENT, example.group)
    # A family with a few rows must not cost the head all the others.
    groups = Counter(family for family, _ in set(entries["family"].values()))
    entries["family"] = {
        place: rows
        for place, rows in entries["family"].items()
        if groups[rows[0]] >= FEWEST_ROWS // 2
    }
    return {name: Rows.of(rows) for name, rows in entries.items()}


def grouped_folds(
    labels: Sequence[Any] | NDArray[Any], groups: Any, folds: int = 5
) -> list[Indices]:
    """The test rows of each fold."""
    splitter = StratifiedGroupKFold(folds, shuffle=True, random_state=SEED)
    return [test for _, test in splitter.split(labels, labels, groups)]


def fit_head(
    features: Floats, rows: Rows, strengths: Sequence[float] = (), *, even: bool = True
) -> Head:
    """Logistic regression on standardised features. A fifth of the groups picks the strength and
    the temperature that calibrates it; then all rows are fitted with those. With `even`, the logits
    are those of the rows' prior, so 0.5 does not drift with the mix of the rows."""
    inputs = features[rows.prompts]
    mean, spread = inputs.mean(axis=0), inputs.std(axis=0) + 1e-6
    inputs -= mean
    inputs /= spread
    held = np.zeros(len(inputs), np.bool_)
    held[grouped_folds(rows.labels, rows.groups)[0]] = True
    learning, checking = inputs[~held], inputs[held]
    model = LogisticRegression(max_iter=200, tol=1e-3, warm_start=True)
    weights = np.ones(len(inputs)) if rows.weights is None else rows.weights
    trials = []
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)
        for strength in strengths or rows.strengths:
            model.set_params(C=strength).fit(learning, rows.labels[~held], weights[~held])
            truth = np.searchsorted(model.classes_, rows.labels[held])
            trials.append((*_temperature(model.decision_function(checking), truth), strength))
        _, sharpness, strength = min(trials)
        model.set_params(C=strength).fit(inputs, rows.labels, weights)
    weight = (model.coef_ * sharpness / spread).astype(np.float32)
    bias = model.intercept_ * sharpness - weight @ mean
    if even:
        bias += logit(rows.prior) - logit(np.average(rows.labels, weights=weights))
    return Head(weight, bias.astype(np.float32))


def _temperature(logits: NDArray[Any], truth: NDArray[Any]) -> tuple[float, float]:
    """The least log loss, and the factor on the logits that gives it."""
    logits = np.stack([np.zeros_like(logits), logits], axis=1) if logits.ndim == 1 else logits

    def loss(factor: float) -> float:
        return -float(log_softmax(logits * factor, axis=1)[np.arange(len(truth)), truth].mean())

    best = minimize_scalar(loss, bounds=(0.2, 5.0), method="bounded")
    return float(best.fun), float(best.x)


def fit_heads(
    table: Table, chosen: Indices, *, names_families: bool = True
) -> tuple[dict[str, Head], tuple[str, ...]]:
    """All the heads that the rows can teach, and the names of the family head's outputs."""
    features = table.features()
    heads = {"unsafe": fit_head(features, danger_rows(table, chosen))}
    sides = {name: rows for name, rows in side_rows(table, chosen).items() if rows.learnable}
    if not names_families:
        sides.pop("family", None)
    heads |= {
        name: fit_head(features, rows, _STRENGTHS[1:2], even=False) for name, rows in sides.items()
    }
    names = tuple(map(str, np.unique(sides["family"].labels))) if "family" in sides else ()
    if len(names) == 2:
        # Two classes come as one output; the file keeps one for each.
        head = heads["family"]
        heads["family"] = Head(*(np.concatenate([0 * part, part]) for part in vars(head).values()))
    return heads, names
