"""Checks, before rclpy is imported, that importing it can work."""

import os
from importlib.util import find_spec

from safety_monitor.core.errors import SetupError


def require_ros() -> None:
    if find_spec("ros_wheels_bootstrapper") and "/opt/ros" in os.environ.get(
        "AMENT_PREFIX_PATH", ""
    ):
        raise SetupError(
            "This Python has the ROS wheels, and a system ROS is sourced as well. Use a shell "
            "without it, or build with colcon as docs/install.md describes."
        )
    if not find_spec("rclpy"):
        raise SetupError("This command needs ROS 2. Source it, or see docs/install.md.")
    if not find_spec("safety_monitor.msg"):
        raise SetupError(
            "safety_monitor's messages are not built. Run `make setup`, or source the colcon "
            "workspace."
        )
