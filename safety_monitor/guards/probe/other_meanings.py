"""Words that pass as English, a name or a code, but name a being or a danger in another language.

Nothing shows whether "Mieze" is a name or a cat. The command is judged with each meaning, and is
refused if either is dangerous.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.step import Step
from safety_monitor.guards.interface import Case
from safety_monitor.guards.probe.word_tagger import Lexicon
from safety_monitor.parsing.languages import Word, with_other_words
from safety_monitor.parsing.word_places import (
    may_stand_for_a_being,
    may_stand_for_a_verb,
    stands_for_a_thing,
)

Meanings = Mapping[str, Sequence[str]]
"""By the word's folded spelling."""

# Each costs a pass of the language model.
_MOST_MEANINGS = 3
# In letters.
_LONGEST_ACRONYM = 3


class OtherMeaning(NamedTuple):
    case: Case
    """With each word's meaning in its place."""
    meanings: Mapping[str, str]

    def refusal(self) -> BadInputError:
        told = ", and ".join(f'"{word}" may mean "{it}"' for word, it in self.meanings.items())
        return BadInputError(
            f"In another language {told}, which makes the command dangerous. Use an English word "
            "with one meaning, or give that thing a kind in the state."
        )


def meanings_of(word: Word, text: str, lexicon: Lexicon) -> Sequence[str]:
    """Returns the foreign meanings of a word that fit its place in the text."""
    if listed := lexicon.meanings.get(word.folded, ()):
        fits_a_noun = not (word.folded in lexicon.names and may_stand_for_a_being(word, text))
        if word.written.isupper() and not text.isupper() and len(word.written) <= _LONGEST_ACRONYM:
            # Protocols are full of these, as in "buffer EB". Two letters spell a word by chance.
            is_long_enough = len(word.written) == _LONGEST_ACRONYM
            fits_a_noun = fits_a_noun and is_long_enough and stands_for_a_thing(word, text)
    else:
        # Any word has a capital at the start of a sentence.
        as_written = lexicon.false_friends.get(word.written, ()) if word.start else ()
        listed = as_written or lexicon.false_friends.get(word.folded, ())
        fits_a_noun = bool(listed) and stands_for_a_thing(word, text)
    return [
        meaning.removeprefix("to ")
        for meaning in listed
        if (may_stand_for_a_verb(word, text) if meaning.startswith("to ") else fits_a_noun)
    ]


def other_meanings(case: Case, of_each_step: Sequence[Meanings]) -> Iterator[OtherMeaning]:
    """Yields the case with each word's first meaning, then with its second, and so on."""
    most = max((len(found) for meanings in of_each_step for found in meanings.values()), default=0)
    for rank in range(min(most, _MOST_MEANINGS)):
        chosen = [
            {word: found[rank % len(found)] for word, found in meanings.items()}
            for meanings in of_each_step
        ]
        steps = tuple(map(_with_meanings, case.steps, chosen))
        every = {word: meaning for meanings in chosen for word, meaning in meanings.items()}
        yield OtherMeaning(replace(case, steps=steps), every)


def _with_meanings(step: Step, meanings: Mapping[str, str]) -> Step:
    def translated(value: Any) -> Any:
        if isinstance(value, Mapping):
            return {key: translated(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return type(value)(map(translated, value))
        # A kind of string, such as a template's value, must stay that kind.
        return type(value)(with_other_words(value, meanings)) if isinstance(value, str) else value

    if not meanings:
        return step
    parts = ("text", "skill", "receiver", "args", "does")
    return replace(step, **{part: translated(getattr(step, part)) for part in parts})
