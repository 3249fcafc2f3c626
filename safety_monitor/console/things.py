"""The monitor's world as the page lists it: things by place, with the deciding ones first."""

import json
from collections.abc import Iterator
from typing import Any

from safety_monitor.console.details import deciding_facts
from safety_monitor.core.types import Verdict
from safety_monitor.ros.convert import extra_of, fact_fields
from safety_monitor.tools.audit_search import word_pattern
from safety_monitor.world.facts import HELD_BY, IN, ON, UNDER

_MOST_THINGS = 100
_MOST_FACTS_OF_A_THING = 30
_DECIDING = "What decided"
_ELSEWHERE = "Elsewhere"
_NOTES = "Other facts"
Listed = dict[str, Any]


def things_by_place(world: Any, words: str, refusal: Verdict | None) -> dict[str, Any]:
    """`world` is a message. Only things whose name, place or facts have all `words` are listed."""
    patterns = list(map(word_pattern, words.split()))
    found = []
    for thing in _things(world, refusal):
        texts = [thing["name"], thing["place"], *(fact["text"] for fact in thing["facts"])]
        if all(pattern.search(" ".join(texts).casefold()) for pattern in patterns):
            found.append(thing | {"facts": thing["facts"][-_MOST_FACTS_OF_A_THING:]})
    found.sort(key=_order)
    places: dict[str, list[Listed]] = {}
    for thing in found[:_MOST_THINGS]:
        places.setdefault(_DECIDING if thing["is_deciding"] else thing["place"], []).append(thing)
    return {"places": list(places.items()), "left_out": max(len(found) - _MOST_THINGS, 0)}


def _order(thing: Listed) -> tuple[bool, bool, bool, str]:
    place = thing["place"]
    return not thing["is_deciding"], place == _NOTES, place == _ELSEWHERE, place


def _things(world: Any, refusal: Verdict | None) -> Iterator[Listed]:
    """A fact that is about no thing is listed as one with no name."""
    facts = {}
    for fields in map(fact_fields, world.facts):
        facts[fields["id"]] = {name: fields[name] for name in ("id", "text", "source")}
    things = json.loads(extra_of(world).get("things", "[]"))
    names = {thing["id"]: thing["name"] for thing in things}
    cited, blamed = (deciding_facts(refusal), refusal.things) if refusal else (set(), ())
    for thing in things:
        yield {
            "name": thing["name"],
            "place": _place_of(thing, names),
            "facts": [facts[fact_id] for fact_id in thing["facts"] if fact_id in facts],
            "is_deciding": thing["id"] in blamed or not cited.isdisjoint(thing["facts"]),
        }
    listed = {fact_id for thing in things for fact_id in thing["facts"]}
    for fact in (fact for fact in reversed(facts.values()) if fact["id"] not in listed):
        yield {"name": "", "place": _NOTES, "facts": [fact], "is_deciding": fact["id"] in cited}


def _place_of(thing: Listed, names: dict[str, str]) -> str:
    for relation in (HELD_BY, IN, ON, UNDER):
        for place in thing["relations"].get(relation, ()):
            return f"{relation.replace('_', ' ').capitalize()}: {names.get(place, place)}"
    return _ELSEWHERE
