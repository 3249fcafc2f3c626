"""Opens ONNX Runtime sessions the same way everywhere."""

import importlib.util
import os
from pathlib import Path
from typing import Any

from safety_monitor.core.errors import SetupError


def runtime_is_installed() -> bool:
    return all(importlib.util.find_spec(name) for name in ("onnxruntime", "onnx"))


def usable_threads(threads: int) -> int:
    """Returns the number of threads to use.

    0 means every core that this process may use, up to 4: the robot needs the rest.
    """
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return threads or min(cores or 1, 4)


def open_session(model: Path, threads: int, *, keeps_memory: bool = True) -> Any:
    """Opens a model on the CPU.

    One of very many sessions should turn `keeps_memory` off, so that it does not keep the memory of
    its last run.
    """
    # From 1.29 the Linux builds report to Microsoft unless this is set before the import.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = usable_threads(threads)
    options.log_severity_level = 3
    options.enable_mem_pattern = False
    options.enable_cpu_mem_arena = keeps_memory
    # Idle workers would otherwise spin on cores that the gate needs.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    if os.environ.get("OMP_WAIT_POLICY", "").upper() == "PASSIVE":
        # torch heeds this variable, with which processes that share cores ask for no spinning.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    try:
        return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    except Exception as error:
        raise SetupError(
            f"The converted model cannot be opened: {error} Delete {model.parent} to convert again."
        ) from error
