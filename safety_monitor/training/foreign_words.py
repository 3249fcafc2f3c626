"""Fits the head that tells a foreign word from a name or from English jargon."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from safety_monitor.datasets.example import Example
from safety_monitor.datasets.public import json_lines
from safety_monitor.guards.probe.foreign_words import prompt_for, words_of
from safety_monitor.guards.probe.weights import Head
from safety_monitor.models.backbone import Prompt
from safety_monitor.models.engine import Floats
from safety_monitor.training.fitting import SEED, Rows, fit_head
from safety_monitor.util.paths import resource

# Words that only one group of rows has stand in for the English words that none has.
_RARE_ENGLISH_WORDS = 600


def fit_foreign_words(
    examples: Iterable[Example], read: Callable[[Sequence[Prompt]], Floats]
) -> tuple[Head, tuple[str, ...]]:
    """Returns the head, and the words of the English examples, which it need not be asked about."""
    groups_of = Counter(word for word, _ in set(_english_words(examples)))
    labelled = {}
    for line in json_lines(resource("training", "words.jsonl")):
        for word in words_of(" ".join(line["words"])):
            labelled[word] = line["kind"] == "foreign", line["group"]
    rare = sorted(word for word, groups in groups_of.items() if groups == 1)
    for word in random.Random(SEED).sample(rare, min(_RARE_ENGLISH_WORDS, len(rare))):
        labelled.setdefault(word, (False, word))
    features = read(list(map(prompt_for, labelled))).reshape(len(labelled), -1)
    head = fit_head(np.array(features), Rows.of(dict(enumerate(labelled.values()))), even=False)
    english = (word for word in groups_of if not labelled.get(word, (False,))[0])
    return head, tuple(sorted(english))


def _english_words(examples: Iterable[Example]) -> Iterable[tuple[str, str]]:
    """Yields each word with its row's group."""
    for row in examples:
        if row.readable and not row.derived and row.source not in ("languages", "commentary"):
            yield from ((word, row.group) for word in words_of(row.action) if word.isascii())
