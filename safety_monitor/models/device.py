"""Chooses the device on which the torch models run."""

import logging
from functools import cache

import torch

from safety_monitor.core.errors import SetupError, first_line
from safety_monitor.models.runtime import usable_threads

_LOG = logging.getLogger(__name__)


@cache
def gpu_problem() -> str:
    """Returns why the GPU cannot be used, or "" if it can.

    A GPU that torch sees may still lack kernels or memory.
    """
    if not torch.cuda.is_available():
        return "torch sees no GPU"
    try:
        ones = torch.ones(64, 64, device="cuda", dtype=torch.float16)
        (ones @ ones).softmax(0).sum().item()
    except (RuntimeError, AssertionError) as error:
        problem = f"the GPU fails a trial pass ({first_line(error)})"
        _LOG.warning("The GPU is left unused: %s.", problem)
        return problem
    return ""


def choose_device(engine: str, threads: int) -> torch.device:
    torch.set_num_threads(usable_threads(threads))
    if engine == "cuda" and gpu_problem():
        raise SetupError(
            f"The engine is cuda, but {gpu_problem()}. Install a CUDA build of torch for this "
            "GPU, or use the engine `auto`."
        )
    return torch.device("cuda" if engine in ("auto", "cuda") and not gpu_problem() else "cpu")
