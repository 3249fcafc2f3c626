"""Gives `world.facts` in the form in which rule files have always read it."""

from typing import Any

from safety_monitor.compat.statements import statements_of
from safety_monitor.world.facts import HELD_BY, NEAR, Fact, Source
from safety_monitor.world.world import World

# For each attribute, the word for false and the word for true.
_STATES = {
    "on": ("off", "on"),
    "open": ("closed", "open"),
    "plugged_in": ("unplugged", "plugged in"),
}


def facts_for_rules(world: World) -> list[dict[str, Any]]:
    """Returns the fields of each fact, as a rule reads them.

    A rule may look for the words that a record was once flattened to, so those are added.
    """
    facts = world.facts
    known = {fact.text for fact in facts}
    age = min((fact.age for fact in facts if fact.source is Source.STATED), default=0.0)
    flattened = (text for text in statements_of(world) if text not in known)
    return [
        _fields(fact)
        for fact in (*facts, *(Fact(text, Source.STATED, age=age) for text in flattened))
    ]


def _fields(fact: Fact) -> dict[str, Any]:
    return {
        "id": fact.id,
        "text": fact.text,
        "source": fact.source.value,
        "age": float(fact.age),
        "thing": fact.thing.text.lower() if fact.thing else "",
        "value": _value(fact),
        "place": fact.place.text.lower() if fact.place and fact.attribute != HELD_BY else "",
    }


def _value(fact: Fact) -> str:
    if fact.place:
        return {HELD_BY: "held", NEAR: "next to"}.get(fact.attribute, fact.attribute)
    if fact.attribute == "on" and fact.text.endswith(" lit"):
        return "lit"
    if fact.attribute not in _STATES:
        return ""
    if_false, if_true = _STATES[fact.attribute]
    return if_true if fact.value else if_false
