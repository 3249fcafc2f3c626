"""Reads the command out of a message of any type, and builds such messages from settings."""

import importlib
from typing import Any

import yaml
from std_msgs.msg import Header

from safety_monitor.core.errors import SetupError
from safety_monitor.parsing.messages import field_path, field_text, is_array, origin_of


def load_interface(name: str, kind: str, parameter: str) -> Any:
    """`kind` is msg or action. The name may leave it out, as in std_msgs/String."""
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
        package = message_type.__module__.split(".")[:2]
        name = message_type.__name__.removesuffix("_Goal")
        self._type_name = "/".join([*package, name])

    def origin(self, message: Any) -> str:
        return origin_of(self._type_name, self._path, message)

    def text(self, message: Any) -> str:
        return field_text(message, self._path)

    def build(self, setting: str, parameter: str) -> Any:
        """A message from a YAML mapping of its fields, or from text for this field."""
        try:
            if setting.lstrip().startswith("{") and self._type.__name__ != "String":
                return _filled(self._type(), yaml.safe_load(setting))
            values: Any = setting
            for name in reversed(self._path):
                values = {name: values}
            return _filled(self._type(), values)
        except (AssertionError, AttributeError, TypeError, ValueError, yaml.YAMLError) as error:
            raise SetupError(
                f"The parameter {parameter} is {setting!r}, which makes no {self._type.__name__} "
                f'({error}). Give its fields, like "{{name: stop}}", or "" for no message.'
            ) from None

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


def _field_types(message_type: Any) -> dict[str, Any]:
    """The message class of each field or of its elements; None for plain values."""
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
