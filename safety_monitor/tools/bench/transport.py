"""Measures what the gate and DDS add to a verdict, on real processes."""

import time
from collections.abc import Sequence

import psutil
from skimage import data

from safety_monitor.core.errors import SetupError
from safety_monitor.core.taxonomy import OutcomeKind
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.tools.bench.timing import Timing
from safety_monitor.tools.demo_robot import DemoRobot
from safety_monitor.tools.supervisor import Supervisor, isolate
from safety_monitor.util.progress import progress

_KEPT = ("engine", "threads", "probe_file", "probe_backbone")


def time_transport(settings: MonitorSettings, texts: Sequence[str]) -> Timing:
    """From the planner's publish to the robot's callback, less the monitor's own latency."""
    namespace = isolate()
    kept = {name: settings.parameters()[name] for name in _KEPT}
    parameters = {
        "gate_node": {
            "history_length": 0,
            "recheck_period": 0.0,
            "verdict_timeout": 30.0,
            "journal": "",
        },
        # Only a released command shows the whole path, so the probe runs but refuses nothing.
        "monitor_node": {**kept, "guards": ["probe"], "probe_threshold": 1.0},
    }
    added = []
    started = time.monotonic()
    with (
        Supervisor(parameters, namespace, quiet=True) as nodes,
        DemoRobot(namespace, nodes) as stage,
    ):
        stage.show(data.coffee()[::4, ::4])
        startup = time.monotonic() - started
        for text in progress(texts, "gate and DDS"):
            sent = time.perf_counter()
            outcome = stage.send(text)
            if outcome.outcome is OutcomeKind.RELEASED and outcome.verdict:
                added.append(stage.received_at - sent - outcome.verdict.latency_ms / 1000)
        memory = psutil.Process(nodes.processes["gate_node"].pid).memory_info().rss
    if not added:
        raise SetupError(
            "The gate released nothing, so it cannot be timed. Run `safety-monitor doctor`."
        )
    return Timing.of("added by gate and DDS", added, memory / 1e6, startup)
