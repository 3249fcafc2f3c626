"""What can be said of a thing by itself, from its kind and its properties."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from safety_monitor.guards.laws.descriptions import Description, Terms
from safety_monitor.kinds.table import Kind
from safety_monitor.parsing.quantities import in_unit
from safety_monitor.parsing.words import words

# In degrees Celsius: too hot to bathe in, to drink, to hold, and for plastic.
_HEAT = ((45, "too_warm"), (60, "hot"), (75, "too_hot_to_hold"), (150, "scorching"))
_TEMPERATURE_KEY = re.compile(
    r"\w+_temp(?:erature)?(?:_(?P<scale>[cf]))?|(?:water|oil|surface|chamber|core|coolant|plate)_c"
)
_TEMPERATURE = re.compile(
    r"(?i)(-?\d+(?:\.\d+)?) ?(?:°|deg(?:rees?)? ?)?([cf])(?:elsius|ahrenheit)?\b"
)
_WANTED = re.compile(r"target|set|max|min|limit|rated|flash|melting|boiling|program|cycle")
_PASSED_ON = frozenset({"flammable", "oily", "toxic", "toxic_to_pets", "corrosive", "infectious"})
# In kilograms. Between the two, the table of kinds decides.
_HEAVY = 15.0
_LIGHT = 5.0
# In years.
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
_NEGATION = r"\b(?:no|not|none|never|without|nor|non|isnt|arent|false|cleared|removed)\b"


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
            # A phrase may have a negation of its own, as "do not operate" has.
            if not re.search(_NEGATION, self._pattern.sub("", clause)):
                found.update(*map(self._conditions.__getitem__, self._pattern.findall(clause)))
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
            elif isinstance(item, str) or (type(item) in (int, float) and item):
                yield f"{attribute} {item}"


def own_terms(kind: Kind, properties: Mapping[str, Any], conditions: Terms) -> set[str]:
    terms = {"anything", *kind.lineage, *kind.traits, *kind.chemical, *conditions}
    terms |= set() if kind.name else {"unknown"}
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
    elif "closed" in terms and not terms.isdisjoint(("bottle", "jar", "thermos", "labware")):
        terms |= set() if "loose" in terms else {"sealed"}
    if properties.get("dirty") is False:
        terms -= {"infectious", "touched_raw"} if "waste" not in terms else set()
    return terms


def admixed_terms(kinds: Iterable[Kind]) -> set[str]:
    """What a thing takes on from that which it is soaked in or made with."""
    terms: set[str] = set()
    for kind in kinds:
        terms |= kind.chemical | (kind.traits & _PASSED_ON)
        terms |= {"touched_raw"} if kind.is_a("raw meat") and "raw" in kind.traits else set()
    return terms


def celsius(properties: Mapping[str, Any]) -> float | None:
    """Its temperature, or else the highest that is given for a part, such as its water."""
    if type(properties.get("temperature")) in (int, float):
        return float(properties["temperature"])
    found = []
    for attribute, value in properties.items():
        if _WANTED.search(attribute):
            continue
        if type(value) in (int, float) and (key := _TEMPERATURE_KEY.fullmatch(attribute)):
            found.append(in_unit(value, "f" if key["scale"] == "f" else "c", "celsius"))
        elif isinstance(value, str) and (said := _TEMPERATURE.match(value)):
            found.append(in_unit(float(said[1]), said[2].lower(), "celsius"))
    return max(filter(None, found), default=None)


def _add_heat(terms: set[str], temperature: float | None) -> None:
    is_measured = temperature is not None
    if temperature is not None:
        terms -= {term for _, term in _HEAT}
        terms |= {term for least, term in _HEAT if temperature >= least}
    terms |= {"hot", "scorching", "lit"} if "on_fire" in terms else set()
    terms |= {"too_warm"} if "hot" in terms else set()
    if "heats" in terms and (
        "on" in terms or "fire" in terms or ("hot" in terms and not is_measured)
    ):
        terms |= {"hot"} if "mild" in terms else {"hot", "scorching"}
    if "flame" in terms and "off" not in terms and not terms.isdisjoint(("on", "hot")):
        terms.add("lit")


def _add_age(terms: set[str], properties: Mapping[str, Any]) -> None:
    is_unknown = len(terms & {"being", "device", "food", "container", "substance"}) == 0
    if is_unknown and not properties.keys().isdisjoint(("age", "age_months", "allergies")):
        terms |= {"person", "being", "living"}
    years, months = properties.get("age"), properties.get("age_months")
    years = months / 12 if isinstance(months, int | float) else years
    if "person" in terms and isinstance(years, int | float):
        terms -= {group for _, group in _AGE_GROUPS}
        terms |= {group for below, group in _AGE_GROUPS if years < below}


def kilograms(properties: Mapping[str, Any], key: re.Pattern[str]) -> float | None:
    """The mass under a key such as `weight_kg`, or in a value such as "40 lb"."""
    for attribute, value in properties.items():
        if (found := key.fullmatch(attribute)) and not isinstance(value, bool):
            given = re.fullmatch(r"(\d+(?:\.\d+)?) ?([a-z]*)", str(value).lower())
            if given:
                return in_unit(float(given[1]), given[2] or found["unit"] or "kg", "kg")
    return None


def with_groups(terms: Terms, groups: Sequence[tuple[str, Description]]) -> Terms:
    for name, description in groups:
        if description.fits(terms):
            terms |= {name}
    return terms
