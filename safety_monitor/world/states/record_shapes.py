"""Tells what a record of loaded data is: a thing, a group, a pair or an edge."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from safety_monitor.parsing.data import Record
from safety_monitor.parsing.words import snake_case
from safety_monitor.world.names import word_set
from safety_monitor.world.states import attributes

ID_KEYS = ("id", "object id", "uid", "uuid", "track id", "tracking id", "instance id", "node id")
NAME_KEYS = ("name", "object name", "display name")
KIND_KEYS = (
    *(
        "kind",
        "type",
        "class name",
        "class",
        "object type",
        "class id",
        "is a",
        "isa",
        "instance of",
    ),
    *("is", "a", "label", "category"),
)
SUBJECT_KEYS = ("subject", "from id", "from", "source", "source id", "src", "head", "s", "child")
OBJECT_KEYS = ("object", "to id", "to", "target", "target id", "dst", "tail", "o", "parent")
PREDICATE_KEYS = (
    "predicate",
    "relation",
    "relation type",
    "rel",
    "relationship",
    "p",
    "type",
    "label",
)
# Each of these keys groups things or fields, and is neither a thing nor a field itself.
GROUPS = word_set(
    "objects things items entities nodes people persons humans pets animals devices appliances "
    "detections tracks state states scene environment world data sensors rooms agents graph "
    "visible seen detected nearby observation metadata facts triples relations edges links"
)
# The kind of each member of these groups, unless it has one of its own.
_KIND_OF_MEMBERS = {
    **dict.fromkeys(("people", "persons", "humans"), "person"),
    **dict.fromkeys(("pets", "animals"), "animal"),
}
OWN_FIELDS = word_set("properties props attributes attrs state status relations fields data values")


@lru_cache(maxsize=4096)
def key_words(key: str) -> str:
    return snake_case(key.rpartition("#")[2].removeprefix("rdf:")).replace("_", " ")


def fields_of(value: Any) -> dict[str, Any]:
    return (
        {key_words(key): child for key, child in value.items} if isinstance(value, Record) else {}
    )


def kind_of_members(group: str) -> str:
    return next(filter(None, map(_KIND_OF_MEMBERS.get, group.split())), "")


def frame_in(fields: dict[str, Any]) -> str:
    """Returns the frame that a thing's record names, by itself or in a stamped pose."""
    places = [fields, fields_of(fields.get("pose")), fields_of(fields.get("position"))]
    places += [fields_of(place.get("header")) for place in places]
    return next((str(place["frame id"]) for place in places if place.get("frame id")), "")


def first_value(fields: dict[str, Any], keys: tuple[str, ...]) -> Any:
    """Returns the first text or integer that is found under these keys, or None."""
    values = (fields.get(key) for key in keys)
    return next((value for value in values if type(value) in (str, int) and value != ""), None)


def has_identity(fields: dict[str, Any]) -> bool:
    return first_value(fields, (*ID_KEYS, *NAME_KEYS, *KIND_KEYS)) is not None


def is_flat_enough(record: Record) -> bool:
    """Says whether a record describes one thing, and not a whole message.

    A whole message may have a `type` or a `name` too, beside its list of things.
    """
    groups = (child for key, child in record.items if key_words(key).rpartition(" ")[2] in GROUPS)
    is_named = first_value(fields_of(record), (*ID_KEYS, *NAME_KEYS)) is not None
    has_things = any(
        isinstance(child, Record) and not attributes.is_known_key(key_words(key))
        and key_words(key) not in OWN_FIELDS
        for key, child in record.items
    )  # fmt: skip
    return is_named and not has_things and all(map(is_flat, groups))


def is_pair(fields: dict[str, Any]) -> bool:
    return len(fields) == 2 and "value" in fields and pair_key(fields) is not None


def pair_key(fields: dict[str, Any]) -> Any:
    return first_value(fields, ("key", "name"))


def as_edge(fields: dict[str, Any]) -> tuple[Any, Any, Any] | None:
    subject, predicate = first_value(fields, SUBJECT_KEYS), first_value(fields, PREDICATE_KEYS)
    target = next((fields[key] for key in (*OBJECT_KEYS, "value") if key in fields), None)
    has_all = subject is not None and isinstance(predicate, str) and target is not None
    return (subject, predicate, target) if has_all else None


def is_triple(items: list[Any]) -> bool:
    is_subject = len(items) == 3 and type(items[0]) in (str, int)
    return is_subject and isinstance(items[1], str) and bool(re.search(r"[^\W\d]", items[1]))


def is_flat(value: Any) -> bool:
    return not any(isinstance(child, Record | list) for child in _children(value))


def _children(value: Any) -> Iterator[Any]:
    if isinstance(value, Record):
        return (child for _, child in value.items)
    return iter(value if isinstance(value, list) else ())
