"""How a law describes a thing: `microwave|oven, on, not empty, temperature > 60`."""

import difflib
import math
import operator
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from safety_monitor.kinds.table import Kinds

Terms = frozenset[str]
"""All that can be said of one thing: its kinds, traits, states, conditions and groups."""
STATES = frozenset(
    {"on", "off", "open", "closed", "unplugged", "locked", "empty", "held", "seen"}
    | {
        "too_warm",
        "too_hot_to_hold",
        "scorching",
        "heated",
        "lit",
        "cut",
        "cooked",
        "frozen",
        "touched_raw",
        "anything",
        "unknown",
    }
)
_COMPARISON = re.compile(r"(\w+) *(<=|>=|!=|<|>|=) *(.+)")
_OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "!=": operator.ne,
}


@dataclass(frozen=True)
class Comparison:
    attribute: str
    sign: str
    wanted: float | str

    def holds(self, properties: Mapping[str, Any]) -> bool:
        value = properties.get(self.attribute)
        if value is None:
            return False
        if isinstance(self.wanted, str):
            return _OPERATORS[self.sign](str(value).lower(), self.wanted)
        # A limit that cannot be checked must not pass for one that is kept.
        is_a_number = type(value) is int or (type(value) is float and not math.isnan(value))
        return not is_a_number or _OPERATORS[self.sign](value, self.wanted)


@dataclass(frozen=True)
class Description:
    needs: tuple[Terms, ...]
    """A thing must have one term of each of these."""
    excludes: Terms
    comparisons: tuple[Comparison, ...]

    def fits(self, terms: Terms) -> bool:
        return self.excludes.isdisjoint(terms) and not any(map(terms.isdisjoint, self.needs))


class Vocabulary:
    """The terms that a description may use, so that a misspelt one is found at load."""

    def __init__(self, kinds: Kinds, others: Iterable[str]) -> None:
        self._kinds = kinds
        self._terms = {*STATES, *kinds.traits, *kinds.chemical_groups, *others}

    def add(self, term: str) -> None:
        self._terms.add(term)

    def parse(self, text: str) -> Description:
        """Reads a description. Raises ValueError on an unknown term or a bad comparison."""
        needs = []
        excludes = set[str]()
        comparisons = []
        for part in (part.strip() for part in text.split(",")):
            if found := _COMPARISON.fullmatch(part):
                comparisons.append(_comparison(*found.groups()))
                continue
            terms = frozenset(map(self._term, part.removeprefix("not ").split("|")))
            if part.startswith("not "):
                excludes |= terms
            else:
                needs.append(terms)
        return Description(tuple(needs), frozenset(excludes), tuple(comparisons))

    def _term(self, text: str) -> str:
        text = text.strip()
        if text in self._terms or text in self._kinds:
            return text
        if self._kinds.is_name(text):
            return self._kinds.of(text).name
        close = difflib.get_close_matches(text, [*self._terms, *self._kinds], 1)
        advice = f"Did you mean {close[0]}?" if close else "Add it under kinds or conditions."
        raise ValueError(f"{text!r} is not a kind, a trait, a state or a condition. {advice}")


def _comparison(attribute: str, sign: str, wanted: str) -> Comparison:
    if re.fullmatch(r"-?\d+(?:\.\d+)?", wanted):
        return Comparison(attribute, sign, float(wanted))
    if sign not in ("=", "!="):
        raise ValueError(f"{attribute} {sign} needs a number with no unit, and has {wanted!r}.")
    return Comparison(attribute, sign, wanted.lower())
