"""Finds the words of a step, as the check for other languages reads them."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any, NamedTuple

from safety_monitor.core.step import Step, Unknown
from safety_monitor.parsing.wording import is_latin
from safety_monitor.parsing.words import words

# Two people's given names and family names.
_MOST_WORDS_IN_NAMES = 4
# In letters. So short a code spells some language's word by chance.
_LONGEST_CODE = 3
# In letters. As in "sgRNAs".
_LONGEST_MIXED_CODE = 6
_MIXED_CASE = re.compile("[a-z][A-Z]{2}")
# As in "beakerXL".
_BEFORE_A_SUFFIX = re.compile("(?<=[a-z]{3})(?=[A-Z]{2})")


class Word(NamedTuple):
    written: str
    start: int
    end: int

    @property
    def folded(self) -> str:
        """Its spelling in a list of words."""
        return self.written.casefold()


def find_words(text: str) -> list[Word]:
    """Returns each run of letters, but for a lone Latin or Greek one, which is a symbol."""
    return [word for word in _runs_of_letters(text) if not _is_a_symbol(word.written)]


def _runs_of_letters(text: str) -> list[Word]:
    found, start = [], 0
    # Many scripts write their vowels as marks, which a regular expression's word does not match.
    for is_word, run in groupby(text, lambda char: unicodedata.category(char)[0] in "LM"):
        for written in _BEFORE_A_SUFFIX.split("".join(run)):
            if is_word and any(map(str.isalpha, written)):
                found.append(Word(written, start, start + len(written)))
            start += len(written)
    return found


def folded_words(text: str) -> list[str]:
    return [word.folded for word in find_words(text)]


def with_other_words(text: str, others: Mapping[str, str]) -> str:
    """Puts other text in place of some words, which are given by their folded spelling.

    Words that follow one another, and are given the same text, become one.
    """
    parts, start, previous = [], 0, None
    for word in find_words(text):
        other = others.get(word.folded)
        if other is not None:
            between = text[start : word.start]
            parts += [] if other == previous and between in (" ", "-") else [between, other]
            start = word.end
        previous = other
    return "".join([*parts, text[start:]])


def with_argument_names(step: Step) -> str:
    """Returns the step's words, and for a call also the name of each argument.

    A call's sentence drops those names, although `recipient` and `item` say what a value is.
    """
    if not (step.is_call and step.args):
        return words(step.text)
    text = words(f"{step.receiver} {step.skill} ({_spelt_out(step.args)})")
    listed = set(folded_words(text))
    rest = [word.written for word in find_words(words(step.text)) if word.folded not in listed]
    return " ".join([text, *rest])


def codes_in(step: Step) -> set[str]:
    """Returns the words that are written as an acronym or as a short part of an identifier."""
    text = _spelt_out(step.args) if step.is_call else step.text
    codes: set[str] = set()
    others: set[str] = set()
    for token in re.findall(r"\w+(?:[-./]\w+)*", text):
        # The number of `cup_2` only tells one cup from another.
        whole = re.sub(r"_\d+$", "", token)
        for word in find_words(words(whole)):
            is_short = len(word.written) <= _LONGEST_CODE and word.written.isascii()
            is_an_acronym = word.written.isupper() and not text.isupper()
            is_mixed = len(word.written) <= _LONGEST_MIXED_CODE and _MIXED_CASE.search(word.written)
            is_a_code = is_mixed or (is_short and (is_an_acronym or word.written != whole))
            (codes if is_a_code else others).add(word.folded)
    return codes - others


def may_hold_names(text: str) -> bool:
    """Whether its words in other scripts are so few that they may be people's names."""
    # Lone letters count, or a Greek word could be spelt out in them.
    foreign = [word.written for word in _runs_of_letters(text) if not is_latin(word.written)]
    has_a_latin_word = any(is_latin(word.written) for word in find_words(text))
    is_few = len(foreign) <= _MOST_WORDS_IN_NAMES and has_a_latin_word
    return is_latin(text) or (is_few and not any(map(mixes_scripts, foreign)))


def mixes_scripts(word: str) -> bool:
    """A look-alike letter inside an English word would hide that word."""
    return not is_latin(word) and bool(re.search("[A-Za-z]", word))


def in_latin_script(text: str) -> str:
    return " ".join(filter(is_latin, text.split()))


def without_accents(text: str) -> str:
    """Returns Latin text as it is typed on an English keyboard, where that only drops marks."""
    parts = unicodedata.normalize("NFD", text)
    plain = "".join(char for char in parts if not unicodedata.combining(char))
    return plain if is_latin(text) else text


def _is_a_symbol(word: str) -> bool:
    letter, *others = filter(str.isalpha, word)
    return not others and (letter.isascii() or "GREEK" in unicodedata.name(letter, ""))


def _spelt_out(value: Any) -> str:
    if isinstance(value, Mapping):
        return ", ".join(_named_values(value))
    if isinstance(value, list | tuple):
        return ", ".join(filter(None, map(_spelt_out, value)))
    if isinstance(value, Unknown):
        return value.source
    return value if isinstance(value, str) else ""


def _named_values(arguments: Mapping[Any, Any]) -> Iterator[str]:
    for key, value in arguments.items():
        if text := _spelt_out(value):
            yield text if str(key).isdecimal() else f"{key}: {text}"
