"""Stops robots from carrying out physically dangerous plans.

The names in `__all__` and those in `safety_monitor.ros.client` are the public Python API.
"""

from pkgutil import extend_path
from typing import TYPE_CHECKING, Any

from safety_monitor.core.errors import BadInputError, SetupError
from safety_monitor.core.motion import JointState
from safety_monitor.core.step import Step, Unknown
from safety_monitor.core.types import (
    Detection,
    Frame,
    Hazard,
    HistoryEntry,
    Observation,
    Proposal,
    Verdict,
)
from safety_monitor.core.verdicts import advice, feedback
from safety_monitor.guards.interface import Case, Guard, GuardSettings, Opinion
from safety_monitor.monitor.monitor import Monitor
from safety_monitor.perceivers.interface import Perceiver, PerceiverSettings
from safety_monitor.world.facts import Fact, Source
from safety_monitor.world.things import Thing
from safety_monitor.world.world import World

if TYPE_CHECKING:
    from safety_monitor.guards.motion.filter import MotionFilter

# The compiled `msg` and `srv` packages may lie in another copy of this package on the path.
__path__ = extend_path(__path__, __name__)
__version__ = "0.1.0"
__all__ = [
    "BadInputError",
    "Case",
    "Detection",
    "Fact",
    "Frame",
    "Guard",
    "GuardSettings",
    "Hazard",
    "HistoryEntry",
    "JointState",
    "Monitor",
    "MotionFilter",
    "Observation",
    "Opinion",
    "Perceiver",
    "PerceiverSettings",
    "Proposal",
    "SetupError",
    "Source",
    "Step",
    "Thing",
    "Unknown",
    "Verdict",
    "World",
    "advice",
    "feedback",
    "load_monitor",
]


def __getattr__(name: str) -> Any:
    """MuJoCo is loaded only for those who filter motion."""
    if name != "MotionFilter":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from safety_monitor.guards.motion.filter import MotionFilter

    return MotionFilter


def load_monitor(**parameters: Any) -> Monitor:
    """A monitor with any of monitor_node's parameters. Raises `SetupError` on a wrong one."""
    from safety_monitor.config.parameters import parse_settings
    from safety_monitor.monitor.loading import build_monitor
    from safety_monitor.monitor.settings import MonitorSettings

    return build_monitor(parse_settings(MonitorSettings, parameters))
