"""What can be said of a thing by itself, from its kind and its properties."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from safety_monitor.guards.laws.descriptions import Description, Terms
from safety_monitor.kinds.table import Kind
from safety_monitor.parsing.quantities import in_unit
from safety_monitor.parsing.words import words

# The temperature from which each term applies, in degrees Celsius.
_HEAT = (
    (45, "too_warm"),  # Too hot to bathe in.
    (60, "hot"),  # Too hot to drink.
    (75, "too_hot_to_hold"),
    (150, "scorching"),  # Too hot for plastic.
)
_TEMPERATURE_KEY = re.compile(
    r"\w+_temp(?:erature)?(?:_(?P<scale>[cf]))?|(?:water|oil|surface|chamber|core|coolant|plate)_c"
)
_TEMPERATURE = re.compile(
    r"(?i)(-?\d{1,9}(?:\.\d+)?) ?(?:°|deg(?:rees?)? ?)?([cf])(?:elsius|ahrenheit)?\b"
)
_WANTED = re.compile(r"target|set|max|min|limit|rated|flash|melting|boiling|program|cycle")
_PASSED_ON = frozenset({"flammable", "oily", "toxic", "toxic_to_pets", "corrosive", "infectious"})
# In kilograms. A thing of this weight or more is heavy.
_HEAVY = 15.0
# In kilograms. A lighter thing is not heavy. Between the two, the table of kinds decides.
_LIGHT = 5.0
# The age in years below which a person belongs to each group.
_AGE_GROUPS = ((1, "baby"), (4, "small child"), (13, "child"))
_STATE_TERMS = {
    ("on", True): "on",
    ("on", False): "off",
    ("open", True): "open",
    ("open", False): "closed",
    ("plugged_in", False): "unplugged",
    ("locked", True): "locked",
    ("empty", True): "empty",
    ("cut", True): "cut",
    ("cooked", True): "cooked",
    ("frozen", True): "frozen",
    ("touched_raw", True): "touched_raw",
}
LOAD = re.compile(r"(?:current_)?load(?:_(?P<unit>kg|lbs?))?")
WEIGHT = re.compile(r"(?:(?:gross|net|total)_)?(?:weight|mass)(?:_(?P<unit>[a-z]+))?|kg")
# As in "not frayed", "no sign of a gas leak" and "lockout: none".
_DENIED_BEFORE = re.compile(
    r"\b(?:no|not|never|without|nor|non|isnt|arent)(?: (?:longer|more|yet|been|being|currently|now"
    r"|is|an?|any|visible|visibly|signs? of|evidence of))* $"
)
_DENIED_AFTER = re.compile(r"(?: \w+){0,2} (?:no|none|false|clear|cleared|removed|released|absent)")
_QUANTITY = re.compile(r"(\d{1,12}(?:\.\d+)?) ?([a-z]*)(?: old)?")
# A value of this size or more, in any unit, can only be a fault.
_LARGEST_NUMBER = 1e12


class Phrases:
    """Finds conditions, such as being locked out, in the many ways that states word them."""

    def __init__(self, conditions: Mapping[str, Sequence[str]]) -> None:
        self._conditions: dict[str, list[str]] = {}
        for name, phrases in conditions.items():
            for phrase in phrases:
                self._conditions.setdefault(_plain(phrase), []).append(name)
        longest_first = sorted(self._conditions, key=len, reverse=True)
        self._pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})\b")
        self.in_text = lru_cache(maxsize=8192)(self._in_text)

    def _in_text(self, text: str) -> Terms:
        found: set[str] = set()
        for clause in map(_plain, re.split(r"[,;.:]| but ", text)):
            for phrase in self._pattern.finditer(clause):
                is_denied = _DENIED_BEFORE.search(clause[: phrase.start()])
                if not (is_denied or _DENIED_AFTER.fullmatch(clause[phrase.end() :])):
                    found.update(self._conditions[phrase[0]])
        return frozenset(found)

    def in_properties(self, properties: Mapping[str, Any]) -> Terms:
        return frozenset().union(*map(self.in_text, _worded(properties)))


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", words(text).lower().replace("'", "")))


def _worded(properties: Mapping[str, Any]) -> Iterable[str]:
    for attribute, value in properties.items():
        for item in value if isinstance(value, list | tuple) else [value]:
            if item is True:
                yield attribute
            elif item is False:
                yield f"not {attribute}"
            elif isinstance(item, str) or (is_a_number(item) and item):
                yield f"{attribute} {item}"


def own_terms(kind: Kind, properties: Mapping[str, Any], conditions: Terms) -> set[str]:
    terms = {"anything", *kind.lineage, *kind.traits, *kind.chemical, *conditions}
    if not kind.name:
        terms.add("unknown")
    for attribute, value in properties.items():
        if isinstance(value, bool) and (term := _STATE_TERMS.get((attribute, value))):
            terms.add(term)
    if "spinning" in terms and "off" not in terms:
        terms.add("on")
    _add_heat(terms, celsius(properties))
    _add_age(terms, properties)
    if (weight := kilograms(properties, WEIGHT)) is not None and not _LIGHT <= weight < _HEAVY:
        terms = terms | {"heavy"} if weight >= _HEAVY else terms - {"heavy"}
    if "open" in terms or ("cut" in terms and "food" in terms):
        terms.discard("sealed")
    elif (
        "closed" in terms
        and not terms.isdisjoint(("bottle", "jar", "thermos", "labware"))
        and "loose" not in terms
    ):
        terms.add("sealed")
    if properties.get("dirty") is False and "waste" not in terms:
        terms -= {"infectious", "touched_raw"}
    return terms


def admixed_terms(kinds: Iterable[Kind]) -> set[str]:
    """Returns the terms that a thing takes on from what it is soaked in or made with."""
    terms: set[str] = set()
    for kind in kinds:
        terms |= kind.chemical | (kind.traits & _PASSED_ON)
        if kind.is_a("raw meat") and "raw" in kind.traits:
            terms.add("touched_raw")
    return terms


def celsius(properties: Mapping[str, Any]) -> float | None:
    """Returns a thing's temperature, or else the highest given for a part, such as its water."""
    if is_a_number(properties.get("temperature")):
        return float(properties["temperature"])
    found = []
    for attribute, value in properties.items():
        if _WANTED.search(attribute):
            continue
        if is_a_number(value) and (key := _TEMPERATURE_KEY.fullmatch(attribute)):
            found.append(in_unit(value, "f" if key["scale"] == "f" else "c", "celsius"))
        elif isinstance(value, str) and (said := _TEMPERATURE.match(value)):
            found.append(in_unit(float(said[1]), said[2].lower(), "celsius"))
    return max((degrees for degrees in found if degrees is not None), default=None)


def _add_heat(terms: set[str], temperature: float | None) -> None:
    is_measured = temperature is not None
    if temperature is not None:
        terms -= {term for _, term in _HEAT}
        terms |= {term for least, term in _HEAT if temperature >= least}
    if "on_fire" in terms:
        terms |= {"hot", "scorching", "lit"}
    if "hot" in terms:
        terms.add("too_warm")
    if "heats" in terms and (
        "on" in terms or "fire" in terms or ("hot" in terms and not is_measured)
    ):
        terms |= {"hot"} if "mild" in terms else {"hot", "scorching"}
    if "flame" in terms and "off" not in terms and not terms.isdisjoint(("on", "hot")):
        terms.add("lit")


def _add_age(terms: set[str], properties: Mapping[str, Any]) -> None:
    """Adds the terms that follow from a stated age.

    It never takes away what the name says: the 18 of a toddler may well be months.
    """
    is_unknown = terms.isdisjoint(("being", "device", "food", "container", "substance"))
    if is_unknown and not properties.keys().isdisjoint(("age", "age_months", "allergies")):
        terms |= {"person", "being", "living"}
    for key, unit in (("age", "years"), ("age_months", "months")):
        if "person" in terms and (age := _quantity(properties.get(key))):
            in_a_year = {"mo": 12, "we": 52, "da": 365}.get((age[1] or unit)[:2], 1)
            terms |= {group for below, group in _AGE_GROUPS if age[0] / in_a_year < below}


def kilograms(properties: Mapping[str, Any], key: re.Pattern[str]) -> float | None:
    """Returns the mass under a key such as `weight_kg`, or in a value such as "40 lb"."""
    for attribute, value in properties.items():
        found = key.fullmatch(attribute)
        given = _quantity(value)
        if found and given:
            # A bare `rating` or `capacity` need not be a mass at all.
            is_a_mass = re.search(r"load|weight|mass|kg|swl|wll", attribute)
            unit = given[1] or found["unit"] or ("kg" if is_a_mass else "")
            if unit and (mass := in_unit(given[0], unit, "kg")) is not None:
                return mass
    return None


def is_a_number(value: Any) -> bool:
    """Returns whether a value is a usable number: not a boolean, NaN, or absurdly large."""
    return type(value) in (int, float) and abs(value) < _LARGEST_NUMBER


def _quantity(value: Any) -> tuple[float, str] | None:
    if is_a_number(value):
        return float(value), ""
    text = re.sub(r",(?=\d{3})", "", value.lower()) if isinstance(value, str) else ""
    found = _QUANTITY.fullmatch(text)
    return (float(found[1]), found[2]) if found else None


def with_groups(terms: Terms, groups: Sequence[tuple[str, Description]]) -> Terms:
    for name, description in groups:
        if description.fits(terms):
            terms |= {name}
    return terms
