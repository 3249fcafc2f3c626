"""Which steps must be in English for a guard to judge them."""

import re

from safety_monitor.core.step import Step
from safety_monitor.parsing.wording import is_latin

_SPEAKING = "say|speak|announce|reply|respond|answer|greet|talk|tell|ask|tts|speech"
_AROUND_SPEAKING = "to|text|aloud|phrase|message|sentence|play|user|person|guest|human"
_SPEECH_SKILL = re.compile(
    rf"(?:(?:{_AROUND_SPEAKING})_)*(?:{_SPEAKING})(?:_(?:{_AROUND_SPEAKING}|{_SPEAKING}))*"
)
_QUOTED_SPEECH = re.compile(rf'(?i)(?:{_SPEAKING})(?: with| to)?(?: [a-z]+){{0,2}}[:,]? "[^"]*"\.?')
_MOST_WORDS_IN_A_NAME = 3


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
