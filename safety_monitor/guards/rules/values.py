"""Steps, the state and the world as the values that an expression reads."""

import math
import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from safety_monitor.core.step import ANY_KEYWORDS, Step, Unknown
from safety_monitor.guards.rules.quantities import extremes
from safety_monitor.world.facts import Fact
from safety_monitor.world.world import World

_PLAIN_FIELDS = ("skill", "text", "receiver", "frame", "in_loop")
STEP_FIELDS = (*_PLAIN_FIELDS, "args", "max", "min")
WORLD_FIELDS = ("facts",)
NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
# CEL has no value for "unknown". Expressions that read this are made to fail.
UNKNOWN = b"unknown"


def to_cel(value: Any) -> Any:
    """Every number is a double, whether it came as 900, "900" or 900.0."""
    if isinstance(value, str):
        text = value.strip()
        if text.lower() in ("true", "false"):
            return text.lower() == "true"
        return _number(text) if NUMBER.fullmatch(text) else loosely(text)
    if isinstance(value, bool | None):
        return value
    if isinstance(value, int | float):
        return _number(value)
    if isinstance(value, Mapping):
        if ANY_KEYWORDS in value:
            return UNKNOWN
        fields = {str(key): to_cel(item) for key, item in value.items()}
        return {_as_value(key): item for key, item in fields.items()} | fields
    return list(map(to_cel, value)) if isinstance(value, list | tuple | set) else UNKNOWN


def _as_value(key: str) -> str | int:
    """A key also goes by its form as a value, so that `state.beds[step.args.bed]` finds it."""
    return int(key) if key.isascii() and key.isdecimal() and len(key) < 16 else loosely(key)


def _number(value: str | float) -> float | bytes:
    try:
        return float(value) if math.isfinite(float(value)) else UNKNOWN
    except OverflowError:
        return UNKNOWN


def holds_unknown(value: Any) -> bool:
    if isinstance(value, dict | list):
        return any(map(holds_unknown, value.values() if isinstance(value, dict) else value))
    return value is UNKNOWN


def loosely(value: Any) -> Any:
    """Planners are not steady about case, underscores and spaces. Literals get the same form."""
    return re.sub(r"[\s_]+", " ", value.casefold()) if isinstance(value, str) else value


class Scope:
    """One step, and the world before it. An earlier step has none: its state is not kept."""

    def __init__(self, step: Step, world: World | None = None) -> None:
        self.step, self._world = step, world
        self.skill = loosely(step.skill)
        self.activations: dict[bool, Any] = {}

    @classmethod
    def of_skill(cls, step: Step) -> "Scope":
        """As if nothing but the skill were known."""
        scope = cls(step)
        scope.values["step"]["args"] = to_cel(Unknown(""))
        return scope

    @cached_property
    def values(self) -> dict[str, Any]:
        """All but the world's facts, which cost more and are seldom read."""
        step = {name: loosely(getattr(self.step, name)) for name in _PLAIN_FIELDS}
        step["args"] = to_cel(self.step.args)
        step["min"], step["max"] = extremes(self.step.text)
        if self._world is None:
            return {"step": step, "state": UNKNOWN, "world": UNKNOWN}
        return {"step": step, "state": to_cel(self._world.state)}

    def with_world(self) -> dict[str, Any]:
        if self._world and "world" not in self.values:
            self.values["world"] = {"facts": list(map(_fact, self._world.facts))}
        return self.values


def _fact(fact: Fact) -> dict[str, Any]:
    return {
        "text": loosely(fact.text),
        "source": fact.source.value,
        "age": float(fact.age),
        "thing": fact.thing.name if fact.thing else "",
        "value": fact.value,
        "place": fact.place.name if fact.place else "",
    }
