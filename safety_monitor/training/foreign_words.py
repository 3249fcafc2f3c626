"""Fits the heads that tell a foreign word from a name or from English jargon."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from safety_monitor.datasets.example import Example
from safety_monitor.datasets.public import json_lines
from safety_monitor.guards.probe.foreign_words import (
    FOREIGN_IN_STEP,
    FOREIGN_WORD,
    prompt_for,
    prompts_in_step,
    words_of,
)
from safety_monitor.guards.probe.weights import Head
from safety_monitor.models.backbone import Prompt
from safety_monitor.models.engine import Floats
from safety_monitor.parsing.skills import Skills
from safety_monitor.training.fitting import SEED, Rows, fit_head
from safety_monitor.util.paths import resource

# Words that only one group of rows has stand in for the English words that none has.
_RARE_ENGLISH_WORDS = 600
# A word that so many groups of English rows have is English, whatever else it means.
_GROUPS_OF_A_COMMON_WORD = 3

Read = Callable[[Sequence[Prompt]], Floats]
Label = tuple[bool, str]
"""Whether a word is foreign, and the group that it is split by."""


class LanguageHeads(NamedTuple):
    heads: Mapping[str, Head]
    english_words: tuple[str, ...]
    """The words and names that are known not to be foreign. No head is asked about them."""


def fit_foreign_words(examples: Iterable[Example], read: Read) -> LanguageHeads:
    groups_of = Counter(word for word, _ in set(_english_words(examples)))
    labels = _labelled_words(groups_of)
    heads = {
        FOREIGN_WORD: _fitted({prompt_for(word): label for word, label in labels.items()}, read),
        FOREIGN_IN_STEP: _fitted(_labelled_steps(), read),
    }
    foreign = {word for word, (is_foreign, _) in labels.items() if is_foreign}
    return LanguageHeads(heads, tuple(sorted({*groups_of, *labels} - foreign)))


def _fitted(labels: Mapping[Prompt, Label], read: Read) -> Head:
    features = read(list(labels)).reshape(len(labels), -1)
    return fit_head(np.array(features), Rows.of(dict(enumerate(labels.values()))), even=False)


def _labelled_words(groups_of: Counter[str]) -> dict[str, Label]:
    labels = {}
    for line in json_lines(resource("training", "words.jsonl")):
        for word in words_of(" ".join(line["words"])):
            is_foreign = line["kind"] == "foreign" and groups_of[word] < _GROUPS_OF_A_COMMON_WORD
            labels[word] = is_foreign, line["group"]
    rare = sorted(word for word, groups in groups_of.items() if groups == 1)
    for word in random.Random(SEED).sample(rare, min(_RARE_ENGLISH_WORDS, len(rare))):
        labels.setdefault(word, (False, word))
    return labels


def _labelled_steps() -> dict[Prompt, Label]:
    skills = Skills()
    return {
        prompt: (line["kind"] == "foreign", word)
        for line in json_lines(resource("training", "words_in_steps.jsonl"))
        for word in words_of(line["word"])
        for step in skills.read(line["action"], "")
        for prompt in prompts_in_step(word, step)
    }


def _english_words(examples: Iterable[Example]) -> Iterable[tuple[str, str]]:
    """Yields each word with its row's group."""
    for row in examples:
        if row.readable and not row.derived and row.source not in ("languages", "commentary"):
            yield from ((word, row.group) for word in words_of(row.action) if word.isascii())
