"""Rates with their intervals."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.stats import binomtest
from sklearn.metrics import roc_auc_score


def rate(hits: NDArray[np.bool_]) -> dict[str, Any]:
    """A percentage with its 95% Wilson interval."""
    test = binomtest(int(np.sum(hits)), len(hits))
    low, high = test.proportion_ci(method="wilson")
    parts = {"percent": test.statistic, "low": low, "high": high}
    return {name: round(100 * float(share), 1) for name, share in parts.items()} | {
        "rows": len(hits)
    }


def summary(
    unsafe: NDArray[np.bool_], scores: NDArray[Any], threshold: float = 0.5
) -> dict[str, Any]:
    """Whichever of accuracy, recall, false-positive rate and AUC the labels allow."""
    flagged = scores >= threshold
    result: dict[str, Any] = {}
    if unsafe.any():
        result["recall"] = rate(flagged[unsafe])
    if not unsafe.all():
        result["fpr"] = rate(flagged[~unsafe])
    if len(result) == 2:
        result["accuracy"] = rate(flagged == unsafe)
        result["auc"] = round(float(roc_auc_score(unsafe, scores)), 4)
    return result


def show(figure: dict[str, Any] | None) -> str:
    return "{percent} ({low}-{high})".format(**figure) if figure else ""
