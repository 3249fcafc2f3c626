"""Finds the class of a guard or a perceiver by its type: a registered name, or `module:Class`."""

import pkgutil
from dataclasses import dataclass
from importlib.metadata import entry_points
from typing import Any, Generic, TypeVar

from safety_monitor.core.errors import SetupError
from safety_monitor.core.settings import Settings
from safety_monitor.guards.interface import Guard, GuardSettings
from safety_monitor.perceivers.interface import Perceiver, PerceiverSettings

Plugin = TypeVar("Plugin")


@dataclass(frozen=True)
class Registry(Generic[Plugin]):
    noun: str
    base: Any
    settings_base: type[Settings]
    shipped: dict[str, str]
    """Our own entry points are listed here, as a colcon build installs no package metadata."""

    def types(self) -> dict[str, str]:
        installed = entry_points(group=f"safety_monitor.{self.noun}s")
        return {point.name: point.value for point in installed} | self.shipped

    def load(self, name: str, type_name: str) -> type[Plugin]:
        path = type_name if ":" in type_name else self.shipped.get(type_name)
        path = path or self.types().get(type_name)
        if not path:
            raise SetupError(
                f"The {self.noun} {name} has the unknown type {type_name!r}. Set {name}.type to "
                f"module:Class, or to one of {', '.join(self.types())}."
            )
        try:
            found = pkgutil.resolve_name(path)
        except (Exception, SystemExit) as error:
            raise SetupError(
                f"The {self.noun} {name} cannot be loaded from {path}: {type(error).__name__}: "
                f"{error}. Install it and its libraries in this Python, or set "
                "SAFETY_MONITOR_PYTHON."
            ) from error
        if not (
            _is_subclass(found, self.base) and _is_subclass(found.Settings, self.settings_base)
        ):
            raise SetupError(
                f"The {self.noun} {name} is {path}. Make that a subclass of "
                f"safety_monitor.{self.base.__name__}, and its Settings a subclass of "
                f"safety_monitor.{self.settings_base.__name__}."
            )
        plugin: type[Plugin] = found
        return plugin


GUARDS: Registry[Guard] = Registry(
    "guard",
    Guard,
    GuardSettings,
    {
        "laws": "safety_monitor.guards.laws.guard:LawsGuard",
        "motion": "safety_monitor.guards.motion.guard:MotionGuard",
        "probe": "safety_monitor.guards.probe.guard:ProbeGuard",
        "rules": "safety_monitor.guards.rules.guard:RulesGuard",
        "scene": "safety_monitor.compat.scene.guard:SceneGuard",
        "vlm": "safety_monitor.guards.vlm.guard:VlmGuard",
    },
)
PERCEIVERS: Registry[Perceiver] = Registry(
    "perceiver",
    Perceiver,
    PerceiverSettings,
    {"detector": "safety_monitor.perceivers.detector:DetectorPerceiver"},
)


def _is_subclass(value: object, base: type) -> bool:
    return isinstance(value, type) and issubclass(value, base)
