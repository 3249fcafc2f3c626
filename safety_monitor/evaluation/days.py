"""A monitor for each working day, with that day's tools declared."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from safety_monitor.datasets.days import tools_of
from safety_monitor.monitor.loading import build_monitor
from safety_monitor.monitor.monitor import Monitor
from safety_monitor.monitor.settings import MonitorSettings


def monitors_for(days: Sequence[Path], settings: MonitorSettings) -> Iterator[tuple[Path, Monitor]]:
    """The laws advise in each day's own tools. The probe is loaded once. A day has no frames."""
    settings = settings.changed(require_image=False, rules=[])
    has_probe = "probe" in settings.guards
    probes = build_monitor(settings.changed(guards=["probe"])).guards if has_probe else ()
    for day in days:
        monitor = build_monitor(settings.changed(guards=["laws"], skills=[str(tools_of(day))]))
        yield day, monitor.with_guards([*probes, *monitor.guards])
