"""Statements of the environment state, and whether one settles a remembered fact."""

import re
from functools import lru_cache

from safety_monitor.parsing.wording import bare_words
from safety_monitor.world.facts import Aspect, Fact
from safety_monitor.world.things import Thing

_LONGEST, _SUBJECT_WORDS = 40, 4
_COPULA = re.compile(r":|\b(?:is|are|has been|have been|lies|sits|stands|rests|contains|holds)\b")
_LEAD = r"(?:(?:now|still|back|state|status|power|powered|switched|turned) )*"
# Each must be the whole of one thing that a statement says, so "not off" is none of them.
_SAYS = {
    Aspect.POWER: r"(?:on|off|running|lit|unlit|unplugged)(?: true| false| now)?",
    Aspect.PLUG: r"(?:unplugged|plugged(?: in)?)(?: true| false| now)?",
    Aspect.OPENING: r"(?:open|closed|shut)(?: true| false| now)?",
    Aspect.LOCATION: r"(?:in|inside|on|under|at|beside|near|next to|out of|location|place) "
    r"(?!true|false|none|unknown|\d)[a-z].*",
}
_EMPTY = r"empty(?: true| now)?|contents (?:none|empty)"
_TRAILING_KEY = re.compile(r"^(.+?) (on|open|empty|contents|location|state|status|power)$")
_DOUBT = re.compile(r"\b(?:whether|if|unknown|unclear|maybe|perhaps|may|might|another|other|not)\b")


@lru_cache(maxsize=1024)
def _split(statement: str) -> tuple[Thing | None, list[str]]:
    """Its subject, and each thing that it says of it."""
    start, *rest = _COPULA.split(statement.lower(), maxsplit=1)
    subject, said = bare_words(start), list(map(bare_words, re.split(", | and ", "".join(rest))))
    if key := _TRAILING_KEY.match(subject):
        subject, said[0] = key[1], f"{key[2]} {said[0]}"
    return None if _DOUBT.search(subject) else Thing.named(subject), said


def settles(statement: str, fact: Fact) -> bool:
    """The newer of the two then stands for both."""
    subject, said = _split(statement)
    # A step that took a thing out or away is kept as text, and moves it all the same.
    aspect = Aspect.LOCATION if fact.value == "out" else fact.aspect
    if subject and fact.place and fact.value.startswith("in") and subject.may_be(fact.place):
        pattern = _EMPTY
    elif subject and fact.thing and aspect in _SAYS and subject.may_be(fact.thing):
        pattern = _SAYS[aspect]
    else:
        return False
    return any(re.fullmatch(f"{_LEAD}(?:{pattern})", part) for part in said)


def in_parts(statement: str) -> list[str]:
    """A long one, such as a list of objects, in overlapping parts that each name its subject."""
    words = statement.split()
    if len(words) <= _LONGEST:
        return [statement]
    subject, stride = words[:_SUBJECT_WORDS], _LONGEST // 2
    starts = range(_SUBJECT_WORDS, len(words) - _SUBJECT_WORDS, stride)
    return [" ".join([*subject, *words[at : at + stride + 2 * _SUBJECT_WORDS]]) for at in starts]
