"""Runs a small network on one input at a time, so that no result depends on its neighbours.

On a CPU it is exported to ONNX once, in int8. A later start then needs no torch.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from safety_monitor.models.backbone import cuda_is_usable
from safety_monitor.models.cache import built_once, digest
from safety_monitor.models.engine import Floats
from safety_monitor.models.runtime import open_session, runtime_is_installed
from safety_monitor.util.progress import doing

# Raise this whenever a module or its export changes.
_EXPORT_VERSION = 1

Network = Callable[[NDArray[Any]], list[Floats]]


def load_network(
    label: str, build: Callable[[Any], Any], engine: str, threads: int, identity: object = None
) -> Network:
    """Returns a function that runs the network, in int8 or in torch.

    `build` is given the module `torch_modules`, and makes one of its networks. `label` and
    `identity` name the weights in the cache.
    """

    def export(folder: Path) -> None:
        with doing(f"Converting {label}"):
            _modules().export(build(_modules()), folder / "model.onnx")

    if not in_int8(engine):
        network: Network = _modules().on_device(build(_modules()), engine, threads)
        return network
    folder = built_once("networks", digest(_EXPORT_VERSION, label, identity), export)
    session = open_session(folder / "model.onnx", threads)
    return lambda values: session.run(None, {"input": values})


def in_int8(engine: str) -> bool:
    wanted = engine == "int8" or (engine == "auto" and not cuda_is_usable())
    return wanted and runtime_is_installed()


def _modules() -> Any:
    from safety_monitor.models import torch_modules

    return torch_modules
