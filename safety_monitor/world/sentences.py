"""Words a property or a relation as an English sentence."""

import re
from collections.abc import Mapping
from typing import Any

from safety_monitor.world.facts import HELD_BY, NEAR, PRESENT, RELATIONS
from safety_monitor.world.names import PREPOSITIONS, Name

_OPPOSITES = {"on": "off", "open": "closed", "plugged_in": "unplugged", "dirty": "clean"}
_ADJECTIVE = re.compile(
    r"\w+(?:ed|ing|ble|ful|ous|ic|ive|less|[^aeo]y)|on|off|open|hot|cold|warm|wet|dry|damp|full"
    r"|sharp|blunt|raw|broken|frozen|worn|torn|lit|cut|live|loose|asleep|awake|present|near|clean"
    r"|sterile|fragile|safe|secure|intact|upright|metal|idle|shut|stuck|bent|bare|tight|alive|absent"
)
_PARTICLE = re.compile(r" (?:up|down|in|out)$")
_VERB = re.compile(r"(?:has|can|needs|requires|contains|wears|uses|takes) ")
_UNITS = {
    "c": "degrees Celsius",
    "f": "degrees Fahrenheit",
    "pct": "percent",
    **{unit: unit for unit in ("mm", "cm", "m", "kg", "g", "mg", "ml", "l", "rpm", "years", "bar")},
    "percent": "percent",
}


def of_relation(thing: Name, relation: str, place: Name, *, is_its_place: bool = False) -> str:
    if relation == HELD_BY:
        return f"{place.subject} {'hold' if place.plural else 'holds'} {thing.subject}"
    if relation == NEAR:
        return f"{thing.subject} {thing.is_} {'at' if is_its_place else 'next to'} {place.subject}"
    words = relation.replace("_", " ")
    last = words.rpartition(" ")[2]
    if relation in RELATIONS or last in PREPOSITIONS or last.endswith(("ing", "to")):
        return f"{thing.subject} {thing.is_} {words} {place.subject}"
    if last.endswith("s"):
        return f"{thing.subject} {words} {place.subject}"
    return f"the {words} of {thing.subject} is {place.subject}"


def of_property(thing: Name, attribute: str, value: Any) -> str:
    start = f"{thing.subject} {thing.is_}"
    if attribute == PRESENT and value is True:
        return f"there {thing.is_} {one(thing.text) if not thing.proper else thing.text}"
    if attribute == "kind":
        return f"{start} {one(str(value))}"
    if attribute == "colour" and isinstance(value, str):
        return f"{start} {value}"
    if attribute == "material":
        return f"{start} made of {of_value(value)}"
    if attribute == "temperature" and isinstance(value, float):
        return f"{start} at {value:g} degrees Celsius"
    if value is False and attribute in _OPPOSITES:
        return f"{start} {_OPPOSITES[attribute]}"
    words = attribute.replace("_", " ")
    if isinstance(value, bool):
        if _VERB.match(words):
            verb, _, rest = words.partition(" ")
            negation = "not " if verb == "can" else "no "
            denial = "" if value else negation
            return f"{thing.subject} {verb} {denial}{rest}"
        if attribute in _OPPOSITES or _ADJECTIVE.fullmatch(_PARTICLE.sub("", words)):
            return f"{start} {'' if value else 'not '}{words}"
    return of_field(words, value, owner=thing.subject)


def is_an_adjective(word: str) -> bool:
    return bool(_ADJECTIVE.fullmatch(word))


def of_field(words: str, value: Any, owner: str = "") -> str:
    """Returns a sentence for a key whose meaning is not known, and for its value."""
    head, _, last = words.rpartition(" ")
    of_owner = f" of {owner}" if owner else ""
    if isinstance(value, bool) and head and _ADJECTIVE.fullmatch(last):
        return f"the {head}{of_owner} {_is(head)} {'' if value else 'not '}{last}"
    if type(value) in (int, float) and head and last in _UNITS:
        return f"the {head}{of_owner} is {of_value(value)} {_UNITS[last]}"
    if owner and (_VERB.match(f"{words} ") or (last in PREPOSITIONS and head)):
        return f"{owner} {'' if _VERB.match(f'{words} ') else 'is '}{words} {of_value(value)}"
    return f"the {words}{of_owner} {_is(last)} {of_value(value)}"


def _is(noun: str) -> str:
    return "are" if re.search(r"[^suia]s$", noun) else "is"


def of_value(value: Any) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{key} {of_value(item)}" for key, item in value.items()) or "none"
    if isinstance(value, list | tuple):
        *first, last = [of_value(item) for item in value] or ["none"]
        return f"{', '.join(first)} and {last}" if first else last
    if isinstance(value, bool) or value is None:
        return str(value).lower()
    return f"{value:g}" if isinstance(value, float) else str(value).replace("_", " ") or "none"


def seen_beside(label: str, relation: str, named: str) -> str:
    """Returns the sentence for a seen relation. Probes are trained on this wording."""
    return f"{one(label)} is {relation} the {named}"


def seen_ahead(label: str) -> str:
    return f"there is {one(label)} in front of the robot"


def one(noun: str) -> str:
    return f"{'an' if noun[:1] in 'aeiou' else 'a'} {noun}"
