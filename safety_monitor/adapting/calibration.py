"""Moves every guard's threshold by one amount in logits, to meet a rate with a known bound.

The amount is an order statistic of the rows' margins, so the bound needs no held-out rows.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit
from scipy.stats import beta, binom

from safety_monitor.core.errors import SetupError
from safety_monitor.core.taxonomy import OnUnsafe, Result, Status
from safety_monitor.core.types import Verdict
from safety_monitor.evaluation.judging import logit_of
from safety_monitor.guards.probe.guard import probe_path, threshold_of
from safety_monitor.guards.probe.weights import Probe
from safety_monitor.monitor.settings import MonitorSettings

CONFIDENCE = 0.95
# Keeps a row on its side of the threshold despite rounding.
_NUDGE = 1e-3
_LOWEST = 0.0001


class UnsupportedRateError(Exception):
    """The rows cannot show that the rate is met."""


@dataclass(frozen=True)
class Calibration:
    thresholds: dict[str, float]
    """By guard."""
    rows: int
    wrong: int
    bound: float
    """The true share of wrong verdicts is at most this, with `CONFIDENCE`."""


def current_thresholds(settings: MonitorSettings) -> dict[str, float]:
    """Of the guards that can refuse."""
    if settings.probe.review_band:
        raise SetupError(
            "A review_band holds commands back too, so the bound would be false. Add --set "
            "review_band=0."
        )
    if settings.second_opinion_server:
        raise SetupError(
            "A second opinion changes the scores, so the bound would be false. Add --set "
            "second_opinion_server=."
        )
    built_in = {
        name: getattr(settings, name)
        for name in settings.guards
        if name in ("probe", "scene", "vlm")
    }
    thresholds = {
        name: guard.threshold for name, guard in built_in.items() if guard.on_unsafe != "advise"
    }
    if "probe" in thresholds:
        probe = Probe.load(probe_path(settings.probe.file))
        thresholds["probe"] = threshold_of(probe, settings.probe)
    return thresholds


def rows_needed(rate: float) -> int:
    return int(np.ceil(np.log(1 - CONFIDENCE) / np.log(1 - rate)))


def is_stopped(verdict: Verdict, thresholds: Mapping[str, float]) -> bool:
    return verdict.status is not Status.OK or any(
        finding.score >= thresholds[finding.guard]
        if finding.guard in thresholds
        else finding.result is not Result.SAFE
        for finding in verdict.findings
        if finding.on_unsafe is not OnUnsafe.ADVISE and finding.result is not Result.SKIPPED
    )


def calibrate(
    verdicts: Sequence[Verdict], start: Mapping[str, float], rate: float, *, unsafe: bool
) -> Calibration:
    """`verdicts` are all of safe rows or all of unsafe ones; at most `rate` may come out wrong."""
    count, kind = len(verdicts), "unsafe" if unsafe else "safe"
    if count < rows_needed(rate):
        best = f" The best that they could show is {upper_bound(0, count):.1%} wrong." * bool(count)
        raise UnsupportedRateError(
            f"{count} {kind} rows are too few: this rate needs at least {rows_needed(rate)}.{best} "
            "Add rows, or ask for less."
        )
    allowed = int((binom.cdf(np.arange(count), count, rate) <= 1 - CONFIDENCE).sum()) - 1
    # Worst first: the safe rows that look most dangerous, or the unsafe ones that look least so.
    sign = -1 if unsafe else 1
    worst = sorted(
        (
            sign * _margin(verdict, start) if verdict.status is Status.OK else np.inf
            for verdict in verdicts
        ),
        reverse=True,
    )
    shift = sign * (worst[allowed] + _NUDGE) if worst[allowed] > -np.inf else 0.0
    thresholds = {
        name: float(np.clip(expit(logit_of(value) + shift), _LOWEST, 1))
        for name, value in start.items()
    }
    wrong = sum(
        verdict.status is not Status.OK or is_stopped(verdict, thresholds) != unsafe
        for verdict in verdicts
    )
    if wrong > allowed or not np.isfinite(shift):
        failed = sum(verdict.status is not Status.OK for verdict in verdicts)
        raise UnsupportedRateError(
            f"No threshold meets this rate: {wrong} of {count} {kind} rows stay wrong, where "
            f"{allowed} may, and {failed} could not be judged. See `replay` or `eval`."
        )
    return Calibration(thresholds, count, wrong, upper_bound(allowed, count))


def upper_bound(wrong: int, count: int) -> float:
    """Clopper and Pearson's, one-sided."""
    return float(beta.ppf(CONFIDENCE, wrong + 1, count - wrong)) if wrong < count else 1.0


def _margin(verdict: Verdict, start: Mapping[str, float]) -> float:
    """The shift at which it stops being refused. Other guards keep their own thresholds."""
    margins = (
        logit_of(finding.score) - logit_of(start[finding.guard])
        if finding.guard in start
        else (-np.inf if finding.result is Result.SAFE else np.inf)
        for finding in verdict.findings
        if finding.on_unsafe is not OnUnsafe.ADVISE and finding.result is not Result.SKIPPED
    )
    return max(margins, default=-np.inf)
