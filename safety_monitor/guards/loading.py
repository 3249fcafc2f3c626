"""Builds a monitor from settings."""

import logging
import sys
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from safety_monitor.actions.calls import parse_templates
from safety_monitor.actions.facts import read_facts
from safety_monitor.actions.steps import read_steps
from safety_monitor.core.errors import SetupError
from safety_monitor.core.guard import Case, Guard, Opinion
from safety_monitor.core.monitor import Monitor
from safety_monitor.core.settings import MonitorSettings
from safety_monitor.core.taxonomy import OnUnsafe
from safety_monitor.core.types import Frame
from safety_monitor.guards.vlm.answers import UnreadableAnswerError

_LOG = logging.getLogger(__name__)


@dataclass
class _Idle:
    """An adviser that is not running. Each verdict says why."""

    name: str
    reason: str
    models: tuple[str, ...] = ()

    def lacks(self, case: Case) -> str:
        return self.reason

    def look(self, frame: Frame) -> None:
        pass

    def judge(self, case: Case) -> Opinion:
        raise SetupError(self.reason)


def build_monitor(settings: MonitorSettings) -> Monitor:
    """Raises `SetupError` if a guard cannot start."""
    templates = parse_templates(settings.skill_templates)
    try:
        guards = [
            (guard, OnUnsafe(getattr(settings, f"{name}_on_unsafe")))
            for name in dict.fromkeys(settings.guards)
            for guard in _STARTERS[name](settings)
        ]
    except ImportError as error:
        raise SetupError(
            f"A guard cannot start: {sys.executable} lacks {error.name or error}. Install "
            "requirements.txt there, or set SAFETY_MONITOR_PYTHON to a Python that has it."
        ) from error
    if all(on_unsafe is OnUnsafe.ADVISE for _, on_unsafe in guards):
        _LOG.warning("Every guard only advises, so no hazard is refused. Set one to block.")
    return Monitor(
        guards,
        partial(read_steps, templates=templates),
        read_facts,
        require_image=settings.require_image,
    )


def _warmed(guard: Guard) -> Guard:
    """A model's first run is its slowest, and must not be a real command's."""
    with suppress(UnreadableAnswerError):
        guard.judge(Case(("open the door",), frames=(Frame(np.zeros((32, 32, 3), np.uint8)),)))
    return guard


# Each imports late, so that only the libraries of the chosen guards are loaded.
def _probes(settings: MonitorSettings) -> list[Guard]:
    guards = [_probe("probe", settings)]
    for path in settings.extra_probes:
        own = {"probe_file": path, "probe_backbone": "", "probe_threshold": 0.0}
        guards.append(_probe(f"probe:{Path(path).stem}", settings.model_copy(update=own)))
    return guards


def _probe(name: str, settings: MonitorSettings) -> Guard:
    from safety_monitor.guards.probe.guard import ProbeGuard, load_probe

    probe, files = load_probe(settings)
    if not probe.description.image_side:
        return _warmed(ProbeGuard(name, probe, files, settings))
    from safety_monitor.guards.probe.vision_guard import VisionProbeGuard

    return VisionProbeGuard(name, probe, files, settings)


def _scene(settings: MonitorSettings) -> list[Guard]:
    from safety_monitor.guards.scene.guard import SceneGuard

    return [_warmed(SceneGuard(settings))]


def _vlm(settings: MonitorSettings) -> list[Guard]:
    """One that nobody asked for runs only on a GPU, and its failure to start stops nothing."""
    from safety_monitor.models.backbone import cuda_is_usable

    chosen = settings.vlm_model or settings.vlm_server or settings.vlm_on_unsafe != "advise"
    if chosen or set(settings.guards) == {"vlm"}:
        return [_started_vlm(settings)]
    if settings.engine not in ("auto", "cuda") or not cuda_is_usable():
        return [_Idle("vlm", "it needs a GPU, vlm_server or vlm_model")]
    try:
        return [_started_vlm(settings)]
    except Exception as error:
        _LOG.warning("The vlm adviser is left out: %s", error)
        return [_Idle("vlm", f"it could not start: {error}")]


def _started_vlm(settings: MonitorSettings) -> Guard:
    from safety_monitor.guards.vlm.guard import VlmGuard, load_judge

    guard = VlmGuard(load_judge(settings), settings.vlm_threshold)
    # A server may come up later. Until then, each of its findings is an error.
    return guard if settings.vlm_server else _warmed(guard)


_STARTERS = {"probe": _probes, "scene": _scene, "vlm": _vlm}
