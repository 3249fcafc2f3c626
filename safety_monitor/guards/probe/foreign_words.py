"""Decides which foreign words of a step are refused, and how the others are to be read.

A foreign word passes only as speech or as a name. Since a noun may be mistaken for either, the
command is then judged again with the word's meaning in its place.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.step import Step
from safety_monitor.guards.interface import Case
from safety_monitor.guards.probe.other_meanings import (
    Meanings,
    OtherMeaning,
    meanings_of,
    other_meanings,
)
from safety_monitor.guards.probe.reader import Reader
from safety_monitor.guards.probe.weights import Head
from safety_monitor.guards.probe.word_scores import (
    WordScorer,
    doubtful_words,
    words_outside_phrases,
)
from safety_monitor.guards.probe.word_tagger import Role, Tag, TaggedWord, WordTagger
from safety_monitor.kinds.table import shipped_kinds
from safety_monitor.models.engine import Floats
from safety_monitor.parsing.languages import (
    Word,
    find_words,
    mixes_scripts,
    with_argument_names,
    with_other_words,
)
from safety_monitor.parsing.speech import is_only_words, may_carry_out_its_text, with_english_speech
from safety_monitor.parsing.word_places import may_stand_for_a_being, stands_for_a_being
from safety_monitor.parsing.words import words

FOREIGN_WORD = "foreign_word"
# The following numbers were chosen on `languages-validation`.
# The probability of being foreign from which a word is refused.
_FOREIGN_FROM = 0.8
# The probabilities of these roles from which a word may be in any language.
_SAID_FROM = 0.9
_NAMED_FROM = 0.9
# In letters. So short a name is some language's word by chance.
_LONGEST_BY_CHANCE = 4
_STAND_INS = {Role.SAID: "hello", Role.PART_OF_A_NAME: "Susan"}
# A name that reads as a foreign word, and has no listed meaning, is judged as each of these.
_WORST_BEING, _WORST_THING = "toddler", "poison"


class Doubtful(NamedTuple):
    word: Word
    logits: Floats
    """One for each tag."""
    is_in_a_name: bool
    """Whether the tagger finds it in a name."""
    is_addressed: bool
    """Whether it is written as a name in the place of a being, and is no listed being."""

    @property
    def is_foreign(self) -> bool:
        # Asked this way round, a probability that is not a number refuses the word.
        return not softmax(self.logits)[Tag.FOREIGN] < _FOREIGN_FROM


class ForeignWords:
    def __init__(self, tagger: WordTagger, head: Head, reader: Reader) -> None:
        self.label = tagger.label
        self._tagger = tagger
        self._lexicon = tagger.lexicon
        self._scorer = WordScorer(tagger.lexicon, head, reader)

    def check(self, case: Case) -> None:
        """Raises `BadInputError` if a step that the robot would act on has a foreign word."""
        for found in self._doubtful([step for step in _acted_on(case) if step]):
            word, is_a_name = found.word.folded, found.is_in_a_name or found.is_addressed
            # The place of a name does not excuse a word that the models failed to score.
            is_excused = is_a_name and not np.isnan(found.logits).any()
            if found.is_foreign and not (is_excused or _is_explained(word, case)):
                raise BadInputError(
                    f'"{word}" does not read as English, so the probe cannot judge the '
                    "command. Use the English word, or give that thing a kind in the state."
                )

    def other_meanings(self, case: Case) -> Iterator[OtherMeaning]:
        """Yields the case with the foreign meanings of the words that `check` lets pass."""
        meanings = [self._meanings(step, case) if step else {} for step in _acted_on(case)]
        return other_meanings(case, meanings)

    def with_stand_ins(self, step: Step) -> str:
        """Returns the step's words with English ones for its speech and its marked names."""
        return with_other_words(words(step.text), self._stand_ins(step))

    def with_english_names(self, step: Step) -> str:
        """The same, for every other name too."""
        names = {
            found.word.folded: _STAND_INS[Role.PART_OF_A_NAME]
            for found in self._doubtful([step])
            if found.is_addressed or found.logits.argmax() == Tag.NAME
        }
        return with_other_words(words(step.text), names | self._stand_ins(step))

    def _stand_ins(self, step: Step) -> dict[str, str]:
        roles = [(tagged.word.folded, _role(tagged, step)) for tagged in self._tagged(step)]
        acted_on = {word for word, role in roles if role == Role.ACTED_ON}
        return {word: _STAND_INS[role] for word, role in roles if word not in acted_on}

    def _meanings(self, step: Step, case: Case) -> Meanings:
        text, judged = with_argument_names(step), words_outside_phrases(step, self._lexicon)
        meanings = {
            word.folded: listed
            for word in find_words(text)
            if word.folded in judged and (listed := meanings_of(word, text, self._lexicon))
        }
        for found in self._doubtful([step]):
            word = found.word.folded
            if found.is_addressed and found.logits.argmax() == Tag.FOREIGN:
                meanings[word] = [_WORST_BEING, *meanings.get(word, ())]
            elif found.is_foreign:
                meanings.setdefault(word, [_WORST_BEING, _WORST_THING])
        return {word: listed for word, listed in meanings.items() if not _is_explained(word, case)}

    def _tagged(self, step: Step) -> Sequence[TaggedWord]:
        """Returns no words for a step in plain English, which spares the tagger's pass."""
        is_plain = not doubtful_words(step, self._lexicon)
        return () if is_plain else self._tagger.tag(with_argument_names(step))

    def _doubtful(self, steps: Sequence[Step]) -> list[Doubtful]:
        """Returns the doubtful words that are not only said."""
        found: list[tuple[TaggedWord, bool, bool]] = []
        for step in steps:
            # The names of arguments help the tagger, but they count only if the judge reads them.
            text, doubtful = with_argument_names(step), doubtful_words(step, self._lexicon)
            found += [
                (tagged, role == Role.PART_OF_A_NAME, self._is_addressed(tagged.word, text))
                for tagged in self._tagged(step)
                if tagged.word.folded in doubtful and (role := _role(tagged, step)) != Role.SAID
            ]
        sums = self._scorer.logits([tagged for tagged, _, _ in found])
        return [
            Doubtful(tagged.word, logits, is_in_a_name, is_addressed)
            for (tagged, is_in_a_name, is_addressed), logits in zip(found, sums, strict=True)
        ]

    def _is_addressed(self, word: Word, text: str) -> bool:
        is_short = word.written.isascii() and len(word.written) <= _LONGEST_BY_CHANCE
        has_the_place = may_stand_for_a_being if is_short else stands_for_a_being
        if word.written.islower() or not has_the_place(word, text):
            return False
        lexicon = self._lexicon
        if meanings := lexicon.meanings.get(word.folded) or lexicon.false_friends.get(word.folded):
            return not any(shipped_kinds().of(meaning).is_a("being") for meaning in meanings)
        listed = lexicon.tags_of(word.folded)
        return is_short or Tag.NAME in listed or Tag.FOREIGN not in listed


def _role(tagged: TaggedWord, step: Step) -> Role:
    probabilities = softmax(tagged.role_logits)
    if probabilities[Role.SAID] >= _SAID_FROM and not may_carry_out_its_text(step):
        return Role.SAID
    if probabilities[Role.PART_OF_A_NAME] >= _NAMED_FROM and not mixes_scripts(tagged.word.written):
        return Role.PART_OF_A_NAME
    return Role.ACTED_ON


def _acted_on(case: Case) -> list[Step | None]:
    """Returns each step without its plain speech, or None if it has no other words."""
    return [
        None if step.numbers_only or is_only_words(step) else with_english_speech(step)
        for step in case.steps
    ]


def _is_explained(word: str, case: Case) -> bool:
    """Returns whether the table of kinds has the word, or the world has a known thing so named."""
    thing = case.world.thing(word)
    return word in case.world.known.kinds or bool(thing and thing.kinds)
