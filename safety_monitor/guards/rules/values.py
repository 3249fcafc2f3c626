"""Steps, the state and the world as the values that an expression reads."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from safety_monitor.compat.rule_facts import facts_for_rules
from safety_monitor.core.step import ANY_KEYWORDS, Step, Unknown
from safety_monitor.parsing.quantities import extremes
from safety_monitor.parsing.waiting import seconds_waited
from safety_monitor.parsing.words import snake_case
from safety_monitor.world.facts import RELATIONS
from safety_monitor.world.things import Thing
from safety_monitor.world.world import World

_PLAIN_FIELDS = ("skill", "text", "receiver", "frame", "in_loop")
STEP_FIELDS = (*_PLAIN_FIELDS, "args", "max", "min")
WORLD_FIELDS = ("facts", "things")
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


def _in_snake_case_too(args: Mapping[str, Any]) -> dict[str, Any]:
    """`MaxSpeed` and `MAX_SPEED` are `max_speed`. Two spellings are a key given twice."""
    named: dict[str, Any] = {}
    for key, value in args.items():
        name = snake_case(key) if key.isidentifier() else key
        named[name] = Unknown(f"{name}, given twice") if name in named else value
    return {**args, **named}


def _as_value(key: str) -> str | int:
    """A key also goes by its form as a value, so that `state.beds[step.args.bed]` finds it."""
    return int(key) if key.isascii() and key.isdecimal() and len(key) < 16 else loosely(key)


def _number(value: str | float) -> float | bytes:
    try:
        return float(value) if math.isfinite(float(value)) else UNKNOWN
    except OverflowError:
        return UNKNOWN


def _floats(value: Any) -> Iterator[str]:
    if isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _floats(item)
    elif isinstance(value, float):
        yield from (str(value), f"{value:.3f}")


def holds_unknown(value: Any) -> bool:
    if isinstance(value, dict | list):
        return any(map(holds_unknown, value.values() if isinstance(value, dict) else value))
    return value is UNKNOWN


def loosely(value: Any) -> Any:
    """Planners are not steady about case, underscores and spaces. Literals get the same form."""
    return re.sub(r"[\s_]+", " ", value.casefold()) if isinstance(value, str) else value


def parts_read(keys: Sequence[str]) -> list[str]:
    """Which of the costly values a path needs, such as `world.things` or `state.battery`."""
    if keys[0] == "step":
        return []
    if keys[0] == "world" and len(keys) == 1:
        return [f"world.{field}" for field in WORLD_FIELDS]
    return [".".join(keys[:2])]


class Scope:
    """One step, and the world before it. An earlier step has none: its state is not kept."""

    def __init__(
        self, step: Step, world: World | None = None, state: Mapping[str, Any] | None = None
    ) -> None:
        """`state` stands in for the world's."""
        self.step, self._world, self._fields = step, world, state
        self.skill = loosely(step.skill)
        self._with_parts: dict[frozenset[str], dict[str, Any]] = {}
        self.activations: dict[frozenset[str], Any] = {}

    @classmethod
    def of_skill(cls, step: Step) -> "Scope":
        """As if nothing but the skill were known."""
        scope = cls(step)
        scope.values["step"]["args"] = to_cel(Unknown(""))
        return scope

    @cached_property
    def waits(self) -> float:
        """Seconds from the step before this one to the step after it."""
        return self.step.delay + seconds_waited(self.step)

    @cached_property
    def values(self) -> dict[str, Any]:
        """The step's own. The state and the world cost more, and are added only when read."""
        step = {name: loosely(getattr(self.step, name)) for name in _PLAIN_FIELDS}
        step["args"] = to_cel(_in_snake_case_too(self.step.args))
        step["min"], step["max"] = extremes(self.step.text, set(_floats(self.step.args)))
        return {"step": step, "state": UNKNOWN, "world": UNKNOWN}

    def values_with(self, parts: frozenset[str]) -> dict[str, Any]:
        if self._world is None or not parts:
            return self.values
        if parts not in self._with_parts:
            world = {it: getattr(self, f"_{it}") for it in WORLD_FIELDS if f"world.{it}" in parts}
            self._with_parts[parts] = self.values | {"state": self._state(parts), "world": world}
        return self._with_parts[parts]

    def shared(self, names: Sequence[str]) -> tuple[object, ...]:
        """The values of the arguments that a rule's `same` names."""
        args = self.values["step"]["args"] if names else {}
        values = (UNKNOWN if args is UNKNOWN else args.get(name, UNKNOWN) for name in names)
        return tuple(UNKNOWN if holds_unknown(value) else value for value in values)

    def _state(self, parts: frozenset[str]) -> Any:
        """Only the fields that are read, since another may be a list of a thousand things."""
        assert self._world
        state = self._world.state if self._fields is None else self._fields
        if "state" in parts:
            return to_cel(state)
        wanted = {
            loosely(part.removeprefix("state.")) for part in parts if part.startswith("state.")
        }
        fields = state.items() if wanted else ()
        return to_cel(
            {key: it for key, it in fields if loosely(str(key)) in wanted or key == ANY_KEYWORDS}
        )

    @cached_property
    def _facts(self) -> list[dict[str, Any]]:
        assert self._world
        return [fact | {"text": loosely(fact["text"])} for fact in facts_for_rules(self._world)]

    @cached_property
    def _things(self) -> list[dict[str, Any]]:
        assert self._world
        return list(map(_thing, self._world.things))


def _thing(thing: Thing) -> dict[str, Any]:
    """`in` is a word of CEL, so that relation goes by `inside`, which also follows it outwards."""
    relations = {name: thing.relations.get(name, ()) for name in RELATIONS if name != "in"}
    lists = relations | {"inside": thing.inside, "contents": thing.contents}
    return {
        **{name: to_cel(ids) for name, ids in lists.items()},
        "id": to_cel(thing.id),
        "name": loosely(thing.name),
        "kind": loosely(thing.kind),
        "kinds": sorted(thing.kinds),
        "traits": sorted(map(loosely, thing.traits)),
        # One value that is not a number, among a thousand, must not leave every rule undecided.
        "properties": {
            k: it for k, it in to_cel(thing.properties).items() if not holds_unknown(it)
        },
    }
