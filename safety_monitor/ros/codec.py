"""Reads the command out of a message of any type, and builds such messages from settings."""

import importlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import yaml
from std_msgs.msg import Header

from safety_monitor.core.errors import SetupError
from safety_monitor.parsing.messages import field_path, field_text, is_array


def load_interface(name: str, kind: str, parameter: str) -> Any:
    """Imports the ROS type of this name, whose `kind` is msg, action or srv.

    The name may leave the kind out, as in std_msgs/String.
    """
    package, _, rest = name.partition("/")
    try:
        return getattr(importlib.import_module(f"{package}.{kind}"), rest.rpartition("/")[2])
    except (ImportError, AttributeError, ValueError, TypeError):
        raise SetupError(
            f"The parameter {parameter} is {name!r}, which is not an installed type. Write it like "
            f"package/{kind}/Name, and source the workspace that has it."
        ) from None


def _is_message(value: Any) -> bool:
    return hasattr(value, "get_fields_and_field_types")


class Field:
    """A dotted path into a message type."""

    def __init__(self, message_type: Any, path: str, parameter: str) -> None:
        self._type = message_type
        self._path = field_path(path, message_type())
        self._check(parameter)

    def text(self, message: Any) -> str:
        return field_text(message, self._path)

    def build(self, setting: str, parameter: str) -> Any:
        """Builds a message from a YAML mapping of its fields, or from text for this field."""
        if setting.lstrip().startswith("{") and not self._takes_as_text(setting):
            return build_message(self._type, setting, parameter)
        with _explained(self._type, setting, parameter):
            return self.holding(setting)

    def holding(self, text: str) -> Any:
        values: Any = text
        for name in reversed(self._path):
            values = {name: values}
        return _filled(self._type(), values)

    def alone(self, message: Any) -> Any:
        """Returns a copy of the message with this field and the headers, and defaults elsewhere."""
        return _with_only(message, self._path)

    def _takes_as_text(self, setting: str) -> bool:
        """Returns whether a setting in braces is text for this field, not the message's fields.

        That is so for a String, and for JSON that has a key which is no field of the message.
        """
        try:
            keys = set(json.loads(setting))
        except ValueError:
            return bool(self._type.__name__ == "String")
        return self._type.__name__ == "String" or not keys <= set(_field_types(self._type))

    def _check(self, parameter: str) -> None:
        owner = self._type
        for name in self._path:
            fields = _field_types(owner) if _is_message(owner) else {}
            fields = {key: kind for key, kind in fields.items() if kind is not Header}
            if name not in fields:
                raise SetupError(
                    f"The parameter {parameter} names the field {name!r}, which is not there. "
                    f"Choose from: {', '.join(fields) or 'nothing below that field'}."
                )
            owner = fields[name]


def build_message(message_type: Any, setting: str, parameter: str) -> Any:
    with _explained(message_type, setting, parameter):
        return _filled(message_type(), yaml.safe_load(setting))


@contextmanager
def _explained(message_type: Any, setting: str, parameter: str) -> Iterator[None]:
    try:
        yield
    except (AssertionError, AttributeError, TypeError, ValueError, yaml.YAMLError) as error:
        raise SetupError(
            f"The parameter {parameter} is {setting!r}, which makes no {message_type.__name__} "
            f'({error}). Give its fields, like "{{name: stop}}", or "" for no message.'
        ) from None


def _with_only(value: Any, path: list[str]) -> Any:
    if not path:
        return value
    if is_array(value):
        return [_with_only(item, path) for item in value]
    copy = type(value)()
    for name, kind in _field_types(type(value)).items():
        if kind is Header:
            setattr(copy, name, getattr(value, name))
        elif name == path[0]:
            setattr(copy, name, _with_only(getattr(value, name), path[1:]))
    return copy


def _field_types(message_type: Any) -> dict[str, Any]:
    """Returns the message class of each field or of its elements, or None for plain values."""
    types = {}
    names = message_type.get_fields_and_field_types()
    for name, slot in zip(names, message_type.SLOT_TYPES, strict=True):
        element = getattr(slot, "value_type", slot)
        package = ".".join(getattr(element, "namespaces", ()))
        types[name] = getattr(importlib.import_module(package), element.name) if package else None
    return types


def _filled(message: Any, values: Any) -> Any:
    if not isinstance(values, dict):
        raise TypeError("it has no one field for text")
    for name, value in values.items():
        current = getattr(message, name)
        element = _field_types(type(message))[name]
        if is_array(current):
            items = value if isinstance(value, list) else [value]
            value = [_filled(element(), item) for item in items] if element else items
        elif element:
            value = _filled(current, value)
        elif isinstance(current, float) and isinstance(value, int):
            value = float(value)
        elif not isinstance(value, type(current)):
            # rclpy does not always check, and would abort the process on publishing.
            raise TypeError(f"{name} takes {type(current).__name__}")
        setattr(message, name, value)
    return message
