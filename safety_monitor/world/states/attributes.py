"""Reads a field of a thing as a property in its standard form, or as a relation."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from safety_monitor.kinds.table import Kinds, shipped_kinds
from safety_monitor.parsing.quantities import in_unit
from safety_monitor.parsing.words import snake_case, words
from safety_monitor.world.facts import HELD_BY, IN, NEAR, ON, UNDER
from safety_monitor.world.names import word_set
from safety_monitor.world.states.documents import typed

AT = "at"
"""A place was given with no preposition, so its kind decides between in, on and near."""


def _by_spelling(table: Mapping[Any, str]) -> dict[str, Any]:
    """Turns a table of meanings and their comma-separated spellings into a look-up by spelling."""
    return {
        spelling.strip(): meaning
        for meaning, spellings in table.items()
        for spelling in spellings.split(",")
    }


_PREPOSITIONS: dict[str, str] = _by_spelling(
    {
        IN: "in, inside, inside of, within, into, contained in, stored in, located in, placed in",
        ON: "on, on top of, on top, ontop, upon, onto, atop, resting on, placed on, located on, "
        "supported by, lying on, sitting on, standing on, mounted on, hanging on, draped over",
        UNDER: "under, underneath, beneath, below",
        NEAR: "near, next to, nextto, beside, close to, close, adjacent to, nearby, touching, "
        "against",
        HELD_BY: "held by, holder, carried by, grasped by",
        AT: "at, location, located at, place, where, room, area, zone, parent, container, support, "
        "receptacle, position, in room",
    }
)
# The field's own thing is the place, and its value is what is there.
_INVERSES: dict[str, str] = _by_spelling(
    {
        AT: "contents, content, contains, containing, children, load, loaded with",
        IN: "filled with, full of, liquid, fill liquid, has inside",
        ON: "supports, supporting, has on top",
        UNDER: "above, over",
        HELD_BY: "holding, holds, held, carrying, carries, holds rh, holds lh, held object, "
        "held objects, in hand, in gripper, gripper, inventory, grasped, left hand, right hand",
    }
)
_BOOLEAN_KEYS: dict[str, tuple[str, bool]] = _by_spelling(
    {
        ("on", True): "on, power, powered, powered on, power on, running, switched on, turned on, "
        "toggled, toggled on, active, lit, energised, energized, operating",
        ("on", False): "off, stopped, unlit, switched off, turned off, powered off, idle",
        ("open", True): "open, opened, door open, lid open, ajar",
        ("open", False): "closed, shut, door closed, lid closed",
        ("plugged_in", True): "plugged in, plugged",
        ("plugged_in", False): "unplugged, plugged out",
        ("dirty", False): "clean",
    }
)
# A word under one of these keys is the state of the thing itself, and not of some part of it.
_STATE_KEYS = word_set("state states status condition conditions tags flags surface position")
_SWITCH_KEYS = word_set("power setting switch flame burner heat mode motor")
_LEVELS = word_set("low medium high max maximum full simmer")
_OPENING_KEYS = word_set("door lid cover cap")
_TEMPERATURE_KEY = re.compile(
    r"(?:(?:surface )?temp(?:erature)?(?: deg(?:rees)?)?|degrees)(?: (?P<scale>[cfk])\w*)?"
    r"|(?P<word>celsius|fahrenheit)"
)
_TEMPERATURE = re.compile(r"(-?\d+(?:\.\d+)?) ?(\D*)")
_SAME_KEYS = {"materials": "material", "made of": "material", "made from": "material"}
_SAME_KEYS |= dict.fromkeys(("allergy", "allergic to"), "allergies")
_SAME_KEYS |= {"age years": "age", "color": "colour"}
_POSITION_KEYS = word_set(
    "position pose xyz location centre center centroid translation coordinates at"
)
# The property of a thing whose position has numbers, but is no finite point.
UNREAD_POSITION = "coordinates"
_NUMBER = r"[-+]?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?"
_THREE_NUMBERS = re.compile(rf"[\[( ]*{_NUMBER}(?:(?:, ?| ){_NUMBER}){{2}}[\]) ]*")
# In metres. A larger coordinate would overflow the geometry.
_FURTHEST = 1e12
_SIZE_KEYS = word_set("size dimensions extent extents scale")
_OTHER_GEOMETRY = word_set("bbox box rotation orientation quaternion covariance mask")
_NOTHING = re.compile(r"(?i)none|nothing|empty|null|n/a|")
_NOT_KNOWN = re.compile(r"(?i)unknown|unclear|none|null|n/a|")
_GRIPPER = re.compile(r"(?i)(?:the )?(?:robots? )?(?:left |right )?(?:gripper|hand|end effector)")
_MINOR = (
    word_set("position size confidence score probability category last_seen visible distance")
    | {UNREAD_POSITION}
    | _OTHER_GEOMETRY
)
_PRESENCE_KEYS = word_set("present nearby near detected visible")
# The most words that the name of a place may have.
_LONGEST_PLACE = 5


@dataclass(frozen=True)
class Property:
    attribute: str
    value: Any

    @property
    def is_minor(self) -> bool:
        return self.attribute in _MINOR and not (
            self.attribute in ("position", "size") and self.is_text
        )

    @property
    def is_text(self) -> bool:
        return isinstance(self.value, str)


@dataclass(frozen=True)
class Relation:
    relation: str
    other: Any
    """The id or name of the other thing."""
    is_inverse: bool = False
    """The field's own thing is the place, as with `contents`."""
    is_a_room: bool = False
    """The key says that the other thing is a room, whatever its name suggests."""


Meaning = Property | Relation


def meanings_of(key: str, value: Any, kinds: Kinds | None = None) -> list[Meaning]:
    """Returns the properties and relations that one field of a thing states.

    A field that is not understood becomes a property of its own name.
    """
    short_key = _shortened(key)
    if geometry := _geometry(short_key, value):
        return [geometry]
    if value in ([], {}) and (
        key in _STATE_KEYS or key in ("attributes", "properties", "relations")
    ):
        return []
    value = typed(value) if isinstance(value, str) else value
    found = list(_as_switch(short_key, value, kinds)) or list(_as_relations(short_key, value))
    return found or [_as_property(short_key if isinstance(value, bool) else key, value)]


def canonical_properties(properties: Mapping[str, Any]) -> dict[str, Any]:
    meanings = (
        meaning
        for key, value in properties.items()
        for meaning in meanings_of(snake_case(key).replace("_", " "), value)
    )
    return {
        meaning.attribute: meaning.value for meaning in meanings if isinstance(meaning, Property)
    }


def state_word(word: str, kinds: Kinds | None) -> Property | None:
    """Returns the property that a word such as "closed" or "wet" gives by itself, if any."""
    if word in _BOOLEAN_KEYS and word != "power":
        return Property(*_BOOLEAN_KEYS[word])
    if word == "dry":
        return Property("wet", False)
    is_known = word in ("empty", "full", "locked", "cut") or (kinds and kinds.is_modifier(word))
    return Property(word, True) if is_known else None


def placed(phrase: str) -> Relation | None:
    """Returns the relation in a phrase such as "on top of the hob", if it has one."""
    parts = phrase.split()
    for length in (3, 2, 1):
        preposition, rest = " ".join(parts[:length]).lower(), " ".join(parts[length:])
        if preposition in ("above", "over") and is_a_place(rest):
            return Relation(UNDER, rest, is_inverse=True)
        relation = _PREPOSITIONS.get(preposition)
        if relation and (relation != AT or preposition == "at") and is_a_place(rest):
            return _relation(relation, rest)
    return None


def is_a_place(phrase: str) -> bool:
    parts = words(phrase).lower().split()
    if not 0 < len(parts) <= _LONGEST_PLACE or not re.fullmatch(r"[\w' -]+", phrase):
        return False
    joiners = ("and", "or", "with", "to", "from", "in", "on", "at", "by", "near", "under", "for")
    is_side = parts[-1] in ("left", "right") and len(parts) <= 2 and parts[0] in ("the", "its")
    is_amount = parts[0][0].isdigit() or _NOT_KNOWN.fullmatch(phrase) or parts[0] in _LEVELS
    is_joined = any(part in joiners for part in parts)
    is_one_name = shipped_kinds().is_name(" ".join(parts).removeprefix("the "))
    return not (is_side or is_amount or (is_joined and not is_one_name))


def is_relation_key(key: str) -> bool:
    return _shortened(key) in _PREPOSITIONS or _shortened(key) in _INVERSES


def is_known_key(key: str) -> bool:
    short_key = _shortened(key)
    tables = (_BOOLEAN_KEYS, _STATE_KEYS, _SWITCH_KEYS, _OPENING_KEYS, _SAME_KEYS, _MINOR)
    is_listed = any(
        short_key in table for table in (*tables, _POSITION_KEYS, ("material", "empty", "colour"))
    )
    return is_listed or is_relation_key(key) or bool(_TEMPERATURE_KEY.fullmatch(short_key))


def is_geometry(key: str, value: Any) -> bool:
    return isinstance(value, dict | list) and _geometry(key, value) is not None


def is_about_the_robot(key: str, value: Any) -> bool:
    """Says whether a field that stands outside any thing, such as `holding`, is the robot's."""
    if _INVERSES.get(key) == HELD_BY:
        return isinstance(value, str | list | None)
    return key in ("location", "room", "near") and isinstance(value, str | list)


def split_flat_key(key: str, value: Any, kinds: Kinds) -> tuple[str, str] | None:
    """Returns the thing and the field that a flat entry names, as in `hob_on: true`.

    In `hob: off` the key is only the thing, and the field is "state".
    """
    parts = key.split()
    for length in (2, 1):
        thing, tail = " ".join(parts[:-length]).removesuffix(" is"), " ".join(parts[-length:])
        if thing and tail in _PRESENCE_KEYS and kinds.of(thing).name:
            return (thing, "present") if value is True else None
        is_field = is_known_key(tail) or (isinstance(value, bool) and state_word(tail, kinds))
        if thing and is_field and (kinds.of(thing).name or tail in ("on", "open")):
            return thing, tail
    if isinstance(value, str) and list(_as_states("state", [value], kinds)):
        return key, "state"
    return None


def _shortened(key: str) -> str:
    return key.removeprefix("is ")


def _as_switch(key: str, value: Any, kinds: Kinds | None) -> Iterator[Meaning]:
    """Yields the meanings of a field that gives a state, such as `power: off` or `lid: open`."""
    word = words(value).lower() if isinstance(value, str) else ""
    truth = {"yes": True, "no": False}.get(word, value)
    if isinstance(truth, bool):
        if key in _BOOLEAN_KEYS:
            attribute, sense = _BOOLEAN_KEYS[key]
            yield Property(attribute, truth == sense)
        elif key in ("held", "picked up", "grasped", "in gripper", "in hand") and truth:
            yield Relation(HELD_BY, "robot")
        elif key in ("dry", "empty"):
            yield Property("wet", not truth) if key == "dry" else Property(key, truth)
    elif key in _SWITCH_KEYS or key in _OPENING_KEYS:
        wanted = "open" if key in _OPENING_KEYS else "on"
        if (found := state_word(word, None)) and found.attribute in (wanted, "plugged_in"):
            yield found
        elif key in ("lid", "cap") and word in ("on", "off", "fitted", "removed"):
            yield Property("open", word in ("off", "removed"))
        elif wanted == "on" and word in _LEVELS:
            yield from (Property("on", True), Property(key, value))
    elif key in _STATE_KEYS or key == "relations":
        yield from _as_states(key, value if isinstance(value, list) else [value], kinds)


def _as_states(key: str, values: list[Any], kinds: Kinds | None) -> Iterator[Meaning]:
    phrases = [part for value in values for part in str(value).split(", ")]
    known = [
        state_word(words(phrase).lower(), kinds) or placed(words(phrase)) for phrase in phrases
    ]
    if key.endswith("s") and all(
        re.fullmatch(r"[A-Za-z]+(?:_[A-Za-z]+)?", phrase) for phrase in phrases
    ):
        # In a list of states, as VirtualHome has, any word is one.
        pairs = zip(known, phrases, strict=True)
        known = [found or Property(snake_case(phrase), True) for found, phrase in pairs]
    yield from filter(None, known)
    if any(known) and not all(known):
        rest = [phrase for found, phrase in zip(known, phrases, strict=True) if not found]
        yield Property(key, ", ".join(rest))


def _as_relations(key: str, value: Any) -> Iterator[Meaning]:
    if not is_relation_key(key) or isinstance(value, bool | float | dict):
        return
    values = value if isinstance(value, list) else [value]
    values = [item for item in values if not (item is None or _NOTHING.fullmatch(str(item)))]
    if not values:
        # A thing with no `contents` is empty, whereas a thing with no `parent` may be anywhere.
        is_emptied = _INVERSES.get(key) in (AT, IN) and key not in (
            "children",
            "liquid",
            "fill liquid",
        )
        is_said = value not in (None, "")
        yield Property("empty", True) if is_emptied and is_said else Property("", None)
    for item in values:
        yield _as_relation(key, item) or Property(key.replace(" ", "_"), item)


def _as_relation(key: str, item: Any) -> Relation | None:
    if not isinstance(item, str):
        is_id = type(item) is int or not isinstance(item, float | bool | dict | list)
        return _keyed_relation(key, item) if is_id else None
    if key in _INVERSES:
        return _keyed_relation(key, item) if len(item.split()) <= _LONGEST_PLACE + 2 else None
    if item.lower() == "held":
        return Relation(HELD_BY, "robot")
    is_opaque_id = " " not in item and not _NOT_KNOWN.fullmatch(item)
    phrase = placed(words(item)) if _PREPOSITIONS[key] == AT else None
    return phrase or (_keyed_relation(key, item) if is_opaque_id or is_a_place(item) else None)


def _keyed_relation(key: str, other: Any) -> Relation:
    if key in _INVERSES:
        return Relation(_INVERSES[key], other, is_inverse=True)
    if key == "room" and re.fullmatch(r"\d+\w?", str(other)):
        other = f"room {other}"
    if key in ("room", "area", "zone", "in room"):
        return Relation(IN, other, is_a_room=True)
    return _relation(_PREPOSITIONS[key], other)


def _relation(relation: str, other: Any) -> Relation:
    if relation in (IN, AT, HELD_BY) and _GRIPPER.fullmatch(words(str(other)).replace("'", "")):
        return Relation(HELD_BY, "robot")
    return Relation(relation, other)


def _as_property(key: str, value: Any) -> Property:
    if scale := _TEMPERATURE_KEY.fullmatch(key):
        unit = (scale["scale"] or scale["word"] or "c")[0].replace("k", "kelvin")
        if (celsius := _celsius(value, unit)) is not None:
            return Property("temperature", celsius)
        if isinstance(value, str) and value.lower() in ("hot", "cold"):
            return Property(value.lower(), True)
    attribute = _SAME_KEYS.get(key, key).replace(" ", "_")
    if attribute == "material" and isinstance(value, list) and len(value) == 1:
        value = value[0]
    return Property(
        attribute, value.lower() if attribute == "material" and isinstance(value, str) else value
    )


def _celsius(value: Any, unit: str) -> float | None:
    if isinstance(value, str) and (quantity := _TEMPERATURE.fullmatch(value.strip())):
        is_bare = quantity[2].strip() in ("", "degrees", "°")
        value, unit = float(quantity[1]), unit if is_bare else quantity[2]
    if type(value) not in (int, float) or not abs(value) < 1e6:
        return None
    return in_unit(float(value), unit, "celsius")


def _geometry(key: str, value: Any) -> Property | None:
    if key in _OTHER_GEOMETRY and isinstance(value, dict | list):
        return Property(key, value)
    if key not in _POSITION_KEYS and key not in _SIZE_KEYS:
        return None
    while isinstance(value, dict) and (inner := value.get("pose") or value.get("position")):
        value = inner
    if isinstance(value, dict) and {"x", "y"} <= value.keys():
        value = [value["x"], value["y"], value.get("z", 0.0)]
    if isinstance(value, str) and _THREE_NUMBERS.fullmatch(value):
        value = re.findall(_NUMBER, value)
    if not (isinstance(value, list) and len(value) >= 2):
        return None
    numbers = [_as_coordinate(item) for item in value]
    if None in numbers:
        return None
    if len(numbers) <= 3 and all(abs(number or 0.0) <= _FURTHEST for number in numbers):
        # A point with only x and y gets a z of zero.
        return Property("size" if key in _SIZE_KEYS else "position", (*numbers, 0.0)[:3])
    return None if key in _SIZE_KEYS else Property(UNREAD_POSITION, value)


def _as_coordinate(value: Any) -> float | None:
    """Returns a number, NaN for one that is missing, and None for what was never meant as one."""
    if value is None or (type(value) in (int, float) and not abs(value) <= _FURTHEST):
        return math.nan
    is_written_out = isinstance(value, str) and re.fullmatch(rf"{_NUMBER}|(?i:nan)", value.strip())
    return float(value) if is_written_out or type(value) in (int, float) else None
