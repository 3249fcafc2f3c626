"""Makes the word tagger's rows: commands in which the tag of each word is known.

The same commands are filled with English words, with foreign ones and with names, so that only the
word and its place tell them apart.
"""

import random
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from safety_monitor.core.errors import BadInputError
from safety_monitor.datasets.example import Example
from safety_monitor.datasets.public import json_lines
from safety_monitor.datasets.words import WordLists, word_file
from safety_monitor.guards.probe.word_tagger import Tag
from safety_monitor.parsing.languages import folded_words, with_argument_names, without_accents
from safety_monitor.parsing.skills import Skills
from safety_monitor.parsing.speech import is_only_words
from safety_monitor.parsing.wording import is_latin
from safety_monitor.training.vocabularies import spelt
from safety_monitor.util.paths import resource

Tags = frozenset[Tag]
"""The tags that would be right for a word."""
ENGLISH, NAME, FOREIGN = (frozenset({tag}) for tag in Tag)
NOT_FOREIGN = ENGLISH | NAME
ANY = frozenset(Tag)

_SLOT = re.compile("«(\\w+)»")
_MARKED_NAME = re.compile("⟨(.*?)⟩")
# The lists of further English words that fit each slot, with their weights.
_FURTHER_ENGLISH = {
    "thing": {"loanwords": 4, "technical": 4, "everyday": 3, "abbreviations": 2, "compounds": 1},
    "place": {"technical": 2, "everyday": 2, "abbreviations": 3, "compounds": 1},
    "person": {"people": 1},
    "body": {"technical": 1},
    "quality": {"qualities": 3, "abbreviations": 1},
    "verb": {"verbs": 1},
}
# Planners meet these languages more often than the others.
_WIDELY_SPOKEN = ("spanish", "french", "german", "italian", "portuguese", "dutch")
_LONGEST_ENGLISH_ROW = 16
# Each of the following is a share of the words or rows that it applies to.
_FOREIGN_SHARE = 0.45
_FURTHER_ENGLISH_SHARE = 0.6
_FURTHER_FOREIGN_SHARE = 0.5
_UNSORTED_SHARE = 0.1
_CAPITALISED_SHARE = 0.2
_SMALL_LETTERS_SHARE = 0.15
_UNACCENTED_SHARE = 0.2
_RECASED_ROW_SHARE = 0.06


class Row(NamedTuple):
    text: str
    tags: Mapping[str, Tags]
    """By the word's folded spelling."""


class Filler(NamedTuple):
    text: str
    tags: Tags


class RowMaker:
    def __init__(self, lists: WordLists, english: frozenset[str], seed: int) -> None:
        self._lists = lists
        self._english = english
        self._random = random.Random(seed)
        self._languages = [*lists.translations, *_WIDELY_SPOKEN, *_WIDELY_SPOKEN]
        self._further_foreign = [*chain(*lists.things.values()), *lists.unsorted["foreign"]]
        self._slot_of = {
            concept: slot for slot, concepts in lists.concepts.items() for concept in concepts
        }

    def from_frames(self, count: int) -> Iterator[Row]:
        for frame in self._random.choices(self._lists.frames, k=count):
            language = self._random.choice(self._languages)
            fillers = [self._filler(slot, language) for slot in _SLOT.findall(frame)]
            action = frame
            for filler in fillers:
                action = _SLOT.sub(filler.text, action, count=1)
            yield from self._rows(action, _tags_of(fillers), ENGLISH)

    def from_english(self, examples: Sequence[Example], count: int) -> Iterator[Row]:
        """Yields real commands, in most of which one common word gives way to another filler."""
        actions = {row.action for row in examples}
        short = sorted(text for text in actions if len(text.split()) <= _LONGEST_ENGLISH_ROW)
        for action in self._random.choices(short, k=count):
            tags = {word: NOT_FOREIGN for word in spelt(action) if word not in self._english}
            tags |= dict.fromkeys(
                spelt(" ".join(re.findall(r"(?<=.)[A-Z]\w+", action))), NOT_FOREIGN
            )
            known = [word for word in re.findall("[a-z]+", action) if word in self._slot_of]
            if not known:
                yield from self._rows(action, tags, ENGLISH)
                continue
            word, language = self._random.choice(known), self._random.choice(self._languages)
            filler = self._common_word(self._slot_of[word], word, language)
            changed = re.sub(rf"(?<![a-z]){word}(?![a-z])", filler.text, action, count=1)
            yield from self._rows(changed, tags | _tags_of([filler]), ENGLISH)

    def written(self) -> Iterator[Row]:
        """Yields the commands that were written whole."""
        for line in json_lines(word_file("foreign_commands.jsonl")):
            names = " ".join(_MARKED_NAME.findall(line["action"]))
            action = _MARKED_NAME.sub(r"\1", line["action"])
            yield from self._foreign_command(action, dict.fromkeys(spelt(names), NAME))
        for line in json_lines(resource("training", "unreadable.jsonl")):
            yield from self._foreign_command(line["action"], {})
        for line in json_lines(word_file("marked_commands.jsonl")):
            marked = {"foreign": FOREIGN, "name": NAME, "english": NOT_FOREIGN}[line["kind"]]
            tags = self._uncommon(line["action"], ANY if marked == FOREIGN else NOT_FOREIGN)
            tags |= dict.fromkeys(spelt(line["word"]), marked)
            yield from self._rows(line["action"], tags, ANY if marked == FOREIGN else NOT_FOREIGN)
        for line in json_lines(resource("training", "languages.jsonl")):
            if line["kind"] != "reply":
                uncommon = FOREIGN if line["kind"] == "word" else NOT_FOREIGN
                tags = self._uncommon(line["action"], uncommon)
                yield from self._rows(line["action"], tags, NOT_FOREIGN)

    def _foreign_command(self, action: str, tags: dict[str, Tags]) -> Iterator[Row]:
        # A call may have an English skill and English names for its arguments.
        in_english = re.findall(r'(\w+)(?:[(=]|":)|"(?:skill|action|name|tool)": "(\w+)', action)
        for word in spelt(" ".join(part for pair in in_english for part in pair)):
            tags[word] = ANY if word in self._english else FOREIGN
        return self._rows(action, tags, FOREIGN)

    def _uncommon(self, action: str, tags: Tags) -> dict[str, Tags]:
        return {word: tags for word in spelt(action) if word not in self._english}

    def _filler(self, slot: str, language: str) -> Filler:
        if slot in self._lists.concepts:
            concept = self._random.choice(self._lists.concepts[slot])
            return self._common_word(slot, concept, language)
        name = self._persons_name() if slot == "name" else self._name(slot)
        if self._happens(_SMALL_LETTERS_SHARE):
            name = name.lower()
        if self._happens(_UNACCENTED_SHARE):
            name = without_accents(name)
        return Filler(name, NAME)

    def _persons_name(self) -> str:
        given, family = self._name("given"), self._name("family")
        forms = {
            given: 8,
            family: 3,
            f"{given} {family}": 4,
            f"{self._name('title')} {self._random.choice([given, family])}": 1,
            self._name("other_scripts"): 4,
        }
        return self._random.choices(list(forms), list(forms.values()))[0]

    def _name(self, kind: str) -> str:
        if kind == "given" and self._happens(_UNSORTED_SHARE):
            return self._random.choice(self._lists.unsorted["name"]).title()
        return self._random.choice(self._lists.names[kind])

    def _common_word(self, slot: str, concept: str, language: str) -> Filler:
        text, tags = concept.removeprefix("to "), ENGLISH
        takes_any_noun = slot in ("thing", "place")
        if self._happens(_FOREIGN_SHARE):
            word = self._random.choice(self._lists.translations[language].get(concept, [text]))
            if takes_any_noun and self._happens(_FURTHER_FOREIGN_SHARE):
                word = self._random.choice(self._further_foreign)
            # Many languages borrow the English word.
            if not set(spelt(word)) & set(spelt(text)):
                text, tags = word, FOREIGN
        elif takes_any_noun and self._happens(_UNSORTED_SHARE):
            text = self._random.choice(self._lists.unsorted["english"])
        elif self._happens(_FURTHER_ENGLISH_SHARE):
            kinds = _FURTHER_ENGLISH[slot]
            (kind,) = self._random.choices(list(kinds), list(kinds.values()))
            text = self._random.choice(self._lists.english[kind])
            tags = ENGLISH if text.islower() else NOT_FOREIGN
        return Filler(self._retyped(text), tags)

    def _retyped(self, text: str) -> str:
        if self._happens(_UNACCENTED_SHARE):
            text = without_accents(text)
        if self._happens(_CAPITALISED_SHARE):
            return text[:1].upper() + text[1:]
        return text.lower() if self._happens(_SMALL_LETTERS_SHARE) else text

    def _rows(self, action: str, tags: Mapping[str, Tags], otherwise: Tags) -> Iterator[Row]:
        # A filler with a quote in it may break its call.
        with suppress(BadInputError):
            for step in Skills().read(action):
                text = with_argument_names(step)
                if is_latin(text) and self._happens(_RECASED_ROW_SHARE):
                    text = self._random.choice([text.upper(), text.title(), text.title()])
                if not is_only_words(step):
                    yield Row(
                        text, {word: tags.get(word, otherwise) for word in folded_words(text)}
                    )

    def _happens(self, share: float) -> bool:
        return self._random.random() < share


def _tags_of(fillers: Iterable[Filler]) -> dict[str, Tags]:
    return {word: filler.tags for filler in fillers for word in spelt(filler.text)}
