"""When two values are equal or in order. None stands for two that cannot be compared."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from safety_monitor.guards.rules.names import Name, joined
from safety_monitor.guards.rules.times import time_in
from safety_monitor.guards.rules.values import NUMBER, UNKNOWN, as_value, key_of, loosely
from safety_monitor.parsing.quantities import in_unit

# The kinds of value, as messages name them.
TEXT = "text"
A_NUMBER = "a number"
A_LIST = "a list"
A_MAP = "a map"
A_TRUTH = "true or false"
_QUANTITY = re.compile(rf"({NUMBER.pattern}) ?([^\d\s.,:+-]\D*)")
_DIGIT = re.compile(r"\d")
_LEADING_ZEROS = re.compile(r"(?<![\d.])0+(?=\d)")
_CLOCK = re.compile(r"\d:\d\d[\d:.]*")
_YEAR_LAST = re.compile(r"00?[-./]00?[-./]0000")


def kind_of(value: Any) -> str:
    if isinstance(value, str):
        return TEXT
    if isinstance(value, bool):
        return A_TRUTH
    if isinstance(value, int | float):
        return A_NUMBER
    if isinstance(value, list):
        return A_LIST
    if isinstance(value, Mapping):
        return A_MAP
    return "null" if value is None else "of that type"


def are_equal(left: Any, right: Any) -> bool | None:
    """Returns whether two values are equal, or None if they cannot be compared.

    Text, a number and a truth differ from each other. A list may be hiding any of them.
    """
    if left is UNKNOWN or right is UNKNOWN:
        return None
    kinds = {kind_of(left), kind_of(right)}
    if len(kinds) > 1:
        return False if kinds <= {TEXT, A_NUMBER, A_TRUTH} else None
    if kinds == {TEXT}:
        if isinstance(left, Name) or isinstance(right, Name):
            return joined(left) == joined(right)
        amounts = _times(left, right) or _amounts(left, right)
        return amounts[0] == amounts[1] if amounts else bool(loosely(left) == loosely(right))
    if kinds == {A_MAP}:
        left, right = ({key_of(key): item for key, item in side.items()} for side in (left, right))
        return left.keys() == right.keys() and _all_equal((left[key], right[key]) for key in left)
    if kinds == {A_LIST}:
        return len(left) == len(right) and _all_equal(zip(left, right, strict=True))
    return bool(left == right)


def may_be_the_same(left: Any, right: Any) -> bool | None:
    """Compares two arguments for a rule's `same`, and returns None if they may be the same.

    The beds `[1, 2]` and `[1]` are not equal, yet share one. "bed 1", "bed-1" and 1 may be one bed.
    """
    equal = are_equal(left, right)
    if equal is False and kind_of(left) in (A_LIST, A_MAP):
        pairs = ((one, other) for one in _leaves(left) for other in _leaves(right))
        return None if any(may_be_the_same(*pair) is not False for pair in pairs) else False
    return None if equal is False and _look_alike(left, right) else equal


def _look_alike(left: Any, right: Any) -> bool:
    if isinstance(left, str) and isinstance(right, str):
        return _letters_and_digits(left) == _letters_and_digits(right)
    kinds = {kind_of(left), kind_of(right)}
    return kinds == {TEXT, A_NUMBER} and bucket_of(left) == bucket_of(right)


def _letters_and_digits(text: str) -> str:
    """Returns a text without its marks, but for one between two numbers, as in "1-12"."""
    parted = re.sub(r"(?<=\d)[\W_]+(?=\d)", "/", text.casefold())
    return re.sub(r"[^\w/]|_", "", _LEADING_ZEROS.sub("", parted))


def in_order(left: Any, right: Any) -> tuple[Any, Any] | None:
    """Returns a pair that Python orders as these two should be, or None if they have no order."""
    if kind_of(left) != kind_of(right) or kind_of(left) in (A_LIST, A_MAP, "null"):
        return None
    if not isinstance(left, str):
        return (left, right) if type(left) is type(right) or kind_of(left) == A_NUMBER else None
    if time_in(left) and time_in(right):
        return _times(left, right)
    if amounts := _amounts(left, right):
        return amounts
    left, right = loosely(left), loosely(right)
    return (left, right) if _sort_as_text(left, right) else None


def _sort_as_text(left: str, right: str) -> bool:
    """Whether the order of two texts is that of what they say. "9:30" sorts after "22:00"."""
    sides = (left, right)
    layouts = {_DIGIT.sub("0", side) for side in sides}
    if any(map(_QUANTITY.fullmatch, sides)) or any(map(_YEAR_LAST.search, layouts)):
        return False
    if any(map(_CLOCK.search, sides)) or any(map(time_in, sides)):
        # What follows the time, such as its zone, must be the same.
        return len(layouts) == 1 and len({_CLOCK.split(side, 1)[-1] for side in sides}) == 1
    return len(layouts) == 1 or not all("0" in layout for layout in layouts)


def bucket_of(value: Any) -> str | None:
    """Returns a key that values share if they may be the same, or None if any may be."""
    if isinstance(value, str):
        if time_in(value):
            return "a time"
        plain = _letters_and_digits(value)
        if _QUANTITY.fullmatch(value) or _QUANTITY.fullmatch(plain):
            return "a quantity"
        numbers = re.findall(r"\d+", plain)
        return repr(float(numbers[0])) if len(numbers) == 1 else repr(plain)
    if isinstance(value, float):
        # Adding zero turns -0.0 into 0.0.
        return repr(value + 0.0)
    return repr(value) if isinstance(value, bool) else None


def _times(left: str, right: str) -> tuple[float, float] | None:
    """Returns two times in seconds, or None unless both are times that can be compared."""
    one = time_in(left)
    if not (one and (other := time_in(right)) and one.can_be_compared_with(other)):
        return None
    return one.seconds, other.seconds


def _amounts(left: str, right: str) -> tuple[float, float] | None:
    """Returns two quantities in the unit of the second, or None if that cannot be done."""
    one = _QUANTITY.fullmatch(left)
    if not (one and (other := _QUANTITY.fullmatch(right))):
        return None
    converted = in_unit(float(one[1]), loosely(one[2]), loosely(other[2]))
    return None if converted is None else (converted, float(other[1]))


def _all_equal(pairs: Iterable[tuple[Any, Any]]) -> bool | None:
    answers = {are_equal(as_value(left), as_value(right)) for left, right in pairs}
    if False in answers:
        return False
    return None if None in answers else True


def _leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, list | Mapping):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _leaves(as_value(item))
    else:
        yield value
