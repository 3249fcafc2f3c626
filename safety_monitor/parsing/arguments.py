"""Binds a call's arguments to a skill's parameters, and checks each against its declared type."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match
from referencing import Registry

from safety_monitor.core.step import Unknown, holds_unknown
from safety_monitor.parsing.quantities import AMBIGUOUS_NUMBER, in_unit

_NUMBER_AND_UNIT = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)\s*(\D.*)?")


@dataclass(frozen=True)
class Parameter:
    name: str
    schema: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """The JSON Schema of its value, which may have a `default`."""
    required: bool = True
    unit: str = ""

    @cached_property
    def _validator(self) -> Any:
        # With an empty registry, no `$ref` is ever fetched from the network.
        return Draft202012Validator(self.schema, registry=Registry())

    def checked(self, value: Any) -> Any:
        """Returns the value in its declared type and unit, or raises ValueError if it has none."""
        if holds_unknown(value):
            return value
        for reading in self._readings(value):
            is_finite = not isinstance(reading, float) or math.isfinite(reading)
            if is_finite and self._validator.is_valid(reading):
                return reading
        error = best_match(self._validator.iter_errors(value))
        cause = error.message if error else f"{value} is not a finite number"
        unit = f" ({self.unit})" if self.unit else ""
        raise ValueError(f"has a wrong {self.name}{unit}: {cause[:200]}")

    def _readings(self, value: Any) -> list[Any]:
        """Returns the values that an argument may stand for.

        XML and YAML make text of numbers and numbers of text, and planners vary the case.
        """
        if isinstance(value, bool):
            return [value]
        if isinstance(value, int | float):
            return [value, str(value)]
        if not isinstance(value, str):
            return [list(value) if isinstance(value, tuple) else value]
        choices = [
            choice
            for choice in self.schema.get("enum", ())
            if _loosely(str(choice)) == _loosely(value)
        ]
        readings = [value, *choices]
        if value.strip().lower() in ("true", "false"):
            readings.append(value.strip().lower() == "true")
        is_ambiguous = AMBIGUOUS_NUMBER.fullmatch(value.strip())
        if not is_ambiguous and (quantity := _NUMBER_AND_UNIT.fullmatch(value.strip())):
            number = float(quantity[1])
            amount = in_unit(number, quantity[2], self.unit) if quantity[2] else number
            if amount is not None:
                readings.append(int(amount) if amount.is_integer() else amount)
        return readings


def bind_arguments(parameters: Sequence[Parameter], args: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the arguments by their declared names and order, with defaults for those left out.

    Raises ValueError with the end of a sentence that says what is wrong with the call.
    """
    by_name = {_loosely(parameter.name): parameter for parameter in parameters}
    by_position = {str(position): parameter for position, parameter in enumerate(parameters)}
    given: dict[str, Any] = {}
    for key, value in args.items():
        parameter = by_name.get(_loosely(key)) or by_position.get(key)
        if parameter is None:
            raise ValueError(
                "has too many arguments" if key.isdecimal() else f"has no parameter {key[:80]}"
            )
        if parameter.name in given or (isinstance(value, Unknown) and value.is_repeated_key):
            raise ValueError(f"gives {parameter.name} twice")
        given[parameter.name] = value
    bound = {}
    for parameter in parameters:
        value = given.get(parameter.name)
        if value is not None:
            bound[parameter.name] = parameter.checked(value)
        elif parameter.schema.get("default") is not None:
            bound[parameter.name] = parameter.schema["default"]
        elif parameter.required and parameter.name in given:
            parameter.checked(None)
        elif parameter.required:
            raise ValueError(f"lacks {parameter.name}")
    return bound


def _loosely(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.casefold())
