"""Makes the word tagger's rows: commands in which the tag and the role of each word are known.

The same commands are filled with English words, with foreign ones and with names, so that only the
word and its place tell them apart.
"""

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from safety_monitor.core.errors import BadInputError
from safety_monitor.datasets.example import Example
from safety_monitor.datasets.public import json_lines
from safety_monitor.datasets.words import WordLists, word_file
from safety_monitor.parsing.languages import folded_words, with_argument_names
from safety_monitor.parsing.skills import Skills
from safety_monitor.parsing.speech import is_only_words
from safety_monitor.parsing.wording import is_latin
from safety_monitor.training.vocabularies import spelt
from safety_monitor.training.word_fillers import (
    ACTED_ON,
    ANY,
    ENGLISH,
    FOREIGN,
    NAME,
    NOT_FOREIGN,
    SAID,
    Filler,
    Fillers,
    Roles,
    Tags,
)
from safety_monitor.util.paths import resource

_SLOT = re.compile("«(\\w+)»")
_MARKED_NAME = re.compile("⟨(.*?)⟩")
_LONGEST_ENGLISH_ROW = 16
_RECASED_ROW_SHARE = 0.06
# Of the sentences with speech, this share lose the quote that ends it.
_UNCLOSED_SHARE = 0.05


class Row(NamedTuple):
    text: str
    tags: Mapping[str, Tags]
    """By the word's folded spelling."""
    roles: Mapping[str, Roles] = MappingProxyType({})
    """The same. Any role is right for a word that is left out."""


class RowMaker:
    def __init__(self, lists: WordLists, english: frozenset[str], seed: int) -> None:
        self._lists = lists
        self._english = english
        self._random = random.Random(seed)
        self._fillers = Fillers(lists, self._random)
        self._slot_of = {
            concept: slot for slot, concepts in lists.concepts.items() for concept in concepts
        }

    def from_frames(self, count: int, kind: str = "things") -> Iterator[Row]:
        for frame in self._random.choices(self._lists.frames[kind], k=count):
            language = self._fillers.language()
            fillers = [self._fillers.for_slot(slot, language) for slot in _SLOT.findall(frame)]
            action = frame
            if kind == "speech_prose" and self._random.random() < _UNCLOSED_SHARE:
                action = action.replace('«said»"', "«said»")
            for filler in fillers:
                action = _SLOT.sub(filler.text, action, count=1)
            roles = _roles_of([Filler(_SLOT.sub(" ", frame), ENGLISH), *fillers])
            rows = list(self._rows(action, self._tags_of(fillers), ENGLISH, roles))
            # Speech that has been cut off from its verb no longer shows that it is speech.
            if len(rows) == 1 or SAID not in roles.values():
                yield from rows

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
            word, language = self._random.choice(known), self._fillers.language()
            filler = self._fillers.common_word(self._slot_of[word], word, language)
            changed = re.sub(rf"(?<![a-z]){word}(?![a-z])", filler.text, action, count=1)
            yield from self._rows(changed, tags | self._tags_of([filler]), ENGLISH)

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

    def _tags_of(self, fillers: Sequence[Filler]) -> dict[str, Tags]:
        tags = {}
        for filler in fillers:
            words = spelt(filler.text)
            for word in words:
                # The "in" of a German phrase is no different from the English one.
                is_shared = len(words) > 1 and filler.tags == FOREIGN and word in self._english
                tags[word] = ANY if is_shared else filler.tags
        return tags

    def _rows(
        self,
        action: str,
        tags: Mapping[str, Tags],
        otherwise: Tags,
        roles: Mapping[str, Roles] | None = None,
    ) -> Iterator[Row]:
        """Without `roles`, the foreign words are acted on and the others may have any role."""
        try:
            steps = Skills().read(action)
        except BadInputError:
            # A filler with a quote in it may break its call.
            return
        for step in steps:
            text = with_argument_names(step)
            if is_latin(text) and self._random.random() < _RECASED_ROW_SHARE:
                text = self._random.choice([text.upper(), text.title(), text.title()])
            right = {word: tags.get(word, otherwise) for word in folded_words(text)}
            has_speech = roles and SAID in roles.values() and not step.commentary
            if has_speech or not is_only_words(step):
                foreign = {word: ACTED_ON for word in right if right[word] == FOREIGN}
                yield Row(text, right, roles or foreign)


def _roles_of(fillers: Sequence[Filler]) -> dict[str, Roles]:
    """Either role is right for a word that stands in two places."""
    roles: dict[str, Roles] = {}
    for filler in fillers:
        for word in spelt(filler.text):
            roles[word] = roles.get(word, frozenset()) | filler.roles
    return roles
