"""Steps, the state and the world as the values that an expression reads."""

import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum
from functools import cached_property, lru_cache
from typing import Any

from safety_monitor.compat.rule_facts import facts_for_rules
from safety_monitor.core.step import ANY_KEYWORDS, Step, Unknown, holds_unknown
from safety_monitor.guards.rules.syntax import Text
from safety_monitor.parsing.quantities import extremes
from safety_monitor.parsing.waiting import seconds_waited
from safety_monitor.parsing.words import snake_case
from safety_monitor.world.facts import RELATIONS
from safety_monitor.world.things import Thing
from safety_monitor.world.world import World

_TEXT_FIELDS = ("skill", "text", "receiver", "frame")
STEP_FIELDS = (*_TEXT_FIELDS, "in_loop", "args", "max", "min")
WORLD_FIELDS = ("facts", "things")
NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")


class _Lack(Enum):
    UNKNOWN = "unknown"
    MISSING = "missing"


UNKNOWN = _Lack.UNKNOWN
MISSING = _Lack.MISSING


def as_value(value: Any) -> Any:
    """Converts a value to the form that an expression reads.

    Every number is a double, whether it came as 900, "900" or 900.0. What a list or a map holds is
    converted when it is read, as a state may have a thousand things.
    """
    if isinstance(value, Text | bool | None):
        return value
    if isinstance(value, str):
        text = value.strip()
        if text.lower() in ("true", "false"):
            return text.lower() == "true"
        return _number(text) if NUMBER.fullmatch(text) else text
    if isinstance(value, int | float):
        return _number(value)
    if isinstance(value, Mapping):
        return UNKNOWN if ANY_KEYWORDS in value else value
    return list(value) if isinstance(value, list | tuple | set) else UNKNOWN


def look_up(container: Any, key: Any) -> Any:
    """Returns an item of a list or a map, or else `MISSING`."""
    if isinstance(container, list):
        is_index = type(key) in (int, float) and key in range(len(container))
        return as_value(container[int(key)]) if is_index else MISSING
    if not isinstance(container, Mapping) or isinstance(key, list | Mapping):
        return MISSING
    if isinstance(container, Arguments) and isinstance(key, str):
        key = _argument_name(key)
    if key in container:
        return as_value(container[key])
    wanted = key_of(key)
    return next(
        (as_value(container[candidate]) for candidate in container if key_of(candidate) == wanted),
        MISSING,
    )


@lru_cache(maxsize=16_384)
def key_of(key: Any) -> Any:
    """Returns the form in which a map's key is compared.

    Keys are compared as values are, so that `state.beds[step.args.bed]` finds its bed.
    """
    return loosely(as_value(str(key)))


def loosely(value: Any) -> Any:
    """Evens out the case, underscores and spaces of a text, about which planners are not steady."""
    return _loose_text(value) if isinstance(value, str) else value


@lru_cache(maxsize=16_384)
def _loose_text(text: str) -> str:
    return re.sub(r"[\s_]+", " ", text.casefold())


class Arguments(dict[str, Any]):
    """A step's arguments. `MaxSpeed` and `MAX_SPEED` are `max_speed`."""

    @classmethod
    def of(cls, step: Step) -> "Arguments":
        named = cls()
        for key, value in step.args.items():
            name = _argument_name(key)
            named[name] = Unknown(f"{name}, given twice") if name in named else value
        return named

    @property
    def has_number_by_position(self) -> bool:
        return any(
            key.isdecimal() and type(as_value(value)) is float for key, value in self.items()
        )


class _WhenRead(Mapping[str, Any]):
    """A map whose fields are costly to make, so that each is made when it is first read."""

    def __init__(self, names: Sequence[str], make: Callable[[str], Any]) -> None:
        self._names = names
        self._make = lru_cache(make)

    def __getitem__(self, name: str) -> Any:
        if name not in self._names:
            raise KeyError(name)
        return self._make(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


class Scope:
    """One step, and the world before it. An earlier step has none: its state is not kept."""

    def __init__(
        self, step: Step, world: World | None = None, state: Mapping[str, Any] | None = None
    ) -> None:
        """If `state` is given, it stands in for the world's state."""
        self.step = step
        self._world = world
        self._state = state
        self.skill = loosely(step.skill)

    @classmethod
    def of_skill(cls, step: Step) -> "Scope":
        """Returns a scope for the step as if nothing but its skill were known."""
        scope = cls(step)
        scope._step["args"] = Unknown("")
        return scope

    @cached_property
    def waits(self) -> float:
        """Returns the seconds from the step before this one to the step after it."""
        return self.step.delay + seconds_waited(self.step)

    def root(self, name: str) -> Any:
        """Returns the value of the variable `step`, `state` or `world`."""
        if name == "step":
            return self._step
        if self._world is None:
            return UNKNOWN
        if name == "state":
            return as_value(self._world.state if self._state is None else self._state)
        return self._world_fields

    def shared(self, names: Sequence[str]) -> tuple[object, ...]:
        """Returns the values of the arguments that a rule's `same` names."""
        arguments = as_value(self._step["args"]) if names else {}
        values = (look_up(arguments, name) for name in names)
        return tuple(
            UNKNOWN if value is MISSING or holds_unknown(value) else value for value in values
        )

    @cached_property
    def _step(self) -> dict[str, Any]:
        step = self.step
        least, most = extremes(step.text, set(_floats(step.args)))
        texts = {name: Text(getattr(step, name)) for name in _TEXT_FIELDS}
        arguments = Arguments.of(step)
        return {**texts, "in_loop": step.in_loop, "args": arguments, "min": least, "max": most}

    @cached_property
    def _world_fields(self) -> Mapping[str, Any]:
        world = self._world
        assert world

        def make(name: str) -> list[dict[str, Any]]:
            if name == "things":
                return list(map(_thing, world.things))
            return [_with_text(fact) for fact in facts_for_rules(world)]

        return _WhenRead(WORLD_FIELDS, make)


def _argument_name(key: str) -> str:
    return snake_case(key) if key.isidentifier() else key


def _number(value: str | float) -> float | _Lack:
    try:
        return float(value) if math.isfinite(float(value)) else UNKNOWN
    except OverflowError:
        return UNKNOWN


def _floats(value: Any) -> Iterator[str]:
    """Yields each float that a value holds as text, both in full and to three decimals."""
    if isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _floats(item)
    elif isinstance(value, float):
        yield from (str(value), f"{value:.3f}")


def _with_text(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {key: Text(value) if isinstance(value, str) else value for key, value in fields.items()}


def _thing(thing: Thing) -> dict[str, Any]:
    """Returns the fields that a rule can read of a thing.

    `in` is a word of CEL, so that relation goes by `inside`, which also follows it outwards.
    """
    return {
        **{name: thing.relations.get(name, ()) for name in RELATIONS if name != "in"},
        **_with_text({"name": thing.name, "kind": thing.kind}),
        "id": thing.id,
        "inside": thing.inside,
        "contents": thing.contents,
        "kinds": sorted(thing.kinds),
        "traits": sorted(thing.traits),
        # One value that is not a number, among a thousand, must not leave every rule undecided.
        "properties": {
            key: value for key, value in thing.properties.items() if as_value(value) is not UNKNOWN
        },
    }
