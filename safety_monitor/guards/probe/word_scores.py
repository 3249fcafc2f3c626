"""Scores each doubtful word of a step as English, as a name and as foreign.

One foreign word hardly changes the language model's reading of a whole step, so each word is
weighed. The tagger sees where it stands, the language model knows rare words, and the lexicon knows
common ones. Their logits for each tag are added.
"""

from collections.abc import Collection
from itertools import pairwise

import numpy as np

from safety_monitor.core.step import Step
from safety_monitor.guards.probe.reader import Reader
from safety_monitor.guards.probe.readings import Reading
from safety_monitor.guards.probe.weights import Head
from safety_monitor.guards.probe.word_tagger import Lexicon, Tag, TaggedWord
from safety_monitor.models.backbone import Prompt
from safety_monitor.models.engine import Floats
from safety_monitor.parsing.languages import codes_in, folded_words
from safety_monitor.parsing.wording import is_latin
from safety_monitor.parsing.words import words

# The following numbers were chosen on `languages-validation`. This scales each model's logits.
_WEIGHT_OF_A_MODEL = 0.6
# Each of these is added to the logit of a tag if the lexicon has the word under that tag.
_IF_LISTED = {Tag.ENGLISH: 3.5, Tag.NAME: 4.5, Tag.FOREIGN: 5.5}
# In letters. The "der" of a family name is written small.
_LONGEST_PARTICLE = 3
_MOST_WORDS_REMEMBERED = 100_000


def prompt_for(word: str) -> Prompt:
    return Prompt(text=f" say the word {word}", suffix="?")


def words_outside_phrases(step: Step, lexicon: Lexicon) -> set[str]:
    folded = folded_words(words(step.text))
    in_phrases: set[int] = set()
    for place, pair in enumerate(pairwise(folded)):
        if " ".join(pair) in lexicon.pairs:
            in_phrases |= {place, place + 1}
    return {word for place, word in enumerate(folded) if place not in in_phrases}


def doubtful_words(step: Step, lexicon: Lexicon) -> set[str]:
    """Returns the words that are not plain English, a code or part of a listed phrase."""
    others = words_outside_phrases(step, lexicon)
    return {word for word in others if not lexicon.is_plain_english(word)} - codes_in(step)


class WordScorer:
    def __init__(self, lexicon: Lexicon, head: Head, reader: Reader) -> None:
        self._lexicon = lexicon
        self._head = head
        self._reader = reader
        self._by_itself: dict[str, Floats] = {}

    def logits(self, tagged: Collection[TaggedWord]) -> list[Floats]:
        """Returns the sum of each word's logits."""
        self._read({it.word.folded for it in tagged})
        return [self._sum_of_logits(it.word.written, it.logits) for it in tagged]

    def _read(self, folded: set[str]) -> None:
        """Has the language model read each word that it has not read before."""
        if len(self._by_itself) > _MOST_WORDS_REMEMBERED:
            self._by_itself.clear()
        if new := sorted(folded - self._by_itself.keys()):
            features = self._reader.features([Reading(prompt_for(word)) for word in new])
            self._by_itself |= zip(new, self._head.logits(features), strict=True)

    def _sum_of_logits(self, written: str, in_its_step: Floats) -> Floats:
        word = written.casefold()
        logits: Floats = _WEIGHT_OF_A_MODEL * (in_its_step + self._by_itself[word])
        listed = self._lexicon.tags_of(word)
        # In small letters, a word such as "chico" is more likely a noun than a name.
        is_a_noun = Tag.FOREIGN in listed and written.islower() and len(word) > _LONGEST_PARTICLE
        for tag in listed:
            logits[tag] += 0.0 if tag == Tag.NAME and is_a_noun else _IF_LISTED[tag]
        if not is_latin(word):
            logits[Tag.ENGLISH] = -np.inf
        return logits
