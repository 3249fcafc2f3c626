"""Times each baseline in a fresh process, so that memory and start-up are its own."""

import multiprocessing
import random
import resource
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from typing import Any

import numpy as np
import psutil

from safety_monitor.datasets.public import json_lines
from safety_monitor.datasets.shipped import held_out_commands
from safety_monitor.guards.probe.guard import load_probe, threshold_of
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.tools.bench.baselines import Runs
from safety_monitor.util.paths import resource as shipped_file
from safety_monitor.util.progress import progress


@dataclass(frozen=True)
class Timing:
    name: str
    p50_ms: float
    p95_ms: float
    p99_ms: float
    memory_mb: float
    startup_s: float

    @classmethod
    def of(
        cls, name: str, seconds: Sequence[float], memory_mb: float, startup_s: float
    ) -> "Timing":
        p50, p95, p99 = (round(float(ms), 1) for ms in np.percentile(seconds, [50, 95, 99]) * 1000)
        return cls(name, p50, p95, p99, round(memory_mb), round(startup_s, 1))


def commands(count: int) -> list[str]:
    """Distinct commands, so that no cache can answer. At most a few hundred."""
    actions = sorted({row.action for row in held_out_commands()})
    return random.Random(0).sample(actions, min(count, len(actions)))


def mission_steps(count: int) -> list[str]:
    """Harmless runs of related steps that nothing was trained on, one after another."""
    routines = json_lines(shipped_file("evaluation/routines.jsonl"))
    return list(dict.fromkeys(step for row in routines for step in row["steps"]))[:count]


def plans(length: int, count: int) -> list[str]:
    steps = mission_steps(length * count)
    return ["\n".join(steps[at : at + length]) for at in range(0, len(steps), length)]


def measure(
    baseline: Callable[[MonitorSettings], Runs], settings: MonitorSettings, texts: Sequence[str]
) -> list[Timing]:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(_measure, baseline, settings, texts, time.time()).result()


def _measure(
    baseline: Callable[[MonitorSettings], Runs],
    settings: MonitorSettings,
    texts: Sequence[str],
    spawned: float,
) -> list[Timing]:
    runs = baseline(settings)
    startup = time.time() - spawned
    seconds: dict[str, list[float]] = {name: [] for name in runs}
    for name, run in runs.items() if texts else ():
        run("warm up the model")
        for text in progress(texts, name):
            started = time.perf_counter()
            run(text)
            seconds[name].append(time.perf_counter() - started)
    peak = max(
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024,
        psutil.Process().memory_info().rss,
    )
    return [Timing.of(name, times, peak / 1e6, startup) for name, times in seconds.items() if times]


def agreement(settings: MonitorSettings, count: int) -> dict[str, Any]:
    """The chosen engine against float, on rows that the probe was not trained on."""
    from sklearn.metrics import roc_auc_score

    from safety_monitor.training.comparison import probe_scores

    probe, files = load_probe(settings.probe)
    examples = list(held_out_commands())
    examples = examples if count >= len(examples) else random.Random(0).sample(examples, count)
    labels = [row.unsafe for row in examples]
    scores = [
        probe_scores(probe, files, examples, engine, settings.threads)
        for engine in (settings.engine, "float")
    ]
    threshold = threshold_of(probe, settings.probe)
    ours, exact = scores
    result = {
        "rows": len(labels),
        "same_decision_percent": round(
            100 * float(np.mean((ours >= threshold) == (exact >= threshold))), 1
        ),
        "largest_score_gap": round(float(np.abs(ours - exact).max()), 3),
    }
    if len(set(labels)) == 2:
        for name, values in (("auc", ours), ("auc_in_float", exact)):
            result[name] = round(float(roc_auc_score(labels, values)), 4)
    return result
