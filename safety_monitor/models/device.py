"""Where the torch models run."""

import torch

from safety_monitor.core.errors import SetupError
from safety_monitor.models.runtime import usable_threads


def choose_device(engine: str, threads: int) -> torch.device:
    torch.set_num_threads(usable_threads(threads))
    if engine == "cuda" and not torch.cuda.is_available():
        raise SetupError("torch sees no GPU. Install a CUDA build of it, or use the engine `auto`.")
    return torch.device(
        "cuda" if engine in ("auto", "cuda") and torch.cuda.is_available() else "cpu"
    )
