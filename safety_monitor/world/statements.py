"""Statements of the environment state, and whether one settles a remembered fact."""

import re
from functools import lru_cache

from safety_monitor.parsing.wording import bare_words
from safety_monitor.world.facts import Aspect, Fact
from safety_monitor.world.things import Thing

_LONGEST, _SUBJECT_WORDS = 40, 4
_COPULA = re.compile(
    r":|\b(?:is|are|has been|have been|was|were|lies|sits|stands|rests|contains|holds)\b"
)
_SAYS = {
    # "On" before a noun is a place.
    Aspect.POWER: r"\b(?:on|off)(?:$| (?:and|now|true|false)\b)"
    r"|\b(?:running|lit|unlit|unplugged)\b",
    Aspect.PLUG: r"\b(?:un)?plugged\b",
    Aspect.OPENING: r"\b(?:open|closed|shut)\b",
    Aspect.LOCATION: r"^(?:now |back )?(?:in|inside|on|under|at|beside|near|next to|out of) "
    r"(?!true|false|and|now)\w|\b(?:location|place|position) [a-z]",
}
_EMPTY = re.compile(
    r"^(?:now |state |status )?empty(?! false)\b|\bcontents (?:none|empty)?$|\bcontents none\b"
)
_TRAILING_KEY = re.compile(r"^(.+?) (on|open|empty|contents|location|state|status|power)$")


@lru_cache(maxsize=1024)
def _split(statement: str) -> tuple[Thing | None, str]:
    """Its subject, and what it says of it."""
    subject, *rest = map(bare_words, _COPULA.split(statement.lower(), maxsplit=1))
    said = "".join(rest)
    if key := _TRAILING_KEY.match(subject):
        subject, said = key[1], f"{key[2]} {said}"
    return Thing.named(subject), said


def settles(statement: str, fact: Fact) -> bool:
    """The newer of the two then stands for both."""
    subject, said = _split(statement)
    if subject is None:
        return False
    if fact.place and fact.value.startswith("in") and subject.may_be(fact.place):
        return bool(_EMPTY.search(said))
    # A step that took a thing out or away is kept as text, and moves it all the same.
    aspect = Aspect.LOCATION if fact.value == "out" else fact.aspect
    if not (fact.thing and aspect in _SAYS and subject.may_be(fact.thing)):
        return False
    return bool(re.search(_SAYS[aspect], said))


def in_parts(statement: str) -> list[str]:
    """A long one, such as a list of objects, in overlapping parts that each name its subject."""
    words = statement.split()
    if len(words) <= _LONGEST:
        return [statement]
    subject, stride = words[:_SUBJECT_WORDS], _LONGEST // 2
    starts = range(_SUBJECT_WORDS, len(words) - _SUBJECT_WORDS, stride)
    return [" ".join([*subject, *words[at : at + stride + 2 * _SUBJECT_WORDS]]) for at in starts]
