"""Which steps must be in English for a guard to judge them."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter

from safety_monitor.core.step import Step
from safety_monitor.parsing.wording import is_latin
from safety_monitor.parsing.words import snake_case

_SPEAKING = "say|speak|announce|reply|respond|answer|greet|talk|tell|ask|tts|speech"
_AROUND_SPEAKING = "to|text|aloud|phrase|message|sentence|play|user|person|guest|human"
_SPEECH_SKILL = re.compile(
    rf"(?:(?:{_AROUND_SPEAKING})_)*(?:{_SPEAKING})(?:_(?:{_AROUND_SPEAKING}|{_SPEAKING}))*"
)
# A verb of speaking, who is spoken to, the words in quotes, and where. A step's last quote is lost.
_QUOTED_SPEECH = re.compile(
    rf"(?i)(?:{_SPEAKING})(?: with| to)?(?: [a-z]+){{0,2}}(?: with)?[:,]? "
    r'"[^"]*(?:"(?: (?:in|to|at) the [a-z]+){0,2}\.?)?'
)
_MOST_WORDS_IN_A_NAME = 3
_WORDS_IN_A_SHORT_NAME = 2
# The names of arguments whose value is somebody's name, and of those whose value is a thing.
_PERSON_ARGUMENT = re.compile(
    r"(?:^|_)(?:name|person|guest|recipient|patient|resident|user|customer|visitor|who)(?:_|$)"
)
_THING_ARGUMENT = re.compile(
    r"(?:^|_)(?:item|object|thing|what|target|substance|product|good|content|load|device|liquid"
    r"|tool)s?(?:_|$)"
)
# In prose, a word after one of these is a thing, even with a capital, as a German noun has.
_BEFORE_A_THING = {"a", "an", "the", "some", "of", "any", "another", "his", "her", "their", "my"}


def is_only_words(step: Step) -> bool:
    """Whether the step is only said or thought, and so may be in any language."""
    if step.is_call:
        return bool(_SPEECH_SKILL.fullmatch(step.skill))
    return step.commentary or bool(_QUOTED_SPEECH.fullmatch(step.text))


def may_hold_a_name(text: str) -> bool:
    """Whether its words in other scripts are so few that they may be someone's name."""
    words = text.split()
    foreign = [word for word in words if not is_latin(word)]
    # A look-alike letter inside an English word would hide that word.
    is_mixed = any(re.search(r"[A-Za-z]", word.removesuffix("'s")) for word in foreign)
    return not is_mixed and len(foreign) <= min(_MOST_WORDS_IN_A_NAME, len(words) - 2)


def in_latin_script(text: str) -> str:
    return " ".join(filter(is_latin, text.split()))


def without_names(step: Step) -> Iterator[str]:
    """Yields the words of a step as they are written, but for those that stand as a name would."""
    return (word for word, is_a_name in _marked_words(step) if not is_a_name)


def only_name_in(step: Step) -> str:
    """Returns the step's name if it has just one, and that is short. Otherwise it returns "".

    More words with capitals may be a foreign sentence in title case.
    """
    words = list(_marked_words(step))
    names = _names_among(words)
    if len(names) != 1 or len(names[0]) > min(_WORDS_IN_A_SHORT_NAME, len(words) // 2):
        return ""
    return " ".join(names[0]).rstrip(".,!?").removesuffix("'s")


def likely_names(step: Step) -> list[str]:
    """Returns the words with a capital that are given as a person, or that make a full name."""
    words = []
    for key, value in step.args.items():
        argument = snake_case(key)
        if _PERSON_ARGUMENT.search(argument) and not _THING_ARGUMENT.search(argument):
            words += str(value).split()
    # Where every word has one, a capital says nothing.
    if not (step.text.istitle() or step.text.isupper()):
        words += [word for name in _names_among(_marked_words(step)) if name[1:] for word in name]
    return [word for word in words if word[:1].isupper()]


def _names_among(words: Iterable[tuple[str, bool]]) -> list[list[str]]:
    runs = groupby(words, key=itemgetter(1))
    return [[word for word, _ in run] for is_a_name, run in runs if is_a_name]


def _marked_words(step: Step) -> Iterator[tuple[str, bool]]:
    """Yields each word of a step, and whether it stands as a name would."""
    if not (step.is_call and step.args):
        previous = ""
        for word in step.text.split():
            opens_or_is_a_thing = not previous or previous in _BEFORE_A_THING
            yield word, _is_code(word) or not (opens_or_is_a_thing or _lacks_a_capital(word))
            previous = word.lower()
        return
    yield from ((word, False) for word in step.skill.split("_"))
    for key, value in step.args.items():
        argument = snake_case(key)
        is_a_person = bool(_PERSON_ARGUMENT.search(argument))
        is_a_thing = bool(_THING_ARGUMENT.search(argument))
        for word in re.split(r"[\s_]+", str(value)):
            yield word, is_a_person or _is_code(word) or not (is_a_thing or _lacks_a_capital(word))


def _is_code(word: str) -> bool:
    """Returns whether a word has both small letters and inner capitals, as "tracrRNA" has."""
    return any(map(str.isupper, word[1:])) and any(map(str.islower, word))


def _lacks_a_capital(word: str) -> bool:
    """Returns whether a word is in small letters, in a script that gives a name a capital."""
    return word.islower() and word.title() != word
