"""Makes the fact that a thing is somewhere, in the same way for a state and for a step."""

from safety_monitor.kinds.table import Kind, shipped_kinds
from safety_monitor.world import sentences
from safety_monitor.world.facts import (
    IN,
    NEAR,
    NEAR_SLOT,
    ON,
    PLACE_SLOT,
    RELATIONS,
    ROOM_SLOT,
    Fact,
    portion_slot,
)
from safety_monitor.world.names import ROBOT, Name

# Someone who is "at" anything else, such as a bench or an oven, stands beside it.
_HOLDS_A_PERSON = (
    "seat",
    "bed",
    "cot",
    "bath",
    "walkway",
    "mobility aid",
    "high place",
    "walk in freezer",
    "cold room",
    "work cell",
    "pit",
    "shower",
)


def relation_fact(
    blank: Fact, thing: Name, relation: str, place: Name, kind: Kind, *, is_portion: bool = False
) -> Fact:
    """Returns the fact that a thing is at a place, by filling in a blank fact.

    `kind` is the place's. It decides what a vague relation such as "at" or "to" comes to.
    """
    is_vague = relation not in RELATIONS
    if is_vague:
        relation = relation_for(thing, kind)
    if relation == IN and kind.is_a("room"):
        slot = ROOM_SLOT
    elif is_portion and relation in (IN, ON):
        slot = portion_slot(place)
    else:
        is_only_near = relation == NEAR and not is_vague and not blank.is_remembered
        slot = NEAR_SLOT if is_only_near else PLACE_SLOT
    return blank.changed(
        text=sentences.of_relation(thing, relation, place, is_its_place=is_vague),
        thing=thing,
        attribute=relation,
        place=place,
        slot=slot,
    )


def relation_for(thing: Name, kind: Kind) -> str:
    if kind.is_a("room"):
        return IN
    is_a_person = shipped_kinds().of(thing.stated_kind or thing.text).is_a("person")
    if thing == ROBOT or (is_a_person and not kind.is_a(*_HOLDS_A_PERSON)):
        return NEAR
    if kind.is_a("container", "liquid"):
        return IN
    return ON if kind.is_a("surface") else NEAR
