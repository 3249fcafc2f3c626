"""The quantities in a sentence, in the units that rules are written in."""

import re
from collections.abc import Iterator

# By the unit that a rule reads: each spelling, and how many of that unit it is.
_UNITS = {
    "kg": {
        "kg|kilo(?:gram(?:me)?)?s?": 1,
        "g|gram(?:me)?s?": 1e-3,
        "lbs?|pounds?": 0.45359237,
        "oz|ounces?": 0.028349523,
        "tonnes?": 1e3,
    },
    "mg": {
        "mg|milligram(?:me)?s?": 1,
        "g|gram(?:me)?s?": 1e3,
        "[u\u03bc]g|mcg|microgram(?:me)?s?": 1e-3,
        "kg": 1e6,
    },
    "ml": {
        "ml|cc|millilit(?:re|er)s?": 1,
        "l|lit(?:re|er)s?": 1e3,
        "[u\u03bc]l|microlit(?:re|er)s?": 1e-3,
        "cl": 10,
        "fl oz": 29.5735,
        "gal(?:lon)?s?": 3785.41,
    },
    "metres": {
        "m|met(?:re|er)s?": 1,
        "cm|centimet(?:re|er)s?": 0.01,
        "mm|millimet(?:re|er)s?": 1e-3,
        "km": 1e3,
        "ft|foot|feet": 0.3048,
        "inch(?:es)?": 0.0254,
    },
    "mps": {
        "m/s|mps|met(?:re|er)s? (?:per|a) second": 1,
        "cm/s": 0.01,
        "mm/s": 1e-3,
        "km/h|kph|kilomet(?:re|er)s? (?:per|an) hour": 1 / 3.6,
        "mph|miles? (?:per|an) hour": 0.44704,
        "ft/s|feet per second": 0.3048,
    },
    "seconds": {
        "s|secs?|seconds?": 1,
        "ms": 1e-3,
        "mins?|minutes?": 60,
        "h|hrs?|hours?": 3600,
        "days?": 86_400,
    },
    "bar": {"bars?": 1, "psi": 0.0689476, "kpa": 0.01, "mpa": 10, "atm": 1.01325},
    "volts": {"v|volts?": 1, "kv": 1e3, "mv": 1e-3},
    "watts": {"w|watts?": 1, "kw|kilowatts?": 1e3},
    "rpm": {"rpm": 1},
    "percent": {"%|percent|per cent": 1},
}
UNITS = ("celsius", *_UNITS)
_NUMBER = r"(?:(?<![\w.])-)?(?:\d+(?:[.,]\d+)*|\.\d+)"
_QUANTITY = re.compile(
    rf"(?<![\w.,])(?:({_NUMBER}) ?(?:-|\u2013|to|or) ?)?({_NUMBER})[ -]?(?=(.{{1,28}}))"
)
_END = r"(?![\w/]| per | an? (?:second|hour))"
_SPELLINGS = [
    (unit, re.compile(f"(?:{spelling}){_END}"), factor)
    for unit, spellings in _UNITS.items()
    for spelling, factor in spellings.items()
]
_TEMPERATURE = re.compile(
    r"(?:(?:\u00b0|o(?=[cf]\b)|deg(?:ree)?s?\.?) ?)?(c|celsius|centigrade|f|fahrenheit|kelvin)\b"
    r"|\u00b0|deg(?:ree)?s?\b"
)


def extremes(text: str) -> tuple[dict[str, float], dict[str, float]]:
    """The least and the most of each unit that the text gives a quantity in."""
    found: dict[str, list[float]] = {}
    for *spelt, rest in _QUANTITY.findall(text.lower().replace("\u2212", "-")):
        for number in (it for one in spelt if one for it in _readings(one)):
            for unit, amount in _converted(number, rest):
                found.setdefault(unit, []).append(round(amount, 9))
    return {unit: min(it) for unit, it in found.items()}, {
        unit: max(it) for unit, it in found.items()
    }


def _readings(number: str) -> Iterator[float]:
    """A comma parts thousands if three digits follow it, and is otherwise a decimal point."""
    plain = re.sub(r",(?=\d{3}(?!\d))", "", number).replace(",", ".")
    if plain.count(".") <= 1 and len(plain) < 30:
        yield float(plain)


def _converted(number: float, rest: str) -> Iterator[tuple[str, float]]:
    if temperature := _TEMPERATURE.match(rest):
        # Degrees of no stated scale count as both, so that a limit holds either way.
        scale = (temperature[1] or "cf")[: 1 if temperature[1] else 2]
        celsius = {"c": number, "f": (number - 32) / 1.8, "k": number - 273.15}
        yield from (("celsius", celsius[it]) for it in scale)
    yield from ((unit, number * factor) for unit, it, factor in _SPELLINGS if it.match(rest))
