"""A node for a short-lived tool, with a ROS context of its own."""

import time
import uuid
from collections.abc import Callable
from typing import Any, TypeVar

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.signals import SignalHandlerOptions

from safety_monitor.core.errors import SetupError

Self = TypeVar("Self", bound="Session")


class Session:
    def __init__(self, name: str, namespace: str) -> None:
        self._context = rclpy.Context()
        rclpy.init(args=[], context=self._context, signal_handler_options=SignalHandlerOptions.NO)
        try:
            self.node: Any = rclpy.create_node(
                f"{name}_{uuid.uuid4().hex[:8]}",
                namespace=f"/{namespace.strip('/')}",
                context=self._context,
                start_parameter_services=False,
                enable_rosout=False,
            )
        except Exception as error:
            raise SetupError(f"Cannot start a ROS node: {error}") from error
        self.executor = SingleThreadedExecutor(context=self._context)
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
