"""A node for a short-lived tool, with a ROS context of its own."""

import sys
import time
import uuid
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, TypeVar

import rclpy
from rclpy.signals import SignalHandlerOptions

from safety_monitor.core.errors import SetupError
from safety_monitor.ros import distributions

Self = TypeVar("Self", bound="Session")


def _enclave_arguments(given: Sequence[str]) -> list[str]:
    """Returns just the enclave from the process's ROS arguments. The rest would rename the node."""
    for_ros = given[given.index("--ros-args") :] if "--ros-args" in given else ()
    enclaves = [value for flag, value in pairwise(for_ros) if flag in ("-e", "--enclave")]
    return ["--ros-args", "--enclave", enclaves[-1]] if enclaves else []


class Session:
    def __init__(self, name: str, namespace: str, *, adds_suffix: bool = True) -> None:
        """Starts the node. A random suffix on its name lets several of them run at once."""
        self._context = rclpy.Context()
        try:
            rclpy.init(
                args=_enclave_arguments(sys.argv),
                context=self._context,
                signal_handler_options=SignalHandlerOptions.NO,
            )
            self.node: Any = rclpy.create_node(
                f"{name}_{uuid.uuid4().hex[:8]}" if adds_suffix else name,
                namespace=f"/{namespace.strip('/')}",
                context=self._context,
                start_parameter_services=False,
                enable_rosout=False,
            )
        except Exception as error:
            raise SetupError(f"Cannot start a ROS node: {error}") from error
        self.executor = distributions.executor(self._context)
        self.executor.add_node(self.node)

    def spin_until(self, done: Callable[[], object], timeout: float) -> bool:
        give_up = time.monotonic() + timeout
        while not done():
            if time.monotonic() > give_up:
                return False
            self.executor.spin_once(timeout_sec=0.02)
        return True

    def close(self) -> None:
        self.executor.shutdown()
        self.node.destroy_node()
        self._context.try_shutdown()

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()
