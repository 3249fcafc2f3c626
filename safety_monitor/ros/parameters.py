"""Declares a node's settings as read-only ROS parameters."""

import sys
from itertools import pairwise
from pathlib import Path
from typing import Any

from rcl_interfaces.msg import FloatingPointRange, IntegerRange, ParameterDescriptor

from safety_monitor.core.parameter_file import NODES, ours, read_parameters
from safety_monitor.core.settings import Chosen, parse_settings


def declare_settings(node: Any, kind: type[Chosen]) -> Chosen:
    """Raises `SetupError` on a wrong or misspelt setting, which ROS alone would ignore."""
    default_name = next(name for name, known in NODES.items() if known is kind)
    for flag, path in pairwise(sys.argv):
        if flag == "--params-file":
            read_parameters(Path(path), default_name)
    # rclpy has no public way to see overrides without declaring them as writable.
    given = {name: parameter.value for name, parameter in node._parameter_overrides.items()}
    settings = parse_settings(kind, ours(given, kind))
    for other, known in NODES.items():
        for name in sorted(set(given) & (set(known.model_fields) - set(kind.model_fields))):
            node.get_logger().info(f"{name} has no effect on this node. It is one of {other}'s.")
    for name, field in kind.model_fields.items():
        value = getattr(settings, name)
        # Planners can set parameters too, so nothing may change while running.
        descriptor = ParameterDescriptor(description=field.description, read_only=True)
        if field.metadata:
            low, high = field.metadata[0].ge, field.metadata[1].le
            if field.annotation is int:
                descriptor.integer_range = [IntegerRange(from_value=low, to_value=high)]
            else:
                descriptor.floating_point_range = [
                    FloatingPointRange(from_value=low, to_value=high)
                ]
        # rclpy cannot declare an empty list as one of strings.
        descriptor.dynamic_typing = value == []
        node.declare_parameter(name, value, descriptor, ignore_override=True)
    return settings
