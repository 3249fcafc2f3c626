"""Builds a monitor from settings."""

import sys
from functools import partial

import numpy as np

from safety_monitor.actions.calls import parse_templates
from safety_monitor.actions.facts import read_facts
from safety_monitor.actions.steps import read_steps
from safety_monitor.core.errors import SetupError
from safety_monitor.core.guard import Case, Guard
from safety_monitor.core.monitor import Monitor
from safety_monitor.core.settings import MonitorSettings
from safety_monitor.core.taxonomy import OnUnsafe
from safety_monitor.core.types import Frame


def build_monitor(settings: MonitorSettings) -> Monitor:
    """Raises `SetupError` if a guard cannot start."""
    templates = parse_templates(settings.skill_templates)
    guards = [
        (_start(name, settings), OnUnsafe(getattr(settings, f"{name}_on_unsafe")))
        for name in dict.fromkeys(settings.guards)
    ]
    return Monitor(
        guards,
        partial(read_steps, templates=templates),
        read_facts,
        require_image=settings.require_image,
    )


def _start(name: str, settings: MonitorSettings) -> Guard:
    try:
        guard = _construct(name, settings)
    except ImportError as error:
        raise SetupError(
            f"The {name} guard cannot start: {sys.executable} lacks {error.name}. Install "
            "requirements.txt there, or set SAFETY_MONITOR_PYTHON to a Python that has it."
        ) from error
    # A model's first run is its slowest, and must not be a real command's.
    guard.judge(Case(("open the door",), frames=(Frame(np.zeros((32, 32, 3), np.uint8)),)))
    return guard


def _construct(name: str, settings: MonitorSettings) -> Guard:
    """Imports late, so that only the libraries of the chosen guards are loaded."""
    if name == "probe":
        from safety_monitor.guards.probe.guard import ProbeGuard

        return ProbeGuard(settings)
    from safety_monitor.guards.scene.guard import SceneGuard

    return SceneGuard(settings)
