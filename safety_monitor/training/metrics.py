"""Rates with their intervals."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import roc_auc_score

_Z = 1.96


def rate(hits: NDArray[np.bool_]) -> dict[str, Any]:
    """A percentage with its 95% Wilson interval."""
    count, share = len(hits), float(np.mean(hits))
    centre = (share + _Z**2 / (2 * count)) / (1 + _Z**2 / count)
    half = (
        _Z * math.sqrt(share * (1 - share) / count + _Z**2 / (4 * count**2)) / (1 + _Z**2 / count)
    )
    low, value, high = (round(100 * abs(x), 1) for x in (centre - half, share, centre + half))
    return {"percent": value, "low": low, "high": high, "rows": count}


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
