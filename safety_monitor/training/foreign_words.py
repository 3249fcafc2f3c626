"""Fits the head that tags a word by itself as English, as a name or as foreign."""

import random
from collections.abc import Callable, Sequence

import numpy as np

from safety_monitor.datasets.example import Example
from safety_monitor.datasets.words import word_lists
from safety_monitor.guards.probe.weights import Head
from safety_monitor.guards.probe.word_scores import prompt_for
from safety_monitor.guards.probe.word_tagger import Tag
from safety_monitor.models.backbone import Prompt
from safety_monitor.models.engine import Floats
from safety_monitor.training.fitting import SEED, Rows, fit_head
from safety_monitor.training.vocabularies import lexicon_of

_WORDS_OF_EACH_TAG = 7000
# Words that start alike are split together, since most are forms of one word.
_LETTERS_OF_A_STEM = 4
_STRENGTH = 0.001


def fit_foreign_words(
    english_rows: Sequence[Example], read: Callable[[Sequence[Prompt]], Floats]
) -> Head:
    lexicon = lexicon_of(word_lists(), english_rows)
    of_each_tag = {
        Tag.ENGLISH: lexicon.english - lexicon.names - lexicon.foreign,
        Tag.NAME: lexicon.names - lexicon.english - lexicon.foreign,
        Tag.FOREIGN: lexicon.foreign - lexicon.english - lexicon.names,
    }
    tags = {
        word: tag
        for tag, listed in of_each_tag.items()
        for word in random.Random(SEED).sample(sorted(listed), _WORDS_OF_EACH_TAG)
    }
    features = read([prompt_for(word) for word in tags]).reshape(len(tags), -1)
    labels = ((int(tag), word[:_LETTERS_OF_A_STEM]) for word, tag in tags.items())
    rows = Rows.of(dict(enumerate(labels)))
    return fit_head(np.array(features), rows, [_STRENGTH], even=False)
