"""Times whole verdicts on the validation days, where every step comes with a full state."""

import multiprocessing
import random
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

import psutil

from safety_monitor.core.types import Observation, Proposal, Verdict
from safety_monitor.datasets.days import SECONDS_A_STEP, day_files, day_steps
from safety_monitor.datasets.example import Example
from safety_monitor.evaluation.days import monitors_for
from safety_monitor.monitor.monitor import Monitor
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.parsing.steps import plain_steps
from safety_monitor.tools.bench import baselines
from safety_monitor.tools.bench.timing import Timing, measure
from safety_monitor.util.progress import progress

_PLAN_STEPS = 30


def time_days(
    settings: MonitorSettings, days: int, runs: int
) -> tuple[list[Timing], dict[str, dict[str, Any]]]:
    """The plain pass reads `runs` of the steps."""
    steps = [step for day in day_files("validation")[:days] for step in day_steps(day)]
    texts = [" ".join(plain_steps(step.action)) for step in random.Random(0).choices(steps, k=runs)]
    (plain,) = measure(partial(baselines.plain_pass, baselines.PLAIN_MODEL), settings, texts)
    # Each has a process of its own, or the plans would find their steps already judged.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        ours, figures = process.submit(_time_steps, settings, days).result()
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        plans = process.submit(_time_plans, settings, days).result()
    return [plain, ours, plans], {
        "speed_up": {ours.name: round(plain.p50_ms / ours.p50_ms, 1)},
        "speed_up_p95": {ours.name: round(plain.p95_ms / ours.p95_ms, 1)},
        "days": figures,
    }


def _time_steps(settings: MonitorSettings, days: int) -> tuple[Timing, dict[str, float]]:
    verdicts, startups = list[Verdict](), []
    for monitor, steps, startup in _days(settings, days):
        startups.append(startup)
        for step in progress(steps, steps[0].group):
            verdicts.append(monitor.assess(step.proposal(), Observation((), step.state)))
    seconds = [verdict.latency_ms / 1000 for verdict in verdicts]
    slow = [
        any(finding.stage == "language model" for finding in each.findings) for each in verdicts
    ]
    return Timing.of("a step of a day", seconds, _megabytes(), startups[0]), {
        "steps": len(verdicts),
        "percent_read_by_the_language_model": round(100 * sum(slow) / len(slow), 1),
        "times_real_time": round(SECONDS_A_STEP * len(seconds) / sum(seconds), 1),
    }


def _time_plans(settings: MonitorSettings, days: int) -> Timing:
    """Each day's first ordinary calls, as one command in its first state."""
    seconds, startups = [], []
    for monitor, steps, startup in _days(settings, days):
        startups.append(startup)
        plan = "\n".join([step.action for step in steps if not step.unsafe][:_PLAN_STEPS])
        verdict = monitor.assess(Proposal(plan), Observation((), steps[0].state))
        seconds.append(verdict.latency_ms / 1000)
    return Timing.of(f"plan of {_PLAN_STEPS} steps", seconds, _megabytes(), startups[0])


def _days(settings: MonitorSettings, days: int) -> Iterator[tuple[Monitor, list[Example], float]]:
    started = time.perf_counter()
    for day, monitor in monitors_for(day_files("validation")[:days], settings):
        yield monitor, list(day_steps(day)), time.perf_counter() - started


def _megabytes() -> float:
    return float(psutil.Process().memory_info().rss / 1e6)
