"""Our dataclasses to and from our messages, whose fields have the same names."""

import dataclasses
import typing
from collections.abc import Callable
from enum import Enum
from functools import cache
from typing import Any, TypeVar

from builtin_interfaces.msg import Time

from safety_monitor import msg
from safety_monitor.core.types import Outcome, Stamp

Value = TypeVar("Value")
_hints: Callable[[Any], dict[str, Any]] = cache(typing.get_type_hints)


def to_message(value: Any) -> Any:
    kind = type(value)
    fields = {name: getattr(value, name) for name in _hints(kind)}
    if isinstance(value, Outcome):
        fields["has_verdict"] = value.verdict is not None
    message_type = Time if kind is Stamp else getattr(msg, kind.__name__)
    return message_type(
        **{
            name: _outward(_hints(kind).get(name), field)
            for name, field in fields.items()
            if field is not None
        }
    )


def from_message(kind: type[Value], message: Any) -> Value:
    """Raises ValueError on an unknown enumeration, which includes that of an empty message."""
    return kind(
        **{name: _inward(hint, getattr(message, name)) for name, hint in _hints(kind).items()}
    )


def _outward(hint: Any, value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, str):
        # Neither survives the wire, and a planner's text can hold both.
        return value.replace("\0", " ").encode(errors="replace").decode()
    if isinstance(value, tuple):
        return [_outward(typing.get_args(hint)[0], item) for item in value]
    if dataclasses.is_dataclass(value):
        return to_message(value)
    return float(value) if hint is float else value


def _inward(hint: Any, value: Any) -> Any:
    if typing.get_origin(hint) is tuple:
        return tuple(_inward(typing.get_args(hint)[0], item) for item in value)
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        return from_message(hint, value)
    return hint(value)
