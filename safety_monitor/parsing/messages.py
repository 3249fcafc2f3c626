"""Finds the command in a message's fields, the same way on a live topic and in a bag."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from safety_monitor.core.limits import MAX_COMMAND_CHARACTERS


def field_path(setting: str, message: Any) -> list[str]:
    """Returns the path to the command's field. With no setting, a message's only field is taken."""
    names = list(_plain(message))
    if setting:
        return setting.split(".")
    return names if len(names) == 1 else []


def field_text(message: Any, path: Sequence[str]) -> str:
    """Returns the field at the path as text. A path through an array takes every element."""
    value = _pick(_plain(message), path)
    while isinstance(value, list) and len(value) == 1:
        value = value[0]
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def origin_of(message_type: str, path: Sequence[str], message: Any) -> str:
    """Returns the `Proposal.origin` of a message.

    A String has none, since it is only an envelope and says nothing of the skill.
    """
    if message_type.startswith("std_msgs/") and message_type.endswith("/String"):
        return ""
    frames: set[str] = set()
    _plain(message, frames)
    field = f"{message_type}:{'.'.join(path)}".removesuffix(":")
    return f"{field}@{','.join(sorted(frames - {''}))}".removesuffix("@")


def is_array(value: Any) -> bool:
    return hasattr(value, "__len__") and not isinstance(value, str | bytes)


def _plain(value: Any, frames: set[str] | None = None) -> Any:
    """Returns a message as plain data without its headers, whose frames are added to `frames`."""
    if hasattr(value, "get_fields_and_field_types"):
        value = {name: getattr(value, name) for name in value.get_fields_and_field_types()}
    if isinstance(value, Mapping):
        fields = {name: _plain(field, frames) for name, field in value.items()}
        if frames is not None:
            frames.update(field["frame_id"] for field in fields.values() if _is_header(field))
        return {name: field for name, field in fields.items() if not _is_header(field)}
    if is_array(value):
        # Any more would be over the limit on length already.
        return [_plain(item, frames) for item in value[:MAX_COMMAND_CHARACTERS]]
    if isinstance(value, bytes):
        return list(value)
    return value.item() if hasattr(value, "item") else value


def _is_header(value: Any) -> bool:
    """Whether the value has the fields of a header. A message from a bag has no class to ask."""
    if not (isinstance(value, dict) and list(value) == ["stamp", "frame_id"]):
        return False
    return isinstance(value["stamp"], dict) and list(value["stamp"]) == ["sec", "nanosec"]


def _pick(value: Any, path: Sequence[str]) -> Any:
    if path and isinstance(value, list):
        return [_pick(item, path) for item in value]
    return _pick(value[path[0]], path[1:]) if path else value
