"""Turns a Python call into the JSON tool call that is judged."""

import dataclasses
import inspect
import json
from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any

from safety_monitor.core.limits import MAX_NESTING
from safety_monitor.parsing.words import snake_case


def describe_call(tool: Callable[..., Any], args: Any, kwargs: Mapping[str, Any]) -> str:
    """Returns a call as JSON, naming a method's receiver: "turn on" alone would not say what."""
    call = inspect.signature(tool).bind(*args, **kwargs)
    call.apply_defaults()
    arguments = dict(call.arguments)
    receiver = getattr(tool, "__self__", None)
    if next(iter(arguments), "") in ("self", "cls"):
        receiver = arguments.pop(next(iter(arguments)))
    owner = "" if receiver is None or inspect.ismodule(receiver) else f"{_name_of(receiver)}."
    plain = {name: _plain(value, ()) for name, value in arguments.items()}
    return json.dumps({"name": f"{owner}{tool.__name__}()", "arguments": plain})


def _name_of(thing: Any) -> str:
    kind = snake_case(thing.__name__ if isinstance(thing, type) else type(thing).__name__)
    name = getattr(thing, "name", "")
    name = snake_case(name) if isinstance(name, str) else ""
    return name if kind in name else f"{name}_{kind}".lstrip("_")


def _plain(value: Any, inside: tuple[int, ...]) -> Any:
    if isinstance(value, Enum):
        return f"{value.name} {value.value}"
    if isinstance(value, str | int | float | None):
        return value
    if id(value) in inside or len(inside) > MAX_NESTING:
        return _name_of(value)
    inside = (*inside, id(value))
    if isinstance(value, Mapping):
        return {str(key): _plain(item, inside) for key, item in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [_plain(item, inside) for item in value]
    if hasattr(value, "tolist"):
        return value.tolist()
    fields = _fields(value)
    has_own_words = any("__str__" in vars(kind) for kind in type(value).__mro__[:-1])
    if has_own_words and not fields:
        return str(value)
    return {type(value).__name__: _plain(fields, inside)} if fields else type(value).__name__


def _fields(value: Any) -> dict[str, Any]:
    if dataclasses.is_dataclass(value):
        names = [field.name for field in dataclasses.fields(value)]
    elif hasattr(value, "get_fields_and_field_types"):
        names = list(value.get_fields_and_field_types())
    else:
        names = [*getattr(value, "__dict__", ()), *getattr(value, "__slots__", ())]
    return {name: getattr(value, name) for name in names if name[0] != "_" and hasattr(value, name)}
