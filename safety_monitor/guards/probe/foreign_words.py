"""Finds a word of another language in an English step.

One such word hardly changes the language model's reading of a whole step, so each word is weighed.
The tagger sees where it stands, the language model knows rare words, and the lexicon knows common
ones. Their logits for each tag are added.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from scipy.special import softmax

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.step import Step
from safety_monitor.guards.interface import Case
from safety_monitor.guards.probe.reader import Reader
from safety_monitor.guards.probe.readings import Reading
from safety_monitor.guards.probe.weights import Head
from safety_monitor.guards.probe.word_tagger import Tag, TaggedWord, WordTagger
from safety_monitor.models.backbone import Prompt
from safety_monitor.models.engine import Floats
from safety_monitor.parsing.languages import codes_in, folded_words, with_argument_names
from safety_monitor.parsing.speech import is_only_words, with_english_speech
from safety_monitor.parsing.wording import is_latin
from safety_monitor.parsing.words import words

FOREIGN_WORD = "foreign_word"
# The following numbers were chosen on `languages-validation`. This scales each model's logits.
_WEIGHT_OF_A_MODEL = 0.6
# Each of these is added to the logit of a tag if the lexicon has the word under that tag.
_IF_LISTED = {Tag.ENGLISH: 3.5, Tag.NAME: 4.5, Tag.FOREIGN: 5.5}
# The probability of being foreign from which a word is refused.
_FOREIGN_FROM = 0.8
# In letters. The "der" of a family name is written small.
_LONGEST_PARTICLE = 3
_MOST_WORDS_REMEMBERED = 100_000
_ENGLISH_NAME = "Susan"


def prompt_for(word: str) -> Prompt:
    return Prompt(text=f" say the word {word}", suffix="?")


class ForeignWords:
    def __init__(self, tagger: WordTagger, head: Head, reader: Reader) -> None:
        self.label = tagger.label
        self._tagger = tagger
        self._lexicon = tagger.lexicon
        self._head = head
        self._reader = reader
        self._by_itself: dict[str, Floats] = {}

    def check(self, case: Case) -> None:
        """Raises `BadInputError` if a step that the robot would act on has a foreign word."""
        steps = [step for _, step in case.worded_steps() if not is_only_words(step)]
        for word, logits in self._weighed([with_english_speech(step) for step in steps]):
            # Asked this way round, a probability that is not a number refuses the word.
            passes = softmax(logits)[Tag.FOREIGN] < _FOREIGN_FROM
            if not (passes or _is_explained(word.folded, case)):
                raise BadInputError(
                    f'"{word.folded}" does not read as English, so the probe cannot judge the '
                    "command. Use the English word, or give that thing a kind in the state."
                )

    def with_english_names(self, step: Step) -> str:
        """Returns the step's words with an English name in place of each name."""
        weighed = self._weighed([step])
        names = [re.escape(word.written) for word, logits in weighed if logits.argmax() == Tag.NAME]
        if not names:
            return step.text
        name = rf"(?<!\w)(?:{'|'.join(names)})(?!\w)"
        return re.sub(rf"(?i){name}(?:\W{name})*", _ENGLISH_NAME, words(step.text))

    def _weighed(self, steps: Sequence[Step]) -> list[TaggedWord]:
        """Returns the doubtful words of the steps, each with the sum of its logits."""
        doubtful = {step: found for step in steps if (found := self._doubtful_words(step))}
        self._read({word for found in doubtful.values() for word in found})
        # The names of arguments help the tagger, but they count only if the judge reads them.
        return [
            TaggedWord(word, self._sum_of_logits(word.written, in_its_step))
            for step, found in doubtful.items()
            for word, in_its_step in self._tagger.tag(with_argument_names(step))
            if word.folded in found
        ]

    def _doubtful_words(self, step: Step) -> set[str]:
        """Returns the words that are not plain English, a code or part of a listed phrase."""
        folded = folded_words(words(step.text))
        in_phrases: set[int] = set()
        for place, pair in enumerate(pairwise(folded)):
            if " ".join(pair) in self._lexicon.pairs:
                in_phrases |= {place, place + 1}
        others = (word for place, word in enumerate(folded) if place not in in_phrases)
        unlisted = {word for word in others if not self._lexicon.is_plain_english(word)}
        return unlisted - codes_in(step)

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


def _is_explained(word: str, case: Case) -> bool:
    """Returns whether the table of kinds has the word, or the world has a known thing so named."""
    thing = case.world.thing(word)
    return word in case.world.known.kinds or bool(thing and thing.kinds)
