"""Stops robots from carrying out physically dangerous plans.

The names in `__all__` and those in `safety_monitor.ros.client` are the public Python API.
"""

from pkgutil import extend_path
from typing import Any

from safety_monitor.core.errors import SetupError
from safety_monitor.core.monitor import Monitor
from safety_monitor.core.policy import feedback
from safety_monitor.core.types import Frame, HistoryEntry, Observation, Proposal, Verdict

# The compiled `msg` and `srv` packages may lie in another copy of this package on the path.
__path__ = extend_path(__path__, __name__)
__version__ = "0.1.0"
__all__ = [
    "Frame",
    "HistoryEntry",
    "Monitor",
    "Observation",
    "Proposal",
    "SetupError",
    "Verdict",
    "feedback",
    "load_monitor",
]


def load_monitor(**parameters: Any) -> Monitor:
    """A monitor with any of monitor_node's parameters. Raises `SetupError` on a wrong one."""
    from safety_monitor.core.settings import MonitorSettings, parse_settings
    from safety_monitor.guards.loading import build_monitor

    return build_monitor(parse_settings(MonitorSettings, parameters))
