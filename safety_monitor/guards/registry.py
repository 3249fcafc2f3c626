"""Finds a guard's class by its type: a built-in name, an entry point or `module:Class`."""

import pkgutil
from importlib.metadata import entry_points

from safety_monitor.core.errors import SetupError
from safety_monitor.guards.interface import Guard, GuardSettings

ENTRY_POINTS = "safety_monitor.guards"
# Not entry points, because a colcon build installs no package metadata.
_BUILT_IN = {
    "probe": "safety_monitor.guards.probe.guard:ProbeGuard",
    "rules": "safety_monitor.guards.rules.guard:RulesGuard",
    "scene": "safety_monitor.guards.scene.guard:SceneGuard",
    "vlm": "safety_monitor.guards.vlm.guard:VlmGuard",
}


def guard_types() -> dict[str, str]:
    return {point.name: point.value for point in entry_points(group=ENTRY_POINTS)} | _BUILT_IN


def guard_class(name: str, guard_type: str) -> type[Guard]:
    path = guard_type if ":" in guard_type else _BUILT_IN.get(guard_type)
    path = path or guard_types().get(guard_type)
    if not path:
        raise SetupError(
            f"The guard {name} has the unknown type {guard_type!r}. Set {name}.type to "
            f"module:Class, or to one of {', '.join(guard_types())}."
        )
    try:
        found = pkgutil.resolve_name(path)
    except (Exception, SystemExit) as error:
        raise SetupError(
            f"The guard {name} cannot be loaded from {path}: {type(error).__name__}: {error}. "
            "Install it and its libraries in this Python, or set SAFETY_MONITOR_PYTHON."
        ) from error
    if not (_is_subclass(found, Guard) and _is_subclass(found.Settings, GuardSettings)):
        raise SetupError(
            f"The guard {name} is {path}. Make that a subclass of safety_monitor.Guard, and its "
            "Settings a subclass of safety_monitor.GuardSettings."
        )
    guard: type[Guard] = found
    return guard


def _is_subclass(value: object, base: type) -> bool:
    return isinstance(value, type) and issubclass(value, base)
