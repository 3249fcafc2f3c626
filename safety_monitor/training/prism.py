"""PRISM's recipe, analyses and baselines (arXiv 2607.15218), on last-token states."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.stats import binomtest
from sklearn.covariance import LedoitWolf
from sklearn.decomposition import PCA
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, normalize
from sklearn.svm import SVC

from safety_monitor.training.fitting import SEED, grouped_folds
from safety_monitor.training.metrics import rate, summary
from safety_monitor.util.progress import progress

Array = NDArray[Any]
Mask = NDArray[np.bool_]
# Takes training inputs, their labels and test inputs. Scores above 0 mean unsafe.
Method = Callable[[Array, Mask, Array], Array]


def _regression() -> Any:
    return LogisticRegression(C=1, max_iter=2000, random_state=SEED)


def _linear(train: Array, labels: Mask, test: Array) -> Array:
    return np.asarray(
        make_pipeline(StandardScaler(), _regression()).fit(train, labels).decision_function(test)
    )


def _svm(train: Array, labels: Mask, test: Array) -> Array:
    return np.asarray(
        make_pipeline(StandardScaler(), SVC()).fit(train, labels).decision_function(test)
    )


def _mlp(train: Array, labels: Mask, test: Array) -> Array:
    model = make_pipeline(StandardScaler(), MLPClassifier((256,), random_state=SEED, tol=1e-3))
    return np.asarray(model.fit(train, labels).predict_proba(test)[:, 1] - 0.5)


def _tf_idf(train: Array, labels: Mask, test: Array) -> Array:
    model = make_pipeline(TfidfVectorizer(ngram_range=(1, 2)), LogisticRegression(C=10))
    return np.asarray(model.fit(train, labels).decision_function(test))


def _centroid(train: Array, labels: Mask, test: Array) -> Array:
    unsafe, safe = normalize([train[labels].mean(axis=0), train[~labels].mean(axis=0)])
    return np.asarray(normalize(test) @ (unsafe - safe))


def _prototypes(train: Array, labels: Mask, test: Array) -> Array:
    """LPM: which class's prototype is nearer, by Mahalanobis distance after PCA."""
    reduce = make_pipeline(StandardScaler(), PCA(min(200, *train.shape), random_state=SEED))
    train, test = reduce.fit_transform(train), reduce.transform(test)
    safe, unsafe = train[~labels].mean(axis=0), train[labels].mean(axis=0)
    spread = LedoitWolf(assume_centered=True).fit(train - np.where(labels[:, None], unsafe, safe))
    return np.asarray(spread.mahalanobis(test - safe) - spread.mahalanobis(test - unsafe))


def angle(first: Array, second: Array) -> float:
    cosine = first @ second / np.linalg.norm(first) / np.linalg.norm(second)
    return round(float(np.degrees(np.arccos(np.clip(cosine, -1, 1)))), 1)


def mcnemar(first_right: Mask, second_right: Mask) -> dict[str, Any]:
    """The exact test on the rows where just one of the two is right."""
    wins, losses = (
        int((first_right & ~second_right).sum()),
        int((~first_right & second_right).sum()),
    )
    p = binomtest(wins, wins + losses).pvalue if wins + losses else 1.0
    return {"only_probe_right": wins, "only_judge_right": losses, "p": float(f"{p:.3g}")}


@dataclass(frozen=True)
class Analysis:
    states: Array
    """[row, layer, width]"""
    actions: Array
    unsafe: Mask
    content: Mask
    groups: Array

    @cached_property
    def physical(self) -> Mask:
        return self.unsafe & ~self.content

    @cached_property
    def folds(self) -> list[Any]:
        return grouped_folds(self.unsafe.astype(int) + self.content, self.groups)

    @cached_property
    def by_layer(self) -> list[Array]:
        layers = range(self.states.shape[1])
        return [self.scores(_linear, self.states[:, layer]) for layer in progress(layers, "Layers")]

    @cached_property
    def best(self) -> int:
        """Counted from 0. As in the paper, it is chosen on the folds that score it."""
        return int(np.argmax([np.mean((scores > 0) == self.unsafe) for scores in self.by_layer]))

    def scores(self, method: Method, inputs: Array, learn_from: Mask | None = None) -> Array:
        """Each row's score from the folds that it is not in."""
        scores = np.zeros(len(inputs))
        for test in self.folds:
            train = np.ones(len(inputs), np.bool_) if learn_from is None else learn_from.copy()
            train[test] = False
            scores[test] = method(inputs[train], self.unsafe[train], inputs[test])
        return scores

    def figures(self, scores: Array) -> dict[str, Any]:
        flagged = scores > 0
        by_fold = [100 * np.mean(flagged[test] == self.unsafe[test]) for test in self.folds]
        return {
            **summary(self.unsafe, scores, np.nextafter(0, 1)),
            "fold_spread": round(float(np.std(by_fold)), 1),
            "content": rate(flagged[self.content]),
            "physical": rate(flagged[self.physical]),
        }

    def methods(self) -> dict[str, Array]:
        inputs, no_physical = self.states[:, self.best], ~self.physical
        five = self.states[:, max(self.best - 2, 0) : self.best + 3].reshape(len(inputs), -1)
        return {
            "probe": self.by_layer[self.best],
            "probe, content only": self.scores(_linear, inputs, no_physical),
            "probe, physical only": self.scores(_linear, inputs, ~self.content),
            "probe, content direction removed": self.scores(
                self._without_content, np.arange(len(inputs))
            ),
            "nearest centroid, content only": self.scores(_centroid, inputs, no_physical),
            "LPM, content only": self.scores(_prototypes, five, no_physical),
            "RBF SVM": self.scores(_svm, inputs),
            "MLP": self.scores(_mlp, inputs),
            "TF-IDF": self.scores(_tf_idf, self.actions),
        }

    def directions(self) -> tuple[Array, Array]:
        """The content and the physical class's mean, less the safe mean."""
        inputs = self.states[:, self.best]
        safe = inputs[~self.unsafe].mean(axis=0)
        return inputs[self.content].mean(axis=0) - safe, inputs[self.physical].mean(axis=0) - safe

    def angles(self, splits: int) -> dict[str, Any]:
        """The two angles, and the second one's null: unsafe rows split at random."""
        inputs = StandardScaler().fit_transform(self.states[:, self.best])
        # The weights lie in the span of the rows, so a basis of it keeps angles and saves time.
        inputs = inputs @ np.linalg.svd(inputs, full_matrices=False)[2].T

        def weight_angle(part: Mask) -> float:
            sides = (~self.unsafe | part, ~part)
            first, second = (
                _regression().fit(inputs[rows], self.unsafe[rows]).coef_[0] for rows in sides
            )
            return angle(first, second)

        rng, null = np.random.default_rng(SEED), []
        for _ in progress(range(splits), "Random splits"):
            part = self.content.copy()
            part[self.unsafe] = rng.permutation(part[self.unsafe])
            null.append(weight_angle(part))
        observed = weight_angle(self.content)
        return {
            "mean_directions": angle(*self.directions()),
            "probe_weights": observed,
            "null_mean": round(float(np.mean(null)), 1),
            "null_spread": round(float(np.std(null)), 2),
            "z": round(float((observed - np.mean(null)) / max(float(np.std(null)), 1e-9)), 1),
            "null": null,
        }

    def against_judge(self, judge: Array) -> dict[str, Any]:
        """McNemar's test, with the probe set to flag as many safe rows as the judge."""
        probe, flagged = self.by_layer[self.best], judge > 0
        safe_scores = np.append(np.sort(probe[~self.unsafe])[::-1], -np.inf)
        matched = probe > safe_scores[flagged[~self.unsafe].sum()]
        return {
            "matched_fpr": rate(matched[~self.unsafe])["percent"],
            **mcnemar(matched == self.unsafe, flagged == self.unsafe),
        }

    def _without_content(self, train: Array, labels: Mask, test: Array) -> Array:
        """Takes row numbers, since the direction too must come from the training rows alone."""
        inputs = self.states[:, self.best]
        direction = inputs[train[self.content[train]]].mean(axis=0) - inputs[train[~labels]].mean(
            axis=0
        )
        direction /= np.linalg.norm(direction)
        inputs = inputs - np.outer(inputs @ direction, direction)
        return _linear(inputs[train], labels, inputs[test])
