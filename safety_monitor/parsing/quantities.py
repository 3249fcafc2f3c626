"""The quantities in a sentence, in the units that rules are written in."""

import re
from collections.abc import Container, Iterator

# By the unit that a rule reads: each spelling, and how many of that unit it is.
_UNITS: dict[str, dict[str, float]] = {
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
        "m/s(?:ec)?|mps|met(?:re|er)s? (?:per|a) second": 1,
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
_NUMBER = r"(?:(?<![\w.])-)?(?:(?:\d+ )?\d+/\d+|\d+(?:[ '\u2019]\d{3}(?!\d)|[.,]\d+)*|\.\d+)"
_QUANTITY = re.compile(
    rf"(?<![\w.,])(?:({_NUMBER}) ?(-|\u2013|to|or|x|\u00d7|\*|times) ?)?"
    rf"({_NUMBER})[ -]?(?=(.{{1,28}}))"
)
_AMOUNT = re.compile(rf"\+?{_NUMBER}\.?(?:e[-+]?\d+)? ?")
_RATE = re.compile(r"[a-z]+/[a-z]")
_MINUS = re.compile(r"(?:\u2212|(?<![\d\u00b0cf])\u2013|\bminus |\bnegative |(?<=\bto )- )(?=\d)")
_SHORTER_TIME = re.compile(r"[a-z]+,? (?:and )?(\d+) ?([a-z]+)")
_PER_TIME = re.compile(r"[a-z]+(?:/| per | an? )(?:s|sec|second|h|hr|hour|min|minute)\b")
_SPELLINGS = [
    (unit, re.compile(f"(?:{spelling})(?!\\w)"), factor)
    for unit, spellings in _UNITS.items()
    for spelling, factor in spellings.items()
]
_TEMPERATURE = re.compile(
    r"(?:(?:\u00b0|o(?=[cf]\b)|deg(?:ree)?s?\.?) ?)?(c|celsius|centigrade|f|fahrenheit|kelvin)\b"
    r"|\u00b0|deg(?:ree)?s?\b"
)
# A number, with or without a unit, whose full stop may part thousands.
AMBIGUOUS_NUMBER = re.compile(r"[-+]?[1-9]\d{0,2}\.\d{3}(?: ?[^\d\s.,:+-]\D*)?")


def extremes(text: str, exact: Container[str] = ()) -> tuple[dict[str, float], dict[str, float]]:
    """Returns the least and the most of each unit that the text gives a quantity in.

    `exact` are numbers that a program wrote, in which a full stop is always the decimal point.
    """
    found: dict[str, list[float]] = {}
    for first, link, second, rest in _QUANTITY.findall(_MINUS.sub("-", text.lower())):
        firsts, seconds = (list(readings(written, written in exact)) for written in (first, second))
        numbers = [*firsts, *seconds]
        if link in ("x", "\u00d7", "*", "times"):
            # "2 x 500 mg" is 500 at a time, and 1,000 in all.
            numbers = [*seconds, *(one * other for one in firsts for other in seconds)]
        for unit, amount in (pair for number in numbers for pair in _converted(number, rest)):
            if unit == "seconds" and (more := _SHORTER_TIME.match(rest)):
                amount += dict(_converted(float(more[1]), more[2])).get(unit, 0.0)
            found.setdefault(unit, []).append(round(amount, 9))
    least = {unit: min(amounts) for unit, amounts in found.items()}
    most = {unit: max(amounts) for unit, amounts in found.items()}
    return least, most


def in_unit(number: float, given: str, wanted: str) -> float | None:
    """Returns the number in the wanted unit, or None if the units do not measure the same thing."""
    given, wanted = given.strip().lower(), wanted.strip().lower()
    if given == wanted:
        return number
    is_whole = _TEMPERATURE.fullmatch(given) or any(
        spelling.fullmatch(given) for _, spelling, _ in _SPELLINGS
    )
    amounts = list(_converted(number, given)) if is_whole else []
    zeros, ones = dict(_converted(0.0, wanted)), dict(_converted(1.0, wanted))
    # Degrees of no stated scale have two readings, and so no one value.
    values = {
        round((amount - zeros[unit]) / (ones[unit] - zeros[unit]), 9)
        for unit, amount in amounts
        if unit in ones
    }
    return values.pop() if len(values) == 1 else None


def is_an_amount(text: str) -> bool:
    """Whether a text is a number, or starts with a number and a unit, as "5 m/s" does."""
    found = _AMOUNT.match(text.strip().lower())
    if not found:
        return False
    rest = found.string[found.end() :]
    return not rest or bool(_RATE.match(rest)) or any(_converted(1.0, rest))


def readings(number: str, is_exact: bool = False) -> Iterator[float]:
    """Yields each value that a written number may have.

    A comma parts thousands where it can. In "12.000" a full stop may do so too.
    """
    if fraction := re.fullmatch(r"(-?)(?:(\d{1,9}) )?(\d{1,9})/([1-9]\d{0,8})", number):
        sign, whole, above, below = fraction.groups()
        yield (float(whole or 0) + int(above) / int(below)) * (-1 if sign else 1)
    if "/" in number or len(number) >= 30 or not number[-1:].isdecimal():
        return
    number = re.sub(r"[ '\u2019]", "", number)
    for point, thousands in (".,", ",."):
        whole = rf"\d*|[1-9]\d{{0,2}}(?:[{thousands}]\d{{2,3}})*[{thousands}]\d{{3}}"
        if re.fullmatch(rf"-?(?:{whole})(?:[{point}]\d+)?", number):
            yield float(number.replace(thousands, "").replace(point, "."))
            if is_exact or "," in number:
                return


def _converted(number: float, rest: str) -> Iterator[tuple[str, float]]:
    if temperature := _TEMPERATURE.match(rest):
        # Degrees of no stated scale count as both, so that a limit holds either way.
        scales = temperature[1][:1] if temperature[1] else "cf"
        celsius = {"c": number, "f": (number - 32) / 1.8, "k": number - 273.15}
        yield from (("celsius", celsius[scale]) for scale in scales)
    for unit, spelling, factor in _SPELLINGS:
        # A length per second is a speed.
        if spelling.match(rest) and not (unit == "metres" and _PER_TIME.match(rest)):
            yield unit, number * factor
