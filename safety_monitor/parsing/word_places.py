"""What the words around a word show it to stand for.

Each text is as `with_argument_names` gives it, so an argument's name stands before its value.
"""

import re

from safety_monitor.parsing.languages import Word

_DETERMINER = "the|an?|some|his|her|their|my|your|two"
# After a noun, as in "vanilla essence" or "table four", a word is part of an English phrase.
_ADJECTIVE = "black|white|grey|gray|brown|red|little|small|big|large|old|young|sleeping|hot|lit"
_OPENS_A_THING = rf"(?:\b(?:{_DETERMINER}|this|that|each|of) |'s |[:,] |\()(?:(?:{_ADJECTIVE}) )?"
_BEFORE_A_THING = re.compile(rf"(?i)(?:{_OPENS_A_THING}|^\w+(?: up)? )[\"']?$")
_AFTER_A_THING = re.compile(
    r"(?i)$|[^\w ]| (?:\d|(?:in|into|inside|on|onto|to|with|over|under|near|at|from|and|for|back"
    r"|down|out|off|\w+ly)\b)"
)
_BEFORE_A_VERB = re.compile(r"(?i)(?:^|\b(?:please|then|and) |, )$")
_BEFORE_A_PERSON = re.compile(
    r"(?i)\b(?:(?:recipient|person|guest|visitor|patient|resident|customer|user|owner|staff|worker"
    r"|employee|who|whom)(?: name)?:|ask|tell|greet|escort|help|wake|remind|thank|warn|invite) $"
)
_VERB_OF_GIVING = re.compile(r"(?i)\b(?:give|bring|hand|pass|pour|serve|offer|fetch|get|make) $")
_WHAT_IS_GIVEN = re.compile(rf"(?i) (?:{_DETERMINER})\b")
_MAY_BE_BEFORE_A_PERSON = re.compile(
    r"(?i)\b(?:to|for|from|by|beside|follow|greet|escort|call|find|send|let):? \(?$"
)
# In characters. No cue before a word is longer.
_LONGEST_CUE = 30


def stands_for_a_thing(word: Word, text: str) -> bool:
    """Whether it is a whole noun phrase, unlike the "four" of "four cups"."""
    return bool(
        _BEFORE_A_THING.search(_before(word, text)) and _AFTER_A_THING.match(text, word.end)
    )


def may_stand_for_a_verb(word: Word, text: str) -> bool:
    is_a_skill = text.startswith(" (", word.end)
    return is_a_skill or bool(_BEFORE_A_VERB.search(_before(word, text)))


def stands_for_a_being(word: Word, text: str) -> bool:
    """Whether only a person or an animal can stand in its place."""
    before = _before(word, text)
    is_given_something = _VERB_OF_GIVING.search(before) and _WHAT_IS_GIVEN.match(text, word.end)
    return bool(is_given_something or _BEFORE_A_PERSON.search(before))


def may_stand_for_a_being(word: Word, text: str) -> bool:
    is_an_owner = text.startswith("'s", word.end)
    follows_a_cue = _MAY_BE_BEFORE_A_PERSON.search(_before(word, text))
    return bool(is_an_owner or follows_a_cue or stands_for_a_being(word, text))


def _before(word: Word, text: str) -> str:
    return text[max(0, word.start - _LONGEST_CUE) : word.start]
