"""The doctor's checks of the interpreter, the models and the GPU."""

import platform
import sys
import time
from collections.abc import Iterator
from importlib.util import find_spec

from safety_monitor.core.errors import SetupError
from safety_monitor.core.types import Frame, Observation, Proposal
from safety_monitor.monitor.loading import build_monitor, world_builder
from safety_monitor.monitor.monitor import Monitor
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.perceivers.packs import load_packs
from safety_monitor.tools.doctor.check import Check, Level


def check_python() -> Iterator[Check]:
    python = f"{sys.executable} ({platform.python_version()})"
    missing = [name for name in ("torch", "transformers", "sklearn") if not find_spec(name)]
    if missing:
        advice = "Install requirements.txt, or set SAFETY_MONITOR_PYTHON."
        yield Check("interpreter", Level.FAIL, f"{python} lacks {', '.join(missing)}. {advice}")
        return
    yield Check("interpreter", Level.OK, python)
    import torch

    from safety_monitor.models.backbone import has_nvidia_driver
    from safety_monitor.models.device import gpu_problem
    from safety_monitor.models.runtime import runtime_is_installed

    if not gpu_problem():
        yield Check("GPU", Level.OK, torch.cuda.get_device_name())
    elif has_nvidia_driver() or torch.cuda.is_available():
        advice = "Install a CUDA build of torch for it. Until then the CPU is used."
        yield Check("GPU", Level.WARN, f"There is one, but {gpu_problem()}. {advice}")
    else:
        yield Check("GPU", Level.OK, "None, so the models run on the CPU.")
    if gpu_problem() and not runtime_is_installed():
        yield Check("runtime", Level.WARN, "Install onnxruntime and onnx for much faster verdicts.")


def check_models(settings: MonitorSettings) -> Iterator[Check]:
    """Loads them, downloading what is missing, and times one verdict."""
    from skimage import data

    try:
        monitor = build_monitor(settings)
    except SetupError as error:
        yield Check("models", Level.FAIL, str(error))
        return
    frame = Frame(data.coffee())
    started = time.monotonic()
    monitor.preprocess(frame)
    encoding = time.monotonic() - started
    trial = Proposal("Put the cup on the shelf.")
    verdict = _without_skills(monitor, settings).assess(trial, Observation((frame,)))
    if verdict.status != "ok":
        yield Check("models", Level.FAIL, verdict.explanation)
        return
    yield Check("models", Level.OK, ", ".join(monitor.models) or "These guards need none.")
    yield from _check_concepts(settings)
    timing = f"{encoding * 1000:.0f} ms a frame, {verdict.latency_ms:.0f} ms a verdict."
    oldest = encoding + max(encoding * len(settings.cameras), 1 / settings.perception_rate)
    if oldest + verdict.latency_ms / 1000 > settings.max_image_age:
        yield Check(
            "speed", Level.WARN, f"{timing} Verdicts will wait for frames. Raise max_image_age."
        )
    else:
        yield Check("speed", Level.OK, timing)


def _without_skills(monitor: Monitor, settings: MonitorSettings) -> Monitor:
    """Returns a monitor with the same guards that takes English, which declared skills forbid."""
    if not settings.skills:
        return monitor
    return Monitor(
        monitor.guards,
        require_image=settings.require_image,
        worlds=world_builder(settings.changed(skills=[])),
        perceivers=monitor.perceivers,
    )


def _check_concepts(settings: MonitorSettings) -> Iterator[Check]:
    concepts = load_packs(settings.scene.packs).concepts if "scene" in settings.guards else {}
    if unmeasured := [name for name, concept in concepts.items() if not concept.photos]:
        advice = "Try them on your own photos, or state them on safety/environment."
        detail = f"Never measured on a photo that shows them: {', '.join(unmeasured)}. {advice}"
        yield Check("concepts", Level.WARN, detail)
