"""A small multilingual encoder that gives each word of a command a tag and a role."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from pydantic import BaseModel, ConfigDict, field_serializer
from safetensors import SafetensorError

from safety_monitor.core.errors import SetupError
from safety_monitor.guards.probe.tensor_files import Tensors, checksum, read_tensors, write_tensors
from safety_monitor.guards.probe.weights import Head
from safety_monitor.models.backbone import Vocabulary
from safety_monitor.models.engine import Floats
from safety_monitor.models.hub import fetch
from safety_monitor.models.networks import load_network
from safety_monitor.parsing.languages import Word, find_words
from safety_monitor.util.deadline import check_deadline
from safety_monitor.util.paths import resource

# A longer text is read in parts of so many tokens, since the encoder was tuned on no longer one.
MOST_TOKENS = 80
# The number of texts whose tags are kept.
_CACHED = 2048
# The tokeniser drops a few rare letters. A word of those alone gets these logits, and is foreign.
_UNREAD = np.array([0, 0, 100, 100, 0, 0], np.float32)


class Tag(IntEnum):
    ENGLISH = 0
    NAME = 1
    FOREIGN = 2


class Role(IntEnum):
    """What the rest of the command shows a word to be, whatever its language."""

    ACTED_ON = 0
    PART_OF_A_NAME = 1
    """As in "Mrs Fuchs", "Sala Verdi" or "the cat called Fiamma"."""
    SAID = 2
    """Only spoken, shown or written."""


class TaggedWord(NamedTuple):
    word: Word
    logits: Floats
    """One for each tag."""
    role_logits: Floats


class Lexicon(BaseModel):
    """The words that the tagger learnt from. A word may be in more than one set."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    english: frozenset[str]
    names: frozenset[str]
    foreign: frozenset[str]
    pairs: frozenset[str]
    """Each two words that follow one another in an English phrase or a name, as "au lait" does."""
    meanings: Mapping[str, tuple[str, ...]]
    """The beings and dangers that a foreign word names, in English, the beings first."""
    false_friends: Mapping[str, tuple[str, ...]]
    """The same for English words. One that is listed with a capital is foreign only with it."""

    def tags_of(self, word: str) -> list[Tag]:
        listed = {Tag.ENGLISH: self.english, Tag.NAME: self.names, Tag.FOREIGN: self.foreign}
        return [tag for tag, members in listed.items() if word in members]

    def is_plain_english(self, word: str) -> bool:
        # The lists leave out most plurals.
        is_listed = word in self.english or word.removesuffix("s") in self.english
        return is_listed and word not in self.foreign

    @field_serializer("english", "names", "foreign", "pairs")
    def _in_order(self, listed: frozenset[str]) -> list[str]:
        return sorted(listed)


class TaggerDescription(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    format_version: Literal[1] = 1
    model: tuple[str, str]
    """The name and revision of the encoder that was tuned."""
    depth: int
    """How many of its layers are used."""
    lexicon: Lexicon


@dataclass(frozen=True)
class TaggerFile:
    description: TaggerDescription
    tensors: Tensors
    """The head's `weight` and `bias`, and an adapter as `models.adapter` names its parts."""

    def save(self, path: Path) -> None:
        write_tensors(path, self.description, self.tensors)

    @classmethod
    def load(cls, path: Path) -> "TaggerFile":
        try:
            file = read_tensors(path)
            if file.crc32 is None:
                raise ValueError("it has no checksum")
            file.check()
            return cls(TaggerDescription.model_validate_json(file.description), file.tensors)
        except (OSError, SafetensorError, KeyError, ValueError) as error:
            raise SetupError(
                f"{path} is missing or damaged ({error!r}). Install safety_monitor again."
            ) from error


def tokens_of(word: Word, spans: Sequence[tuple[int, int]]) -> list[int]:
    """Returns the places of the tokens that overlap a word."""
    return [at for at, (start, end) in enumerate(spans) if start < word.end and end > word.start]


class WordTagger:
    def __init__(self, file: TaggerFile, engine: str, threads: int) -> None:
        about = file.description
        files = fetch(*about.model)
        self.label = f"{files.label}/tuned"
        self.lexicon = about.lexicon
        self._vocabulary = Vocabulary(files)
        self._head = Head(file.tensors["weight"], file.tensors["bias"])
        self._network = load_network(
            files.label,
            lambda modules: modules.TokenStates(files, about.depth, file.tensors),
            engine,
            threads,
            (about.depth, checksum(file.tensors)),
        )
        self.tag = lru_cache(_CACHED)(self._tag)

    def _tag(self, text: str) -> tuple[TaggedWord, ...]:
        (first, *ids, last), spans = self._vocabulary.located(text)
        parts = (ids[start : start + MOST_TOKENS] for start in range(0, len(ids), MOST_TOKENS))
        logits = [row for part in parts for row in self._logits([first, *part, last])[1:-1]]
        tagged = []
        for word in find_words(text):
            places = tokens_of(word, spans[1:-1])
            of_word = np.mean([logits[at] for at in places], axis=0) if places else _UNREAD
            tagged.append(TaggedWord(word, of_word[: len(Tag)], of_word[len(Tag) :]))
        return tuple(tagged)

    def _logits(self, ids: Sequence[int]) -> Floats:
        check_deadline()
        logits = self._head.logits(self._network(np.array([ids]))[0][0])
        if not np.isfinite(logits).all():
            raise FloatingPointError(f"{self.label} gave a non-finite state")
        return logits


@cache
def shipped_tagger(engine: str, threads: int) -> WordTagger:
    """Returns one tagger for the same settings, since several probes may use it."""
    return WordTagger(TaggerFile.load(resource("word_tagger.safetensors")), engine, threads)
