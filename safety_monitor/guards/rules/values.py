"""Steps, the state and the world as the values that an expression reads."""

import math
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from enum import Enum
from functools import cached_property, lru_cache
from typing import Any

from safety_monitor.compat.rule_facts import facts_for_rules
from safety_monitor.core.step import ANY_KEYWORDS, Step, Unknown, holds_unknown
from safety_monitor.guards.rules import hidden
from safety_monitor.guards.rules.names import Name, joined
from safety_monitor.guards.rules.syntax import Text
from safety_monitor.parsing.quantities import AMBIGUOUS_NUMBER, extremes
from safety_monitor.parsing.waiting import seconds_before, seconds_waited
from safety_monitor.parsing.words import snake_case
from safety_monitor.world.facts import RELATIONS
from safety_monitor.world.things import Thing
from safety_monitor.world.world import World

STEP_FIELDS = ("skill", "text", "receiver", "frame", "in_loop", "args", "max", "min")
WORLD_FIELDS = ("facts", "things")
NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")


class Numeral(float):
    """A number that was given as text, which the functions on text can still read."""

    written = ""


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
    if isinstance(value, Text | Numeral | bool | None):
        return value
    if isinstance(value, str):
        text = value.strip()
        if text.lower() in ("true", "false"):
            return text.lower() == "true"
        return _numeral(text, text) if NUMBER.fullmatch(text) else text
    if isinstance(value, int | float):
        return _number(value)
    if isinstance(value, Mapping):
        return UNKNOWN if ANY_KEYWORDS in value else value
    return list(value) if isinstance(value, list | tuple | set) else UNKNOWN


def look_up(container: Any, key: Any) -> Any:
    """Returns an item of a list or a map, or else `MISSING`."""
    if isinstance(container, list):
        is_index = type(key) in (int, float, Numeral) and key in range(len(container))
        return as_value(container[int(key)]) if is_index else MISSING
    if not isinstance(container, Mapping) or isinstance(key, list | Mapping):
        return MISSING
    if isinstance(container, Arguments) and isinstance(key, str):
        key = _argument_name(key)
    if key in container:
        return as_value(container[key])
    is_name = isinstance(key, Name) or (isinstance(container, Arguments) and isinstance(key, str))
    for form in (key_of, _joined_key) if is_name else (key_of,):
        wanted = form(key)
        for candidate in container:
            if form(candidate) == wanted:
                return as_value(container[candidate])
    return MISSING


def _joined_key(key: Any) -> str:
    return joined(str(key))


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

    nested: Collection[str] = ()
    """The names of the elements that the step's XML holds, which may be arguments too."""

    @classmethod
    def of(cls, step: Step, nested: Collection[str]) -> "Arguments":
        named = cls()
        named.nested = nested
        for key, value in step.args.items():
            name = _argument_name(key)
            named[name] = Unknown(f"{name}, given twice") if name in named else value
        return named

    def doubt_about(self, name: str) -> str:
        """Returns how an argument that is not given by name may still be given, or else ""."""
        if any(key.isdecimal() and hidden.may_be(value, name) for key, value in self.items()):
            return "may be given by position"
        if hidden.holds(self, name) or joined(name) in map(joined, self.nested):
            return "may be given deeper down"
        return ""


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
        self,
        step: Step,
        world: World | None = None,
        state: Mapping[str, Any] | Unknown | None = None,
        nested: Collection[str] = (),
    ) -> None:
        """If `state` is given, it stands in for the world's state. `Arguments` has `nested`."""
        self.step = step
        self._world = world
        self._state = state
        self._nested = nested
        self.skill = joined(step.skill)

    @classmethod
    def of_skill(cls, step: Step) -> "Scope":
        """Returns a scope for the step as if nothing but its skill were known."""
        scope = cls(step)
        scope._step["args"] = Unknown("")
        return scope

    def with_state(self, state: Mapping[str, Any] | Unknown) -> "Scope":
        scope = Scope(self.step, self._world, state, self._nested)
        scope._step = self._step
        return scope

    def with_skill(self, word: str) -> "Scope":
        """Returns a scope for a call of another skill in its place, with unknown arguments."""
        scope = Scope(Step(word, snake_case(word)), self._world, self._state)
        scope._step["args"] = Unknown("")
        return scope

    @cached_property
    def in_thousands(self) -> "Scope | None":
        """Returns the scope in which "12.000" is 12,000, or None if no argument is like that."""
        is_ambiguous = any(map(AMBIGUOUS_NUMBER.fullmatch, _texts(self.step.args)))
        if not (is_ambiguous and isinstance(self._step["args"], Arguments)):
            return None
        step = replace(self.step, args=_in_thousands(self.step.args))
        scope = Scope(step, self._world, self._state, self._nested)
        scope._step = self._step | {"args": Arguments.of(step, self._nested)}
        return scope

    @cached_property
    def waits(self) -> float:
        """Returns the seconds that the step waits each time that it runs."""
        return seconds_waited(self.step)

    @cached_property
    def delay(self) -> float:
        """Returns the seconds that pass before the step starts."""
        return seconds_before(self.step)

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
        # Checkpoints hold these values, so they are kept in plain types.
        plain = (float(value) if isinstance(value, Numeral) else value for value in values)
        return tuple(
            UNKNOWN if value is MISSING or holds_unknown(value) else value for value in plain
        )

    @cached_property
    def _step(self) -> dict[str, Any]:
        step = self.step
        written = " ".join(_texts(step.args))
        exact = {number for number in _floats(step.args) if number not in written}
        least, most = extremes(step.text, exact)
        frame = hidden.frame_of(step)
        return {
            "skill": Name(step.skill),
            "text": Text(step.text),
            "receiver": Name(step.receiver),
            "frame": Text(frame) if isinstance(frame, str) else frame,
            "in_loop": step.in_loop,
            "args": Arguments.of(step, self._nested),
            "min": least,
            "max": most,
        }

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


def _numeral(digits: str, written: str) -> float | _Lack:
    if not math.isfinite(numeral := Numeral(digits)):
        return UNKNOWN
    numeral.written = written
    return numeral


def _in_thousands(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _in_thousands(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_in_thousands(item) for item in value]
    if not (isinstance(value, str) and AMBIGUOUS_NUMBER.fullmatch(text := value.strip())):
        return value
    whole = text.replace(".", "", 1)
    return _numeral(whole, text) if NUMBER.fullmatch(whole) else whole


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _texts(item)
    elif isinstance(value, str):
        yield value.strip()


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
