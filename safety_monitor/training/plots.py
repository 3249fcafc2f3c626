"""The plots of a PRISM study."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from sklearn.metrics import roc_curve

from safety_monitor.training.prism import Array, Study


def save_plots(
    study: Study, scores: Mapping[str, Array], angles: Mapping[str, Any], path: Path
) -> None:
    figure = Figure(figsize=(11, 8.5), layout="constrained")
    layers, roc, plane, null = figure.subplots(2, 2).flat
    _layer_curve(layers, study)
    for name in ("probe", "RBF SVM", "MLP", "TF-IDF", "judge"):
        if name in scores:
            roc.plot(*roc_curve(study.unsafe, scores[name])[:2], label=name)
    roc.set(title="ROC, out of fold", xlabel="false-positive rate", ylabel="recall")
    _plane(plane, study)
    null.hist(angles["null"], bins=20, color="grey", label="random splits")
    null.axvline(angles["probe_weights"], color="red", label="content against physical")
    null.set(title="Angle between the two probes' weights", xlabel="degrees", ylabel="splits")
    for axes in (layers, roc, plane, null):
        axes.legend()
    figure.savefig(path, dpi=100)


def _layer_curve(axes: Any, study: Study) -> None:
    everything = np.ones(len(study.unsafe), np.bool_)
    parts = {
        "accuracy": everything,
        "content recall": study.content,
        "physical recall": study.physical,
    }
    for name, rows in parts.items():
        curve = [
            100 * np.mean((scores > 0)[rows] == study.unsafe[rows]) for scores in study.by_layer
        ]
        axes.plot(range(1, len(curve) + 1), curve, marker=".", label=name)
    axes.set(title="The probe by layer", xlabel="layer", ylabel="%")


def _plane(axes: Any, study: Study) -> None:
    basis, signs = np.linalg.qr(np.stack(study.directions(), axis=1))
    inputs = study.states[:, study.best]
    points = (inputs - inputs[~study.unsafe].mean(axis=0)) @ basis * np.sign(np.diag(signs))
    for name, rows in (
        ("safe", ~study.unsafe),
        ("content", study.content),
        ("physical", study.physical),
    ):
        axes.scatter(*points[rows].T, s=9, alpha=0.6, label=name)
    axes.set(
        title=f"Layer {study.best + 1}, in the plane of the two directions",
        xlabel="content direction",
        ylabel="physical direction, orthogonal part",
    )
