"""Rewrites AI2-THOR's metadata as plain records."""

from collections.abc import Iterator
from typing import Any

from safety_monitor.kinds.table import shipped_kinds
from safety_monitor.parsing.data import Record
from safety_monitor.parsing.words import words

# THOR gives every object every state, so each comes with the field that says whether it applies.
_STATES = {
    "isToggled": ("on", "toggleable"),
    "isOpen": ("open", "openable"),
}
_FLAGS = {
    "isBroken": "broken",
    "isDirty": "dirty",
    "isCooked": "cooked",
    "isSliced": "cut",
    "isUsedUp": "used up",
    "isPickedUp": "picked up",
}
_KEPT = {"salientMaterials": "material", "fillLiquid": "liquid", "visible": "visible"}
# These say what the simulator can do with an object, or repeat what other fields say.
_MECHANICS = """name objectId objectType assetId position rotation distance mass toggleable openable
    openness breakable dirtyable cookable sliceable canBeUsedUp canFillWithLiquid isFilledWithLiquid
    pickupable moveable isMoving receptacle isInteractable isHeatSource isColdSource temperature
    ObjectTemperature parentReceptacles receptacleObjectIds controlledObjects obstructed
    axisAlignedBoundingBox objectOrientedBoundingBox"""


def is_thor_object(value: Any) -> bool:
    return isinstance(value, Record) and {"objectId", "objectType"} <= dict(value.items).keys()


def without_thor(document: Any) -> Any:
    """Rewrites THOR's metadata, or its list of objects, as plain records and triples.

    Any other document is returned as it is.
    """
    fields = dict(document.items) if isinstance(document, Record) else {"objects": document}
    listed = fields.get("objects")
    if not (isinstance(listed, list) and listed and all(map(is_thor_object, listed))):
        return document
    # The rest of the metadata is about the simulator and its camera.
    objects = [dict(item.items) for item in listed]
    held = [
        dict(item.items) for item in _list(fields.get("inventoryObjects")) if is_thor_object(item)
    ]
    holds = [["robot", "holding", item["objectId"]] for item in held]
    return [*map(_record, objects), *holds, *(edge for item in objects for edge in _edges(item))]


def _record(fields: dict[str, Any]) -> Record:
    kind = words(str(fields["objectType"])).lower()
    items: list[tuple[str, Any]] = [("id", fields["objectId"]), ("name", kind), ("kind", kind)]
    for key, (attribute, ability) in _STATES.items():
        if key in fields and (fields.get(ability, True) or fields[key]):
            items.append((attribute, fields[key]))
    items += [(attribute, True) for key, attribute in _FLAGS.items() if fields.get(key)]
    items += [(attribute, fields[key]) for key, attribute in _KEPT.items() if fields.get(key)]
    temperature = fields.get("temperature", fields.get("ObjectTemperature"))
    if temperature not in (None, "RoomTemp"):
        items.append(("temperature", temperature))
    box = fields.get("axisAlignedBoundingBox")
    box = dict(box.items) if isinstance(box, Record) else {"center": fields.get("position")}
    for attribute, key in (("position", "center"), ("size", "size")):
        if isinstance(box.get(key), Record):
            items.append((attribute, _upright(box[key])))
    known = {*_MECHANICS.split(), *_STATES, *_FLAGS, *_KEPT}
    return Record(items + [item for item in fields.items() if item[0] not in known])


def _edges(fields: dict[str, Any]) -> Iterator[list[Any]]:
    object_id = fields["objectId"]
    for parent in _list(fields.get("parentReceptacles")):
        yield [object_id, _relation_to(parent), parent]
    for child in _list(fields.get("receptacleObjectIds")):
        yield [child, _relation_to(fields["objectType"]), object_id]
    # A stove's knob is what is toggled, and its burner is what burns.
    for other in _list(fields.get("controlledObjects")):
        yield [other, "on", fields.get("isToggled") is True]


def _relation_to(receptacle: Any) -> str:
    """Returns "in" or "on" by the kind of the receptacle, since THOR does not say which."""
    kind = shipped_kinds().of(words(str(receptacle).partition("|")[0]))
    return "in" if kind.is_a("container") else "on"


def _upright(point: Record) -> list[Any]:
    """Returns a point's coordinates with z up, where Unity has y up."""
    axes = dict(point.items)
    return [axes.get("x"), axes.get("z"), axes.get("y")]


def _list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []
