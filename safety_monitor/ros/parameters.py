"""Declares a node's settings as ROS parameters."""

import sys
from itertools import pairwise
from pathlib import Path
from typing import Any, TypeVar

from pydantic.fields import FieldInfo
from rcl_interfaces.msg import FloatingPointRange, IntegerRange, ParameterDescriptor

from safety_monitor.compat.parameter_names import BUILT_IN, FLAT_NAMES
from safety_monitor.config.parameter_file import foreign_parameters, ours, read_parameters
from safety_monitor.config.parameters import GATHERED, NODES, parse_settings, settings_class
from safety_monitor.core.errors import SetupError
from safety_monitor.core.settings import NodeSettings
from safety_monitor.gate.settings import GateSettings
from safety_monitor.guards.motion.settings import MotionSettings
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.ros.distributions import parameter_from_text

Chosen = TypeVar("Chosen", bound=NodeSettings)


def declare_settings(node: Any, kind: type[Chosen]) -> Chosen:
    """Reads a node's settings, declares them as its parameters, and returns them.

    Raises `SetupError` on a wrong or misspelt setting, which ROS alone would ignore.
    """
    default_name = next(name for name, known in NODES.items() if known is kind)
    files = [Path(path) for flag, path in pairwise(sys.argv) if flag == "--params-file"]
    in_files = {
        name for path in files for name in read_parameters(path, default_name, node.get_namespace())
    }
    # The public way, automatically_declare_parameters_from_overrides, raises on an empty list.
    overrides = {name: parameter.value for name, parameter in node._parameter_overrides.items()}
    foreign = {name for path in files for name in foreign_parameters(path)} - in_files
    given = {name: value for name, value in overrides.items() if name not in foreign}
    # ROS ranks by the order of the sections, in which a file's wildcard can beat an argument.
    for flag, rule in pairwise(sys.argv):
        target, _, value = rule.partition(":=")
        owner, _, name = target.rpartition(":")
        if flag in ("-p", "--param") and owner in ("", node.get_name()) and name in in_files:
            given[name] = parameter_from_text(value)
    settings = parse_settings(kind, ours(given, kind))
    for other, known in NODES.items():
        for name in sorted(set(ours(given, known)) - set(ours(given, kind))):
            node.get_logger().info(f"{name} has no effect on this node. It is one of {other}'s.")
    for name, field in kind.model_fields.items():
        if name not in GATHERED:
            _declare(node, name, getattr(settings, name), field)
    if isinstance(settings, MonitorSettings):
        _declare_guards(node, settings)
    if isinstance(settings, GateSettings):
        for channel, spec in settings.channel.items():
            for name, field in type(spec).model_fields.items():
                _declare(node, f"channel.{channel}.{name}", getattr(spec, name), field)
    return settings


def motion_settings(node: Any) -> MotionSettings:
    """Declares and returns the filter's motion settings.

    The filter shares them with the monitor, so it reads the monitor's section of each file.
    """
    given: dict[str, Any] = {}
    for path in (Path(path) for flag, path in pairwise(sys.argv) if flag == "--params-file"):
        given |= read_parameters(path, "monitor_node", node.get_namespace())
    for name, parameter in node._parameter_overrides.items():
        if name.startswith("motion.") or name == "robot_description":
            given[name] = parameter.value
    settings = parse_settings(MonitorSettings, given).motion
    for name, value in settings.model_dump().items():
        _declare(node, f"motion.{name}", value, MotionSettings.model_fields[name])
    return settings


def _declare_guards(node: Any, settings: MonitorSettings) -> None:
    for guard in dict.fromkeys([*BUILT_IN, *settings.guards, *settings.perceivers]):
        kind = settings_class(settings, guard)
        _declare(node, f"{guard}.type", settings.type_of(guard), FieldInfo())
        for name, value in settings.of_guard(guard, kind).model_dump(mode="json").items():
            dotted = f"{guard}.{name}"
            for spelling in {dotted, FLAT_NAMES.get(dotted, dotted)}:
                tunable = name in getattr(kind, "tunable", ())
                _declare(node, spelling, value, kind.model_fields[name], read_only=not tunable)


def _declare(node: Any, name: str, value: Any, field: FieldInfo, read_only: bool = True) -> None:
    # Planners can set parameters too, so nothing may change while running unless it is allowed.
    descriptor = ParameterDescriptor(description=field.description or "", read_only=read_only)
    bounds = {
        key: getattr(constraint, key)
        for constraint in field.metadata
        for key in ("ge", "le")
        if hasattr(constraint, key)
    }
    if len(bounds) == 2 and type(value) is int:
        descriptor.integer_range = [IntegerRange(from_value=bounds["ge"], to_value=bounds["le"])]
    elif len(bounds) == 2 and type(value) is float:
        low, high = float(bounds["ge"]), float(bounds["le"])
        descriptor.floating_point_range = [FloatingPointRange(from_value=low, to_value=high)]
    # rclpy cannot give a type to an empty list, or to no value.
    descriptor.dynamic_typing = value in ([], None)
    try:
        node.declare_parameter(name, value, descriptor, ignore_override=True)
    except TypeError:
        raise SetupError(
            f"The setting {name} is {value!r}, which ROS cannot hold. Make it a number, a string, "
            "a boolean, or a list of one of those."
        ) from None
