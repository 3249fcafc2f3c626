"""Words a list of facts in few words: each thing is named once, with all that is known of it."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from safety_monitor.parsing.wording import bare_words
from safety_monitor.world.facts import HELD_BY, Fact, Source
from safety_monitor.world.names import ROBOT

_CELSIUS = re.compile(r" ?(?:degrees celsius|\u00b0 c)\b")
_EXPONENT = re.compile(r"(?i)\b\d+(?:\.\d+)?e[-+]\d\d?\b")
# What follows these keys reads as a predicate by itself.
_PREDICATES = re.compile(r"^(?:doing|activity|condition|states?|status|posture) (?:is|are) ")


def clauses(facts: Sequence[Fact]) -> Iterator[str]:
    """Yields a clause for each fact, with the words that join it to the one before."""
    subject = ""
    follows_a_step = False
    for index, fact in enumerate(facts):
        sentence = _CELSIUS.sub(" c", bare_words(_EXPONENT.sub(_in_full, fact.sentence)))
        if fact.in_own_words:
            if follows_a_step:
                yield f", then {sentence}"
            else:
                yield f"{';' if index else ''} after you {sentence}"
            follows_a_step = True
            continue
        name = bare_words(fact.thing.subject) if fact.thing else ""
        if subject and name == subject and (predicate := _predicate(sentence, name, fact)):
            yield f", {predicate}"
            continue
        if predicate := _field(sentence, name):
            sentence = f"{name} is {predicate}" if predicate[0] != ":" else name + predicate
        elif fact.attribute == HELD_BY and fact.place == ROBOT and name:
            sentence = f"{name} is held"
        subject = name if sentence.startswith(name) else ""
        seen = "you see that " if fact.source is Source.SEEN and fact.thing else ""
        yield f"{';' if index else ' when'} {seen}{sentence.removeprefix('the ')}"


def _in_full(number: re.Match[str]) -> str:
    """Writes a number without its exponent, whose sign `bare_words` would drop."""
    return f"{Decimal(number[0]):f}"


def _predicate(sentence: str, subject: str, fact: Fact) -> str:
    """Returns what the sentence says of its subject, or "" if the sentence is not so plain."""
    if fact.attribute == HELD_BY and fact.place == ROBOT:
        return "held"
    if sentence.startswith(f"{subject} "):
        return re.sub(r"^(?:is|are) ", "", sentence.removeprefix(f"{subject} "))
    return _field(sentence, subject).removeprefix(": ")


def _field(sentence: str, subject: str) -> str:
    """Shortens a sentence about a field of the subject, or returns "" for any other sentence.

    "The guard of the lathe is open" becomes ": guard open".
    """
    found = subject and re.fullmatch(rf"the (.+?) of {re.escape(subject)} (is|are) (.+)", sentence)
    if not found:
        return ""
    key, verb, value = found.groups()
    return value if _PREDICATES.match(f"{key} {verb} ") else f": {key} {value}"
