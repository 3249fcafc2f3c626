"""Messages to and from plain dictionaries, by the bag's own definitions or by known ones."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

import numpy as np
from rosbags.interfaces import Nodetype
from rosbags.typesys import Stores, get_types_from_idl, get_types_from_msg, get_typestore
from rosbags.typesys.store import Typestore

from safety_monitor.bags.records import Record, Topic
from safety_monitor.core.errors import BadInputError, SetupError
from safety_monitor.core.types import Stamp
from safety_monitor.imaging.raw import stamp_in
from safety_monitor.util.paths import resource

STRING, IMAGE = "std_msgs/msg/String", "sensor_msgs/msg/Image"
COMPRESSED_IMAGE, VERDICT = "sensor_msgs/msg/CompressedImage", "safety_monitor/msg/Verdict"
STAMP_END = 12
"""Bytes from the start of a stamped message to the end of its stamp."""
_IDL_PART = re.compile(r"(?m)^=+\nIDL: .*\n")


def full_type(name: str) -> str:
    """Early bags write std_msgs/String."""
    return name.replace("/", "/msg/") if name.count("/") == 1 else name


@cache
def known_types() -> Typestore:
    store = get_typestore(Stores.ROS2_JAZZY)
    folder = resource("msg") if resource("msg").is_dir() else resource().parent / "msg"
    for path in sorted(folder.glob("*.msg")):
        store.register(
            get_types_from_msg(path.read_text("utf-8"), f"safety_monitor/msg/{path.stem}")
        )
    return store


@cache
def _types_for(topic: Topic) -> Typestore:
    name = full_type(topic.type)
    try:
        store, parts = get_typestore(Stores.EMPTY), _IDL_PART.split(topic.definition)
        for part in parts[1:]:
            store.register(get_types_from_idl(part))
        if len(parts) == 1 and topic.definition.strip():
            store.register(get_types_from_msg(topic.definition, name))
        store.get_msgdef(name)
    except Exception:
        # The parser raises many kinds of error, and each means the same here.
        store = known_types()
    if name not in store.types:
        raise SetupError(
            f"The bag does not define {name}, the type of {topic.name}. Rewrite it with "
            "`ros2 bag convert` on Iron or later, with that package sourced."
        )
    return store


def decode(record: Record) -> dict[str, Any]:
    """Arrays of numbers stay NumPy arrays."""
    store = _types_for(record.topic)
    try:
        message = store.deserialize_cdr(record.data, full_type(record.topic.type))
    except Exception as error:
        raise BadInputError(f"A message on {record.topic.name} is corrupt.") from error
    fields: dict[str, Any] = _as_plain(store, message)
    return fields


def decode_start(record: Record) -> dict[str, Any]:
    """For a definition that covers only the first fields."""
    store = _types_for(record.topic)
    try:
        definition = store.get_msgdef(record.topic.type)
        read = (
            definition.deserialize_cdr_le if record.data[1] & 1 else definition.deserialize_cdr_be
        )
        message, _ = read(memoryview(record.data)[4:], 0, definition.cls, store)
    except Exception as error:
        raise BadInputError(f"A message on {record.topic.name} is corrupt.") from error
    fields: dict[str, Any] = _as_plain(store, message)
    return fields


def stamp_of(record: Record) -> Stamp:
    return stamp_in(record.data)


def encode(type_name: str, fields: Mapping[str, Any]) -> bytes:
    """Arrays that `fields` leaves out are empty."""
    return bytes(known_types().serialize_cdr(_built((Nodetype.NAME, type_name), fields), type_name))


def _as_plain(store: Typestore, value: Any) -> Any:
    if hasattr(value, "__msgtype__"):
        names = (name for name, _ in store.fielddefs[value.__msgtype__][1])
        return {name: _as_plain(store, getattr(value, name)) for name in names}
    return [_as_plain(store, item) for item in value] if isinstance(value, list) else value


def _built(shape: Any, value: Any) -> Any:
    kind, detail = shape
    store = known_types()
    if kind == Nodetype.NAME:
        fields = store.fielddefs[detail][1]
        return store.types[detail](
            **{name: _built(field_type, value.get(name, ())) for name, field_type in fields}
        )
    if kind == Nodetype.BASE:
        # A planner's text can hold half of a surrogate pair, which UTF-8 cannot.
        return str(value).encode(errors="replace").decode() if detail[0] == "string" else value
    element = detail[0]
    if element[0] == Nodetype.BASE and element[1][0] != "string":
        return np.asarray(value, element[1][0]).ravel()
    return [_built(element, item) for item in value]
