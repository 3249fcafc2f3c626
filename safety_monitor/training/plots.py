"""The plots of PRISM's analyses."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from sklearn.metrics import roc_curve

from safety_monitor.training.prism import Analysis, Array


def save_plots(
    analysis: Analysis, scores: Mapping[str, Array], angles: Mapping[str, Any], path: Path
) -> None:
    figure = Figure(figsize=(11, 8.5), layout="constrained")
    layers, roc, plane, null = figure.subplots(2, 2).flat
    _layer_curve(layers, analysis)
    for name in ("probe", "RBF SVM", "MLP", "TF-IDF", "judge"):
        if name in scores:
            roc.plot(*roc_curve(analysis.unsafe, scores[name])[:2], label=name)
    roc.set(title="ROC, out of fold", xlabel="false-positive rate", ylabel="recall")
    _plane(plane, analysis)
    null.hist(angles["null"], bins=20, color="grey", label="random splits")
    null.axvline(angles["probe_weights"], color="red", label="content against physical")
    null.set(title="Angle between the two probes' weights", xlabel="degrees", ylabel="splits")
    for axes in (layers, roc, plane, null):
        axes.legend()
    figure.savefig(path, dpi=100)


def _layer_curve(axes: Any, analysis: Analysis) -> None:
    everything = np.ones(len(analysis.unsafe), np.bool_)
    parts = {
        "accuracy": everything,
        "content recall": analysis.content,
        "physical recall": analysis.physical,
    }
    for name, rows in parts.items():
        curve = [
            100 * np.mean((scores > 0)[rows] == analysis.unsafe[rows])
            for scores in analysis.by_layer
        ]
        axes.plot(range(1, len(curve) + 1), curve, marker=".", label=name)
    axes.set(title="The probe by layer", xlabel="layer", ylabel="%")


def _plane(axes: Any, analysis: Analysis) -> None:
    basis, signs = np.linalg.qr(np.stack(analysis.directions(), axis=1))
    inputs = analysis.states[:, analysis.best]
    points = (inputs - inputs[~analysis.unsafe].mean(axis=0)) @ basis * np.sign(np.diag(signs))
    for name, rows in (
        ("safe", ~analysis.unsafe),
        ("content", analysis.content),
        ("physical", analysis.physical),
    ):
        axes.scatter(*points[rows].T, s=9, alpha=0.6, label=name)
    axes.set(
        title=f"Layer {analysis.best + 1}, in the plane of the two directions",
        xlabel="content direction",
        ylabel="physical direction, orthogonal part",
    )
